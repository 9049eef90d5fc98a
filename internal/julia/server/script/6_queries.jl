# Queries are noted and never run: Julia's own inference may hang on them, and is none of inferlab's business.

const ASKS_TYPE, ASKS_EFFECTS, ASKS_EXCEPTION = 0:2

const QUERY_FUNCTIONS = Dict{Symbol,Int}(
    :code_typed => ASKS_TYPE, :code_warntype => ASKS_TYPE, :code_typed_by_type => ASKS_TYPE, :return_types => ASKS_TYPE,
    :infer_return_type => ASKS_TYPE, :return_type => ASKS_TYPE, :descend => ASKS_TYPE, :descend_code_typed => ASKS_TYPE,
    :descend_code_warntype => ASKS_TYPE, :report_opt => ASKS_TYPE, :report_call => ASKS_TYPE, :test_opt => ASKS_TYPE,
    :test_call => ASKS_TYPE, :infer_effects => ASKS_EFFECTS, :infer_exception_type => ASKS_EXCEPTION)


struct Site
    at::LineNumberNode
    query::Expr
    asks::Int
end

const sites = Site[]
# The encoded queries that no list of facts has held yet.
const queries = Bytes[]
const changed = Ref(true)

isexpr(x, heads::Symbol...)::Bool = x isa Expr && x.head in heads

function lastname(x)::Union{Symbol,Nothing}
    x isa Symbol && return x
    x isa GlobalRef && return x.name
    isexpr(x, :.) && length(x.args) == 2 && x.args[2] isa QuoteNode ? x.args[2].value : nothing
end

# What an expression asks for, or nothing if it is no query.
function asked(x)::Union{Int,Nothing}
    isexpr(x, :do) && return asked(x.args[1])
    isexpr(x, :call, :macrocall) || return nothing
    name = lastname(x.args[1])
    name === nothing && return nothing
    name === Symbol("@inferred") && return ASKS_TYPE
    x.head === :macrocall && return get(QUERY_FUNCTIONS, Symbol(chop(String(name); head = 1, tail = 0)), nothing)
    # These are common names for a user's own function.
    x.args[1] in (:return_type, :descend) && !any(arg -> isexpr(arg, :tuple, :curly), x.args) ? nothing : get(QUERY_FUNCTIONS, name, nothing)
end

function isdefinition(x)::Bool
    isexpr(x, :function, :macro, :struct, :->, :quote) && return true
    isexpr(x, :(=)) || return false
    head = x.args[1]
    while isexpr(head, :where, :(::))
        head = head.args[1]
    end
    isexpr(head, :call)
end

function queries_in!(found::Vector{Expr}, x)::Vector{Expr}
    x isa Expr && !isdefinition(x) || return found
    asked(x) === nothing || return push!(found, x)
    for part in x.args
        queries_in!(found, part)
    end
    found
end

# Stands for an argument of which only the type is written, as in f(::Int).
struct OfType
    type::Any
end

typeof_argument(x) = x isa OfType ? x.type : Core.Typeof(x)

function call_signature(parts::Core.SimpleVector, keywords::NamedTuple)
    types = Any[typeof_argument(parts[i]) for i in 1:length(parts)]
    nfields(keywords) == 0 && return Tuple{types...}
    held = Any[getfield(keywords, i) for i in 1:nfields(keywords)]
    named = NamedTuple{keys(keywords),Tuple{Any[x isa OfType ? x.type : typeof(x) for x in held]...}}
    Tuple{typeof(Core.kwfunc(parts[1])),named,types...}
end

function tuple_type(types)
    T = types isa Union{Tuple,AbstractVector,Core.SimpleVector} ? Tuple{types...} : types
    body = T isa Type ? Base.unwrap_unionall(T) : nothing
    body isa DataType && body.name === Tuple.name && all(p -> p isa Union{Type,TypeVar} || isvararg(p), body.parameters) ||
        error("expected a tuple of argument types, such as (Int,), and not ", repr(types))
    T
end

function function_signature(f, types)
    T = tuple_type(types)
    Base.rewrap_unionall(Tuple{Core.Typeof(f),Base.unwrap_unionall(T).parameters...}, T)
end

function function_signature(f)
    found = methods(f).ms
    length(found) == 1 ? typeintersect(function_signature(f, Tuple), found[1].sig) : function_signature(f, Tuple)
end

as_argument(x) = isexpr(x, :(::)) && length(x.args) == 1 ? :($OfType($(x.args[1]))) :
                 isexpr(x, :kw) ? Expr(:kw, x.args[1], as_argument(x.args[2])) :
                 isexpr(x, :parameters) ? Expr(:parameters, map(as_argument, x.args)...) :
                 isexpr(x, :...) && isexpr(x.args[1], :(::)) && length(x.args[1].args) == 1 ? :($OfType(Vararg{$(x.args[1].args[1])})) : x

isdotted(x)::Bool = isexpr(x, :.) && length(x.args) == 2 && isexpr(x.args[2], :tuple) || isexpr(x, :.=) ||
                    isexpr(x, :call) && x.args[1] isa Symbol && x.args[1] !== :.. && startswith(String(x.args[1]), '.')

# Gives each operand of a fused broadcast a name, so that the whole becomes one function of them.
function name_operands!(operands::Vector{Any}, x)
    isdotted(x) || return Symbol(:x, length(push!(operands, x)))
    named(parts) = Any[name_operands!(operands, part) for part in parts]
    x.head === :. && return Expr(:., x.args[1], Expr(:tuple, named(x.args[2].args)...))
    x.head === :call ? Expr(:call, x.args[1], named(x.args[2:end])...) : Expr(x.head, named(x.args)...)
end

const SYNTAX_FUNCTIONS = Dict{Symbol,Any}(:ref => getindex, :. => getproperty, :vect => Base.vect, :tuple => tuple, :hcat => hcat,
                                          :vcat => vcat, :string => string, Symbol("'") => adjoint)

# Rewrites any syntax that stands for one call as that call.
function as_call(x)::Expr
    if isdotted(x)
        operands = Any[]
        body = name_operands!(operands, x)
        return Expr(:call, Expr(:->, Expr(:tuple, (Symbol(:x, i) for i in 1:length(operands))...), body), operands...)
    elseif isexpr(x, :do)
        call = copy(x.args[1])
        insert!(call.args, length(call.args) > 1 && isexpr(call.args[2], :parameters) ? 3 : 2, x.args[2])
        return call
    elseif isexpr(x, :call) && x.args[1] === :^ && length(x.args) == 3 && x.args[3] isa Int
        return Expr(:call, Base.literal_pow, :^, x.args[2], Val(x.args[3]))
    elseif isexpr(x, :(=)) && isexpr(x.args[1], :ref)
        return Expr(:call, setindex!, x.args[1].args[1], x.args[2], x.args[1].args[2:end]...)
    elseif isexpr(x, :(=)) && isexpr(x.args[1], :.)
        return Expr(:call, setproperty!, x.args[1].args..., x.args[2])
    elseif x isa Expr && haskey(SYNTAX_FUNCTIONS, x.head) && !any(part -> isexpr(part, :row), x.args)
        return Expr(:call, SYNTAX_FUNCTIONS[x.head], x.args...)
    end
    isexpr(x, :call) ? x : error("a query must be a call, and not ", x)
end

function signature_of_call(x)::Expr
    isexpr(x, :where) && return Expr(:where, signature_of_call(x.args[1]), x.args[2:end]...)
    positional, keywords = Expr(:call, Core.svec), Expr(:parameters)
    for part in Any[as_argument(part) for part in as_call(x).args]
        isexpr(part, :parameters) ? append!(keywords.args, part.args) : push!((isexpr(part, :kw) ? keywords : positional).args, part)
    end
    Expr(:call, call_signature, positional, Expr(:tuple, keywords))
end

struct UnknownOption <: Exception
    name::Any
end

# An expression for the signature that a query is about.
function signature_of_query(x::Expr)::Expr
    x.head === :do && return signature_of_query(as_call(x))
    name = lastname(x.args[1])
    positional, options = Any[], Any[]
    for (i, arg) in enumerate(x.args[(x.head === :call ? 2 : 3):end])
        isoption = isexpr(arg, :kw) || x.head === :macrocall && isexpr(arg, :(=)) && i + 2 < length(x.args)
        isexpr(arg, :parameters) ? append!(options, arg.args) : isoption ? push!(options, arg) : arg === :stdout || push!(positional, arg)
    end
    for option in options
        key = option isa Expr ? option.args[1] : option
        # The others change only how the answer is shown.
        key in (:interp, :world) && throw(UnknownOption(key))
    end
    x.head === :macrocall && return signature_of_call(positional[end])
    by_type = length(positional) == 1 && name in (:code_typed_by_type, :return_type)
    Expr(:call, by_type ? tuple_type : function_signature, positional...)
end

function explain(fault)::String
    while fault isa Union{LoadError,InitError}
        fault = fault.error
    end
    fault isa UnknownOption && return "query option $(fault.name)"
    try
        first(Base.invokelatest(sprint, showerror, fault; context = :limit => true), 2000)
    catch
        string(typeof(fault))
    end
end

function note_query(site::Int, sig, fault)::Nothing
    (changed[] || epochs[end] != Base.get_world_counter()) && begin_epoch()
    changed[] = false
    at = sites[site].at
    notice_source(at.file)
    push!(queries, packed(pathref(at.file), at.line, fault === nothing ? "" : first(string(Base.remove_linenums!(sites[site].query)), 200),
                          sites[site].asks, length(epochs),
                          fault === nothing ? ref(sig) : 0, fault === nothing ? "" : explain(fault), fault isa UnknownOption))
    nothing
end

note(site::Int, sig, fault)::Nothing = in_world(image_world[], note_query, site, sig, fault)

# Code that notes the query x in place of running it.
function noting(x::Expr, at::LineNumberNode, signature::Function = signature_of_query)::Expr
    site = length(push!(sites, Site(at, copy(x), something(asked(x), ASKS_TYPE))))
    sig = try
        signature(x)
    catch fault
        :(throw($fault))
    end
    fault = gensym()
    Expr(:try, Expr(:block, :($note($site, $sig, nothing))), fault, Expr(:block, :($note($site, nothing, $fault))))
end
