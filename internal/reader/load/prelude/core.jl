# Core: what lowering and the builtins rely on. The types that Go declares get their constructors here.

const NTuple{N, T} = Tuple{Vararg{T, N}}
const Cvoid = Nothing

# No value of these three exists. They only make the signatures of the number methods as wide as Julia's.
primitive type Int128 <: Signed 128 end
primitive type UInt128 <: Unsigned 128 end
primitive type Float16 <: AbstractFloat 16 end

Typeof(@nospecialize(x)) = x isa Type ? Type{x} : typeof(x)

@assume_effects :total has_free_typevars(@nospecialize(x)) = ccall(:jl_has_free_typevars, Int32, (Any,), x) === Int32(1)

# A closure's field cannot be a Type{T} if T has a free variable.
@assume_effects :total function _typeof_captured_variable(@nospecialize(held))
    held isa Type && has_free_typevars(held) && return typeof(held)
    Typeof(held)
end

TypeVar(@nospecialize(name)) = _typevar(name::Symbol, Union{}, Any)
TypeVar(@nospecialize(name), @nospecialize(upper)) = _typevar(name::Symbol, Union{}, upper)
TypeVar(@nospecialize(name), @nospecialize(lower), @nospecialize(upper)) = _typevar(name::Symbol, lower, upper)
UnionAll(@nospecialize(var), @nospecialize(body)) = _unionall(var::TypeVar, body)

(>:)(@nospecialize(super), @nospecialize(sub)) = sub <: super
(!==)(@nospecialize(a), @nospecialize(b)) = Intrinsics.not_int(a === b)

(::Type{Union{}})(args...) = throw(ArgumentError("Union{} has no values"))
Nothing() = nothing
Box() = Core.new(Box)
Box(@nospecialize(contents)) = Core.new(Box, contents)

struct UndefInitializer end
const undef = UndefInitializer()

struct Pair{A, B}
    first::A
    second::B
    Pair(a, b) = new{typeof(a), typeof(b)}(a, b)
    @inline Pair{A, B}(@nospecialize(a), @nospecialize(b)) where {A, B} = new(a, b)
end

function kwcall end

include("exceptions.jl")
