scale(x; by = 2, plus = by + 1) = x * by + plus
#> (scale(1), scale(1; by = 3), scale(1, plus = 0), scale(1; plus = 0, by = 5)) ==> (5, 7, 2, 5)
#> scale(1; times = 3) ==> throws MethodError
required(; k) = k
#> required(k = 1) ==> 1
#> required() ==> throws UndefKeywordError
typed(; k::Int = 1) = k
#> typed(k = 2) ==> 2
#> typed(k = 2.0) ==> throws TypeError
static(x::S; k::T = 1) where {S,T} = (S, T)
#> (static(1), static(1.0; k = 'c')) ==> ((Int64, Int64), (Float64, Char))
mixed(a, b = 2, rest...; k = b) = (a, b, rest, k)
#> (mixed(1), mixed(1; k = 0), mixed(1, 3, 4), mixed(1, 3, 4; k = 5)) ==> ((1, 2, (), 2), (1, 2, (), 0), (1, 3, (4,), 3), (1, 3, (4,), 5))
others(; a = 0, kw...) = (a, values(kw))
#> others(b = 1, a = 2, c = 3) ==> (2, (b = 1, c = 3))
#> others() ==> (0, NamedTuple())
forward(args...; kw...) = scale(args...; kw...)
#> (forward(1), forward(1; by = 10)) ==> (5, 21)
later = 7
sees_outer(; early = later, later = 1) = (early, later)
#> sees_outer() ==> (7, 1)
implicit(by, o) = scale(1; by, o.plus)
#> implicit(4, (plus = 1,)) ==> 5
#> scale(1; :by => 3, (plus = 1, by = 4)...) ==> 5
function local_keywords(n)
    add(x; k = n) = x + k + n
    (add(1), add(1; k = 0), ((x; y = 1) -> x + y)(1; y = 5))
end
#> local_keywords(10) ==> (21, 11, 6)
struct Options
    depth::Int
    Options(; depth = 1) = new(depth)
end
(o::Options)(; extra = 0) = o.depth + extra
#> (Options(), Options(depth = 2.0)(extra = 1)) ==> (Options(1), 3)

#> (a = 1, b = "x") ==> (a = 1, b = "x")
#> typeof((a = 1, b = 2.0)) ==> @NamedTuple{a::Int64, b::Float64}
#> (t = (a = 1, b = 2); (t.a, t[2], t[:a], (; t..., b = 3, c = 4))) ==> (1, 2, 1, (a = 1, b = 3, c = 4))
#> ((p, q) = (a = 1, b = 2); p + q) ==> 3
#> (;) ==> NamedTuple()

describe(n, s) = "n = $n, twice $(2n), $(s)!"
#> describe(2, :x) ==> "n = 2, twice 4, x!"

const squares = [i^2 for i in 1:3]
#> squares ==> [1, 4, 9]
#> [2i for i in 1:3] ==> [2, 4, 6]
#> [i for i in (1, 2, 3) if isodd(i)] ==> [1, 3]
#> [i + j for i in 1:2 for j in 1:i] ==> [2, 3, 4]
#> Float64[i for i in 1:3] ==> [1.0, 2.0, 3.0]
#> Int8[i for i in (j for j in 1:4 if iseven(j))] ==> Int8[2, 4]
#> Any[i for i in 1:3 if i > 1] ==> Any[2, 3]
#> [i > 1 ? 1.5 : 1 for i in 1:2] ==> Real[1, 1.5]
#> [2i for i in 1:0] ==> Int64[]
