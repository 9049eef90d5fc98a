# The iteration protocol: its traits and fallbacks, destructuring, and Generator.

abstract type IteratorSize end
struct SizeUnknown <: IteratorSize end
struct HasLength <: IteratorSize end
struct HasShape{N} <: IteratorSize end
struct IsInfinite <: IteratorSize end

abstract type IteratorEltype end
struct EltypeUnknown <: IteratorEltype end
struct HasEltype <: IteratorEltype end

IteratorSize(x) = IteratorSize(typeof(x))
IteratorSize(::Type) = HasLength()
IteratorSize(::Type{Any}) = SizeUnknown()
IteratorSize(::Type{Union{}}, more...) = throw(ArgumentError("Union{} has no elements"))
IteratorSize(::Type{<:Tuple}) = HasLength()
IteratorSize(::Type{<:Number}) = HasShape{0}()
IteratorSize(::Type{<:AbstractArray{<:Any, N}}) where {N} = HasShape{N}()

IteratorEltype(x) = IteratorEltype(typeof(x))
IteratorEltype(::Type) = HasEltype()
IteratorEltype(::Type{Any}) = EltypeUnknown()
IteratorEltype(::Type{Union{}}, more...) = throw(ArgumentError("Union{} has no elements"))

eltype(x) = eltype(typeof(x))
eltype(::Type) = Any
eltype(::Type{Union{}}, more...) = throw(ArgumentError("Union{} has no elements"))

# Whether an iterator is used up, or missing if only iterate can tell.
isdone(itr, state...) = missing

function isempty(itr)
    known = isdone(itr)
    known === missing ? iterate(itr) === nothing : known
end

nonempty(itr) = isempty(itr) ? throw(ArgumentError("the collection is empty")) : itr

function first(itr)
    for x in itr
        return x
    end
    throw(ArgumentError("the collection is empty"))
end

last(collection) = collection[end]
values(itr) = itr
eachindex(collections...) = keys(collections...)

@propagate_inbounds function only(itr)
    head = iterate(itr)
    @boundscheck head !== nothing && iterate(itr, head[2]) === nothing || throw(ArgumentError("the collection has no element, or several"))
    (head::Tuple)[1]
end

function foreach(f, itr)
    for x in itr
        f(x)
    end
end

# One step of `a, b = itr`.
indexed_iterate(itr, i) = or_too_short(iterate(itr), itr, i)
indexed_iterate(itr, i, state) = or_too_short(iterate(itr, state), itr, i)
@inline or_too_short(next, itr, i) = next === nothing ? throw(BoundsError(itr, i)) : next

rest(itr, state...) = Iterators.rest(itr, state...)

struct Generator{I, F}
    f::F
    iter::I
end
Generator(::Type{T}, iter::I) where {T, I} = Generator{I, Type{T}}(T, iter)

@inline function iterate(g::Generator, state...)
    source = iterate(g.iter, state...)::Union{Nothing, Tuple{Any, Any}}
    source isa Nothing ? nothing : (g.f(getfield(source, 1)), getfield(source, 2))
end

IteratorSize(::Type{<:Generator{I}}) where {I} = @isdefined(I) ? IteratorSize(I) : SizeUnknown()
IteratorEltype(::Type{Generator{I, F}}) where {I, F} = EltypeUnknown()
length(g::Generator) = length(g.iter)
size(g::Generator) = size(g.iter)
axes(g::Generator) = axes(g.iter)
keys(g::Generator) = keys(g.iter)
last(g::Generator) = g.f(last(g.iter))
isempty(g::Generator) = isempty(g.iter)
isdone(g::Generator, state...) = isdone(g.iter, state...)

# Iterators gives these their methods.
function enumerate end
function zip end
