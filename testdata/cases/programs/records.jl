# Rows as tuples with names kept in a type.
struct Row{Names, T<:Tuple}
    values::T
end
row(::Val{Names}, values::T) where {Names, T} = Row{Names, T}(values)
names(::Row{Names}) where {Names} = Names
position(::Tuple{}, name) = error("no such column")
position(ns::Tuple, name) = ns[1] === name ? 1 : 1 + position(Base.tail(ns), name)
column(r, name) = getfield(r, :values)[position(names(r), name)]
Base.getproperty(r::Row, name::Symbol) = column(r, name)
person(age) = row(Val((:name, :age, :height)), ("Ada", age, 1.7))
age_of(r) = r.age
weight_of(r) = r.weight
select(r, ::Val{Names}) where {Names} = row(Val(Names), map(n -> column(r, n), Names))
joined(a, b) = row(Val((names(a)..., names(b)...)), (getfield(a, :values)..., getfield(b, :values)...))
with(r, name, v) = joined(r, row(Val((name,)), (v,)))
adult(age) = with(person(age), :adult, age >= 18)
age_round_trip(age) = person(age).age
height(age) = person(age).height
slim(age) = select(person(age), Val((:height, :age)))
has(r, name) = findfirst(n -> n === name, names(r)) !== nothing
has_age(r) = Val(has(r, :age))
const P = Row{(:name, :age), Tuple{String, Int8}}

code_typed(person, (Int,))
code_typed(age_of, (P,))
code_typed(weight_of, (P,))
code_typed(column, (P, Symbol))
code_typed(adult, (Int,))
code_typed(age_round_trip, (Float32,))
code_typed(height, (Int,))
code_typed(slim, (UInt8,))
code_typed(has_age, (P,))
code_typed(has, (P, Symbol))
code_typed(joined, (P, P))
code_typed(with, (P, Symbol, Int))
code_typed(names, (Row,))
