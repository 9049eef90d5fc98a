mutable struct Lazy{F}; f::F; value::Any; done::Bool; end
force(l) = (l.done || (l.value = l.f(); l.done = true); l.value)
mutable struct Late{T}; x::T; Late{T}() where {T} = new{T}(); end
read_or(l, d) = isdefined(l, :x) ? l.x : d
store!(l, x) = l.x = x
struct Lens{K} end
view_of(::Lens{K}, x) where {K} = getproperty(x, K)
set_in(::Lens{K}, nt, v) where {K} = merge(nt, NamedTuple{(K,)}((v,)))
bump(nt) = set_in(Lens{:n}(), nt, view_of(Lens{:n}(), nt) + 0.5)
swap(p) = last(p) => first(p)
setat(t, v) = Base.setindex(t, v, 2)
drop_last(t) = Base.front(t)
cycle(t) = (t[2:end]..., t[1])
only_ints(t) = filter(x -> x isa Int, t)
sizes(t) = map(sizeof, t)
zipped(a, b) = map(tuple, a, b)
nth(t, i) = get(t, i, nothing)
function accumulate_into(xs)
    r = Ref(0)
    foreach(x -> r[] += x, xs)
    r[]
end
function with_default(f; fallback = nothing, args...)
    r = f(; args...)
    r === nothing ? fallback : r
end
defaulted(x) = with_default((; k) -> k > 0 ? k : nothing; k = x, fallback = 0.5)
code_typed(force, (Lazy{typeof(rand)},))
code_typed(read_or, (Late{String}, Nothing))
code_typed(read_or, (Late{Int}, Nothing))
code_typed(read_or, (Late, Int))
code_typed(store!, (Late{Float64}, Int))
code_typed(store!, (Late{Int}, String))
code_typed(bump, (NamedTuple{(:m, :n), Tuple{Char, Int}},))
code_typed(bump, (NamedTuple{(:n,)},))
code_typed(swap, (Pair{Int, <:Real},))
code_typed(swap, (Tuple{Int, Char, Symbol},))
code_typed(setat, (Tuple{Int, Int, Int}, Char))
code_typed(setat, (Tuple{Vararg{Int}}, Char))
code_typed(drop_last, (Tuple{Int, Vararg{Char}},))
code_typed(cycle, (Tuple{Int, Char, Bool},))
code_typed(only_ints, (Tuple{Int, Char, Real},))
code_typed(sizes, (Tuple{Int8, String, Any},))
code_typed(zipped, (Tuple{Int, Char}, NTuple{2, Real}))
code_typed(nth, (Tuple{Int, Char}, Int))
code_typed(accumulate_into, (Vector{Float64},))
code_typed(defaulted, (Int,))
abstract type Animal end
struct Dog <: Animal end
struct Cat <: Animal; lives::Int; end
struct Fish{W} <: Animal end
meets(::Animal, ::Animal) = nothing
meets(::Dog, ::Cat) = :chase
meets(::Cat, ::Fish) = true
meets(::T, ::T) where {T<:Animal} = 1
party(a, b) = meets(a, b)
legs(::Type{<:Animal}) = 4
legs(::Type{<:Fish}) = 0
legs(a) = legs(typeof(a))
all_legs(v) = sum(legs, v)
herd(a, b) = [a, b]
generic(a, b) = invoke(meets, Tuple{Animal, Animal}, a, b)
water(::Fish{W}) where {W} = W
kinds(v) = map(typeof, v)
cats(v) = Cat[a for a in v if a isa Cat]
lives(v) = [a.lives for a in v if a isa Cat]
parent_of(a) = supertype(typeof(a))
code_typed(party, (Dog, Animal))
code_typed(party, (Cat, Animal))
code_typed(party, (Animal, Animal))
code_typed(party, (Fish, Fish))
code_typed(party, (Union{Dog, Cat}, Union{Cat, Fish{1}}))
code_typed(legs, (Animal,))
code_typed(legs, (Fish,))
code_typed(all_legs, (Vector{Animal},))
code_typed(all_legs, (Tuple{Dog, Fish{:salt}},))
code_typed(herd, (Dog, Cat))
code_typed(herd, (Fish{1}, Fish{2}))
code_typed(herd, (Animal, Dog))
code_typed(generic, (Dog, Cat))
code_typed(water, (Fish{<:Number},))
code_typed(kinds, (Tuple{Dog, Animal},))
code_typed(kinds, (Vector{Dog},))
code_typed(cats, (Vector{Animal},))
code_typed(lives, (Vector{Animal},))
code_typed(parent_of, (Dog,))
code_typed(parent_of, (Fish,))
