# Untyped documents.
const Scalar = Union{Nothing, Bool, Int, Float64, String}
struct List
    items::Vector{Any}
end
struct Entry
    key::Symbol
    value::Union{Scalar, List}
end
describe(::Nothing) = :null
describe(::Bool) = :boolean
describe(::Union{Int, Float64}) = :number
describe(::String) = :string
describe(::List) = :list
kind(e::Entry) = describe(e.value)
as_number(v) = v isa Int ? Float64(v) : v isa Float64 ? v : nothing
function leaves(v)
    v isa List || return 1
    n = 0
    for item in v.items
        n += leaves(item)
    end
    n
end
function lookup(entries, key)
    for e in entries
        e.key === key && return e.value
    end
    missing
end
function number_at(entries, key)
    v = lookup(entries, key)
    v isa Number ? v : 0
end
truthy(v) = !(v === nothing || v === false)
or_else(v, other) = truthy(v) ? v : other
strict(::Type{T}, v) where {T} = v isa T ? v : error("wrong type")
name_of(e) = strict(String, e.value)
flag(x) = Entry(:flag, x)
flag_kind() = kind(flag(true))
wrap(v) = List(Any[v])

code_typed(kind, (Entry,))
code_typed(describe, (Scalar,))
code_typed(describe, (Any,))
code_typed(as_number, (Any,))
code_typed(as_number, (Union{Int, String},))
code_typed(leaves, (Any,))
code_typed(leaves, (Int,))
code_typed(lookup, (Vector{Entry}, Symbol))
code_typed(number_at, (Vector{Entry}, Symbol))
code_typed(or_else, (Union{Nothing, Int}, Char))
code_typed(or_else, (Bool, Int))
code_typed(name_of, (Entry,))
code_typed(flag, (Int,))
code_typed(flag, (Char,))
code_typed(flag_kind, ())
code_typed(wrap, (Int,))
