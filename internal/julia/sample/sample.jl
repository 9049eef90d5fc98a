# Writes a query for each of a seeded choice of the signatures that this Julia has inferred.
# The arguments are the file to write, the seed, the count, a script or "", and names of modules.
module InferlabSample

# What the sampler itself had compiled would end up in the sample.
Base.Experimental.@compiler_options compile=min infer=false

function methods_of!(found::Vector{Method}, seen::Base.IdSet{Any}, m::Module)::Vector{Method}
    m in seen && return found
    push!(seen, m)
    for name in names(m; all = true)
        isdefined(m, name) && !Base.isdeprecated(m, name) || continue
        value = getfield(m, name)
        value isa Module && methods_of!(found, seen, value)
        T = value isa Type ? Base.unwrap_unionall(value) : nothing
        if T isa DataType && isdefined(T.name, :mt) && !(T.name.mt in seen)
            push!(seen, T.name.mt)
            Base.visit(method -> push!(found, method), T.name.mt)
        end
    end
    found
end

function all_methods()::Vector{Method}
    found = Method[]
    isdefined(Core, :methodtable) || return methods_of!(found, Base.IdSet{Any}(), Main)
    Base.visit(method -> push!(found, method), Core.methodtable)
    found
end

function inferred_instances()::Vector{Core.MethodInstance}
    found = Core.MethodInstance[]
    for method in all_methods()
        isdefined(method, :generator) && continue
        held = method.specializations
        held isa Core.MethodInstance && (held = Core.svec(held))
        for i in 1:length(held)
            instance = isassigned(held, i) ? held[i] : nothing
            instance isa Core.MethodInstance && isdefined(instance, :cache) && push!(found, instance)
        end
    end
    found
end

# The nth number of SplitMix64, since Random's numbers differ between releases.
function scramble(seed::UInt64, n::Int)::UInt64
    x = seed * 0xd1342543de82ef95 + UInt64(n) * 0x9e3779b97f4a7c15
    x = (x ⊻ x >> 30) * 0xbf58476d1ce4e5b9
    x = (x ⊻ x >> 27) * 0x94d049bb133111eb
    x ⊻ x >> 31
end

# The text of a signature, if it is short, means the same when it is read, and leads to one method.
function spelling(@nospecialize(sig))::Union{String,Nothing}
    text = sprint(show, sig; context = :module => Main)
    sizeof(text) <= 500 && !occursin("InferlabSample", text) && !occursin('\n', text) || return nothing
    try
        Core.eval(Main, Meta.parse(text)) == sig && length(Base._methods_by_ftype(sig, -1, Base.get_world_counter())) == 1 ? text : nothing
    catch
        nothing
    end
end

function write_queries(io::IO, pool::Vector{Core.MethodInstance}, seed::UInt64, count::Int)::Nothing
    println(io, "# A sample of ", length(pool), " inferred signatures, with seed ", seed, ", in Julia ", VERSION, ".")
    shuffled = sortperm(UInt64[scramble(seed, i) for i in 1:length(pool)])
    for i in shuffled
        count == 0 && break
        text = spelling(pool[i].specTypes)
        text === nothing && continue
        println(io, "Base.code_typed_by_type(", text, ")")
        count -= 1
    end
end

function main(out::String, seed::String, count::String, script::String, modules::String...)::Nothing
    empty!(ARGS)
    roots = Module[]
    for name in modules
        name in ("Base", "Core") || Core.eval(Main, Expr(:import, Expr(:., Symbol(name))))
        push!(roots, Core.eval(Main, Symbol(name)))
    end
    pool = inferred_instances()
    if isempty(script)
        filter!(instance -> Base.moduleroot(instance.def.module) in roots, pool)
    else
        before = Base.IdSet{Any}(pool)
        Base.include(Main, script)
        pool = filter!(instance -> !(instance in before), inferred_instances())
    end
    open(io -> Base.invokelatest(write_queries, io, pool, parse(UInt64, seed), parse(Int, count)), out, "w")
    nothing
end

end

InferlabSample.main(ARGS...)
