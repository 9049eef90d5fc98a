const LIMIT = 10
const LOG = String[]
const CACHE = Ref{Union{Nothing, Float64}}(nothing)
rate = 0.5
mutable struct Account; balance::Float64; owner::String; history::Vector{Float64}; end
function withdraw!(a, x)
    x > a.balance && throw(DomainError(x, "overdrawn"))
    push!(a.history, -x)
    a.balance -= x
end
attempt(a, x) = try withdraw!(a, x) catch e; e isa DomainError ? e.val : rethrow() end
function cached()
    CACHE[] === nothing && (CACHE[] = 1.5)
    CACHE[]
end
interest(x) = x * rate
capped(x) = min(x, LIMIT)
note(x) = push!(LOG, string(x))
function counter()
    n = 0
    () -> n += 1
end
tick() = counter()()
adder(k) = x -> x + k
add_twice(k, x) = (adder(k) ∘ adder(k))(x)
function guarded(f)
    ok = false
    try
        r = f()
        ok = true
        r
    finally
        ok || empty!(LOG)
    end
end
guard_one() = guarded(() -> 1)
function swap!(v, i, j)
    v[i], v[j] = v[j], v[i]
    v
end
function drain!(v)
    last = nothing
    while !isempty(v); last = pop!(v); end
    last
end
set!(r, x) = (r[] = x; r[])
code_typed(withdraw!, (Account, Int))
code_typed(withdraw!, (Account, Real))
code_typed(attempt, (Account, Float64))
code_typed(cached, ())
code_typed(interest, (Float64,))
code_typed(capped, (UInt8,))
code_typed(capped, (Any,))
code_typed(note, (Any,))
code_typed(tick, ())
code_typed(add_twice, (Int, Float32))
code_typed(add_twice, (Real, Int))
code_typed(guard_one, ())
code_typed(guarded, (Function,))
code_typed(swap!, (Vector{Char}, Int, Int))
code_typed(swap!, (AbstractVector{Int}, Int, Int))
code_typed(drain!, (Vector{Symbol},))
code_typed(drain!, (Vector{<:Real},))
code_typed(set!, (Base.RefValue{Float64}, Int))
code_typed(set!, (Base.RefValue{<:Real}, Int))
code_typed(set!, (Any, Int))
