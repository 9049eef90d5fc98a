# Runs a file's queries in Julia under each ingredient of the port, from an empty code cache.
#
#     julia examples/port/measure.jl FILE.jl
#
# It prints the frames and the seconds of each, and every answer that is not the stock one.
include("tuned_interpreter.jl")

const signatures = Type[]

note(@nospecialize(signature::Type)) = push!(signatures, signature)
note(@nospecialize(f), @nospecialize(arguments)) = note(Base.signature_type(f, arguments))

function noting_queries(@nospecialize(statement))
    asks = Meta.isexpr(statement, :call) && statement.args[1] in (:code_typed, :(Base.code_typed_by_type))
    asks ? Expr(:call, note, filter(argument -> !Meta.isexpr(argument, (:kw, :parameters)), statement.args[2:end])...) : statement
end

function answers(interp::Tuned.Interpreter)::Vector{Vector{Any}}
    Vector{Any}[Tuned.infer(interp, signature) for signature in signatures]
end

# Elements with equal fields are not identical, and a condition names a slot of its own frame.
spell(elements::Vector{Any})::String = join(map(repr ∘ Tuned.CC.widenconditional, elements), " | ")

function main()::Nothing
    stock = spell.(answers(Tuned.Interpreter(keep_results = false, fall_back = false))) # also compiles the compiler for this interpreter
    for (name, keep_results, fall_back) in (("stock", false, false), ("keep", true, false), ("fallback", false, true), ("both", true, true))
        interp = Tuned.Interpreter(; keep_results, fall_back)
        GC.gc()
        seconds = @elapsed found = answers(interp)
        println(name, ": ", interp.frames, " frames, ", round(seconds; digits = 1), " seconds")
        for (n, answer) in enumerate(spell.(found))
            answer == stock[n] || println("  query ", n, ": ", answer, ", from ", stock[n])
        end
    end
end

Base.include(noting_queries, Module(:Program), abspath(ARGS[1]))
Base.invokelatest(main)
