# Searching graphs held as adjacency lists.
struct Graph{V, W}
    edges::Vector{Vector{Pair{V, W}}}
end
order(g) = length(g.edges)
neighbours(g, v) = (first(e) for e in g.edges[v])
function degree(g, v)
    n = 0
    for _ in neighbours(g, v)
        n += 1
    end
    n
end
function lightest(g, v)
    best = nothing
    for (to, w) in g.edges[v]
        if best === nothing || w < best[2]
            best = (to, w)
        end
    end
    best
end
function total_weight(g::Graph{V, W}) where {V, W}
    s = zero(W)
    for list in g.edges, e in list
        s += e.second
    end
    s
end
function visit!(seen, g, v)
    seen[v] && return 0
    seen[v] = true
    n = 1
    for u in neighbours(g, v)
        n += visit!(seen, g, u)
    end
    n
end
function greedy_walk(g, v, steps)
    cost = 0
    while steps > 0
        e = lightest(g, v)
        e === nothing && break
        v, w = e
        cost += w
        steps -= 1
    end
    v => cost
end
has_edge(g, a, b) = any(==(b), neighbours(g, a))
all_targets(g::Graph{V}) where {V} = collect(V, first(e) for list in g.edges for e in list)
link!(g, a, b, w) = push!(g.edges[a], b => w)
path_to(g, v, n) = n == 0 ? (v,) : (v, path_to(g, lightest(g, v)[1], n - 1)...)

code_typed(order, (Graph{Int, Float64},))
code_typed(degree, (Graph{Int8, Int}, Int))
code_typed(lightest, (Graph{Int32, Float32}, Int))
code_typed(total_weight, (Graph{Int, UInt8},))
code_typed(visit!, (Vector{Bool}, Graph{Int32, Int}, Int))
code_typed(greedy_walk, (Graph{Int32, Float32}, Int, Int))
code_typed(has_edge, (Graph{Int, Int}, Int, Int))
code_typed(all_targets, (Graph{Int16, Int},))
code_typed(link!, (Graph{Int, Float64}, Int, Int8, Int))
code_typed(path_to, (Graph{Int, Int}, Int, Int))
code_typed(order, (Graph,))
code_typed(total_weight, (Graph{Int, Bool},))
