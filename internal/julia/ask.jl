# Reports what this Julia infers for each query of each file. Runs on Julia 1.6 to 1.12.
#
# It is included into a module that has no name in Main, with these arguments:
#
#     SEMICONCRETE OVERLAY MAIN SKIPPED FILE...
#
# The first three are true or false. With MAIN the one file runs in Main, and otherwise each in a new module.
# SKIPPED lists, with commas, the queries that are not to be asked. program.go says how a FILE is written.
# With no FILE, programs come from standard input, each after a line that gives its length, until that ends.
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

# Unlike sprint, this is not compiled again for each type of value.
function spell(@nospecialize(v), mod::Module)
    text = IOBuffer()
    Base.invokelatest(show, IOContext(text, :module => mod), v)
    return String(take!(text))
end

function describe(@nospecialize(x), mod)
    CC.isvarargtype(x) && return Dict{Symbol,Any}(:type => spell(x, mod))
    x = CC.widenconditional(CC.ignorelimited(x))
    T = CC.widenconst(x)
    out = Dict{Symbol,Any}(:type => spell(T, mod))
    x isa Core.Const && (out[:const] = spell(x.val, mod))
    x isa Core.PartialStruct && (out[:fields] = Any[describe(field, mod) for field in x.fields])
    out[:unique] = T isa DataType && (isdefined(T, :instance) || CC.isType(T) && T.parameters[1] isa Type)
    return out
end

# Julia's own interpreter has no switch for semi-concrete evaluation and takes no overlays.
# This one has both, and a code cache of its own.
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
    # Nothing invalidates a cache, so each world has its own.
    const CACHES = Dict{Tuple{Module,UInt},Cache}()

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
        cache = get!(() -> Cache(IdDict()), CACHES, (mod, world))
        return Variant(world, isempty(tables) ? nothing : first(tables), cache, CC.InferenceResult[])
    end
else
    interpreter(mod, world) = CC.NativeInterpreter(world)
end

function infer(interp, match)
    @static if VERSION < v"1.8-"
        result = CC.InferenceResult(CC.specialize_method(match.method, match.spec_types, match.sparams))
        CC.typeinf(interp, CC.InferenceState(result, false, interp))
        return result
    else
        return CC.typeinf_frame(interp, match.method, match.spec_types, match.sparams, false).result
    end
end

lastname(x) = x isa QuoteNode ? x.value : Meta.isexpr(x, :.) ? lastname(x.args[end]) : x

# A session goes on after such a statement fails, as `f("a")` or `@btime f(1)` in a pasted report may.
onlycalls(x) = !(x isa Expr) || x.head in (:call, :macrocall, :., :ref, :tuple, :vect, :curly, :parameters, :kw, :$) && all(onlycalls, x.args)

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

function record(result::CC.InferenceResult, mod::Module)
    out = describe(result.result, mod)
    @static if VERSION >= v"1.12-"
        out[:effects] = Base.invokelatest(sprint, show, result.ipo_effects)
        out[:exception] = describe(result.exc_result, mod)[:type]
    end
    return out
end

# What was inferred for each query of the current program.
const ANSWERS = Dict{Int,Vector{Any}}()

# Spells a value by its parts. record.Contents does the same for ours.
function contents(@nospecialize(v), mod::Module, levels::Int)
    out = Dict{Symbol,Any}(:type => spell(typeof(v), mod))
    if v isa Union{Type,Symbol,String} || isprimitivetype(typeof(v))
        out[:const] = spell(v, mod)
    elseif levels > 0 && (v isa Vector || !(v isa AbstractArray))
        parts = Any[]
        for i in 1:min(v isa Vector ? Base.invokelatest(length, v) : nfields(v), 16)
            defined = v isa Vector ? isassigned(v, i) : isdefined(v, i)
            push!(parts, defined ? contents(v isa Vector ? v[i] : getfield(v, i), mod, levels - 1) : Dict{Symbol,Any}(:type => "#undef"))
        end
        out[:fields] = parts
    end
    return out
end

function holds(@nospecialize(x), @nospecialize(v))
    CC.isvarargtype(x) && return true
    x = CC.widenconditional(CC.ignorelimited(x))
    x isa Core.Const && return x.val === v
    v isa CC.widenconst(x) || return false
    x isa Core.PartialStruct || return true
    for i in 1:min(length(x.fields), nfields(v))
        isdefined(v, i) && !holds(x.fields[i], getfield(v, i)) && return false
    end
    return true
end

# Runs a call of a query's function. `entry` is the query's number, and a tuple of the function and its arguments.
function call(mod::Module, entry::AbstractString)
    number, text = split(entry, ' '; limit = 2)
    query = parse(Int, number)
    enter("running", query)
    value = try
        Base.invokelatest(Core.eval(mod, Meta.parse(text))...)
    catch err
        return report(; query, status = "threw", type = spell(typeof(err), mod))
    end
    inside = false
    for result in get(ANSWERS, query, Any[]) # a closure over the value would be compiled for each type
        inside |= holds(result.result, value)
    end
    report(contents(value, mod, 4); query, status = inside ? "returned" : "outside")
end

# Takes the place of the function in a query, so that Julia itself evaluates the arguments and all around them.
mutable struct Site <: Function
    mod::Module
    # The numbers of the times that it has yet to run, and of the last.
    waiting::Vector{Int}
    final::Int
    # An expression for the function, or nothing if no code uses the result.
    original::Any
    # Whether the result is put in a vector, for `@code_typed` to take out again.
    boxed::Bool
end

function (site::Site)(@nospecialize(args...); options...)
    query = isempty(site.waiting) ? site.final : site.waiting[1]
    if isempty(site.waiting)
        failure(query, ErrorException("Julia runs this query more often"))
    elseif !(query in SKIPPED)
        sig = Base.invokelatest(signature, (args[1] isa IO && length(args) > 1 ? args[2:end] : args)...)
        results = Base.invokelatest(answer, site.mod, query, sig)
        ANSWERS[query] = results
        isempty(results) && report(; query, status = "no-method")
        foreach(result -> report(record(result, site.mod); query, status = "ok"), results)
    end
    filter!(!=(query), site.waiting)
    (site.original === nothing || query in SKIPPED) && return []
    value = Base.invokelatest(Core.eval(site.mod, site.original), args...; options...)
    site.boxed ? [value] : value
end

swap(ex, old, new) = ex isa Expr ? Expr(ex.head, Any[swap(part, old, new) for part in ex.args]...) : ex isa GlobalRef && ex.name === old ? new : ex

# The macros of older releases take `x^2` for a call of `^`, which is not the call that it makes, nor the one that inferlab is asked.
ispower(x) = Meta.isexpr(x, :call, 3) && x.args[1] === :^ && x.args[3] isa Int
aslowered(x) = ispower(x) ? Expr(:call, Base.literal_pow, :^, x.args[2], Val(x.args[3])) : x

# Returns the query `ex` with `site` in place of its function. Julia's own macro decides what call a form such as `v[1]` is.
# The tools of other packages are never run.
function divert(ex::Expr, site::Site, used::Bool)
    ex.head == :do && return divert(Expr(:call, ex.args[1].args[1], ex.args[2], ex.args[1].args[2:end]...), site, used)
    name = Symbol(lstrip(String(lastname(ex.args[1])), '@'))
    if used && name === :code_warntype
        site.original = GlobalRef(interactive(), name)
    elseif used && name === :return_type
        site.original = GlobalRef(CC, name)
    elseif used && isdefined(Base, name)
        site.original = GlobalRef(Base, name)
    end
    ex.head == :call && return Expr(:call, site, ex.args[2:end]...)
    site.boxed = name !== :code_typed
    options = name in (:code_typed, :code_warntype) ? ex.args[3:end-1] : []
    shown = Expr(:macrocall, GlobalRef(interactive(), Symbol("@code_typed")), ex.args[2], options..., aslowered(ex.args[end]))
    asking = try
        swap(Base.invokelatest(macroexpand, site.mod, shown), :code_typed, site)
    catch err
        Expr(:call, throw, err)
    end
    name === :inferred ? Expr(:block, asking, ex.args[end]) : asking
end

# Puts a new site into each marked query of `ex`.
function divertall(mod::Module, ex, sites::Vector{Site}, used::Bool)
    ex isa Expr || return ex
    if Meta.isexpr(ex, :call, 3) && ex.args[1] === Symbol("#query")
        numbers = Int[ex.args[2].args...]
        push!(sites, Site(mod, numbers, numbers[end], nothing, false))
        return divert(ex.args[3], sites[end], used)
    end
    diverted = Expr(ex.head)
    for (i, part) in enumerate(ex.args)
        dropped = ex.head == :block && (i < length(ex.args) || !used) || !used && ex.head in (:if, :elseif, :let) && i > 1 || ex.head in (:for, :while) && i > 1
        push!(diverted.args, divertall(mod, part, sites, !dropped))
    end
    return diverted
end

# Runs a statement. At a prompt a loop assigns to globals, and an exception does not end the session.
function execute(mod::Module, ex, prompt::Bool)
    ex isa LineNumberNode && return
    Meta.isexpr(ex, :toplevel) && return foreach(part -> execute(mod, part, prompt), ex.args)
    enter("loading")
    sites, fault = Site[], ErrorException("Julia does not run this query")
    try
        code = divertall(mod, ex, sites, false)
        soft = prompt && Meta.isexpr(code, (:for, :while, :try, :if, :block, :let, :macrocall))
        Core.eval(mod, soft ? Expr(:block, Expr(:softscope, true), code) : code)
    catch err
        isempty(sites) && !prompt && !onlycalls(ex) && rethrow()
        fault = err
    end
    for site in sites, query in site.waiting
        query in SKIPPED || failure(query, fault)
    end
end

# A first inference compiles the interpreter, which can take half a minute that is no query's.
@noinline choose(flag::Bool, x::Int) = flag ? x : nothing
warmup(x::Int) = choose(true, x)

function load(text::String, filename::String)
    enter("loading")
    empty!(ANSWERS)
    try
        mod = MAIN ? Main : Module(:Case)
        for entry in split(text, '\0'; keepempty = false)
            if entry[1] == 'C'
                call(mod, entry[2:end])
            else
                execute(mod, Meta.parseall(entry[2:end]; filename), entry[1] == 'R')
            end
        end
    catch err
        failure(0, err)
    end
    enter("end")
end

function main(paths::Vector{String})
    sig, world = Tuple{typeof(warmup),Int}, Base.get_world_counter()
    infer(interpreter(@__MODULE__, world), Base._methods_by_ftype(sig, -1, world)[1])
    precompile(answer, (Module, Int, Any))
    for path in paths
        load(read(path, String), basename(path))
    end
    while isempty(paths) && !eof(stdin)
        load(String(read(stdin, parse(Int, readline(stdin)))), "program.jl")
    end
end

main(PATHS)
