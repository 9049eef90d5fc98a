# Asks an older Julia the questions of testdata/cases/lattice, and prints the rows that it answers
# differently from 1.12.5 as TABLE<TAB>ROW<TAB>ANSWER. From the repository's root:
#
#     julia-1.9.4 --startup-file=no -O0 lattice/testdata/record.jl testdata/cases/lattice > lattice/testdata/1.9.tsv

const CC = Core.Compiler
include(joinpath(abspath(ARGS[1]), "types.jl"))

const Const = Core.Const
PartialStruct(T, fields) = Core.PartialStruct(T, Any[fields...])
const PartialTuple = PartialStruct

list(items) = join(Any[spell(x) for x in items], ", ")
variable(v) = "T" * string(objectid(v) % 100000)

# Releases print types differently, so spell them in one plain form.
function spell(@nospecialize x)
    x isa Const && x.val isa Signed && return "Const($(typeof(x.val))($(x.val)))"
    x isa Const && return "Const($(x.val isa Type ? spell(x.val) : repr(x.val)))"
    x isa Core.PartialStruct && return "Partial$(x.typ <: Tuple ? "Tuple" : "Struct")($(spell(x.typ)), [$(list(x.fields))])"
    x isa TypeVar && return variable(x)
    if Base.isvarargtype(x)
        body = Base.unwrap_unionall(x)
        count = body isa DataType ? body.parameters[2] : isdefined(body, :N) ? body.N : nothing
        unbounded = count === nothing || x isa UnionAll
        return "Vararg{$(x === Vararg ? "Any" : spell(Base.unwrapva(x)))$(unbounded ? "" : ", " * spell(count))}"
    end
    x isa Union && return "Union{$(list(Base.uniontypes(x)))}"
    x isa UnionAll && x !== Base.unwrap_unionall(x) && !occursin("where", repr(x)) && !occursin("<:", repr(x)) && !Base.has_free_typevars(x) && return repr(x)
    x isa UnionAll && return "($(spell(x.body)) where $(spell(x.var.lb))<:$(variable(x.var))<:$(spell(x.var.ub)))"
    x isa DataType && !isempty(x.parameters) && return "$(x.name.name){$(list(x.parameters))}"
    repr(x)
end

room(b) = length(Base.unwrap_unionall(b).parameters) + 1
const OPERATIONS = [
    "leq" => (a, b) -> CC.:⊑(a, b),
    "tmerge" => (a, b) -> CC.tmerge(a, b),
    "complex" => (a, b) -> CC.type_more_complex(a, b, Core.svec(Base.unwrap_unionall(b)), 1, 3, room(b)),
    "limit" => (a, b) -> CC.limit_type_size(a, b, b, 3, room(b)),
]

for (table, operation) in OPERATIONS, (row, line) in enumerate(eachline(joinpath(ARGS[1], table * ".tsv")))
    a, b, newest = Any[eval(Meta.parse(cell)) for cell in split(line, '\t')]
    answer = try operation(a, b) catch; nothing end
    if answer === nothing
        println(table, '\t', row, "\terror")
    elseif answer isa Bool ? answer !== newest : !(CC.:⊑(answer, newest) && CC.:⊑(newest, answer))
        println(table, '\t', row, '\t', spell(answer))
    end
end
