function dot32(a, b)
    acc = 0
    for i in eachindex(a)
        acc += a[i] * b[i]
    end
    return acc
end
norm2(a) = dot32(a, a)
code_typed(norm2, (Vector{Float32},))
