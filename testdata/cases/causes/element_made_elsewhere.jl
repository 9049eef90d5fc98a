function collect_even(n)
    found = Any[]
    for i in 1:n
        iseven(i) && push!(found, i)
    end
    found
end
largest(xs) = xs[end]
answer(n) = largest(collect_even(n)) * 2
@code_warntype answer(6)
