len(::Type{<:NTuple{N, Any}}) where {N} = N
head(::Type{T}) where {T<:Tuple} = fieldtype(T, 1)
plus(::Val{A}, ::Val{B}) where {A, B} = Val(A + B)
down(::Val{0}) = ()
down(::Val{N}) where {N} = (N, down(Val(N - 1))...)
strip(::Type{Union{Nothing, T}}) where {T} = T
same(::T, ::T) where {T} = true
same(_, _) = false
is_same(a, b) = same(a, b)
inner(::AbstractVector{<:AbstractVector{T}}) where {T} = T
both(::Pair{T, T}) where {T} = T
both(::Pair) = nothing
both_of(p) = both(p)
joined(a, b) = typejoin(typeof(a), typeof(b))
holder(x) = Vector{typeof(x)}
ret(f, x) = Base.promote_op(f, typeof(x))
ret_sqrt(x) = ret(sqrt, x)
concrete(x) = isconcretetype(eltype(x))
below(x::T) where {T>:Int} = T
code_typed(len, (Type{Tuple{Int, Char}},))
code_typed(len, (Type{<:Tuple{Any, Any}},))
code_typed(head, (Type{Tuple{Int, Char}},))
code_typed(head, (Type{<:Tuple{Real, Char}},))
code_typed(plus, (Val{1}, Val{2}))
code_typed(plus, (Val, Val{2}))
code_typed(down, (Val{3},))
code_typed(down, (Val,))
code_typed(strip, (Type{Union{Nothing, Int}},))
code_typed(is_same, (Integer, Int))
code_typed(is_same, (AbstractFloat, Integer))
code_typed(inner, (Vector{Vector{Int}},))
code_typed(inner, (Vector{<:Vector},))
code_typed(both_of, (Pair{Int},))
code_typed(joined, (Int, Float64))
code_typed(holder, (Integer,))
code_typed(ret_sqrt, (Int,))
code_typed(ret_sqrt, (Real,))
code_typed(concrete, (Vector{Real},))
code_typed(below, (Real,))
