# The calls that record.jl asks Julia about: bodies over the arguments a, b and c, each with every listed signature.

each(template, names) = [replace(template, "F" => name) for name in split(names)]
lines(text) = split(strip(text), r"\s*(\n|;;)\s*")

const NAMED = "NamedTuple{(:p, :q), Tuple{Int, Float64}}"
const NUMBERS = ["Int", "Int8", "UInt8", "Bool", "Float64", "Float32", "Union{Int, Float64}", "Integer", "Real", "Any"]
const OPERANDS = [["Int", "Int"], ["Int8", "UInt8"], ["UInt64", "Int"], ["Int32", "Int"], ["Bool", "Bool"], ["Bool", "Float32"],
    ["Int", "Float64"], ["Float32", "Int32"], ["Float64", "Float64"], ["Float32", "Float64"], ["Missing", "Int"], ["Char", "Int"],
    ["String", "String"], ["Nothing", "Int"], ["Union{Int, Float64}", "Int"], ["Integer", "Int"], ["Real", "Float64"], ["Any", "Int"], ["Any", "Any"]]
const TUPLES = ["Tuple{}", "Tuple{Int, Int}", "Tuple{Int8, Float32, Int}", "NTuple{5, Float64}", "Tuple{Vararg{Int}}", "Tuple"]
const VECTORS = ["Vector{Int}", "Vector{Float64}", "Vector{Any}", "Vector{Union{Int, Missing}}"]
const COLLECTIONS = [TUPLES; VECTORS; "UnitRange{Int}"; "StepRange{Int, Int}"; "AbstractVector{Int}"; "Any"]

const CALLS = [
    each("F(a)", """- ! ~ abs abs2 sign signbit zero one iszero isone isodd iseven isnan isfinite isinf isinteger inv float sqrt exp log sin
        floor ceil round trunc typemax eps Int UInt8 Float32 Bool Char unsigned count_ones string""") => NUMBERS,
    lines("""a^2 ;; a^5 ;; a^-1 ;; 2a + 1 ;; a / 2 ;; a % 2 == 0 ;; a << 2 ;; a >> 1 ;; a > 0 ;; a == 0.5 ;; floor(Int, a) ;; trunc(Int8, a)
        round(Int, a) ;; a % UInt8 ;; convert(Float64, a) ;; convert(Int32, a) ;; clamp(a, 0, 5) ;; muladd(a, 2, 1) ;; 2π * a ;; a:9 ;; 1:2:a
        convert(Union{Nothing, Float64}, a) ;; Ref(a)[] ;; Ref{Float64}(a) ;; [a, 1] ;; [a, a] ;; Float32[a, 1] ;; Any[a] ;; a => 1
        promote(a, 1, 2.0f0) ;; something(nothing, a) ;; coalesce(a, 0) ;; a in 1:5 ;; a in (1, 2.5) ;; evalpoly(a, (1, 2, 3)) ;; fill(a, 2)""") => NUMBERS,
    each("a F b", "+ - * / ^ == != < <= > & << >>") => OPERANDS,
    each("F(a, b)", "min max div rem mod fld cld divrem xor isless isequal cmp promote copysign gcd") => OPERANDS,
    each("F(a)", """length isempty first last only iterate eltype reverse collect sum prod maximum minimum extrema eachindex lastindex
        Tuple findmax""") => COLLECTIONS,
    lines("""a[1] ;; a[end] ;; a[2:end] ;; a[0x01] ;; (a...,) ;; [a...] ;; map(x -> 2x, a) ;; map(+, a, a) ;; map(x -> x > 1 ? x : nothing, a)
        filter(x -> x > 1, a) ;; foreach(abs, a) ;; any(x -> x > 1, a) ;; all(x -> x > 1, a) ;; count(x -> x > 1, a) ;; 2 in a ;; a == a
        foldl(+, a) ;; foldr(-, a) ;; reduce(max, a) ;; mapreduce(abs, +, a) ;; sum(abs2, a) ;; sum(a; init = 0.0) ;; foldl(*, a; init = 1)
        findfirst(x -> x > 1, a) ;; findfirst(==(2), a) ;; collect(Float64, a) ;; [x / 2 for x in a] ;; [x for x in a if x > 1] ;; Float64[x for x in a]
        sum(2x for x in a) ;; sum(x for x in a if x > 1) ;; sum(x * y for x in a for y in 1:2) ;; first(x + 1 for x in a) ;; collect(enumerate(a))
        collect(zip(a, 1:2)) ;; collect(Iterators.take(a, 2)) ;; first(Iterators.drop(a, 1)) ;; first(Iterators.reverse(a))
        ((x, y) = a; y) ;; ((x, y...) = a; y) ;; (s = 0; for x in a; s += x; end; s) ;; (s = 0; for (i, x) in enumerate(a); s += i * x; end; s)
        (s = 0; for (x, y) in zip(a, a); s += x * y; end; s) ;; (s = 0; for i in eachindex(a); s += a[i]; end; s)""") => COLLECTIONS,
    lines("Base.tail(a) ;; Base.front(a) ;; Base.setindex(a, 'x', 1) ;; a < a ;; isless(a, a) ;; isequal(a, a) ;; map(+, a, a, a) ;; a[1:2] ;; ntuple(i -> i == 2 ? nothing : a[i], length(a))") => TUPLES,
    lines("""push!(a, 1) ;; push!(a, 1, 2) ;; pop!(a) ;; popfirst!(a) ;; pushfirst!(a, 1) ;; append!(a, a) ;; copy(a) ;; empty!(a) ;; fill!(a, 0)
        (a[1] = 2; a) ;; size(a) ;; size(a, 1) ;; length(similar(a)) ;; vcat(a, a) ;; sort(a) ;; resize!(a, 0) ;; insert!(a, 1, 5) ;; deleteat!(a, 1)
        convert(Vector{Float64}, a) ;; [a, a] ;; findall(x -> x > 1, a) ;; argmin(a) ;; checkbounds(Bool, a, 2) ;; a + a""") => [VECTORS; "Any"],
    lines("any(a) ;; all(a) ;; sum(a) ;; count(a) ;; findfirst(a)") => ["Vector{Bool}", "Tuple{Bool, Bool}", "Tuple{Bool, Missing}"],
    lines("""length(a) ;; isempty(a) ;; string(a, 1) ;; a * "x" ;; a == a ;; a < a ;; first(a) ;; last(a) ;; collect(a) ;; Symbol(a) ;; a^2 ;; reverse(a)
        "<\$(a)>" ;; repr(a) ;; Int(a) ;; a - 'a' ;; isdigit(a) ;; 'a':a ;; a in ('k', 'x') ;; a[1] ;; sizeof(a) ;; String(a)""") => ["String", "Char", "Symbol"],
    lines("""a.q ;; a[:p] ;; keys(a) ;; values(a) ;; length(a) ;; merge(a, (r = 'c',)) ;; merge(a, (p = :s,)) ;; (; a..., z = 1) ;; map(abs, a) ;; a == a
        haskey(a, :p) ;; get(a, :z, nothing) ;; sum(a) ;; first(pairs(a)) ;; ((x, y) = a; y) ;; ((; q) = a; q) ;; Base.structdiff(a, (p = 0,))
        NamedTuple{(:q,)}(a) ;; ((; p = 0, kw...) -> (p, values(kw)))(; a...) ;; convert(NamedTuple{(:p, :q), Tuple{Float32, Float32}}, a)""") => [NAMED],
    lines("""first(a) ;; last(a) ;; reverse(a) ;; a == a ;; ((x, y) = a; y) ;; convert(Pair{Float64, Any}, a) ;; collect(a)""") => ["Pair{Int, Float64}", "Pair"],
    lines("""isnothing(a) ;; ismissing(a) ;; something(a, 0) ;; Some(a) ;; identity(a) ;; typeof(a) == Int ;; isbits(a) ;; a == nothing ;; a == :s ;; "<\$a>" ;; (abs ∘ first)((a, 1))
        Returns(a)() ;; Base.Fix1(tuple, a)(1) ;; splat(tuple)((a, 1)) ;; ntuple(i -> (i, a), 3) ;; ntuple(i -> i == 2 ? a : i, Val(7)) ;; ntuple(i -> a, Val(29))
        a |> Some ;; (!isnothing)(a) ;; [a, missing] ;; fieldnames(typeof(a)) ;; nameof(typeof(a)) ;; error("bad ", a) ;; hasproperty(a, :x) ;; Val(a)
        oftype(1.0, a) ;; convert(Tuple{Float64, Any}, (1, a)) ;; eltype(a) ;; iterate(a) ;; length(a)""") => ["Int", "Nothing", "Union{Nothing, Float64}", "Any"],
    lines("""zero(a) ;; one(a) ;; typemin(a) ;; promote_type(a, Float32) ;; promote_type(a, Nothing) ;; typejoin(a, Int8) ;; supertype(a) ;; eltype(a)
        isconcretetype(a) ;; fieldcount(a) ;; fieldtypes(a) ;; sizeof(a) ;; convert(a, 1) ;; a(1) ;; a[] ;; a[1, 2] ;; Vector{a}(undef, 2) ;; zeros(a, 2) ;; rand(a)
        nonmissingtype(a) ;; a == Int""") => ["Type{Int}", "Type{Float32}", "Type{Union{Int, Missing}}", "Type{Tuple{Int, Char}}", "DataType", "Type{<:Real}"],
    lines("ntuple(identity, a) ;; zeros(a) ;; sum(1:a) ;; length(1:a) ;; (1:9)[a] ;; (1, 'c')[a] ;; rand(1:a) ;; Base.OneTo(a) ;; collect(a:-1:1)") => ["Int", "Int8", "UInt64"],
    lines("""sum(a) ;; prod(a) ;; maximum(a) ;; a[1] ;; length(a) ;; push!(a, 1) ;; map(abs, a)""") => ["Vector{Real}", "Vector{<:Integer}", "Vector"],
    lines("""sum(i * j for i in 1:a, j in 1:2) ;; " "^a ;; factorial(a) ;; isqrt(a) ;; a ≈ 7.0 ;; lcm(a, 4) ;; mod1(a, 3) ;; ((x, y..., z) = (a, 'b', 3); y)""") => ["Int"],
    lines("rand() ;; rand(Bool) ;; [] ;; ntuple(i -> i * i, Val(40)) ;; ntuple(Val, 5) ;; 2^10 ;; 2.0^0.5 ;; gcd(12, 18) ;; sum((1, 2.5)) ;; string(:a, \"b\") ;; Val(length(\"é\"))") => [String[]],
    ["[x > 1 ? x : missing for x in a]"] => ["Tuple{Int8, Float32, Int}"],
]
