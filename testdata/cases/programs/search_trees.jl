# Binary search trees and searching sorted vectors.
mutable struct Tree{K, V}
    key::K
    value::V
    left::Union{Nothing, Tree{K, V}}
    right::Union{Nothing, Tree{K, V}}
end
leaf(k::K, v::V) where {K, V} = Tree{K, V}(k, v, nothing, nothing)
insert!(::Nothing, k, v) = leaf(k, v)
function insert!(t::Tree, k, v)
    if k < t.key
        t.left = insert!(t.left, k, v)
    elseif k > t.key
        t.right = insert!(t.right, k, v)
    else
        t.value = v
    end
    t
end
function lookup(t, k, default)
    while t !== nothing
        k == t.key && return t.value
        t = k < t.key ? t.left : t.right
    end
    default
end
height(t) = t === nothing ? 0 : 1 + max(height(t.left), height(t.right))
fold(f, acc, ::Nothing) = acc
fold(f, acc, t::Tree) = fold(f, f(fold(f, acc, t.left), t.value), t.right)
sum_values(t) = fold(+, 0, t)
all_values(t) = fold((acc, v) -> (acc..., v), (), t)
smallest(t) = t.left === nothing ? t.key => t.value : smallest(t.left)
function bisect(v, x)
    lo, hi = 1, length(v)
    while lo <= hi
        mid = (lo + hi) >>> 1
        v[mid] == x && return mid
        v[mid] < x ? (lo = mid + 1) : (hi = mid - 1)
    end
    lo:hi
end
function build(ks)
    t = nothing
    for k in ks
        t = insert!(t, k, k / 2)
    end
    t
end

code_typed(leaf, (Int, String))
code_typed(insert!, (Tree{Int, Float64}, Int, Int))
code_typed(insert!, (Union{Nothing, Tree{Int, Char}}, Int, Char))
code_typed(lookup, (Tree{Int, Char}, Float64, Missing))
code_typed(height, (Tree{Int, Int},))
code_typed(sum_values, (Tree{Int, Float32},))
code_typed(all_values, (Tree{Int, Char},))
code_typed(smallest, (Tree{Symbol, Int},))
code_typed(bisect, (Vector{Float64}, Int))
code_typed(bisect, (Tuple{Int, Int, Int}, Int))
code_typed(build, (Vector{Int},))
code_typed(height, (Tree,))
code_typed(lookup, (Nothing, Int, Symbol))
