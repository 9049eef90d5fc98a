# Records what real Julia infers for builtins, intrinsics and `new`:
#     julia --startup-file=no --compile=min record_infer.jl > infer.tsv
# A row is the function, its operands, the element, the effects and the exception type.
# Releases before 1.12 record the element alone, and releases.tsv holds the rows in which each
# differs from the next newer one, behind its number. 1.6 needs the `const` in types.jl removed.
using Random
include("types.jl")
const CC = Core.Compiler
const Const = Core.Const
const INTERPRETER = CC.NativeInterpreter()
const COMPLETE = VERSION >= v"1.12"
PartialStruct(t, fields) = COMPLETE ? Core.PartialStruct(CC.fallback_lattice, t, Any[fields...]) : Core.PartialStruct(t, Any[fields...])
const PartialTuple = PartialStruct

spell(e) = repr(e)
spell(e::Const) = "Const($(repr(e.val)))"
spell(e::Core.PartialStruct) = "$(e.typ <: Tuple ? "PartialTuple" : "PartialStruct")($(e.typ), [$(join(map(spell, e.fields), ", "))])"
COMPLETE && @eval spell(e::CC.Effects) = repr(e)

operands(text) = strip.(split(text, '|'))
const ELEMENTS = Dict{String,Any}()
element(text) = get!(() -> eval(Meta.parse(text)), ELEMENTS, text)

# `new` is no function, so infer a method that consists of it.
function infer_new(args)
    names = [gensym() for _ in args]
    f = eval(:(($(names...),) -> $(Expr(:new, (a isa Const ? QuoteNode(a.val) : n for (a, n) in zip(args, names))...))))
    signature = Tuple(map(CC.widenconst, args))
    code = Base.invokelatest(code_typed, f, signature; optimize=false)[1][1]
    result = code.ssavaluetypes[findfirst(s -> Meta.isexpr(s, :new), code.code)]
    COMPLETE ? (result, Base.infer_effects(f, signature), Base.infer_exception_type(f, signature)) : (result,)
end

function infer(name, args)
    name == "new" && return infer_new(args)
    f = getfield(isdefined(Core.Intrinsics, Symbol(name)) ? Core.Intrinsics : Core, Symbol(name))
    result = CC.builtin_tfunction(INTERPRETER, f, copy(args), nothing)
    COMPLETE || return (result,)
    lattice = CC.typeinf_lattice(INTERPRETER)
    effects = CC.builtin_effects(lattice, f, args, result)
    result, effects, effects.nothrow ? Union{} : CC.builtin_exct(lattice, f, args, result)
end

# Takes evenly scattered combinations, the same in every release.
function sample(names, rows, pools...)
    all = vec(collect(Iterators.product(pools...)))
    for name in split(names), i in unique(1 .+ ((1:rows) .* 7919) .% length(all))
        answer = infer(name, Any[element(text) for text in all[i]])
        println(name, '\t', join(all[i], " | "), '\t', join(map(spell, answer), '\t'))
    end
end

const OBJECTS = operands("""Any | Int64 | Const(1) | Nothing | Const(nothing) | Unit | Shape | Point | Point{Int64} | Holder | Cell | Lazy |
    Wrap{Cell} | Wrap{<:Integer} | Union{Cell, Holder} | Union{Nothing, Point{Float64}} | Tuple | Tuple{Int64, String} |
    Tuple{Real, Any} | Tuple{Int8, Vararg{Float64}} | Const((1, :a)) | PartialTuple(Tuple{Int64, Float64}, [Const(1), Float64]) |
    PartialStruct(Holder, [Const(1), Int64]) | String""")
const TYPES = operands("""Any | Type | DataType | Const(1) | Const(Int64) | Const(Real) | Const(Any) | Const(Union{}) | Type{Int64} | Type{<:Integer} |
    Const(Point) | Type{<:Point} | Type{Point{T}} where T<:Real | Const(Point{Int64}) | Const(Holder) | Const(Cell) | Const(Union{Int64, Nothing}) |
    Type{Union{Cell, Holder}} | Union{Type{Int64}, Type{String}} | Const(Tuple{Int8, Vararg{Float64}}) | Type{<:Tuple{Real, Any}} | Const(Tuple{Int64, String})""")
const NAMES = operands("Const(1) | Const(2) | Const(3) | Const(0) | Const(:x) | Const(:y) | Const(:z) | Int64 | Symbol | Any | String")
const PARAMETERS = [TYPES; operands("Int64 | Const(:a) | Const(\"a\") | Symbol")]
const NUMBERS = operands("Int64 | Const(0) | Const(-1) | Const(6) | Bool | Const(false) | Const(true) | Float64 | Const(1.5) | Any | Union{Int64, Float64}")

sample("getfield", 275, OBJECTS, NAMES)
sample("getfield", 150, OBJECTS, NAMES, operands("Bool | Const(true) | Const(false)"))
sample("isdefined", 150, OBJECTS, NAMES)
sample("setfield!", 150, operands("Any | Cell | Lazy | Holder | Union{Cell, Lazy} | Shape"), NAMES, operands("Const(1) | String | Any"))
sample("typeof nfields sizeof", 50, [OBJECTS; TYPES])
sample("isa typeassert", 200, [OBJECTS; TYPES], TYPES)
sample("<:", 150, TYPES, TYPES)
sample("===", 150, [OBJECTS; TYPES], [OBJECTS; TYPES])
sample("fieldtype", 242, TYPES, NAMES)
sample("ifelse", 30, operands("Bool | Const(true) | Const(false) | Any | Int64"), NUMBERS, NUMBERS)
sample("apply_type", 182, operands("Const(Wrap) | Const(Point) | Const(Tuple) | Const(Union) | Const(Type) | Const(Int64) | UnionAll"), PARAMETERS)
sample("apply_type", 250, operands("Const(Array) | Const(Tuple) | Const(Union) | Const(Wrap)"), PARAMETERS, PARAMETERS)
sample("apply_type", 66, operands("Const(NTuple)"), operands("Const(2) | Int64 | Any"), setdiff(TYPES, ["Const(1)"]))
sample("add_int and_int or_int shl_int slt_int mul_float lt_float checked_sdiv_int checked_srem_int checked_sadd_int", 30, NUMBERS, NUMBERS)
sample("not_int neg_float", 11, NUMBERS)
sample("bitcast sitofp fptosi", 30, operands("Const(Float64) | Type{Int64} | Const(UInt8) | Type{<:Integer} | Any"), NUMBERS)
sample("pointerref", 12, operands("Ptr{Float32} | Ptr | Ptr{<:Integer} | Ptr{Any} | Ptr{Real} | Any"), operands("Int64 | Any"), operands("Const(1)"))
const STRUCTS = operands("Const(Point{Int64}) | Const(Point{Real}) | Const(Holder) | Const(Cell) | Const(Lazy) | Type{Point{T}} where T<:Real | DataType")
sample("new", 112, STRUCTS, fill(operands("Const(1) | Int64 | Any | String"), 2)...)
sample("new", 3, operands("Const(Lazy)"), operands("Const(1) | Int64 | Any"))
sample("new", 2, operands("Const(Lazy) | Const(Unit)"))

const NAMED = operands("NamedTuple{(:x, :y), Tuple{Int64, String}} | NamedTuple{(:x, :y), <:Tuple{Real, Any}} | NamedTuple{(:y,)} | NamedTuple{N, Tuple{Int64}} where N | NamedTuple")
sample("getfield isdefined", 55, NAMED, NAMES)
sample("nfields", 5, NAMED)
sample("fieldtype", 55, ["Const($t)" for t in NAMED], NAMES)
