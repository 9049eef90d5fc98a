# Quantities whose dimensions are type parameters.
struct Quantity{T, L, S}
    amount::T
end
quantity(x::T, ::Val{L}, ::Val{S}) where {T, L, S} = Quantity{T, L, S}(x)
metres(x) = quantity(x, Val(1), Val(0))
seconds(x) = quantity(x, Val(0), Val(1))
Base.:+(a::Quantity{A, L, S}, b::Quantity{B, L, S}) where {A, B, L, S} = quantity(a.amount + b.amount, Val(L), Val(S))
Base.:*(a::Quantity{A, L, S}, b::Quantity{B, M, U}) where {A, B, L, S, M, U} = quantity(a.amount * b.amount, Val(L + M), Val(S + U))
Base.:/(a::Quantity{A, L, S}, b::Quantity{B, M, U}) where {A, B, L, S, M, U} = quantity(a.amount / b.amount, Val(L - M), Val(S - U))
raised(q::Quantity{T, L, S}, n) where {T, L, S} = quantity(q.amount^n, Val(L * n), Val(S * n))
dimensions(::Quantity{T, L, S}) where {T, L, S} = (L, S)
speed(d, t) = metres(d) / seconds(t)
acceleration(d, t) = speed(d, t) / seconds(t)
area(x) = raised(metres(x), 2)
any_power(x, n) = raised(metres(x), n)
nonsense(x) = metres(x) + seconds(x)
function repeated(q, n)
    r = q
    for _ in 1:n
        r = r * q
    end
    r
end
marathon() = speed(42195, 7200)
dims(x) = dimensions(acceleration(x, x))

code_typed(speed, (Int, Int))
code_typed(acceleration, (Float32, Int))
code_typed(area, (Float64,))
code_typed(area, (Int,))
code_typed(any_power, (Int, Int))
code_typed(nonsense, (Int,))
code_typed(marathon, ())
code_typed(dims, (Float64,))
code_typed(repeated, (Quantity{Int, 1, 0}, Int))
code_typed(repeated, (Quantity{Int, 0, 0}, Int))
code_typed(dimensions, (Quantity{Int},))
code_typed(metres, (Real,))
code_typed(speed, (Union{Int, Float32}, Int))
