# Chains of layers.
struct Scale{T}
    weight::T
    bias::T
end
struct Chain{L<:Tuple}
    layers::L
end
struct Skip{L}
    layer::L
end
struct Fork{A, B}
    a::A
    b::B
end
chain(layers...) = Chain(layers)
(s::Scale)(x) = s.weight * x + s.bias
(s::Skip)(x) = x + s.layer(x)
(f::Fork)(x) = (f.a(x), f.b(x))
(c::Chain)(x) = through(c.layers, x)
through(::Tuple{}, x) = x
through(ls::Tuple, x) = through(Base.tail(ls), first(ls)(x))
relu(x) = max(x, zero(x))
leaky(x) = x > 0 ? x : 0.01 * x
parameters(s::Scale) = (s.weight, s.bias)
parameters(s::Skip) = parameters(s.layer)
parameters(c::Chain) = foldl((acc, l) -> (acc..., parameters(l)...), ((), c.layers...))
parameters(f) = ()
small(x) = chain(Scale(2f0, 1f0), relu)(x)
unstable(x) = chain(Scale(2f0, 1f0), leaky, leaky)(x)
residual(x) = chain(Skip(chain(Scale(2, 1), relu)), Skip(abs))(x)
deep(x) = chain(chain(chain(relu, abs), abs), abs)(x)
forked(x) = chain(Fork(relu, Fork(abs, iszero)), last, first)(x)
widening(x) = chain(Fork(identity, identity), Fork(identity, identity), Fork(identity, identity))(x)
at_three() = small(3)
weights(w) = parameters(chain(Scale(w, w), relu, Scale(1, 2)))
nested_weights(w) = parameters(chain(Skip(chain(Scale(w, w))), relu))

code_typed(small, (Int,))
code_typed(small, (Float64,))
code_typed(unstable, (Float32,))
code_typed(residual, (Int,))
code_typed(residual, (Float32,))
code_typed(deep, (Int8,))
code_typed(forked, (Int,))
code_typed(widening, (Int,))
code_typed(at_three, ())
code_typed(weights, (Float32,))
code_typed(nested_weights, (Int,))
code_typed(small, (Union{Int, Float64},))
code_typed(leaky, (Int,))
