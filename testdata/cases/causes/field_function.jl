struct Problem
    f::Function
    x0::Float64
end
slope(p, x) = p.f(x)
euler(p, h) = p.x0 + h * slope(p, p.x0)
decay(x) = -x
@code_warntype euler(Problem(decay, 1.0), 0.1)
