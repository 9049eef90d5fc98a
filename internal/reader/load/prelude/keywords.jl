# What calls with keywords need, and the keywords of Base's own functions.

# Base calls into its runtime here, so inference does not know what is thrown.
@noinline kwerr(given, args::Vararg{Any, N}) where {N} = throw(inferencebarrier(MethodError(Core.kwcall, (given, args...))))

# A view of a collection as key => value pairs. `kwargs...` is one, over a named tuple and with no itr.
struct Pairs{K, V, I, A} <: AbstractDict{K, V}
    data::A
    itr::I
end

pairs(nt::NamedTuple) = Core.new(Pairs{Symbol, eltype(typeof(nt)), Nothing, typeof(nt)}, nt, nothing)
# What `kwargs...` is under the setting keyword_pairs_hold_keys.
keyed_pairs(nt::NamedTuple) = Core.new(Pairs{Symbol, eltype(typeof(nt)), typeof(keys(nt)), typeof(nt)}, nt, keys(nt))
pairs(t::Tuple) = Core.new(Pairs{Int, eltype(typeof(t)), OneTo{Int}, typeof(t)}, t, keys(t))
pairs(d::AbstractDict) = d
merge(a::NamedTuple, b::Pairs{<:Any, <:Any, Nothing, <:NamedTuple}) = merge(a, values(b))
merge(a::NamedTuple, b::Pairs{Symbol, <:Any, <:Tuple, <:NamedTuple}) = merge(a, values(b))

values(p::Pairs) = getfield(p, :data)
keys(p::Pairs) = getfield(p, :itr) === nothing ? keys(values(p)) : getfield(p, :itr)
length(p::Pairs) = length(keys(p))
isempty(d::AbstractDict) = length(d) == 0
haskey(p::Pairs, key) = key in keys(p)
getindex(p::Pairs, key) = values(p)[key]
get(p::Pairs, key, default) = get(values(p), key, default)
eltype(::Type{<:AbstractDict{K, V}}) where {K, V} = @isdefined(K) && @isdefined(V) ? Pair{K, V} : Pair

@propagate_inbounds function iterate(p::Pairs{K, V}, state...) where {K, V}
    next = iterate(keys(p), state...)
    next === nothing && return nothing
    (Core.new(Pair{K, V}, next[1], p[next[1]]), next[2])
end

# These take init and nothing else. Any other keyword reaches a placeholder, and is refused.
const Init = NamedTuple{(:init,)}
Core.kwcall(kw::Init, ::Union{typeof(foldl), typeof(reduce)}, op, itr) = fold_left(identity, op, kw.init, itr)
Core.kwcall(kw::Init, ::Union{typeof(mapfoldl), typeof(mapreduce)}, f, op, itr) = fold_left(f, op, kw.init, itr)
Core.kwcall(kw::Init, ::typeof(foldr), op, itr) = fold_right(identity, op, kw.init, itr)
Core.kwcall(kw::Init, ::typeof(mapfoldr), f, op, itr) = fold_right(f, op, kw.init, itr)

const Reduction = Union{typeof(sum), typeof(prod), typeof(maximum), typeof(minimum)}
Core.kwcall(kw::Init, reduction::Reduction, itr) = fold_left(identity, operator_of(reduction), kw.init, itr)
Core.kwcall(kw::Init, reduction::Reduction, f, itr) = fold_left(f, operator_of(reduction), kw.init, itr)
operator_of(::typeof(sum)) = add_sum
operator_of(::typeof(prod)) = mul_prod
operator_of(::typeof(maximum)) = max
operator_of(::typeof(minimum)) = min

Core.kwcall(kw::NamedTuple, ::typeof(applicable), @nospecialize(call...)) = applicable(Core.kwcall, kw, call...)
Core.kwcall(kw::NamedTuple, c::ComposedFunction, args...) = c.outer(c.inner(args...; kw...))
Core.kwcall(kw::NamedTuple, r::Returns, args...) = r.value
