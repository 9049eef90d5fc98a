struct Stack
    items::Vector{Any}
end
put(s, x) = (push!(s.items, x); s)
peek(s) = s.items[end]
bump(x) = peek(put(Stack([]), x)) + 1
@code_warntype bump(1)
