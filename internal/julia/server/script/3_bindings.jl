# What each global name means, and for the program's own modules what it meant at each query.

const UNDEFINED, CONSTANT, VARIABLE, UNTYPED, QUERY_RESULT = 0:4

struct Meaning
    kind::Int
    content::Any  # the value of a constant, or the type of a variable
    assigned::Bool
    imported::Bool
    deprecated::Bool
end

const NO_MEANING = Meaning(UNDEFINED, nothing, false, false, false)

# An epoch is a stretch of the program without a change that inference could see. This holds the world of each.
const epochs = UInt[]
const histories = IdDict{Module,IdDict{Symbol,Vector{Any}}}()
const bindings = IdDict{Module,IdDict{Symbol,Int}}()
# The names and records of the bindings that no list of facts has held yet.
const unlisted = IdDict{Module,Vector{Int}}()
const unlisted_order = Module[]
# The variables that were to hold something made from a query's result, which is never computed.
const query_results = Set{Symbol}()

@static if isdefined(Core, :BindingPartition)
    function meaning(m::Module, name::Symbol)::Meaning
        world = Base.get_world_counter()
        binding = convert(Core.Binding, GlobalRef(m, name))
        partition = Base.lookup_binding_partition(world, binding)
        imported = Base.is_some_imported(Base.binding_kind(partition))
        while Base.is_some_binding_imported(Base.binding_kind(partition))
            binding = Base.partition_restriction(partition)::Core.Binding
            partition = Base.lookup_binding_partition(world, binding)
        end
        kind, deprecated = Base.binding_kind(partition), partition.kind & Base.PARTITION_FLAG_DEPWARN != 0
        if Base.is_defined_const_binding(kind)
            return Meaning(CONSTANT, Base.partition_restriction(partition), true, imported, deprecated)
        elseif kind == Base.PARTITION_KIND_GLOBAL
            return Meaning(VARIABLE, Base.partition_restriction(partition), isdefined(binding, :value), imported, deprecated)
        elseif kind == Base.PARTITION_KIND_DECLARED
            return Meaning(UNTYPED, Any, isdefined(binding, :value), imported, deprecated)
        end
        NO_MEANING
    end
else
    function meaning(m::Module, name::Symbol)::Meaning
        assigned = isdefined(m, name)
        imported = assigned && Base.binding_module(m, name) !== m
        assigned && isconst(m, name) && return Meaning(CONSTANT, getfield(m, name), true, imported, false)
        declared = @static isdefined(Core, :get_binding_type) ? Core.get_binding_type(m, name) : nothing
        assigned || declared !== nothing ? Meaning(VARIABLE, something(declared, Any), assigned, imported, false) : NO_MEANING
    end
end

ownnames(m::Module)::Vector{Symbol} = Base.invokelatest(names, m; all = true)

# Adds m and the modules inside it.
function modules!(found::Vector{Module}, m::Module)::Vector{Module}
    any(known -> known === m, found) && return found
    push!(found, m)
    for name in ownnames(m)
        inner = meaning(m, name).content
        inner isa Module && inner !== Base && inner !== Core && parentmodule(inner) === m && modules!(found, inner)
    end
    found
end

program_modules()::Vector{Module} = modules!(Module[], Main)

loaded_packages()::Vector{Module} = sort!(filter!(m -> m !== SELF, Base.loaded_modules_array()); by = nameof, alg = InsertionSort)

function all_modules()::Vector{Module}
    found = Module[]
    for root in [Core; Base; loaded_packages(); Main]
        modules!(found, root)
    end
    found
end

function begin_epoch()::Nothing
    push!(epochs, Base.get_world_counter())
    for m in program_modules(), name in ownnames(m)
        history = get!(Vector{Any}, get!(IdDict{Symbol,Vector{Any}}, histories, m), name)
        now = meaning(m, name)
        (isempty(history) || history[end] !== now) && push!(history, length(epochs), now)
    end
end

function put(out::Bytes, m::Meaning)::Nothing
    append!(out, packed(m.kind, m.kind in (UNDEFINED, QUERY_RESULT) ? 0 : ref(m.content), m.assigned, m.imported, m.deprecated))
    nothing
end

# Pairs of an epoch and the meaning that began with it.
function history_of(m::Module, name::Symbol)::Vector{Any}
    history = haskey(histories, m) ? get(histories[m], name, nothing) : nothing
    if name in query_results && Base.moduleroot(m) === Main && (history === nothing || !history[end].assigned)
        return Any[0, Meaning(QUERY_RESULT, nothing, false, false, false)]
    end
    history === nothing && return Any[0, meaning(m, name)]
    pushfirst!(copy(history), 0, Base.isexported(Base, name) ? meaning(Base, name) : NO_MEANING)
end

function bindingref(m::Module, name::Symbol)::Int
    known = get!(IdDict{Symbol,Int}, bindings, m)
    haskey(known, name) && return known[name]
    id = known[name] = record(BINDING, ref(m), ref(name))
    haskey(unlisted, m) || push!(unlisted_order, m)
    push!(get!(Vector{Int}, unlisted, m), ref(name), id)
    history = history_of(m, name)
    put(records[id], length(history) ÷ 2)
    for item in history
        put(records[id], item)
    end
    id
end

# Pairs of a module and the list of its names and bindings.
function list_bindings()::Vector{Int}
    pairs = Int[]
    for m in unlisted_order
        push!(pairs, ref(m), list(unlisted[m]))
    end
    empty!(unlisted)
    empty!(unlisted_order)
    pairs
end
