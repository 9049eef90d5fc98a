# Functions built from other functions.

(|>)(x, f) = f(x)

# The type under which a function object stores a value: a type is kept exactly.
stored_type(x) = typeof(x)
stored_type(::Type{T}) where {T} = @isdefined(T) ? Type{T} : DataType

struct Returns{V} <: Function
    value::V
    Returns(value) = new{stored_type(value)}(value)
    Returns{V}(value) where {V} = new{V}(value)
end
(r::Returns)(@nospecialize(args...)) = r.value

struct Splat{F} <: Function
    f::F
    Splat(f) = new{Core.Typeof(f)}(f)
end
(s::Splat)(args) = s.f(args...)
splat(f) = Splat(f)

struct ComposedFunction{O, I} <: Function
    outer::O
    inner::I
    ComposedFunction(outer, inner) = new{Core.Typeof(outer), Core.Typeof(inner)}(outer, inner)
    ComposedFunction{O, I}(outer, inner) where {O, I} = new{O, I}(outer, inner)
end

∘(f) = f
∘(f, g) = ComposedFunction(f, g)
∘(f, g, more...) = ∘(f ∘ g, more...)
(!)(f::Function) = ComposedFunction(!, f)
(!)(f::ComposedFunction{typeof(!)}) = f.inner

# A composition is flattened before it is called, so that the only recursion is on a shrinking tuple.
(c::ComposedFunction)(args...) = run_stages(stages_of(c), args)
stages_of(c::ComposedFunction) = (stages_of(c.outer)..., stages_of(c.inner)...)
stages_of(f) = (as_singleton(f),)
@inline run_stages(fs, args) = fs[1](run_stages(tail(fs), args))
run_stages(fs::Tuple{Any}, args) = fs[1](args...)

# In a tuple a type would be a mere DataType.
struct Construct{T} <: Function end
@inline (::Construct{T})(args...) where {T} = T(args...)
as_singleton(::Type{T}) where {T} = Construct{T}()
as_singleton(f) = f

struct Fix{N, F, T} <: Function
    f::F
    x::T
    function Fix{N}(f::F, x) where {N, F}
        N isa Int && N >= 1 || throw(ArgumentError("the N of Fix{N} must be a positive Int"))
        new{N, stored_type(f), stored_type(x)}(f, x)
    end
end
const Fix1{F, T} = Fix{1, F, T}
const Fix2{F, T} = Fix{2, F, T}

(fixed::Fix{1})(arg) = fixed.f(fixed.x, arg)
(fixed::Fix{2})(arg) = fixed.f(arg, fixed.x)
function (fixed::Fix{N})(args::Vararg{Any, M}) where {N, M}
    M >= N - 1 || throw(ArgumentError("too few arguments before the fixed one"))
    fixed.f(args[1:(N - 1)]..., fixed.x, args[N:M]...)
end

isequal(x) = Fix2(isequal, x)
(==)(x) = Fix2(==, x)
(!=)(x) = Fix2(!=, x)
(<)(x) = Fix2(<, x)
(<=)(x) = Fix2(<=, x)
(>)(x) = Fix2(>, x)
(>=)(x) = Fix2(>=, x)
in(collection) = Fix2(in, collection)
