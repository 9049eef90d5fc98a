# Prints what this Julia infers for each probe on standard input: `body <TAB> argument types` in, `type <TAB> constant` out.
# The first argument is the file of definitions that the probes use.
@nospecialize

const CC = Core.Compiler
include(ARGS[1])

spell(x) = replace(sprint(show, x; context = :module => Main), r"\s+" => " ")

function infer(sig)
    world = Base.get_world_counter()
    interp, match = CC.NativeInterpreter(world), Base._methods_by_ftype(sig, -1, world)[1]
    result = CC.InferenceResult(CC.specialize_method(match.method, match.spec_types, match.sparams))
    if VERSION < v"1.8-"
        CC.typeinf(interp, CC.InferenceState(result, false, interp))
    else
        result = CC.typeinf_frame(interp, match.method, match.spec_types, match.sparams, false).result
    end
    CC.widenconditional(CC.ignorelimited(result.result))
end

const KNOWN = Dict{String, Any}()
function evaluate(text)
    haskey(KNOWN, text) || (KNOWN[text] = Core.eval(Main, Meta.parse(text)))
    KNOWN[text]
end

function answer(body, types)
    f = evaluate("($(join(name * "," for name in ["a", "b", "c"][1:length(types)]))) -> $body")
    x = infer(Tuple{typeof(f), Any[evaluate(String(t)) for t in types]...})
    T = CC.widenconst(x)
    unique = T isa DataType && (isdefined(T, :instance) || CC.isType(T) && T.parameters[1] isa Type)
    string(spell(T), '\t', unique ? "unique" : x isa Core.Const ? spell(x.val) : "")
end

for line in eachline(stdin)
    body, types = split(line, '\t')
    println(try answer(body, split(types, "; "; keepempty = false)) catch; "error\t" end)
    flush(stdout)
end
