function total(xs)
    s = 0.0
    for x in xs
        s += x
    end
    s
end
function normaliser(n)
    weights = Real[]
    for i in 1:n
        push!(weights, 1 / i)
    end
    total(weights)
end
@code_warntype normaliser(3)
