julia> x = 0; n = 0;

julia> for i in 1:3
           x = i / 2
           let; n = 'c'; end
       end

julia> g(x) = f(x

julia> f(x::Intt) = x

julia> f(xs...) = xs

julia> @code_typed f(x, n)

julia> @code_typed f(ans)

julia> while true; n = 1.0; println(); break; end

julia> @code_typed f(n)
#> warning:8:16: this `(` is never closed: expected `)`
#> warning:10:13: UndefVarError: `Intt` not defined
#> warning:18:29: unsupported: Base.println
#> query 1: Tuple{typeof(f), Float64, Int64}
#> query 2:16:22: unsupported: the REPL's ans
#> query 3:20:22: unsupported: the value of n, which depends on Base.println at :18:29
#---
x = 0
for i in 1:3
    x = i / 2
end
@code_typed identity(x)
#> warning:3:5: `x` is a new local variable here, as in a script; at the REPL it would be the global, as after `global x`
#> query 1: Tuple{typeof(identity), Int64}
#---
using Test, JET, Cthulhu
f(x) = x
@inferred f(1)
@test (@inferred Missing f(2.0)) == 2.0
@descend f('c')
descend_code_warntype(f, (Int8,); iswarn = true)
@report_opt target_modules = (Main,) f(true)
report_call(Tuple{typeof(f), Real})
test_opt(x) = x
test_opt(1)
#> query 1: Tuple{typeof(f), Int64}
#> query 2: Tuple{typeof(f), Float64}
#> query 3: Tuple{typeof(f), Char}
#> query 4: Tuple{typeof(f), Int8}
#> query 5: Tuple{typeof(f), Bool}
#> query 6: Tuple{typeof(f), Real}
#---
f(xs...) = xs
@testset "outer" begin
    v = [1, 2]
    twice(x) = 2x
    @test f(1) ≈ [1 2]
    @test @inferred(f(v[1], twice(1.0))) == (1, 2.0)
    @testset "$T" for T in (Int8, Char)
        @test Base.return_types(f, (T,)) == [Tuple{T}]
    end
    @test_opt f(v)
    @inferred f(v[1])
end
@testset "results" begin
    y = @inferred f(1)
    @inferred f(y)
end
@testset "cut short" begin
    @inferred f(1)
    error("no")
    @inferred f(2.0)
end
@code_typed f()
#> warning:15:17: unsupported: y, which a test or the code around a query assigns
#> warning:17:1: this throws ErrorException("no")
#> query 1: Tuple{typeof(f), Int64, Float64}
#> query 2: Tuple{typeof(f), Int8}
#> query 3: Tuple{typeof(f), Char}
#> query 4: Tuple{typeof(f), Vector{Int64}}
#> query 5:11:17: unsupported: what v holds, which depends on a test or the code around a query at :6:5
#> query 6:15:17: unsupported: y, which a test or the code around a query assigns
#> query 7:15:17: unsupported: y, which a test or the code around a query assigns
#> query 8: Tuple{typeof(f), Int64}
#> query 9:17:1: this throws ErrorException("no")
#> query 10: Tuple{typeof(f)}
