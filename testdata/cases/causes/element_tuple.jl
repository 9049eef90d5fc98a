nth(xs, i) = xs[i]
function choose(i)
    t = (1, 2.0, "three")
    nth(t, i)
end
@code_warntype choose(1)
