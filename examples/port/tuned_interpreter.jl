# Two ingredients of the tuned profile as an AbstractInterpreter, for Julia 1.12.5. See docs/heuristics.md.
module Tuned

const CC = Base.Compiler
const Results = Vector{CC.InferenceResult}

"""
    Interpreter(; keep_results, fall_back)

Julia's own inference from an empty code cache, at one world age. It counts its frames.
`keep_results` is `constprop_keep_results=true`, and `fall_back` is `semiconcrete_fallback=unless_concrete`.
"""
Base.@kwdef mutable struct Interpreter <: CC.AbstractInterpreter
    const keep_results::Bool
    const fall_back::Bool
    const world::UInt = Base.get_world_counter()
    # Julia searches its results from the start, which would be too slow for those of a whole session.
    const results::IdDict{Core.MethodInstance,Results} = IdDict{Core.MethodInstance,Results}()
    searched::Results = Results()
    frames::Int = 0
end

CC.InferenceParams(::Interpreter) = CC.InferenceParams()
CC.OptimizationParams(::Interpreter) = CC.OptimizationParams()
CC.get_inference_world(interp::Interpreter) = interp.world
CC.cache_owner(interp::Interpreter) = interp
CC.get_inference_cache(interp::Interpreter) = interp.searched

function CC.const_prop_call(interp::Interpreter, mi::Core.MethodInstance, plain::CC.MethodCallResult, args::CC.ArgInfo,
                            caller::CC.AbsIntState, evaluated::Union{Nothing,CC.ConstCallResult})
    interp.searched = get!(Results, interp.results, mi)
    @invoke CC.const_prop_call(interp::CC.AbstractInterpreter, mi, plain, args, caller, evaluated::Union{Nothing,CC.ConstCallResult})
end

function has_one_type(@nospecialize(element))::Bool
    T = CC.widenconst(element)
    element isa Core.Const || T === Union{} || CC.isconstType(T) || isconcretetype(T) && !Base.iskindtype(T)
end

function CC.semi_concrete_eval_call(interp::Interpreter, mi::Core.MethodInstance, plain::CC.MethodCallResult, args::CC.ArgInfo, caller::CC.AbsIntState)
    semi = @invoke CC.semi_concrete_eval_call(interp::CC.AbstractInterpreter, mi, plain, args, caller)
    (semi === nothing || !interp.fall_back || has_one_type(semi.rt)) && return semi
    propagated = CC.const_prop_call(interp, mi, plain, args, caller, nothing)
    propagated === nothing && return semi
    CC.:⊏(CC.ipo_lattice(interp), semi.rt, propagated.rt) || return propagated
    CC.ConstCallResult(semi.rt, propagated.exct, propagated.const_result, propagated.effects, propagated.const_edge)
end

function CC.InferenceState(result::CC.InferenceResult, source::Core.CodeInfo, cache_mode::UInt8, interp::Interpreter)
    interp.frames += 1
    @invoke CC.InferenceState(result, source, cache_mode, interp::CC.AbstractInterpreter)
end

"Returns the lattice element that each method matching `signature` gives."
function infer(interp::Interpreter, @nospecialize(signature::Type))::Vector{Any}
    map(Base._methods_by_ftype(signature, -1, interp.world)) do match
        interp.keep_results || empty!(interp.results)
        CC.typeinf_frame(interp, match.method, match.spec_types, match.sparams, true).result.result
    end
end

end
