function shrink(n)
    while n > 1
        n = n / 2
    end
    n
end
rest(n) = shrink(n + 1)
@code_warntype rest(9)
