# Reports what this Julia infers for each query of each file. Runs on Julia 1.6 to 1.12.
#
#     julia ask.jl SEMICONCRETE OVERLAY FILE...      (the first two are true or false)
#
# Each report is a line of JSON behind MARK, so that what a program prints is not taken for one.
module Ask

const CC = Core.Compiler
const MARK = "\n@inferlab "
const OUT = stdout
const SEMICONCRETE = ARGS[1] == "true" || VERSION < v"1.9-"
const OVERLAY = ARGS[2] == "true" && VERSION >= v"1.7-"

escape(c::Char) = !isvalid(c) ? "?" : c in ('"', '\\') || c < ' ' ? "\\u" * string(UInt32(c), base = 16, pad = 4) : string(c)
json(s::AbstractString) = '"' * join(escape(c) for c in s) * '"'
json(x::Integer) = string(x)
json(items::Vector{Any}) = '[' * join(map(json, items), ',') * ']'
json(object::Dict) = '{' * join((json(String(k)) * ':' * json(v) for (k, v) in object), ',') * '}'

function report(object = Dict(); fields...)
    println(OUT, MARK, json(Dict{Symbol,Any}(object..., fields...)))
    flush(OUT)
end

function describe(@nospecialize(x), mod)
    spell(@nospecialize(v)) = Base.invokelatest(sprint, show, v; context = :module => mod)
    CC.isvarargtype(x) && return Dict{Symbol,Any}(:type => spell(x))
    x = CC.widenconditional(CC.ignorelimited(x))
    T = CC.widenconst(x)
    out = Dict{Symbol,Any}(:type => spell(T))
    x isa Core.Const && (out[:const] = spell(x.val))
    x isa Core.PartialStruct && (out[:fields] = Any[describe(field, mod) for field in x.fields])
    out[:unique] = T isa DataType && (isdefined(T, :instance) || CC.isType(T) && T.parameters[1] isa Type)
    return out
end

# Julia's own interpreter has no switch for semi-concrete evaluation and takes no overlays.
# This one has both, and a code cache that lasts for one file.
@static if !SEMICONCRETE || OVERLAY
    struct Cache
        code::IdDict{Core.MethodInstance,Core.CodeInstance}
    end
    mutable struct Variant <: CC.AbstractInterpreter
        world::UInt
        table::Union{Nothing,Core.MethodTable}
        cache::Cache
        refined::Vector{CC.InferenceResult}
    end
    const CACHES = IdDict{Module,Cache}()

    CC.InferenceParams(::Variant) = CC.InferenceParams()
    CC.OptimizationParams(::Variant) = CC.OptimizationParams()
    CC.get_inference_cache(v::Variant) = v.refined
    CC.method_table(v::Variant) = v.table === nothing ? CC.InternalMethodTable(v.world) : CC.OverlayMethodTable(v.world, v.table)
    @static if VERSION < v"1.11-"
        CC.get_world_counter(v::Variant) = v.world
    else
        CC.get_inference_world(v::Variant) = v.world
        CC.cache_owner(v::Variant) = v
    end

    const View = CC.WorldView{Cache}
    CC.code_cache(v::Variant) = CC.WorldView(v.cache, CC.WorldRange(v.world))
    CC.get(view::View, mi::Core.MethodInstance, default) = get(view.cache.code, mi, default)
    CC.haskey(view::View, mi::Core.MethodInstance) = haskey(view.cache.code, mi)
    CC.getindex(view::View, mi::Core.MethodInstance) = view.cache.code[mi]
    CC.setindex!(view::View, code::Core.CodeInstance, mi::Core.MethodInstance) = view.cache.code[mi] = code

    @static if !SEMICONCRETE && VERSION < v"1.10-"
        CC.codeinst_to_ir(::Variant, ::Core.CodeInstance) = nothing
    elseif !SEMICONCRETE
        CC.semi_concrete_eval_call(::Variant, ::Core.MethodInstance, ::CC.MethodCallResult, ::CC.ArgInfo, ::CC.AbsIntState) = nothing
    end

    function interpreter(mod, world)
        globals = (getfield(mod, name) for name in names(mod; all = true) if isdefined(mod, name))
        tables = OVERLAY ? [g for g in globals if g isa Core.MethodTable] : []
        cache = get!(() -> Cache(IdDict()), CACHES, mod)
        return Variant(world, isempty(tables) ? nothing : first(tables), cache, CC.InferenceResult[])
    end
    # Nothing invalidates this cache, so a definition empties it.
    redefined(mod) = delete!(CACHES, mod)
else
    interpreter(mod, world) = CC.NativeInterpreter(world)
    redefined(mod) = nothing
end

function infer(interp, match)
    @static if VERSION < v"1.8-"
        result = CC.InferenceResult(CC.specialize_method(match.method, match.spec_types, match.sparams))
        CC.typeinf(interp, CC.InferenceState(result, false, interp))
        return result.result
    else
        return CC.typeinf_frame(interp, match.method, match.spec_types, match.sparams, false).result.result
    end
end

lastname(x) = x isa QuoteNode ? x.value : Meta.isexpr(x, :.) ? lastname(x.args[end]) : x
isoption(x) = x isa LineNumberNode || x === :stdout || Meta.isexpr(x, (:parameters, :kw, :(=)))
iscall(x) = Meta.isexpr(x, :call) || Meta.isexpr(x, (:where, :(::))) && iscall(x.args[1])
isdefinition(ex) = ex.head in (:function, :->, :struct, :macro, :quote) || ex.head == :(=) && iscall(ex.args[1])

# A session goes on after such a statement fails, as `f("a")` or `@btime f(1)` in a pasted report may.
onlycalls(x) = !(x isa Expr) || x.head in (:call, :macrocall, :., :ref, :tuple, :vect, :curly, :parameters, :kw, :$) && all(onlycalls, x.args)

const QUERIES = (:code_typed, :code_warntype, :code_typed_by_type, :return_types, :infer_return_type)
const MACROS = (Symbol("@code_typed"), Symbol("@code_warntype"))

# Collects an expression for the signature of each query in `ex`.
function questions(ex, found = [])
    ex isa Expr && !isempty(ex.args) && !isdefinition(ex) || return found
    name, operands = lastname(ex.args[1]), filter(!isoption, ex.args[2:end])
    if ex.head == :call && (name in QUERIES || name === :return_type && ex.args[1] isa Expr)
        push!(found, Expr(:call, signature, operands...))
    elseif ex.head == :macrocall && name in MACROS
        call = operands[end]
        push!(found, Meta.isexpr(call, :call) ? Expr(:call, Base.typesof, call.args...) : :(error("write this query as a call")))
    else
        foreach(part -> questions(part, found), ex.args)
    end
    return found
end

signature(f, types) = Base.signature_type(f, Base.to_tuple_type(types))
signature(f) = f isa Type && f <: Tuple ? f : length(methods(f)) == 1 ? first(methods(f)).sig : signature(f, Tuple)

function answer(mod, query, sig)
    world = Base.get_world_counter()
    matches = Base._methods_by_ftype(sig, -1, world)
    isempty(matches) && report(; query, status = "no-method")
    for match in matches
        report(describe(infer(interpreter(mod, world), match), mod); query, status = "ok")
    end
end

failure(query, err) = report(; query, status = "error", message = first(Base.invokelatest(sprint, showerror, err), 300))

function askfile(path)
    mod, query = Module(:Case), 0
    for ex in Meta.parseall(read(path, String); filename = basename(path)).args
        asked = questions(ex)
        for question in asked
            query += 1
            try
                Base.invokelatest(answer, mod, query, Core.eval(mod, question))
            catch err
                failure(query, err)
            end
        end
        if isempty(asked) && !(ex isa LineNumberNode)
            try
                Core.eval(mod, ex)
            catch
                onlycalls(ex) || rethrow()
            end
            redefined(mod)
        end
    end
end

function main(paths)
    for path in paths
        try
            askfile(path)
        catch err
            failure(0, err)
        end
        report(status = "end")
    end
end

end

Ask.main(ARGS[3:end])
