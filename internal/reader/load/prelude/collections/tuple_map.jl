# Building tuples by calling a function. Short tuples have methods of their own, which the limiter does not see as recursion.

map(f, t::Tuple{}) = ()
@inline map(f, t::Tuple{Any}) = (f(t[1]),)
@inline map(f, t::Tuple{Any, Any}) = (f(t[1]), f(t[2]))
@inline map(f, t::Tuple{Any, Any, Any}) = (f(t[1]), f(t[2]), f(t[3]))
@inline map(f, t::Tuple) = (f(t[1]), map(f, tail(t))...)

function map(f, t::LongTuple)
    results = Any[]
    for x in t
        push!(results, f(x))
    end
    (results...,)
end

map(f, a::Tuple{}, b::Tuple{}) = ()
map(f, a::Tuple{}, b::Tuple) = ()
map(f, a::Tuple, b::Tuple{}) = ()
@inline map(f, a::Tuple{Any}, b::Tuple{Any}) = (f(a[1], b[1]),)
@inline map(f, a::Tuple{Any, Any}, b::Tuple{Any, Any}) = (f(a[1], b[1]), f(a[2], b[2]))
@inline map(f, a::Tuple, b::Tuple) = (f(a[1], b[1]), map(f, tail(a), tail(b))...)

map(f, ::Tuple{}, ::Tuple{}...) = ()
@inline function map(f, a::Tuple, b::Tuple, more::Tuple...)
    columns = (a, b, more...)
    some_empty(columns...) && return ()
    (f(map(first, columns)...), map(f, map(tail, columns)...)...)
end

map(f, a::LongTuple, b::LongTuple) = map_columns(f, (a, b))
map(f, a::LongTuple, b::LongTuple, more::LongTuple...) = map_columns(f, (a, b, more...))

function map_columns(f, columns)
    results = Vector{Any}(undef, minimum(length, columns))
    for i in 1:length(results)
        results[i] = f(map(Fix2(getindex, i), columns)...)
    end
    (results...,)
end

some_empty() = false
some_empty(::Tuple{}, more...) = true
some_empty(::Tuple, more...) = some_empty(more...)

filter(keep, t::Tuple) = length(t) < 32 ? afoldl(AppendIf(keep), (), t...) : Tuple(filter(keep, collect(t)))

struct AppendIf{F} <: Function
    keep::F
end
(a::AppendIf)(kept, x) = a.keep(x) ? (kept..., x) : kept

function foreach(f, t::Tuple)
    afoldl(Visit(f), nothing, t...)
    nothing
end

struct Visit{F} <: Function
    f::F
end
function (v::Visit)(_, x)
    v.f(x)
    nothing
end

# Up to ten elements, each length has a call of its own, so a constant n gives the exact tuple.
@inline function ntuple(f::F, n::Int) where {F}
    0 <= n <= 10 || return long_ntuple(f, n)
    n < 1 && return ()
    a = f(1);  n < 2 && return (a,)
    b = f(2);  n < 3 && return (a, b)
    c = f(3);  n < 4 && return (a, b, c)
    d = f(4);  n < 5 && return (a, b, c, d)
    e = f(5);  n < 6 && return (a, b, c, d, e)
    g = f(6);  n < 7 && return (a, b, c, d, e, g)
    h = f(7);  n < 8 && return (a, b, c, d, e, g, h)
    i = f(8);  n < 9 && return (a, b, c, d, e, g, h, i)
    j = f(9);  n < 10 && return (a, b, c, d, e, g, h, i, j)
    (a, b, c, d, e, g, h, i, j, f(10))
end
ntuple(f::F, n::Integer) where {F} = ntuple(f, convert(Int, n)::Int)

@noinline function long_ntuple(f::F, n::Int) where {F}
    n < 0 && throw(ArgumentError("the length is negative"))
    (collect(Generator(f, 1:n))...,)
end

ntuple(f, ::Val{0}) = ()
@inline ntuple(f, ::Val{1}) = (f(1),)
@inline ntuple(f, ::Val{2}) = (f(1), f(2))
@inline ntuple(f, ::Val{3}) = (f(1), f(2), f(3))

# Base generates this body for each N. Here a known N picks the branches that give the same calls in the same order.
@inline function ntuple(f::F, ::Val{N}) where {F, N}
    N::Int
    N < 0 && throw(ArgumentError("the length is negative"))
    N > 64 && return long_ntuple(f, N)
    t = ()
    and_int(N, 64) === 0 || (t = (calls32(f, 0)..., calls32(f, 32)...))
    and_int(N, 32) === 0 || (t = calls32(f, 0))
    and_int(N, 16) === 0 || (t = (t..., calls16(f, and_int(N, 32))...))
    and_int(N, 8) === 0 || (t = (t..., calls8(f, and_int(N, 48))...))
    and_int(N, 4) === 0 || (t = (t..., f(and_int(N, 56) + 1), f(and_int(N, 56) + 2), f(and_int(N, 56) + 3), f(and_int(N, 56) + 4)))
    and_int(N, 2) === 0 || (t = (t..., f(and_int(N, 60) + 1), f(and_int(N, 60) + 2)))
    and_int(N, 1) === 0 || (t = (t..., f(N)))
    t
end

@constprop :aggressive @inline calls8(f::F, k) where {F} = (f(k + 1), f(k + 2), f(k + 3), f(k + 4), f(k + 5), f(k + 6), f(k + 7), f(k + 8))
@constprop :aggressive @inline calls16(f::F, k) where {F} = (calls8(f, k)..., calls8(f, k + 8)...)
@constprop :aggressive @inline calls32(f::F, k) where {F} = (calls16(f, k)..., calls16(f, k + 16)...)
