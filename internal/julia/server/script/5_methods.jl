# Method tables, as groups that inferlab decodes when a call first needs them.

const tables = Core.MethodTable[]
const noticed_tables = IdDict{Core.MethodTable,Nothing}()
const described_methods = IdDict{Method,UInt}()
# Methods up to this world are those of the image.
const image_world = Ref{UInt}(0)

function notice_table(table::Core.MethodTable)::Nothing
    haskey(noticed_tables, table) || push!(tables, table)
    noticed_tables[table] = nothing
end

isoverlay(m::Method)::Bool = hasfield(Method, :external_mt) && isdefined(m, :external_mt) && m.external_mt !== nothing

function notice_tables(modules::Vector{Module})::Nothing
    @static isdefined(Core, :methodtable) && notice_table(Core.methodtable)
    for m in modules
        inprogram = Base.moduleroot(m) === Main
        inprogram || hasfield(Core.TypeName, :mt) || continue
        for name in ownnames(m)
            value = meaning(m, name).content
            inprogram && value isa Core.MethodTable && notice_table(value)
            @static if hasfield(Core.TypeName, :mt)
                T = value isa Type ? Base.unwrap_unionall(value) : typeof(value)
                T isa DataType && isdefined(T.name, :mt) && notice_table(T.name.mt)
            end
        end
    end
end

# Adds the entries of a table that the image does not hold as they are now.
function changed_entries!(found::Vector{Core.TypeMapEntry}, node)::Vector{Core.TypeMapEntry}
    while node isa Core.TypeMapEntry
        (node.min_world > image_world[] || image_world[] <= node.max_world < typemax(UInt)) && push!(found, node)
        node = node.next
    end
    if node isa Core.TypeMapLevel
        for i in 1:nfields(node)
            changed_entries!(found, getfield(node, i))
        end
    elseif node isa DenseVector{Any}
        for i in 2:2:length(node)
            isassigned(node, i) && changed_entries!(found, node[i])
        end
    end
    found
end

epoch_of(world::UInt)::Int = world <= image_world[] || isempty(epochs) ? 0 : searchsortedfirst(epochs, world)

# Tells, for each static parameter and argument, whether a generator reads it. It is empty if that is not known.
function generator_reads(m::Method)::Vector{Int}
    m.generator isa Core.GeneratedFunctionStub || return Int[]
    found = latest(methods, m.generator.gen).ms
    length(found) == 1 && isdefined(found[1], :source) || return Int[]
    Int[flags & 0x08 != 0 for flags in Base.uncompressed_ast(found[1]).slotflags[2:end]]
end

# Before 1.10 the compiler knows these by name, and runs them on constants as it does a @pure method.
is_run_by_name(m::Method)::Bool =
    VERSION < v"1.10-" && m.module === Base && (m.name === :typejoin && m.nargs == 3 && !m.isva ||
        m.sig == Tuple{typeof(length),Core.SimpleVector} || m.sig == Tuple{typeof(getindex),Core.SimpleVector,Int})

function methodref(entry::Core.TypeMapEntry)::Int
    m = entry.func::Method
    code = isdefined(m, :source) && m.source !== nothing ? Base.uncompressed_ast(m) : nothing
    optional(field::Symbol) = hasfield(Method, field) ? Int(getfield(m, field)) : 0
    limit = @static VERSION < v"1.8-" ? -1 : Int(ccall(:jl_get_module_max_methods, Cint, (Any,), m.module))
    deleted = entry.max_world == typemax(UInt) || isempty(epochs) ? 0 : epoch_of(entry.max_world + 1)
    out = packed(METHOD, ref(m.sig), epoch_of(entry.min_world), deleted, isoverlay(m), ref(m.name), ref(m.module), pathref(m.file),
                 max(0, Int(m.line)), Int(m.nargs), m.isva, Int(m.nospecialize % UInt32), optional(:nospecializeinfer), Int(m.called),
                 optional(:constprop), promises(optional(:purity)), optional(:pure) != 0 || is_run_by_name(m), max(0, limit),
                 code === nothing ? NO_HINT : inline_hint(code), code === nothing ? 0 : coderef(code, m), isdefined(m, :generator))
    isdefined(m, :generator) && putall(out, generator_reads(m))
    Base.moduleroot(m.module) === Main && notice_source(m.file)
    id = reserve(m)
    records[id] = out
    id
end

function outermost(t)
    while t isa UnionAll || t isa TypeVar
        t = t isa UnionAll ? t.body : t.ub
    end
    t
end

# Adds the keys of the groups for a callee. Package translate searches them, and tells what each means.
function keys!(keys::Vector{String}, prefix::String, callee)::Vector{String}
    T = outermost(callee)
    if T isa Union
        keys!(keys!(keys, prefix, T.a), prefix, T.b)
    elseif !(T isa DataType) || isvararg(T) || T === Any
        push!(keys, prefix * "any")
    elseif T <: Type
        made = isempty(T.parameters) ? Any : outermost(T.parameters[1])
        push!(keys, prefix * "types", prefix * "type " * String(made isa DataType ? made.name.name : :Any))
    else
        push!(keys, prefix * "callee " * String(T.name.name))
        while T !== Any
            T = T.super
            push!(keys, prefix * "below " * String(T.name.name))
        end
    end
    keys
end

function group_keys(sig)::Vector{String}
    parameters = Base.unwrap_unionall(sig).parameters
    @static if isdefined(Core, :kwcall)
        if parameters[1] === typeof(Core.kwcall)
            return keys!(["keywords", "below Function", "below Any"], "keywords ", length(parameters) > 2 ? parameters[3] : Any)
        end
    end
    unique!(keys!(String[], "", parameters[1]))
end

# Describes the methods and the modules that are new, and returns pairs of a group's key and its list.
function list_methods(progress::Bool)::Vector{Int}
    modules = progress || hasfield(Core.TypeName, :mt) ? all_modules() : new_modules()
    notice_tables(modules)
    for m in modules
        (progress ? m === Main : isshared(m) && m !== Main) && continue
        foreach(name -> bindingref(m, name), ownnames(m))
    end
    groups, scanned = Dict{String,Vector{Int}}(), 0
    while scanned < length(tables)
        entries = Core.TypeMapEntry[]
        while scanned < length(tables)
            changed_entries!(entries, tables[scanned += 1].defs)
        end
        sort!(entries; by = entry -> entry.min_world, alg = MergeSort)
        for (i, entry) in enumerate(entries)
            progress && i % 256 == 0 && say(SAY_PROGRESS, packed(i, length(entries)))
            m = entry.func::Method
            wanted = m.module !== SELF && (isdefined(m, :source) || isdefined(m, :generator)) && !(progress && entry.max_world != typemax(UInt))
            wanted && get(described_methods, m, UInt(0)) != entry.max_world || continue
            described_methods[m] = entry.max_world
            id = methodref(entry)
            foreach(key -> push!(get!(Vector{Int}, groups, key), id), group_keys(m.sig))
        end
    end
    pairs = Int[]
    for key in sort!(collect(keys(groups)))
        push!(pairs, ref(key), list(groups[key]))
    end
    pairs
end

function new_modules()::Vector{Module}
    found = program_modules()
    for root in loaded_packages()
        isshared(root) || modules!(found, root)
    end
    found
end
