struct Graph{V}; next::Vector{Vector{V}}; end
degree(g) = map(length, g.next)
edges(g) = [(i, j) for (i, js) in enumerate(g.next) for j in js]
function bfs(g, s)
    dist = fill(-1, length(g.next)); dist[s] = 0
    queue = [s]
    while !isempty(queue)
        v = popfirst!(queue)
        for w in g.next[v]
            dist[w] < 0 || continue
            dist[w] = dist[v] + 1
            push!(queue, w)
        end
    end
    dist
end
function reach(g, v, seen = Int[])
    v in seen && return seen
    push!(seen, v)
    foreach(w -> reach(g, w, seen), g.next[v])
    seen
end
find(p, i) = p[i] == i ? i : (p[i] = find(p, p[i]))
leaves(g) = findall(isempty, g.next)
busiest(g) = argmax(degree(g))
density(g) = sum(length, g.next) / length(g.next)^2
relax(d, w) = d === nothing ? w : min(d, w)
path_cost(ws) = foldl(relax, ws; init = nothing)
visited(g) = falses(length(g.next))
weights(n) = zeros(n, n)
code_typed(degree, (Graph{Int},))
code_typed(degree, (Graph,))
code_typed(edges, (Graph{Int32},))
code_typed(bfs, (Graph{Int}, Int))
code_typed(bfs, (Graph{Int16}, Integer))
code_typed(reach, (Graph{Int}, Int))
code_typed(reach, (Graph{<:Integer}, UInt8))
code_typed(find, (Vector{Int32}, Int))
code_typed(find, (AbstractVector{Int}, Int))
code_typed(leaves, (Graph{Int},))
code_typed(busiest, (Graph{Int},))
code_typed(density, (Graph{Any},))
code_typed(path_cost, (Vector{Float64},))
code_typed(path_cost, (Tuple{Int, Float32},))
code_typed(path_cost, (Tuple{},))
code_typed(visited, (Graph{Int},))
code_typed(weights, (Int,))
code_typed(relax, (Any, Int))
code_typed(edges, (Graph{Any},))
code_typed(busiest, (Graph,))
mutable struct Cursor; text::String; at::Int; end
peek_at(c) = c.at <= ncodeunits(c.text) ? c.text[c.at] : nothing
advance!(c) = (ch = peek_at(c); c.at += 1; ch)
function number!(c)
    n = 0
    while (ch = peek_at(c)) !== nothing && isdigit(ch)
        n = 10n + (advance!(c) - '0')
    end
    peek_at(c) == '.' ? n + 0.0 : n
end
function term!(c)
    peek_at(c) == '(' || return number!(c)
    advance!(c); v = expr!(c); advance!(c)
    v
end
function expr!(c)
    v = term!(c)
    while peek_at(c) in ('+', '-')
        v = advance!(c) == '+' ? v + term!(c) : v - term!(c)
    end
    v
end
calc(s) = expr!(Cursor(s, 1))
rest(c) = c.text[c.at:end]
quoted(s) = '"' * s * '"'
indent(s, n) = " "^n * s
palindrome(s) = s == reverse(s)
count_of(s, ch) = count(==(ch), s)
codes(s) = [Int(ch) for ch in s]
keyword(s) = s in ("if", "else") ? Symbol(s) : s
starts(s) = startswith(s, "#")
code_typed(peek_at, (Cursor,))
code_typed(advance!, (Any,))
code_typed(number!, (Cursor,))
code_typed(expr!, (Cursor,))
code_typed(calc, (String,))
code_typed(calc, (AbstractString,))
code_typed(rest, (Cursor,))
code_typed(quoted, (String,))
code_typed(quoted, (Union{String, Char},))
code_typed(quoted, (Any,))
code_typed(indent, (String, UInt8))
code_typed(palindrome, (String,))
code_typed(palindrome, (Vector{Union{Missing, Int}},))
code_typed(palindrome, (Tuple{Int, Char},))
code_typed(count_of, (String, Char))
code_typed(count_of, (Any, Char))
code_typed(codes, (String,))
code_typed(codes, (AbstractString,))
code_typed(keyword, (String,))
code_typed(starts, (String,))
