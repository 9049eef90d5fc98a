# Core's exceptions.

ErrorException(msg::AbstractString) = Core.new(ErrorException, msg)
ErrorException(msg) = Core.new(ErrorException, Base.convert(AbstractString, msg))
ArgumentError(msg::AbstractString) = Core.new(ArgumentError, msg)
ArgumentError(msg) = Core.new(ArgumentError, Base.convert(AbstractString, msg))

BoundsError() = Core.new(BoundsError)
@noinline BoundsError(@nospecialize(a)) = Core.new(BoundsError, a)
@noinline BoundsError(@nospecialize(a), i) = Core.new(BoundsError, a, i)

DivideError() = Core.new(DivideError)
UndefRefError() = Core.new(UndefRefError)
StackOverflowError() = Core.new(StackOverflowError)
FieldError(type::DataType, field::Symbol) = Core.new(FieldError, type, field)

MethodError(@nospecialize(f), @nospecialize(args), world::UInt) = Core.new(MethodError, f, args, world)
MethodError(@nospecialize(f), @nospecialize(args)) = MethodError(f, args, 0xffffffffffffffff)

TypeError(func, context, @nospecialize(expected::Type), @nospecialize(got)) =
    Core.new(TypeError, func::Symbol, context, expected, got)
TypeError(func, @nospecialize(expected::Type), @nospecialize(got)) = TypeError(Symbol(func), "", expected, got)

struct InexactError <: Exception
    func::Symbol
    args
    @noinline InexactError(func::Symbol, @nospecialize(args...)) = new(func, args)
end

struct DomainError <: Exception
    val
    msg::AbstractString
    @noinline DomainError(@nospecialize(val)) = new(val, "")
    @noinline DomainError(@nospecialize(val), @nospecialize(msg)) = new(val, msg)
end

struct OverflowError <: Exception
    msg::AbstractString
end

struct AssertionError <: Exception
    msg::AbstractString
end
AssertionError() = AssertionError("")

struct UndefKeywordError <: Exception
    var::Symbol
end

struct InterruptException <: Exception end
struct OutOfMemoryError <: Exception end
