# Annotated helpers in a small scheduler.
const CLOCK = Ref(0.0)
struct Job{F, A}
    priority::Int
    f::F
    args::A
end
job(f, args...) = Job(0, f, args)
urgent(j) = Job(j.priority + 10, j.f, j.args)
@noinline run_apart(j) = (CLOCK[] += 1; j.f(j.args...))
@inline run_inline(j) = (CLOCK[] += 1; j.f(j.args...))
Base.@constprop :aggressive @noinline run_eager(j) = (CLOCK[] += 1; j.f(j.args...))
run_generic(@nospecialize(j)) = j.f(j.args...)
Base.@nospecializeinfer run_opaque(@nospecialize(j)) = j.f(j.args...)
Base.@assume_effects :foldable function slots_for(n)
    k = 1
    while k < n
        k *= 2
    end
    k
end
lane(j) = j.priority > 5 ? Val(:fast) : Val(:slow)
apart(x) = run_apart(job(Val, 2))
inline(x) = run_inline(job(tuple, 2, x))
eager(x) = run_eager(job(getindex, (1, x), 1))
apart_partial(x) = run_apart(job(getindex, (1, x), 1))
generic(x) = run_generic(job(abs, x))
opaque(x) = run_opaque(job(abs, x))
table(x) = ntuple(_ -> x, slots_for(3))
urgent_lane(x) = lane(urgent(job(abs, x)))
site_inline(x) = @inline run_apart(job(getindex, (1, x), 1))
site_apart(x) = @noinline run_inline(job(getindex, (1, x), 1))
hidden(x) = run_inline(Base.inferencebarrier(job(abs, x)))

code_typed(apart, (Int,))
code_typed(inline, (Char,))
code_typed(eager, (Char,))
code_typed(apart_partial, (Char,))
code_typed(generic, (Int8,))
code_typed(opaque, (Int8,))
code_typed(table, (Float32,))
code_typed(urgent_lane, (Int,))
code_typed(lane, (Job{typeof(abs), Tuple{Int}},))
code_typed(site_inline, (Char,))
code_typed(site_apart, (Char,))
code_typed(hidden, (Int,))
code_typed(slots_for, (Float64,))
