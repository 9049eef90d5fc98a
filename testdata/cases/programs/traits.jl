# Dispatch on traits.
abstract type Storage end
struct Dense <: Storage end
struct Sparse <: Storage end
struct Scalar <: Storage end
struct Bag{T}
    items::Vector{T}
end
storage(x) = storage(typeof(x))
storage(::Type{<:Number}) = Scalar()
storage(::Type{<:Vector}) = Dense()
storage(::Type{<:Bag}) = Sparse()
combine(a::T, ::T) where {T<:Storage} = a
combine(::Scalar, b::Union{Dense, Sparse}) = b
combine(a::Union{Dense, Sparse}, ::Scalar) = a
combine(::Storage, ::Storage) = Dense()
joint(x) = storage(x)
joint(x, rest...) = combine(storage(x), joint(rest...))
count_of(x) = count_of(storage(x), x)
count_of(::Scalar, x) = 1
count_of(::Dense, x) = length(x)
count_of(::Sparse, x) = length(x.items)
item_type(::Type{T}) where {T<:Number} = T
item_type(::Type{Vector{T}}) where {T} = item_type(T)
item_type(::Type{Bag{T}}) where {T} = item_type(T)
neutral(x) = zero(item_type(typeof(x)))
nesting(::Type{T}) where {T} = T <: Vector ? 1 + nesting(eltype(T)) : 0
has_storage(x) = applicable(storage, typeof(x))
widest(xs...) = promote_type(map(x -> item_type(typeof(x)), xs)...)

code_typed(joint, (Int, Float64))
code_typed(joint, (Int, Bag{Int}, Bool))
code_typed(joint, (Vector{Int}, Bag{Int}))
code_typed(count_of, (Float32,))
code_typed(count_of, (Bag{Char},))
code_typed(count_of, (Union{Int, Vector{Int}},))
code_typed(neutral, (Vector{Vector{Float32}},))
code_typed(neutral, (Bag{Vector{Bag{UInt8}}},))
code_typed(nesting, (Type{Vector{Vector{Int}}},))
code_typed(has_storage, (Int,))
code_typed(widest, (Int8, Vector{Float32}))
code_typed(count_of, (Real,))
code_typed(neutral, (Bag{String},))
code_typed(combine, (Storage, Scalar))
