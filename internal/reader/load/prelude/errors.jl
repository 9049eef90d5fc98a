# Raising errors, and the exceptions that Base adds to Core's.

struct DimensionMismatch <: Exception
    msg::AbstractString
end
DimensionMismatch() = DimensionMismatch("")

struct KeyError <: Exception
    key
end

struct MissingException <: Exception
    msg::AbstractString
end

error(msg::AbstractString) = throw(ErrorException(msg))
error() = throw(ErrorException(""))
@noinline error(parts::Vararg{Any, N}) where {N} = throw(ErrorException(string(parts...)))

@noinline throw_boundserror(collection, index) = throw(BoundsError(collection, index))
@noinline throw_argument(msg) = throw(ArgumentError(msg))
@noinline throw_domain(x, msg) = throw(DomainError(x, msg))
@noinline throw_overflow(op::Symbol) = throw(OverflowError(string("the result of ", op, " does not fit")))
throw_inexact(func::Symbol, T, x) = throw(InexactError(func, T, x))

# The end of promotion: both operands have one type, and that type lacks the operation.
not_defined(op, T) = error(T, " lacks the operation ", op)

rethrow() = ccall(:jl_rethrow, Union{}, ())
rethrow(@nospecialize(e)) = ccall(:jl_rethrow_other, Union{}, (Any,), e)

# Stands for the body of a method on types that no program can name. T is what Julia infers for that method.
@noinline recorded(::Type{T}) where {T} = ccall(:recorded_method, Any, ())::T
