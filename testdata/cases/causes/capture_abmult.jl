function abmult(r::Int)
    if r < 0
        r = -r
    end
    f = x -> x * r
    return f
end
apply_twice(f, x) = f(f(x))
demo(n) = apply_twice(abmult(n), 2)
@code_warntype demo(-3)
