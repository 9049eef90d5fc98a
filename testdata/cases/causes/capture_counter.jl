function count_positive(v)
    count = 0
    foreach(v) do x
        if x > 0
            count += 1
        end
    end
    count
end
share(v) = count_positive(v) / length(v)
@code_warntype share([1.0, -1.0])
