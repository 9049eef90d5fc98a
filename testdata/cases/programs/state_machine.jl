# A vending machine whose states are types.
abstract type State end
struct Idle <: State end
struct Paid <: State
    credit::Int
end
struct Serving <: State
    item::Symbol
end
struct Broken <: State end
abstract type Input end
struct Coin <: Input
    worth::Int
end
struct Press <: Input
    item::Symbol
end
struct Kick <: Input end
next(::Idle, c::Coin) = Paid(c.worth)
next(s::Paid, c::Coin) = Paid(s.credit + c.worth)
next(s::Paid, p::Press) = s.credit >= 3 ? Serving(p.item) : s
next(::State, ::Kick) = Broken()
next(s::State, ::Input) = s
function drive(s, inputs)
    for i in inputs
        s = next(s, i)
    end
    s
end
script() = foldl(next, (Idle(), Coin(2), Coin(2), Press(:tea)))
short_script(n) = next(next(Idle(), Coin(n)), Press(:tea))
credit(s) = s isa Paid ? s.credit : 0
is_final(s) = s isa Serving || s isa Broken
final_or_idle(s) = is_final(s) ? s : Idle()

code_typed(next, (Idle, Coin))
code_typed(next, (Paid, Press))
code_typed(next, (State, Kick))
code_typed(drive, (Idle, Vector{Coin}))
code_typed(drive, (Idle, Vector{Input}))
code_typed(drive, (Idle, Vector{Union{Coin, Press}}))
code_typed(drive, (Idle, Tuple{Coin, Press}))
code_typed(script, ())
code_typed(short_script, (Int,))
code_typed(credit, (State,))
code_typed(is_final, (Union{Idle, Broken},))
code_typed(final_or_idle, (State,))
code_typed(final_or_idle, (Union{Paid, Serving},))
code_typed(drive, (Paid, Vector{Kick}))
