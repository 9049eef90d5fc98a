# Only the method is lost.
f(v) = v .+ 1
g(x) = x
code_typed(g, (Int,))
#> warning:2:8: unsupported: broadcasting
#> query 1: Tuple{typeof(g), Int64}
#---
f(x) = [1 2; 3 4]
g(x) = :(x + 1)
h(x) = r"a"
k(x) = @fastmath x + 1
@generated m(x) = :x
#> warning:1:8: unsupported: array concatenation
#> warning:2:8: unsupported: quoted expression
#> warning:3:8: unsupported: string macro or command literal
#> warning:4:8: unsupported: macro @fastmath
#> warning:5:1: unsupported: macro @generated
#---
# A type that cannot be declared takes its name with it.
struct Table
    rows::Dict{Int,Int}
end
rows(t::Table) = t.rows
code_typed(rows, (Table,))
#> warning:3:11: unsupported: Base.Dict
#> warning:5:9: unsupported: Table, which depends on Base.Dict at :3:11
#> query 1:6:19: unsupported: Table, which depends on Base.Dict at :3:11
#---
const table = Dict(1 => 2)
weights = [1 2]
code_typed(identity, (typeof(table),))
code_typed(identity, (typeof(weights),))
#> warning:1:15: unsupported: Base.Dict
#> warning:2:11: unsupported: array concatenation
#> query 1:3:30: unsupported: table, which depends on Base.Dict at :1:15
#> query 2:4:30: unsupported: weights, which depends on array concatenation at :2:11
#---
@enum Colour red green
code_typed(identity, (Colour,))
#> warning:1:1: unsupported: macro @enum
#> query 1:2:23: unsupported: Colour, which depends on macro @enum at :1:1
#---
module Inner
f(x) = x
end
code_typed(Inner.f, (Int,))
#> query 1: Tuple{typeof(Main.Inner.f), Int64}
#---
macro twice(e)
    :($e + $e)
end
#> warning:1:1: unsupported: macro definition
#---
Base.show(io::IO, x::Int) = nothing
#> warning:1:1: unsupported: Base.show
#---
# These could define anything.
using LinearAlgebra
#> error:2:7: unsupported: package or module LinearAlgebra
#---
include("other.jl")
#> error:1:1: unsupported: include
#---
for T in (Int, Float64)
    @eval f(::$T) = 1
end
#> error:2:5: unsupported: macro @eval
#---
let count = 0
    global next() = count += 1
end
#> error:2:12: unsupported: global method definition inside another expression
#---
function f(n)
    Base.@assume_effects :terminates_locally while n > 0
        n -= 1
    end
    while n < 0 end
end
#> warning:2:5: unsupported: @assume_effects :terminates_locally on only some of a method's loops
#---
# Valid Julia, and past a limit.
spin() = while true end
const never = spin()
#> error:3:1: the definition of never is over the limit of 50000000 steps
#---
free(x) = x
code_typed(free, (Vector{TypeVar(:T)},))
#> query 1:2:18: unsupported: the argument type Vector{T}, which has a free variable
