function summed(v)
    total = 0.0
    for x in v
        total += x
    end
    totl
end
mean_of(v) = summed(v) / length(v)
@code_warntype mean_of([1.0])
