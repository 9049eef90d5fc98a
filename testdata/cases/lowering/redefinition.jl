# Each query sees the definitions above it. Only Julia 1.12 can redefine a constant or a type.

const limit = 1
bound() = limit
twice() = 2 * bound()
code_typed(twice, ())
const limit = 2.5
code_typed(twice, ())
bound() = 'c' - 'a'
code_typed(twice, ())

struct Wrapper
    x::Int
end
unwrap(x) = Wrapper(x).x
code_typed(unwrap, (Int,))
struct Wrapper
    x::Float32
end
code_typed(unwrap, (Int,))

later() = not_yet()
code_typed(later, ())
not_yet() = :now
code_typed(later, ())

size_of(t) = length(t)
code_typed(size_of, (Tuple{Int,Int},))
length(t) = nothing
code_typed(size_of, (Tuple{Int,Int},))

struct Same{T<:Real}
    x::T
end
inside(s::Same) = s.x
struct Same{T<:Real}
    x::T
end
code_typed(inside, (Same{Int},))
