# Named tuples. Base generates the bodies that depend on the names; here total helpers compute names and types,
# which inference folds, and the fields are then fetched by constant index.

NamedTuple() = NamedTuple{(), Tuple{}}(())
NamedTuple{names}(items::Tuple) where {names} = Core.new(NamedTuple{names, typeof(items)}, items...)
(NT::Type{NamedTuple{names, T}})(items::T) where {names, T <: Tuple} = Core.new(NT, items...)

function (NT::Type{NamedTuple{names, T}})(items::Tuple) where {names, T <: Tuple}
    length(items) == length(names::Tuple) || throw(ArgumentError("wrong number of fields for the named tuple"))
    Core.new(NT, T(items)...)
end

(NT::Type{NamedTuple{names, T}})(nt::NamedTuple) where {names, T <: Tuple} = NT(fields_named(NT, nt, nt))
NamedTuple{names}(nt::NamedTuple) where {names} = assemble(selected_type(names, typeof(nt), typeof(nt)), nt, nt)
Tuple(nt::NamedTuple) = (nt...,)

convert(::Type{NT}, nt::NT) where {names, NT <: NamedTuple{names}} = nt
convert(::Type{NT}, nt::NT) where {names, T <: Tuple, NT <: NamedTuple{names, T}} = nt
convert(::Type{NamedTuple{names, T}}, nt::NamedTuple{names}) where {names, T <: Tuple} = NamedTuple{names, T}(nt)

# The named tuple of type NT whose fields come from b, or from a where b has none of that name.
@inline assemble(::Type{NT}, a, b) where {NT} = Core.new(NT, fields_named(NT, a, b)...)
@inline fields_named(::Type{<:NamedTuple{names}}, a, b) where {names} =
    ntuple(FieldPicker{names, typeof(a), typeof(b)}(a, b), Val{nfields(names)}())

struct FieldPicker{names, A, B} <: Function
    a::A
    b::B
end
@constprop :aggressive @inline function (p::FieldPicker{names, A, B})(i) where {names, A, B}
    name = getfield(names, i)
    hasfield(B, name) ? getfield(p.b, name) : getfield(p.a, name)
end

@noinline @assume_effects :foldable function selected_type(@nospecialize(names), @nospecialize(A), @nospecialize(B))
    types = Any[]
    for name in names
        push!(types, fieldtype(hasfield(B, name) ? B : A, name))
    end
    NamedTuple{names, Tuple{types...}}
end

@noinline @assume_effects :total function diff_names(@nospecialize(names::Tuple{Vararg{Symbol}}), @nospecialize(unwanted::Tuple{Vararg{Symbol}}))
    kept = ()
    left = nfields(names)
    while left > 0
        name = getfield(names, left)::Symbol
        kept = has_symbol(unwanted, name) ? kept : (name, kept...)
        left -= 1
    end
    kept::Tuple{Vararg{Symbol}}
end

merge(a::NamedTuple) = a
merge(a::NamedTuple, ::NamedTuple{()}) = a
merge(a::NamedTuple{()}, ::NamedTuple{()}) = a
merge(::NamedTuple{()}, b::NamedTuple) = b
merge(a::NamedTuple, b::NamedTuple, more::NamedTuple...) = merge(merge(a, b), more...)
function merge(a::NamedTuple{an}, b::NamedTuple{bn}) where {an, bn}
    assemble(selected_type((an..., diff_names(bn, an)...), typeof(a), typeof(b)), a, b)
end

structdiff(::NamedTuple{names}, ::Union{NamedTuple{names}, Type{NamedTuple{names}}}) where {names} = NamedTuple()
structdiff(a::NamedTuple{an}, ::Union{NamedTuple{bn}, Type{NamedTuple{bn}}}) where {an, bn} = NamedTuple{diff_names(an, bn)}(a)
setindex(nt::NamedTuple, x, name::Symbol) = merge(nt, NamedTuple{(name,)}((x,)))
tail(nt::NamedTuple{names}) where {names} = NamedTuple{tail(names::Tuple)}(nt)

length(nt::NamedTuple) = nfields(nt)
firstindex(nt::NamedTuple) = 1
lastindex(nt::NamedTuple) = nfields(nt)
isempty(::NamedTuple{()}) = true
isempty(::NamedTuple) = false
keys(::NamedTuple{names}) where {names} = names::Tuple{Vararg{Symbol}}
values(nt::NamedTuple) = Tuple(nt)
getindex(nt::NamedTuple, i::Int) = getfield(nt, i)
getindex(nt::NamedTuple, name::Symbol) = getfield(nt, name)
@inline getindex(nt::NamedTuple, names::Tuple{Vararg{Symbol}}) = NamedTuple{names}(nt)
haskey(nt::NamedTuple, key::Union{Integer, Symbol}) = isdefined(nt, key)
get(nt::NamedTuple, key::Union{Integer, Symbol}, default) = isdefined(nt, key) ? getfield(nt, key) : default
iterate(nt::NamedTuple, i = 1) = i > nfields(nt) ? nothing : (getfield(nt, i), i + 1)
indexed_iterate(nt::NamedTuple, i::Int, state = 1) = (getfield(nt, i), i + 1)

eltype(::Type{NT}) where {NT <: NamedTuple} = field_eltype(NT)
field_eltype(::Type) = Any
field_eltype(::Type{NamedTuple{names, T}} where {names}) where {T} = eltype(T)

(==)(a::NamedTuple{names}, b::NamedTuple{names}) where {names} = Tuple(a) == Tuple(b)
(==)(::NamedTuple, ::NamedTuple) = false
isequal(a::NamedTuple{names}, b::NamedTuple{names}) where {names} = isequal(Tuple(a), Tuple(b))
isequal(::NamedTuple, ::NamedTuple) = false

function map(f, nt::NamedTuple{names}, more::NamedTuple...) where {names}
    more isa Tuple{Vararg{NamedTuple{names}}} || throw(ArgumentError("the names of the named tuples differ"))
    NamedTuple{names}(map(f, Tuple(nt), map(Tuple, more)...))
end
fold(step, init, nt::NamedTuple) = fold(step, init, Tuple(nt))
