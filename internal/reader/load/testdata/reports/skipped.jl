# Skipped code may have changed what an object holds, but not its type.
v = Any[1]; w = (v,); other = Any[1]
v .+= 0.5
@code_typed identity(v)
@code_typed identity(w[1][1])
@code_typed identity(other[1])
#> warning:3:1: unsupported: broadcasting
#> query 1: Tuple{typeof(identity), Vector{Any}}
#> query 2:5:22: unsupported: what v holds, which depends on broadcasting at :3:1
#> query 3: Tuple{typeof(identity), Int64}
#---
n = 0; m = 0; const seen = Any[0]
function bump(); println(); global n = 2.0; seen[1] = 'c'; end
bump()
@code_typed identity(n)
@code_typed identity(m)
@code_typed identity(seen[1])
n = 1f0
@code_typed identity(n)
#> warning:2:18: unsupported: Base.println
#> query 1:4:22: unsupported: the value of n, which depends on Base.println at :2:18
#> query 2: Tuple{typeof(identity), Int64}
#> query 3:6:22: unsupported: what seen holds, which depends on Base.println at :2:18
#> query 4: Tuple{typeof(identity), Float32}
#---
const R = Int[]
y = @time push!(R, 1)
@code_typed identity(Val(length(y)))
@inferred push!(R, 2)
@code_typed identity(Val(length(R)))
#> query 1: Tuple{typeof(identity), Val{1}}
#> query 2: Tuple{typeof(push!), Vector{Int64}, Int64}
#> query 3:5:26: unsupported: what R holds, which depends on the code around a query at :4:1
#---
struct Q end
Base.show(io::IO, ::Q) = print(io, "Q!")
@code_typed identity(Val(Symbol(1)))
@code_typed identity(Val(Symbol((Q(),))))
#> warning:2:1: unsupported: Base.show
#> query 1: Tuple{typeof(identity), Val{Symbol("1")}}
#> query 2:4:26: unsupported: printing an object, which depends on Base.show at :2:1
#---
f() = 1
redefine() = @eval f() = 2.0
code_typed(f, ())
redefine()
code_typed(f, ())
#> warning:2:14: unsupported: macro @eval
#> query 1: Tuple{typeof(f)}
#> query 2:2:14: unsupported: macro @eval
#---
n = 0
Main.n = 2.0
@code_typed identity(n)
#> warning:2:1: unsupported: module Main as a value
#> query 1:3:22: unsupported: the value of n, which depends on module Main as a value at :2:1
#---
if VERSION > v"1.9"
    x = 1
    @code_typed identity(x)
end
@code_typed identity(x)
@code_typed identity(1)
#> warning:1:14: unsupported: string macro or command literal
#> query 1:1:14: unsupported: string macro or command literal
#> query 2:5:22: unsupported: x, which depends on string macro or command literal at :1:14
#> query 3: Tuple{typeof(identity), Int64}
#---
module M
n = 0
bump() = (println(); global n = 2.0)
end
M.bump()
@code_typed identity(M.n)
#> warning:3:11: unsupported: Base.println
#> query 1:6:22: unsupported: the value of n, which depends on Base.println at :3:11
