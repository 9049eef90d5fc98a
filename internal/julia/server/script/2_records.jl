# Values and types as numbered records. Package facts has the same tags, and describes each record.

const SYMBOL, STRING, PATH, MODULE, TYPENAME, DATATYPE, UNION, UNIONALL, TYPEVAR, VARARG, BOTTOM, BITS, STRUCT, SVEC,
      OPAQUE, BUILTIN, LIST, METHOD, CODE, BINDING, FACTS, WITHHELD, REFERENCE = 1:23

# Deeper values, such as a long linked list, stay with Julia.
const DEEPEST = 200
# Stands for any address, which would mean nothing to another process.
const SOME_ADDRESS = 0x1000000000000008

const records = Bytes[]
const objects = Any[]
const numbers = IdDict{Any,Int}()
const paths = IdDict{Symbol,Int}()
const sent = Ref(0)
const depth = Ref(0)

# The top-level modules that every process of this Julia starts with.
const startup_roots = Module[]

# Whether another process of this Julia finds the same module under the same name.
isshared(m::Module)::Bool = isroot(m) ? m in startup_roots :
                            parentmodule(m) !== Main && isshared(parentmodule(m)) && meaning(parentmodule(m), nameof(m)).content === m

function reserve(object)::Int
    push!(records, Bytes())
    push!(objects, object)
    length(records)
end

function record(tag::Int, items...)::Int
    id = reserve(nothing)
    append!(records[id], packed(tag, items...))
    id
end

function list(ids::Vector{Int})::Int
    id = record(LIST)
    putall(records[id], ids)
    id
end

function putall(out::Bytes, ids::Vector{Int})::Nothing
    put(out, length(ids))
    for id in ids
        put(out, id)
    end
end

function putrefs(out::Bytes, items::Union{Vector{Any},Core.SimpleVector})::Nothing
    put(out, length(items))
    for i in 1:length(items)
        put(out, ref(items[i]))
    end
end

function reply(id::Int)::Nothing
    out = Bytes()
    for i in sent[]+1:length(records)
        put(out, length(records[i]))
        append!(out, records[i])
        records[i] = Bytes()
    end
    sent[] = length(records)
    say(SAY_RECORDS, out)
    say(SAY_REPLY, packed(id))
end

function ref(x)::Int
    id = get(numbers, x, 0)
    id > 0 && return id
    id = numbers[x] = reserve(x)
    depth[] += 1
    describe(records[id], x)
    depth[] -= 1
    id
end

function pathref(file::Symbol)::Int
    haskey(paths, file) || (paths[file] = record(PATH, String(file)))
    paths[file]
end

# The fields that the compiler took for constant before fields could be declared so.
const NEVER_CHANGED = IdDict{DataType,Tuple}(DataType => (:name, :parameters, :types, :super, :mutable, :instance, :names),
                                             Core.TypeName => (:name, :module, :wrapper))

isvararg(x)::Bool = Base.isvarargtype(x)
ismutablekind(T::DataType)::Bool = @static VERSION < v"1.7-" ? T.mutable : ismutabletype(T)
isconstfield(T::DataType, i::Int)::Bool = @static VERSION < v"1.8-" ? !T.mutable || fieldname(T, i) in get(NEVER_CHANGED, T, ()) : isconst(T, i)

function isatomicfield(T::DataType, i::Int)::Bool
    hasfield(Core.TypeName, :atomicfields) || return false
    bits = Ptr{UInt32}(T.name.atomicfields)
    bits != C_NULL && unsafe_load(bits, (i - 1) ÷ 32 + 1) >> ((i - 1) % 32) & 1 == 1
end

function describe(out::Bytes, x)::Nothing
    if x isa Symbol || x isa String
        put(out, x isa Symbol ? SYMBOL : STRING)
        put(out, String(x))
    elseif x === Union{}
        put(out, BOTTOM)
    elseif isvararg(x)
        describe_vararg(out, x)
    elseif x isa DataType
        put(out, DATATYPE)
        put(out, ref(x.name))
        putrefs(out, x.parameters)
    elseif x isa Union
        put(out, UNION)
        putrefs(out, members!(Any[], x))
    elseif x isa UnionAll
        append!(out, packed(UNIONALL, ref(x.var), ref(x.body)))
    elseif x isa TypeVar
        append!(out, packed(TYPEVAR, ref(x.name), ref(x.lb), ref(x.ub)))
    elseif x isa Core.TypeName
        describe_declaration(out, x)
    elseif x isa Module
        parent = isroot(x) ? 0 : ref(parentmodule(x))
        append!(out, packed(MODULE, ref(nameof(x)), parent, isshared(x)))
    elseif x isa Core.IntrinsicFunction
        append!(out, packed(BUILTIN, unsafe_string(ccall(:jl_intrinsic_name, Ptr{UInt8}, (Core.IntrinsicFunction,), x))))
    elseif x isa Core.Builtin
        append!(out, packed(BUILTIN, String(functionname(typeof(x).name))))
    elseif x isa Core.SimpleVector && all(i -> isassigned(x, i), 1:length(x))
        put(out, SVEC)
        putrefs(out, x)
    elseif isprimitivetype(typeof(x))
        describe_bits(out, x)
    else
        describe_object(out, x)
    end
    nothing
end

isroot(m::Module)::Bool = m === Base || parentmodule(m) === m || m in startup_roots

members!(found::Vector{Any}, t)::Vector{Any} = t isa Union ? members!(members!(found, t.a), t.b) : push!(found, t)

function describe_vararg(out::Bytes, x)::Nothing
    @static if VERSION < v"1.7-"
        # Vararg is a type here, with a `where` for what is left open.
        element, count = Base.unwrap_unionall(x).parameters
        element = Base.rewrap_unionall(element, x)
        while x isa UnionAll
            x.var === count && (count = nothing)
            x = x.body
        end
    else
        element, count = isdefined(x, :T) ? x.T : Any, isdefined(x, :N) ? x.N : nothing
    end
    append!(out, packed(VARARG, ref(element), count === nothing ? 0 : ref(count)))
    nothing
end

function describe_bits(out::Bytes, x)::Nothing
    bytes = Bytes(undef, Core.sizeof(typeof(x)))
    held = Any[x]
    GC.@preserve held bytes unsafe_copyto!(pointer(bytes), unsafe_load(Ptr{Ptr{UInt8}}(pointer(held))), length(bytes))
    if x isa Ptr && 0xffff < reinterpret(UInt64, bytes)[1] < typemax(Int64)
        bytes = collect(reinterpret(UInt8, [SOME_ADDRESS]))
    end
    append!(out, packed(BITS, ref(typeof(x)), String(bytes)))
    nothing
end

# A field is 0 if it is undefined. Of an opaque object, it is 0 if it is not told, and otherwise one more.
function describe_object(out::Bytes, x)::Nothing
    T = typeof(x)::DataType
    opaque = ismutablekind(T) || depth[] > DEEPEST
    put(out, opaque ? OPAQUE : STRUCT)
    put(out, ref(T))
    put(out, nfields(x))
    for i in 1:nfields(x)
        if opaque && (depth[] > DEEPEST || !isconstfield(T, i) || x isa Union{Method,Core.MethodInstance,Core.MethodTable})
            put(out, 0)
        else
            put(out, (isdefined(x, i) ? ref(getfield(x, i)) : 0) + opaque)
        end
    end
end

functionname(n::Core.TypeName)::Symbol = @static hasfield(Core.TypeName, :singletonname) ? n.singletonname : n.mt.name

# A function is named if its module knows it by that name, which is not so of a closure.
function isnamedfunction(n::Core.TypeName)::Bool
    T = n.wrapper
    T isa DataType && T <: Function && isdefined(T, :instance) && startswith(String(n.name), '#') || return false
    name = functionname(n)
    latest(isconst, n.module, name) && latest(isdefined, n.module, name) && latest(getfield, n.module, name) === T.instance
end

function isvisible(m::Module, name::Symbol)::Bool
    Base.moduleroot(m) === Main ? m === Main : (m === Core || m === Base) && Base.isexported(m, name) ||
        Base.moduleroot(m) === Base && Base.isexported(Base, name) && Base.isexported(m, name)
end

# Before 1.9 the compiler knows the limit of copyto! by its name.
own_max_methods(n::Core.TypeName)::Int =
    VERSION < v"1.9-" && n === typeof(copyto!).name ? 1 : hasfield(Core.TypeName, :max_methods) ? Int(n.max_methods) : 0

function describe_declaration(out::Bytes, n::Core.TypeName)::Nothing
    T = Base.unwrap_unionall(n.wrapper)::DataType
    named = isnamedfunction(n)
    shown = named ? functionname(n) : n.name
    traits = @static VERSION < v"1.10-" ? (false, false) : (Base.ismutationfree(T), Base.isidentityfree(T))
    append!(out, packed(TYPENAME, ref(n.name), ref(n.module), named ? ref(shown) : 0, isvisible(n.module, shown),
                        isabstracttype(T), ismutablekind(T), traits..., isprimitivetype(T) ? 8 * Core.sizeof(T) : 0,
                        own_max_methods(n)))
    special = n === Tuple.name || isvararg(T)
    putrefs(out, special ? Any[] : T.parameters)
    put(out, ref(T.super))
    fields = special || isabstracttype(T) || T <: NamedTuple ? Core.svec() : Base.datatype_fieldtypes(T)
    put(out, @static VERSION < v"1.7-" ? Int(T.ninitialized) : max(0, length(fields) - Int(n.n_uninitialized)))
    put(out, length(fields))
    for i in 1:length(fields)
        append!(out, packed(ref(n.names[i]), ref(fields[i]), isconstfield(T, i), isatomicfield(T, i)))
    end
    @static hasfield(Core.TypeName, :mt) && isdefined(n, :mt) && notice_table(n.mt)
    nothing
end
