struct Money{C} <: Real; cents::Int; end
Base.:+(a::Money{C}, b::Money{C}) where {C} = Money{C}(a.cents + b.cents)
Base.:<(a::Money{C}, b::Money{C}) where {C} = a.cents < b.cents
Base.:*(a::Money{C}, k::Real) where {C} = Money{C}(round(Int, a.cents * k))
Base.zero(::Type{Money{C}}) where {C} = Money{C}(0)
struct Item{P}; price::P; count::Integer; end
cost(i) = i.price * i.count
bill(items) = sum(cost, items)
dearest(ps) = maximum(ps)
cheaper(a, b) = min(a, b)
currency(::Money{C}) where {C} = C
show_it(m) = string(m.cents ÷ 100, ".", m.cents % 100, " ", currency(m))
shares(m, n) = fill(m * (1 / n), n)
compound(m, r, n) = (for _ in 1:n; m = m + m * r; end; m)
tiers(x) = x < 10 ? 0 : x < 100 ? 0.05 : 0.1f0
sorted(ps) = sort(ps)
mixed(a, b) = a + b
function change(n, coins)
    used = Int[]
    for c in reverse(coins)
        q, n = fldmod(n, c)
        append!(used, fill(c, q))
    end
    used, n
end
const E = Money{:EUR}
code_typed(cost, (Item{E},))
code_typed(cost, (Item{Float64},))
code_typed(cost, (Item,))
code_typed(bill, (Vector{Item{E}},))
code_typed(bill, (Tuple{Item{E}, Item{E}},))
code_typed(dearest, (Vector{E},))
code_typed(dearest, (Vector{Money},))
code_typed(cheaper, (E, E))
code_typed(cheaper, (E, Money{:USD}))
code_typed(currency, (Money,))
code_typed(show_it, (E,))
code_typed(shares, (E, Int))
code_typed(compound, (E, Float64, Int))
code_typed(compound, (Int, Float32, Integer))
code_typed(tiers, (Real,))
code_typed(sorted, (Vector{E},))
code_typed(mixed, (Money, E))
code_typed(mixed, (E, Int))
code_typed(change, (Int, NTuple{4, Int}))
code_typed(change, (UInt8, Vector{Int}))
struct Span{T}; lo::T; hi::T; end
Span(a, b) = Span(promote(a, b)...)
Base.in(x, s::Span) = s.lo <= x <= s.hi
meet(a, b) = (lo = max(a.lo, b.lo); hi = min(a.hi, b.hi); lo <= hi ? Span(lo, hi) : nothing)
width(s) = s === nothing ? 0 : s.hi - s.lo
overlap(a, b) = width(meet(a, b))
hull(ss) = reduce((a, b) -> Span(min(a.lo, b.lo), max(a.hi, b.hi)), ss)
times(a, b) = Span(extrema((a.lo * b.lo, a.lo * b.hi, a.hi * b.lo, a.hi * b.hi))...)
inside(xs, s) = filter(in(s), xs)
as_range(s) = s.lo:s.hi
mid(s) = (s.lo + s.hi) / 2
halves(s) = (Span(s.lo, mid(s)), Span(mid(s), s.hi))
refine(s, n) = n == 0 ? s : refine(halves(s)[1], n - 1)
code_typed(Span, (Int, Float32))
code_typed(Span, (Char, Int))
code_typed(Span, (Any, Any))
code_typed(in, (Missing, Span{Int}))
code_typed(meet, (Span{Int}, Span{Float64}))
code_typed(meet, (Span{Char}, Span{Char}))
code_typed(overlap, (Span{UInt8}, Span{UInt8}))
code_typed(overlap, (Span{<:Integer}, Span{Int}))
code_typed(hull, (Vector{Span{Int}},))
code_typed(hull, (Tuple{Span{Int}, Span{Float32}},))
code_typed(times, (Span{Int}, Span{Float64}))
code_typed(inside, (Vector{Float64}, Span{Int}))
code_typed(inside, (UnitRange{Int}, Span{Int}))
code_typed(inside, (NTuple{3, Int}, Span{Int}))
code_typed(as_range, (Span{Char},))
code_typed(as_range, (Span{Int8},))
code_typed(as_range, (Span{<:Signed},))
code_typed(halves, (Span{Int},))
code_typed(refine, (Span{Int}, Int))
code_typed(refine, (Span, Int))
