# Growing and shrinking a Vector.

@inline push!(v::Vector{T}, x) where {T} = push_item!(v, x isa T ? x : convert(T, x)::T)
push!(v::Vector{Any}, @nospecialize(x)) = push_item!(v, x)
push!(v::Vector{Any}, @nospecialize(items...)) = append!(v, items)
push!(v::AbstractVector, items...) = append!(v, items)

function push_item!(v::Vector, @nospecialize(x))
    Core._arraygrow(v, 1)
    store!(v, x, length(v))
    v
end

function pop!(v::Vector)
    x = last(nonempty(v))
    Core._arrayshrink(v, 1)
    x
end

@noinline function append!(v::Vector{T}, items::Union{AbstractVector{<:T}, Tuple}) where {T}
    for i in 1:length(items)
        push!(v, items[i])
    end
    v
end

@noinline function append!(v::AbstractVector, itr)
    for x in itr
        push!(v, x)
    end
    v
end

@inline pushfirst!(v::Vector{T}, x) where {T} = insert!(v, 1, x)
pushfirst!(v::Vector{Any}, @nospecialize(x)) = insert!(v, 1, x)

@noinline function insert!(v::Vector{T}, at::Integer, x) where {T}
    item = convert(T, x)::T
    1 <= at <= length(v) + 1 || throw_boundserror(v, at)
    Core._arraygrow(v, 1)
    for i in length(v):-1:(at + 1)
        v[i] = v[i - 1]
    end
    v[at] = item
    v
end

function popfirst!(v::Vector)
    x = first(nonempty(v))
    deleteat!(v, 1)
    x
end

@noinline function deleteat!(v::Vector, at::Integer)
    1 <= at <= length(v) || throw_boundserror(v, at)
    for i in at:(length(v) - 1)
        v[i] = v[i + 1]
    end
    Core._arrayshrink(v, 1)
    v
end

function resize!(v::Vector, n::Integer)
    n < 0 && throw_argument("the length is negative")
    change = Int(n)::Int - length(v)
    change > 0 ? Core._arraygrow(v, change) : Core._arrayshrink(v, -change)
    v
end

function empty!(v::Vector)
    Core._arrayshrink(v, length(v))
    v
end

@noinline function sizehint!(v::Vector, n::Integer)
    Core._arraygrow(v, 0)
    v
end
