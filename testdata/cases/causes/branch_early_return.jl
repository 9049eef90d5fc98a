function ratio(a, b)
    if b == 0
        return 0
    end
    return a / b
end
percent(a, b) = 100 * ratio(a, b)
@code_warntype percent(1, 3)
