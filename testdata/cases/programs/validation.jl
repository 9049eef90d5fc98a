# Checking inputs with predicates.
is_small(x) = x isa Union{Int8, UInt8}
is_text(x) = x isa String || x isa Symbol
is_valid(x) = x !== nothing && x !== missing
neither(x) = !is_small(x) && !is_text(x)
check(ok) = ok || throw(AssertionError("failed"))
pick_small(x) = is_small(x) ? x : 0x00
pick_text(x) = is_text(x) ? x : :none
pick_valid(x) = is_valid(x) ? x : 0
pick_other(x) = neither(x) ? x : nothing
checked(x) = (check(x isa Int); x)
function asserted(x)
    @assert x isa Float64
    x
end
function both(x, y)
    ok = x isa Int
    ok &= y isa Int
    ok ? x + y : 0
end
function until_int(f, x)
    while !(x isa Int)
        x = f(x)
    end
    x
end
sized(::Int) = true
sized(::Any) = false
by_method(x) = sized(x) ? x : 1
positive(x::Int) = x
after_call(x) = (positive(x); x)
function flag_twice(flag)
    a = flag ? 1 : 2.0
    flag ? flag : (flag, a)
end
same_type(x, y) = typeof(x) === typeof(y) ? (x, y) : nothing

code_typed(pick_small, (Any,))
code_typed(pick_small, (Union{Int8, Float64},))
code_typed(pick_text, (Any,))
code_typed(pick_valid, (Union{Nothing, Missing, Int},))
code_typed(pick_other, (Union{Int8, String, Char},))
code_typed(checked, (Any,))
code_typed(asserted, (Any,))
code_typed(both, (Any, Any))
code_typed(until_int, (typeof(first), Any))
code_typed(by_method, (Any,))
code_typed(by_method, (Union{Int, Char},))
code_typed(after_call, (Any,))
code_typed(flag_twice, (Bool,))
code_typed(same_type, (Int, Char))
code_typed(same_type, (Integer, Int))
