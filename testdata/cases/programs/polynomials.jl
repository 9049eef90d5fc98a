# Polynomials as tuples of coefficients.
struct Poly{C<:Tuple}
    coefficients::C
end
poly(cs...) = Poly(cs)
evaluate(::Tuple{}, x) = zero(x)
evaluate(cs::Tuple, x) = first(cs) + x * evaluate(Base.tail(cs), x)
(p::Poly)(x) = evaluate(p.coefficients, x)
degree(p) = length(p.coefficients) - 1
derive(p::Poly) = Poly(ntuple(i -> i * p.coefficients[i + 1], Val(degree(p))))
add(::Tuple{}, ::Tuple{}) = ()
add(a::Tuple, ::Tuple{}) = a
add(::Tuple{}, b::Tuple) = b
add(a::Tuple, b::Tuple) = (a[1] + b[1], add(Base.tail(a), Base.tail(b))...)
multiply(::Tuple{}, b::Tuple) = ()
multiply(a::Tuple, b::Tuple) = add(map(c -> a[1] * c, b), (0, multiply(Base.tail(a), b)...))
Base.:*(p::Poly, q::Poly) = Poly(multiply(p.coefficients, q.coefficients))
power(p, n) = n == 1 ? p : p * power(p, n - 1)
nth_derivative(p, n) = n == 0 ? p : nth_derivative(derive(p), n - 1)
at(x) = poly(1, 2, 3)(x)
at_ten() = at(10)
monic(c) = poly(c, 1)
monic_squared(c) = monic(c) * monic(c)
leading(c) = last(monic_squared(c).coefficients)
cubed(c) = power(monic(c), 3)
second(p) = nth_derivative(p, 2)

code_typed(at, (Float32,))
code_typed(at_ten, ())
code_typed(monic, (Float64,))
code_typed(monic_squared, (Int,))
code_typed(leading, (Int,))
code_typed(cubed, (Int,))
code_typed(derive, (Poly{Tuple{Int, Int, Int}},))
code_typed(derive, (Poly{Tuple{Int, Float64, Int8}},))
code_typed(second, (Poly{NTuple{4, Float64}},))
code_typed(add, (Tuple{Int, Int}, Tuple{Float32}))
code_typed(evaluate, (Tuple{Vararg{Int}}, Int))
code_typed(degree, (Poly{Tuple{Int, Int}},))
code_typed(multiply, (Tuple{Int, Int}, Tuple{Float64, Float64, Float64}))
