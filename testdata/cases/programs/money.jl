# Amounts tagged with a currency.
struct Money{C, T}
    cents::T
end
money(c, x::T) where {T} = Money{c, T}(x)
currency(::Money{C}) where {C} = C
rate(::Val{:eur}, ::Val{:usd}) = 1.1
rate(::Val{C}, ::Val{C}) where {C} = 1
rate(::Val{:usd}, ::Val{:eur}) = 1 / rate(Val(:eur), Val(:usd))
exchange(m, to) = money(to, m.cents * rate(Val(currency(m)), Val(to)))
Base.:+(a::Money, b::Money) = money(currency(a), a.cents + exchange(b, currency(a)).cents)
Base.isless(a::Money{C}, b::Money{C}) where {C} = a.cents < b.cents
Base.zero(::Type{Money{C, T}}) where {C, T} = Money{C, T}(0)
euros(x) = money(:eur, x)
dollars(x) = money(:usd, x)
in_dollars(x) = exchange(euros(x), :usd)
in_yen(x) = exchange(euros(x), :jpy)
mixed_sum(a, b) = euros(a) + dollars(b)
dearer(a, b) = max(euros(a), euros(b))
function ledger(entries)
    total = zero(eltype(entries))
    for e in entries
        total += e
    end
    total
end
split_bill(m, n) = n <= 0 ? throw(DomainError(n)) : (money(currency(m), div(m.cents, n)), rem(m.cents, n))
fee() = euros(100) + euros(20)

code_typed(euros, (Int,))
code_typed(in_dollars, (Int,))
code_typed(in_yen, (Int,))
code_typed(mixed_sum, (Int, Int))
code_typed(dearer, (Int, Int))
code_typed(dearer, (Int, Float64))
code_typed(ledger, (Vector{Money{:eur, Int}},))
code_typed(ledger, (Tuple{Money{:usd, Int}, Money{:usd, Int}},))
code_typed(split_bill, (Money{:eur, Int32}, Int8))
code_typed(fee, ())
code_typed(exchange, (Money{:eur, Int}, Symbol))
code_typed(currency, (Money,))
code_typed(currency, (Union{Money{:eur, Int}, Money{:usd, Int}},))
code_typed(exchange, (Money{:eur, Float32}, Int))
