verbose = false
level(x) = x > verbose ? 1 : 0
function count_up(v)
    n = 0
    for x in v
        n += level(x)
    end
    n
end
@code_warntype count_up([1, 2])
