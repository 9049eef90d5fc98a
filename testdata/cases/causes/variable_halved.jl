function halve(n)
    x = 1
    for i in 1:n
        x /= 2
    end
    x
end
tail(n) = 1 - halve(n) * 3
wrapped(n) = (tail(n), n)
@code_warntype wrapped(4)
