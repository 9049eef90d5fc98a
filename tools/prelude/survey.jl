# Reads the prelude's definitions as types and signatures of the running Julia.

const MODULES = ["Core" => Core, "Base" => Base, "Iterators" => Base.Iterators]

# The types that Go declares.
const CORE_TYPES = [Any, Tuple, Type, Nothing, Function, Core.Builtin, Core.IntrinsicFunction, Number, Real, AbstractFloat,
    Integer, Signed, Unsigned, Bool, Int8, Int16, Int32, Int64, UInt8, UInt16, UInt32, UInt64, Float32, Float64, AbstractChar,
    Char, AbstractString, String, Symbol, AbstractArray, DenseArray, Array, Ref, Ptr, Core.Box, DataType, Union, UnionAll,
    Core.TypeofBottom, TypeVar, Core.TypeofVararg, Exception, ErrorException, BoundsError, TypeError, MethodError,
    UndefVarError, UndefRefError, DivideError, FieldError, ArgumentError, StackOverflowError, NamedTuple]

"What the prelude defines. `known` spells each of Julia's type names that it has, as seen from Base."
struct Survey
    known::Dict{Core.TypeName, String}
    signatures::Vector{Any}
end

"One module of the prelude: `scratch` holds its private types and aliases, and Julia's own for the rest."
struct Place
    real::Module
    scratch::Module
    survey::Survey
end

function survey(folder)
    s = Survey(Dict(Base.typename(T) => qualified(Base.typename(T).module, nameof(T)) for T in CORE_TYPES), [])
    for (label, mod) in MODULES
        read_file(Place(mod, Module(:Scratch, false, false), s), folder, lowercase(label) * ".jl")
    end
    s.known, s.signatures
end

qualified(mod, name) = mod === Base.Iterators ? "Iterators.$name" : mod === Core && !Base.isexported(Core, name) ? "Core.$name" : String(name)

read_file(p, folder, path) = foreach(e -> definition(p, folder, e), Meta.parseall(read(joinpath(folder, path), String)).args)

function home(p, name::Symbol)
    isdefined(p.real, name) && return p.real
    p.real === Base.Iterators && Base.isexported(Base, name) ? Base : nothing
end

function evaluate(p, e)
    bind(x) = x isa Expr ? foreach(bind, x.args) :
        x isa Symbol && !isdefined(p.scratch, x) && home(p, x) !== nothing &&
        Core.eval(p.scratch, :(const $x = $(QuoteNode(getglobal(home(p, x), x)))))
    Base.invokelatest(bind, e)
    Core.eval(p.scratch, e)
end

bare(e) = e isa Expr && e.head in (:curly, :<:, :>:, :where) ? bare(e.args[1]) : e isa Expr && e.head === :comparison ? e.args[3] : e
is_call(e) = e isa Expr && (e.head === :call || e.head in (:where, :(::)) && is_call(e.args[1]))

definition(p, folder, ::Any) = nothing
function definition(p, folder, e::Expr)
    if e.head === :call && e.args[1] === :include
        read_file(p, folder, e.args[2])
    elseif e.head === :macrocall
        definition(p, folder, e.args[end])
    elseif e.head === :const
        name = bare(e.args[1].args[1])
        home(p, name) === nothing && evaluate(p, e)
    elseif e.head in (:struct, :abstract, :primitive)
        type_definition(p, e)
    elseif e.head in (:function, :(=))
        is_call(e.args[1]) ? method(p, e.args[1]) : e.args[1] isa Symbol && note_function(p, e.args[1])
    end
end

function type_definition(p, e)
    header = e.args[e.head === :struct ? 2 : 1]
    name = bare(header)
    home(p, name) === nothing && return evaluate(p, Expr(:abstract, header))
    p.survey.known[Base.typename(getglobal(p.real, name))] = qualified(p.real, name)
    e.head === :struct || return
    members = filter(m -> !(m isa LineNumberNode), e.args[3].args)
    is_field(m) = m isa Symbol || m.head === :(::)
    all(is_field, members) || return foreach(m -> is_field(m) || definition(p, "", m), members)
    default_constructors(p, name, header isa Expr && header.head === :<: ? header.args[1] : header, members)
end

function default_constructors(p, name, header, fields)
    vars = header isa Expr ? header.args[2:end] : []
    applied = isempty(vars) ? name : Expr(:curly, name, map(bare, vars)...)
    method(p, Expr(:where, Expr(:call, applied, fill(:x, length(fields))...), vars...))
    isempty(fields) || method(p, Expr(:where, Expr(:call, name, fields...), vars...))
end

function note_function(p, name)
    mod = home(p, name)
    mod === nothing && return Core.eval(p.scratch, :(function $name end))
    f = getglobal(mod, name)
    f isa Function && get!(p.survey.known, typeof(f).name, "typeof($(qualified(mod, name)))")
end

function method(p, e)
    clauses = []
    while e.head !== :call
        e.head === :where && pushfirst!(clauses, e.args[2:end])
        e = e.args[1]
    end
    callee = e.args[1]
    callee isa Symbol && note_function(p, callee)
    named = callee isa Expr && callee.head === :(::) ? bare(callee.args[end]) : bare(callee)
    (named isa Symbol ? home(p, named) !== nothing || named in (:TypeUpTo8,) : evaluate(p, :($isdefined($(named.args...))))) || return
    callee == :(Core.kwcall) && return
    first_type = callee isa Expr && callee.head === :(::) ? callee.args[end] : callee isa Expr && callee.head === :curly ?
        :(Type{$callee}) : :($(Core.Typeof)($callee))
    args = filter(a -> !Meta.isexpr(a, :parameters), e.args[2:end])
    for n in count(a -> !Meta.isexpr(a, :kw), args):length(args)
        sig = Expr(:curly, :Tuple, first_type, map(declared_type, args[1:n])...)
        push!(p.survey.signatures, evaluate(p, foldl((body, vars) -> Expr(:where, body, vars...), clauses; init = sig)))
    end
end

declared_type(::Symbol) = :Any
function declared_type(e::Expr)
    e.head === :(::) && return e.args[end]
    e.head === :... && return :(Vararg{$(declared_type(e.args[1]))})
    e.head === :macrocall && return declared_type(e.args[end])
    e.head === :kw ? declared_type(e.args[1]) : :Any
end
