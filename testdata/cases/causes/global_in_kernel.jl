tolerance = 1.0e-6
close_enough(a, b) = abs(a - b) < tolerance
step_size(x) = x * tolerance
refine(x) = x - step_size(x)
solve(x) = refine(refine(x))
@code_warntype solve(2.0)
