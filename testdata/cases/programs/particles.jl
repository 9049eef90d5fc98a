# A particle system stored as one vector per field.
struct Columns{T<:Tuple}
    vectors::T
end
Base.length(c::Columns) = length(first(c.vectors))
Base.getindex(c::Columns, i) = map(v -> v[i], c.vectors)
Base.setindex!(c::Columns, row, i) = (map((v, x) -> v[i] = x, c.vectors, row); c)
Base.iterate(c::Columns, i = 1) = i > length(c) ? nothing : (c[i], i + 1)
columns(Ts...) = Columns(map(T -> T[], Ts))
add_row!(c, row...) = Columns(map(push!, c.vectors, row))
row_type(c) = Tuple{map(eltype, c.vectors)...}
function energy(c)
    e = 0
    for (m, v) in c
        e += m * v^2 / 2
    end
    e
end
function drift!(c, dt)
    for i in 1:length(c)
        m, v = c[i]
        c[i] = (m, v * (1 - dt))
    end
end
heaviest(c) = maximum(c.vectors[1])
fresh() = columns(Float32, Int)
moving(c) = count(r -> r[2] != 0, c)
column(c, k) = c.vectors[k]
const C = Columns{Tuple{Vector{Int}, Vector{Float32}}}

code_typed(length, (C,))
code_typed(getindex, (C, Int))
code_typed(setindex!, (C, Tuple{Int, Int}, Int))
code_typed(add_row!, (C, Int, Float64))
code_typed(row_type, (C,))
code_typed(energy, (C,))
code_typed(drift!, (C, Float64))
code_typed(heaviest, (C,))
code_typed(fresh, ())
code_typed(moving, (C,))
code_typed(column, (C, Int))
code_typed(first, (C,))
