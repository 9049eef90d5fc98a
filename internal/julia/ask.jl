# Reports what this Julia infers for each query of each file. Runs on Julia 1.6 to 1.12.
#
# It is included into a module that has no name in Main, with these arguments:
#
#     SEMICONCRETE OVERLAY MAIN SKIPPED FILE...
#
# The first three are true or false. With MAIN the one file runs in Main, and otherwise each in a new module.
# SKIPPED lists, with commas, the queries that are only counted.
# Each report is a line of JSON behind MARK, so that what a program prints is not taken for one.

const CC = Core.Compiler
const MARK = "\n@inferlab "
const OUT = stdout
const SEMICONCRETE = ARGS[1] == "true" || VERSION < v"1.9-"
const OVERLAY = ARGS[2] == "true" && VERSION >= v"1.7-"
const MAIN = ARGS[3] == "true"
const SKIPPED = Int[parse(Int, n) for n in split(ARGS[4], ','; keepempty = false)]
const PATHS = splice!(ARGS, 1:length(ARGS))[5:end]

# Tells which clock is to run from here on.
function enter(stage::String, query::Int = 0)
    print(OUT, MARK, "{\"status\":\"", stage, "\",\"query\":", query, "}\n")
    flush(OUT)
end

enter("preparing")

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
iscall(x) = Meta.isexpr(x, :call) || Meta.isexpr(x, (:where, :(::))) && iscall(x.args[1])
isdefinition(ex) = ex.head in (:function, :->, :struct, :macro, :quote) || ex.head == :(=) && iscall(ex.args[1])

# A session goes on after such a statement fails, as `f("a")` or `@btime f(1)` in a pasted report may.
onlycalls(x) = !(x isa Expr) || x.head in (:call, :macrocall, :., :ref, :tuple, :vect, :curly, :parameters, :kw, :$) && all(onlycalls, x.args)

const QUERIES = (:code_typed, :code_warntype, :code_typed_by_type, :return_types, :infer_return_type)
const MACROS = (Symbol("@code_typed"), Symbol("@code_warntype"))

isquery(ex::Expr) = (name = lastname(ex.args[1]); ex.head == :macrocall ? name in MACROS :
    ex.head == :call && (name in QUERIES || name === :return_type && ex.args[1] isa Expr))
mayask(ex) = ex isa Expr && !isempty(ex.args) && !isdefinition(ex)
asks(ex) = mayask(ex) && (isquery(ex) || any(asks, ex.args))

interactive() = Base.require(Base.PkgId(Base.UUID("b77e0a4c-d291-57a0-90e8-8db25a27a240"), "InteractiveUtils"))

signature(f, types) = Base.signature_type(f, Base.to_tuple_type(types))
signature(f) = f isa Type && f <: Tuple ? f : length(methods(f)) == 1 ? first(methods(f)).sig : signature(f, Tuple)

function answer(mod::Module, query::Int, @nospecialize(sig))
    world = Base.get_world_counter()
    enter("inferring", query)
    try
        return Any[infer(interpreter(mod, world), match) for match in Base._methods_by_ftype(sig, -1, world)]
    finally
        enter("loading")
    end
end

failure(query::Int, err) = report(; query, status = "error", message = first(Base.invokelatest(sprint, showerror, err), 300))

# Takes the place of the function in a query, so that Julia itself evaluates the arguments and all around them.
mutable struct Site <: Function
    mod::Module
    query::Int
    # An expression for the function, or nothing if no code uses the result.
    original::Any
    reached::Bool
end

function (site::Site)(@nospecialize(args...); options...)
    if !site.reached && !(site.query in SKIPPED)
        sig = Base.invokelatest(signature, (args[1] isa IO && length(args) > 1 ? args[2:end] : args)...)
        results = Base.invokelatest(answer, site.mod, site.query, sig)
        isempty(results) && report(; site.query, status = "no-method")
        foreach(result -> report(describe(result, site.mod); site.query, status = "ok"), results)
    end
    site.reached = true
    site.original === nothing || site.query in SKIPPED ? [] : Base.invokelatest(Core.eval(site.mod, site.original), args...; options...)
end

swap(ex, old, new) = ex isa Expr ? Expr(ex.head, Any[swap(part, old, new) for part in ex.args]...) : ex isa GlobalRef && ex.name === old ? new : ex

# The macros of older releases take `x^2` for a call of `^`, which is not the call that it makes, nor the one that inferlab is asked.
ispower(x) = Meta.isexpr(x, :call, 3) && x.args[1] === :^ && x.args[3] isa Int
aslowered(x) = ispower(x) ? Expr(:call, Base.literal_pow, :^, x.args[2], Val(x.args[3])) : x

# Returns `ex` with `site` in place of the query's function. Julia's own macros decide what call a form such as `v[1]` is.
function divert(ex::Expr, site::Site, used::Bool)
    name = lastname(ex.args[1])
    called = Symbol(lstrip(String(name), '@'))
    if used
        site.original = ex.head == :macrocall || name === :code_warntype ? GlobalRef(interactive(), called) : ex.args[1]
    end
    ex.head == :call && return Expr(:call, site, ex.args[2:end]...)
    try
        swap(Base.invokelatest(macroexpand, site.mod, Expr(:macrocall, GlobalRef(interactive(), name), map(aslowered, ex.args[2:end])...)), called, site)
    catch err
        Expr(:call, throw, err)
    end
end

mutable struct Session
    mod::Module
    queries::Int
end

function divertall(session::Session, ex, sites::Vector{Site}, used::Bool)
    asks(ex) || return ex
    isquery(ex) || return Expr(ex.head, Any[divertall(session, part, sites, true) for part in ex.args]...)
    push!(sites, Site(session.mod, session.queries += 1, nothing, false))
    return divert(ex, sites[end], used)
end

# Runs a statement that holds queries. They are numbered as they are written.
function query(session::Session, ex::Expr)
    sites, fault = Site[], ErrorException("the statement never runs this query")
    try
        Core.eval(session.mod, divertall(session, ex, sites, false))
    catch err
        fault = err
    end
    foreach(site -> site.reached || failure(site.query, fault), sites)
    isquery(ex) || onlycalls(ex) || redefined(session.mod)
end

# Takes blocks and conditionals apart, so that a query in a branch that is not taken gets no number.
function execute(session::Session, ex)
    if ex isa LineNumberNode
        return
    elseif Meta.isexpr(ex, :toplevel) || Meta.isexpr(ex, :block) && asks(ex) && !any(part -> Meta.isexpr(part, :local), ex.args)
        foreach(part -> execute(session, part), ex.args)
    elseif !asks(ex)
        enter("loading")
        try
            Core.eval(session.mod, ex)
        catch
            onlycalls(ex) || rethrow()
        end
        redefined(session.mod)
    elseif ex.head in (:if, :elseif)
        Core.eval(session.mod, ex.args[1]) ? execute(session, ex.args[2]) : execute(session, get(ex.args, 3, nothing))
    elseif ex.head == :macrocall && lastname(ex.args[1]) === Symbol("@static") && length(ex.args) == 3
        execute(session, ex.args[3])
    else
        query(session, ex)
    end
end

# A first inference compiles the interpreter, which can take half a minute that is no query's.
@noinline choose(flag::Bool, x::Int) = flag ? x : nothing
warmup(x::Int) = choose(true, x)

function main(paths::Vector{String})
    sig, world = Tuple{typeof(warmup),Int}, Base.get_world_counter()
    infer(interpreter(@__MODULE__, world), Base._methods_by_ftype(sig, -1, world)[1])
    precompile(answer, (Module, Int, Any))
    for path in paths
        enter("loading")
        try
            execute(Session(MAIN ? Main : Module(:Case), 0), Meta.parseall(read(path, String); filename = basename(path)))
        catch err
            failure(0, err)
        end
        enter("end")
    end
end

main(PATHS)
