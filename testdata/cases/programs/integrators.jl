# Time stepping with the method chosen by type.
struct Euler end
struct Midpoint end
struct Adaptive{M}
    method::M
    tolerance::Float64
end
advance(::Euler, f, u, h) = u + h * f(u)
advance(::Midpoint, f, u, h) = u + h * f(u + h / 2 * f(u))
function advance(a::Adaptive, f, u, h)
    coarse = advance(a.method, f, u, h)
    fine = advance(a.method, f, advance(a.method, f, u, h / 2), h / 2)
    abs(fine - coarse) < a.tolerance ? fine : advance(a, f, advance(a, f, u, h / 2), h / 2)
end
order(::Euler) = 1
order(::Midpoint) = 2
order(a::Adaptive) = order(a.method) + 1
function integrate(m, f, u, h, n)
    for _ in 1:n
        u = advance(m, f, u, h)
    end
    u
end
decay(u) = -u
run_euler(u, h) = integrate(Euler(), decay, u, h, 10)
run_midpoint(u, h) = integrate(Midpoint(), decay, u, h, 10)
run_adaptive(u, h) = integrate(Adaptive(Euler(), 1e-6), decay, u, h, 10)
with_rate(k, u) = advance(Midpoint(), v -> k * v, u, 0.5f0)
one_step() = advance(Midpoint(), decay, 1, 0.5)
workspace(m, u) = ntuple(_ -> zero(u), Val(order(m)))
choose(stiff) = stiff ? Adaptive(Midpoint(), 1e-3) : Euler()
run_chosen(stiff, u) = advance(choose(stiff), decay, u, 0.1f0)
run_plain(u) = run_chosen(false, u)

code_typed(run_euler, (Int, Int))
code_typed(run_euler, (Int, Float32))
code_typed(run_midpoint, (Int, Int))
code_typed(run_adaptive, (Float32, Float32))
code_typed(run_adaptive, (Int, Int))
code_typed(with_rate, (Int, Int))
code_typed(one_step, ())
code_typed(workspace, (Midpoint, Float32))
code_typed(workspace, (Adaptive{Adaptive{Euler}}, Int))
code_typed(choose, (Bool,))
code_typed(run_chosen, (Bool, Float32))
code_typed(run_plain, (Int,))
code_typed(order, (Adaptive,))
