# Draws random method tables and calls, and prints them as a program in which each query is
# followed by what Julia finds: the numbers of the matching methods, with * if one covers the call.
#
#     julia-1.12.5 --startup-file=no -O0 record.jl SEED FUNCTIONS > dispatch.jl

using Random

const TYPES = """
abstract type Shape end
abstract type Polygon <: Shape end
struct Circle <: Shape end
struct Square <: Polygon end
struct Rect <: Polygon end
struct Point{T} <: Shape; x::T; end
"""
const ARGUMENTS = split("Any Any Any Int Float64 Bool Integer Real Number Shape Polygon Circle Square Rect Point Point{Int} " *
    "Point{<:Real} Union{Int,Circle} Union{Square,Rect} Nothing Type Type{Int} Type{<:Real} Type{<:Shape} DataType " *
    "Tuple Tuple{Int,Any} Tuple{Any,Real} Tuple{Vararg{Int}} Vector{Int} Vector AbstractVector{<:Real}")
const GENERIC = ["(::T, ::T) where T", "(::T, ::T) where T<:Real", "(::Type{T}, ::T) where T", "(::Point{T}, ::T) where T",
    "(::Any...)", "(::Int...)", "(::Real, ::Any...)", "(::T) where T<:Shape"]

include_string(Main, TYPES)
print(TYPES)
rng = Xoshiro(parse(Int, ARGS[1]))
for i in 1:parse(Int, ARGS[2])
    pool = [rand(rng, ARGUMENTS, 5); "Any"]
    heads = [rand(rng) < 0.2 ? rand(rng, GENERIC) : "(" * join("::" .* rand(rng, pool, rand(rng, (1, 2, 2, 2))), ", ") * ")" for _ in 1:rand(rng, 2:8)]
    program = join(["f$i$head = $k\n" for (k, head) in enumerate(heads)])
    include_string(Main, program)
    print(program)
    for _ in 1:5
        call = join(rand(rng, [pool; rand(rng, ARGUMENTS)], rand(rng, (1, 2, 2, 2))), ", ")
        sig = eval(Meta.parse("Tuple{typeof(f$i), $call}"))
        table = Core.Compiler.InternalMethodTable(Base.get_world_counter())
        found = Core.Compiler.findall(sig, table; limit = 100)
        matches = sort!(["$(m.method.line)$(m.fully_covers ? "*" : "")" for m in found.matches])
        notes = [found.ambig ? ["ambiguous"] : []; Core.Compiler.findall(sig, table; limit = 3) === nothing ? ["too-many"] : []]
        println("code_typed(f$i, ($call,)) #", join(" " .* [matches; notes]))
    end
end
