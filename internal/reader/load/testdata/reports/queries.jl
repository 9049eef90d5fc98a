using InteractiveUtils, Test
"Documented."
f(x, y = 1) = x
g(x::Int, ::Type{T}) where {T} = x
code_typed(f, (Int, Float64))
code_typed(f, Tuple{Int,Vararg{Char}}; optimize = false)
code_typed(f, [Int, Bool], debuginfo = :source)
code_typed(f, Tuple{T,T} where {T<:Real})
code_typed(f)
code_typed(g)
code_warntype(f, (Any,))
code_warntype(stdout, f, (Int8,))
Base.code_typed_by_type(Tuple{typeof(f),Int16})
only(Base.return_types(f, (Int32,)))
println(Base.infer_return_type(f, (UInt8,)))
@show Core.Compiler.return_type(f, Tuple{UInt16})
result = code_typed(Some, (Int,))[1].second
@test Base.return_types(f, (String,)) == [String]
#> query 1: Tuple{typeof(f), Int64, Float64}
#> query 2: Tuple{typeof(f), Int64, Vararg{Char}}
#> query 3: Tuple{typeof(f), Int64, Bool}
#> query 4: Tuple{typeof(f), T, T} where T<:Real
#> query 5: Tuple{typeof(f), Vararg{Any}}
#> query 6: Tuple{typeof(g), Int64, Type{T}} where T
#> query 7: Tuple{typeof(f), Any}
#> query 8: Tuple{typeof(f), Int8}
#> query 9: Tuple{typeof(f), Int16}
#> query 10: Tuple{typeof(f), Int32}
#> query 11: Tuple{typeof(f), UInt8}
#> query 12: Tuple{typeof(f), UInt16}
#> query 13: Tuple{Type{Some}, Int64}
#> query 14: Tuple{typeof(f), String}
#---
f(xs...) = xs
const t = (1, 'c')
@code_typed f(1, 2.0)
@code_typed optimize = false f(Int, t...)
@code_warntype f(::Real, ::Int...)
@code_typed t[1]
@code_typed (1 => 2).first
@code_typed 2.0^3
@code_typed(1 + 2) |> display
#> query 1: Tuple{typeof(f), Int64, Float64}
#> query 2: Tuple{typeof(f), Type{Int64}, Int64, Char}
#> query 3: Tuple{typeof(f), Real, Vararg{Int64}}
#> query 4: Tuple{typeof(getindex), Tuple{Int64, Char}, Int64}
#> query 5: Tuple{typeof(getproperty), Pair{Int64, Int64}, Symbol}
#> query 6: Tuple{typeof(Base.literal_pow), typeof(^), Float64, Val{3}}
#> query 7: Tuple{typeof(+), Int64, Int64}
#---
# One bad query does not lose the others.
f(x) = x
code_typed(g, (Int,))
code_typed(f, (Int))
code_typed(f, (1,))
code_typed(f, (Union{},))
code_typed(f, (Dict,))
code_typed(f, (Int,); world = 1)
code_typed()
@code_typed f
@code_typed f(error("no"))
let T = Int
    code_typed(f, (T,))
end
code_typed(f, (Int,))
#> query 1:3:12: UndefVarError: `g` not defined
#> query 2:4:16: expected a tuple of argument types, such as (Int,), and not Int64
#> query 3:5:15: argument types must be types, and 1 is not one
#> query 4:6:15: no argument has type Union{}
#> query 5:7:16: unsupported: Base.Dict
#> query 6:8:23: unsupported: query option world
#> query 7:9:1: wrong number of arguments to code_typed
#> query 8:10:13: expected a call, such as f(1) or f(::Int)
#> query 9:11:15: this throws ErrorException("no")
#> query 10: Tuple{typeof(f), Int64}
#> query 11: Tuple{typeof(f), Int64}
#---
struct Metres end
import Base: +
+(a::Metres, b::Metres) = a
Base.:-(a::Metres) = a
*(a::Metres) = a
using Base.Iterators
code_typed(+, (Metres, Metres))
code_typed(flatten, (Metres,))
#> query 1: Tuple{typeof(+), Metres, Metres}
#> query 2: Tuple{typeof(Base.Iterators.flatten), Metres}
#---
julia> using Cthulhu, JET

julia> f(x::Int) = x
f (generic function with 1 method)

julia> y = f("a")
ERROR: MethodError: no method matching f(::String)

julia> @report_opt f(1)

julia> @code_typed f(y)

julia> @code_typed f(1)
#> warning:6:8: MethodError: no one method of f matches Tuple{String}
#> query 1: Tuple{typeof(f), Int64}
#> query 2:11:22: UndefVarError: `y` not defined
#> query 3: Tuple{typeof(f), Int64}
