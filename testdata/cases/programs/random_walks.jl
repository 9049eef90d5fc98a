# Sampling and simulation.
struct Coin
    p::Float64
end
struct Uniform{T}
    lo::T
    hi::T
end
struct Constant{T}
    x::T
end
struct Mixture{A, B}
    a::A
    b::B
end
struct Joint{T<:Tuple}
    parts::T
end
draw(c::Coin) = rand() < c.p
draw(u::Uniform) = u.lo + rand() * (u.hi - u.lo)
draw(c::Constant) = c.x
draw(m::Mixture) = rand(Bool) ? draw(m.a) : draw(m.b)
draw(j::Joint) = map(draw, j.parts)
function average(d, n)
    s = 0
    for _ in 1:n
        s += draw(d)
    end
    s / n
end
function until(p, d)
    while true
        x = draw(d)
        p(x) && return x
    end
end
dice() = mod(rand(Int), 6) + 1
one_or_two() = draw(Mixture(Constant(1), Constant(2)))
always_one() = draw(Mixture(Constant(1), Constant(1)))
three_way() = draw(Mixture(Constant(:a), Mixture(Coin(0.5), Uniform(0, 1))))
pair() = draw(Joint((Constant(1), Coin(0.5))))
nested_pair() = draw(Joint((Joint((Coin(0.5), Constant('c'))), Uniform(0f0, 1f0))))
only_floats() = until(x -> x isa Float64, Mixture(Coin(0.5), Uniform(0, 1)))
never() = until(isnothing, Coin(0.5))
walk(x) = rand(Bool) ? x : walk(x + draw(Uniform(-1, 1)))

code_typed(dice, ())
code_typed(one_or_two, ())
code_typed(always_one, ())
code_typed(three_way, ())
code_typed(pair, ())
code_typed(nested_pair, ())
code_typed(only_floats, ())
code_typed(never, ())
code_typed(walk, (Int,))
code_typed(average, (Coin, Int))
code_typed(average, (Mixture{Constant{Float32}, Coin}, Int))
code_typed(draw, (Mixture,))
code_typed(draw, (Joint{Tuple{Coin, Coin}},))
