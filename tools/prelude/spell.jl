# Spells Julia's signatures in the prelude's terms. A type that the prelude lacks becomes an opaque one
# under its nearest supertype that the prelude has.

# The prelude declares these for its signatures, but no program may name them.
const Hidden = Union{Int128, UInt128, Float16}

"Whether a program can write some type below t."
nameable(t, known) = true
nameable(t::Union, known) = nameable(t.a, known) || nameable(t.b, known)
nameable(t::UnionAll, known) = nameable(t.body, known)
nameable(t::TypeVar, known) = nameable(t.ub, known)
nameable(t::Core.TypeofVararg, known) = !isdefined(t, :T) || nameable(t.T, known)
nameable(t::DataType, known) = haskey(known, t.name) && !(t <: Hidden) && all(p -> nameable(p, known), t.parameters)

"A signature whose arguments' unions keep only the members that a program can name, if there are any."
visible(t, known) = t
visible(t::UnionAll, known) = Base.unwrap_unionall(t) isa DataType && t <: Tuple ? UnionAll(t.var, visible(t.body, known)) : t
visible(t::DataType, known) = t.name === Tuple.name ? Tuple{Any[visible(p, known) for p in t.parameters]...} : t
visible(t::Core.TypeofVararg, known) = isdefined(t, :T) && !isdefined(t, :N) ? Vararg{visible(t.T, known)} : t
visible(t::Union, known) = nameable(t, known) ? Union{Any[m for m in Base.uniontypes(t) if nameable(m, known)]...} : t

"`opaque` collects the declaration of each opaque type that the spelling uses."
spell(value, known, opaque, vars = IdDict()) = repr(value)
spell(::Core.TypeofBottom, known, opaque, vars = IdDict()) = "Union{}"
spell(t::TypeVar, known, opaque, vars = IdDict()) = vars[t]

function spell(t::Union, known, opaque, vars = IdDict())
    members = unique(String[spell(m, known, opaque, vars) for m in Base.uniontypes(t)])
    length(members) == 1 ? members[1] : "Union{$(join(members, ", "))}"
end

function spell(t::Core.TypeofVararg, known, opaque, vars = IdDict())
    element = spell(Base.unwrapva(t), known, opaque, vars)
    isdefined(t, :N) ? "Vararg{$element, $(spell(t.N, known, opaque, vars))}" : "Vararg{$element}"
end

function spell(t::DataType, known, opaque, vars = IdDict())
    t === Tuple && return "Tuple"
    name = haskey(known, t.name) ? known[t.name] : declare_opaque(t.name, known, opaque)
    params = nearest_known(t, known).parameters
    isempty(params) && t.name !== Tuple.name ? name : "$name{$(join(String[spell(p, known, opaque, vars) for p in params], ", "))}"
end

function spell(t::UnionAll, known, opaque, vars = IdDict())
    t === Vector && return "Vector"
    t === AbstractVector && return "AbstractVector"
    t === AbstractMatrix && return "AbstractMatrix"
    name = Base.unwrap_unionall(t) isa DataType ? Base.unwrap_unionall(t).name : nothing
    name !== nothing && t === name.wrapper && return haskey(known, name) ? known[name] : declare_opaque(name, known, opaque)
    text = quantified(body -> spell(body, known, opaque, vars), t, known, opaque, vars)
    endswith(text, "}") && occursin(" where {", text) ? "($text)" : text
end

nearest_known(t, known) = haskey(known, t.name) ? t : nearest_known(supertype(t), known)

function declare_opaque(name, known, opaque)
    super = nearest_known(Base.unwrap_unionall(name.wrapper), known)
    params = isempty(super.parameters) ? "" : "{$(join(["P$i" for i in eachindex(super.parameters)], ", "))}"
    label = "Opaque" * filter(c -> isascii(c) && (isletter(c) || isdigit(c)), String(name.name))
    declaration = "abstract type $label$params <: $(known[super.name])$params end"
    get!(opaque, label, declaration) == declaration || error("two types are named $(name.name)")
    label
end

"Spells the body of t with `show_body`, followed by the variables that it still mentions."
function quantified(show_body, t, known, opaque, vars)
    bound = TypeVar[]
    while t isa UnionAll
        push!(bound, t.var)
        vars[t.var] = "T$(length(vars) + 1)"
        t = t.body
    end
    body = show_body(t)
    clauses = String[]
    for v in reverse(bound)
        occursin(Regex("\\b$(vars[v])\\b"), body * " " * join(clauses, " ")) || continue
        lower, upper = spell(v.lb, known, opaque, vars), spell(v.ub, known, opaque, vars)
        pushfirst!(clauses, v.lb !== Union{} ? "$lower <: $(vars[v]) <: $upper" : v.ub === Any ? vars[v] : "$(vars[v]) <: $upper")
    end
    foreach(v -> delete!(vars, v), bound)
    isempty(clauses) ? body : "$body where {$(join(clauses, ", "))}"
end

function spell_method(sig, known, opaque)
    vars = IdDict()
    quantified(sig, known, opaque, vars) do tuple
        callee, args... = String[spell(t, known, opaque, vars) for t in tuple.parameters]
        name = match(r"^typeof\((.*)\)$", callee)
        head = name === nothing ? "(::$callee)" : Base.isoperator(name[1]) ? "($(name[1]))" : name[1]
        "$head($(join("::" .* args, ", ")))"
    end
end
