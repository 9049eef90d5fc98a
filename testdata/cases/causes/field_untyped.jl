struct Particle
    mass
    speed::Float64
end
momentum(p) = p.mass * p.speed
energy(p) = momentum(p) * p.speed / 2
both(p, q) = energy(p) + energy(q)
@code_warntype both(Particle(1.0, 2.0), Particle(2.0, 1.0))
