# Records what real Julia infers and computes for the calls of calls.jl, for TestPreludeAgreesWithBase.
#
#     julia --startup-file=no --compile=min tools/prelude/record.jl > internal/reader/load/testdata/base.tsv

include("calls.jl")

# Two values of each concrete type: an ordinary one and one at an edge.
const SAMPLES = Dict(
    "Int" => ("7", "-3"), "Int8" => ("Int8(5)", "Int8(-128)"), "Int32" => ("Int32(2)", "Int32(0)"), "UInt8" => ("0x03", "0xff"),
    "UInt64" => ("UInt64(2)", "typemax(UInt64)"), "Bool" => ("true", "false"), "Float64" => ("2.5", "-0.0"),
    "Float32" => ("4.0f0", "-1.5f0"), "Char" => ("'k'", "'é'"), "String" => ("\"ab\"", "\"é∘\""), "Symbol" => (":s", ":t"),
    "Nothing" => ("nothing", "nothing"), "Missing" => ("missing", "missing"), "Tuple{}" => ("()", "()"),
    "Tuple{Int, Int}" => ("(3, 1)", "(0, -2)"), "NTuple{5, Float64}" => ("(1.0, 2.0, 3.0, 4.0, 0.5)", "(0.0, -0.0, NaN, 1.0, 2.0)"),
    "Tuple{Int8, Float32, Int}" => ("(Int8(1), 2.0f0, 3)", "(Int8(-1), 0.0f0, 0)"), "Tuple{Char, Int}" => ("('c', 1)", "('d', 2)"),
    "Vector{Int}" => ("[3, 1, 2]", "Int[]"), "Vector{Float64}" => ("[0.5, -2.0]", "[NaN]"), "Vector{Any}" => ("Any[1, 2.5]", "Any[]"),
    "Vector{Union{Int, Missing}}" => ("[1, missing]", "Union{Int, Missing}[4]"), "Vector{Bool}" => ("[true, false]", "Bool[]"),
    "UnitRange{Int}" => ("2:5", "3:2"), "StepRange{Int, Int}" => ("1:3:9", "5:-2:0"), "Pair{Int, Float64}" => ("1 => 2.0", "0 => -1.0"),
    "NamedTuple{(:p, :q), Tuple{Int, Float64}}" => ("(p = 1, q = 2.0)", "(p = 0, q = -1.0)"))

spell(x) = sprint(show, x; context = :module => Main)

function outcome(call)
    try
        spell(Core.eval(Main, Meta.parse(call)))
    catch e
        "throws $(nameof(typeof(e)))"
    end
end

function record(body, types)
    params = join(('a':'c')[1:length(types)], ", ")
    f = Core.eval(Main, Meta.parse("($params$(isempty(types) ? "" : ",")) -> ($body)"))
    signature = Tuple(Core.eval(Main, Meta.parse(t)) for t in types)
    code, type = only(Base.invokelatest(code_typed, f, signature))
    effects = Base.invokelatest(Base.infer_effects, f, signature)
    facts = (Core.Compiler.is_foldable(effects) ? "foldable" : "-", Core.Compiler.is_nothrow(effects) ? "nothrow" : "-",
        Core.Compiler.is_inlineable(code) ? "inlineable" : "-")
    print(body, '\t', join(types, "; "), '\t', spell(type), '\t', join(facts, ' '))
    if all(t -> haskey(SAMPLES, t), types) && !occursin("rand", body) && !occursin("undef", body)
        Core.eval(Main, :(subject = $f))
        for args in unique([join((SAMPLES[t][min(2, k + (i - 1) % 2 * (k - 1))] for (i, t) in enumerate(types)), ", ") for k in 1:2])
            print('\t', args, '\t', outcome("subject($args)"))
        end
    end
    println()
end

println("# Recorded from Julia $VERSION by tools/prelude/record.jl: body, argument types, return type, facts, then arguments and results.")
for (bodies, signatures) in CALLS, body in bodies, types in signatures
    record(body, types isa String ? [types] : types)
end
