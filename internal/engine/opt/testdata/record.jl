# Prints what Julia's optimiser makes of each `code_typed(f, argtypes)` that matches one method:
# file, query, inlining cost (65535: not inlineable) and the effects that are modelled.
#
#     julia --startup-file=no record.jl ../../../../testdata/cases/inference/*.jl > julia-1.12.tsv
#
# Julia 1.10 does not finish loop_nesting.jl, which is left out for it.

function record(file, number, f, argtypes)
    found = code_typed(f, argtypes)
    length(found) == 1 && found[1][1] isa Core.CodeInfo || return
    letters = split(strip(string(Base.infer_effects(f, argtypes)), ['(', ')', '′']), ',')
    println(file, '\t', number, '\t', Int(found[1][1].inlining_cost), '\t', join(letters[1:4], ','))
end

for path in ARGS
    mod, number = Module(:Case), 0
    for ex in Meta.parseall(read(path, String)).args
        if Meta.isexpr(ex, :call, 3) && ex.args[1] == :code_typed
            Base.invokelatest(record, basename(path), number += 1, Core.eval(mod, ex.args[2]), Core.eval(mod, ex.args[3]))
        else
            Core.eval(mod, ex)
        end
    end
end
