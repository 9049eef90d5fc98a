@noinline function measure(x, exact)
    y = x * x + 1
    exact ? y : Float64(y)
end
rough(x) = measure(x, false)
summary_of(x) = (rough(x), x)
@code_warntype summary_of(3)
