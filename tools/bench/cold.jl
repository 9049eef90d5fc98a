# Times Julia 1.12 on the queries of a sample, from an empty code cache that they share, and prints that as JSON.
#
#     julia --startup-file=no cold.jl SAMPLE.jl

const CC = Core.Compiler

# Each interpreter owns a cache of its own, so it finds nothing of Base inferred.
mutable struct Fresh <: CC.AbstractInterpreter
    const world::UInt
    const refined::Vector{CC.InferenceResult}
    const instances::IdDict{Core.MethodInstance,Core.CodeInstance}
end
Fresh()::Fresh = Fresh(Base.get_world_counter(), CC.InferenceResult[], IdDict())

CC.InferenceParams(::Fresh)::CC.InferenceParams = CC.InferenceParams()
CC.OptimizationParams(::Fresh)::CC.OptimizationParams = CC.OptimizationParams()
CC.get_inference_world(f::Fresh)::UInt = f.world
CC.get_inference_cache(f::Fresh)::Vector{CC.InferenceResult} = f.refined
CC.cache_owner(f::Fresh)::Fresh = f

const Cache = CC.WorldView{Fresh}
CC.code_cache(f::Fresh)::Cache = CC.WorldView(f, CC.WorldRange(f.world))
CC.haskey(c::Cache, instance::Core.MethodInstance)::Bool = haskey(c.cache.instances, instance)
CC.get(c::Cache, instance::Core.MethodInstance, default) = get(c.cache.instances, instance, default)
CC.getindex(c::Cache, instance::Core.MethodInstance)::Core.CodeInstance = c.cache.instances[instance]
CC.setindex!(c::Cache, code::Core.CodeInstance, instance::Core.MethodInstance) = c.cache.instances[instance] = code

cpu()::Float64 = ccall(:clock, Clong, ()) / 1e6

function signatures(path::String)::Vector{Any}
    forms = filter(form -> form isa Expr && form.head === :call, Meta.parseall(read(path, String)).args)
    Any[Core.eval(Main, form.args[2]) for form in forms]
end

function seconds_to_infer(sigs::Vector{Any})::Float64
    fresh = Fresh()
    GC.gc()
    start = cpu()
    for sig in sigs, match in Base._methods_by_ftype(sig, -1, fresh.world)
        empty!(fresh.refined)
        CC.typeinf_frame(fresh, match.method, match.spec_types, match.sparams, true)
    end
    cpu() - start
end

let sigs = signatures(ARGS[1])
    seconds_to_infer(sigs) # compiles the compiler for this interpreter
    println("{\"infer\": $(seconds_to_infer(sigs))}")
end
