struct Thing; x::Int; end
abstract type Shape end
struct Money <: Real; x::Int; end
struct Squares <: AbstractVector{Int}; n::Int; end
Base.size(s::Squares) = (s.n,)
Base.getindex(s::Squares, i::Int) = i * i
struct Countdown; n::Int; end
Base.iterate(c::Countdown, n = c.n) = n > 0 ? (n, n - 1) : nothing
Base.length(c::Countdown) = c.n

twice(x) = x + x
large(x) = x > 1
unstable(x) = x > 1 ? 1 : 0.5
const cell = Ref{Any}(1)
unknown(x...) = cell[]

function final(itr)
    item = nothing
    for x in itr
        item = x
    end
    item
end
