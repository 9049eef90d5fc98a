# Where a condition narrows a variable depends on how it is lowered.

both(x, y) = x isa Int && y isa Int ? (x, y) : nothing
either(x) = x isa Int || x isa Float64 ? x : nothing
and_in_or(x, y) = (x isa Int && y) || x isa Float64 ? x : nothing
or_in_and(x, y) = (x isa Int || x isa Float64) && y ? x : nothing
two_in_or(x, y) = (x isa Int && y isa Int) || false ? (x, y) : nothing
negated(x) = !(x isa Int) ? 0 : x
negated_or(x) = !(x isa Int || x isa Float64) ? 0 : x
guard(x) = (x isa Int || return 0; x)
guard_chain(x, y) = (x isa Int && y isa Int || return 0; (x, y))
stored(x) = (t = x isa Int; t ? x : 0)
stored_and(x, y) = (t = x isa Int && y; t ? x : 0)
stored_stale(x, y) = (t = x isa Int; x = y; t ? x : 0)
chained(x, y) = nothing !== x !== y ? x : 0
assigned(r) = (v = r[]) === nothing ? 0 : v
assigned_block(r) = (v = r[]; v isa Int && true) ? v : 0
assigned_twice(r) = (v = w = r[]) === nothing ? (0, 0) : (v, w)
assigned_typed(r) = (local v::Union{Nothing,Int}; (v = r[]) === nothing ? 0 : v)
assigned_copy(x) = (v = x) === nothing ? (0, 0) : (v, x)
computed_type(x, y) = (v = x; v = x; v isa typeof(y) ? v : y)
value_or(x) = x || nothing
value_and(x) = x && x
flag(x) = x ? x : !x
field(r) = r.x isa Int ? r.x : 0
asserted(x) = (@assert x isa Int; x)
asserted_both(x, y) = (@assert x isa Int && y isa Int "no"; (x, y))
statement_assert(x) = (x::Int; x)
later_assert(x) = (x, x::Int, x)
inbounds_test(x) = @inbounds(x isa Int) ? x : 0
inline_test(x) = @inline(x isa Int) ? x : 0
function looping(r)
    while (v = r[]) !== nothing
        return v
    end
    0
end
function ladder(x)
    y = if x isa Int
        x
    elseif x isa Float64
        1
    elseif x === nothing
        2
    else
        return 3
    end
    y
end

const Maybe = Union{Nothing,Int}
code_typed(both, (Any, Any))
code_typed(either, (Any,))
code_typed(and_in_or, (Any, Bool))
code_typed(or_in_and, (Any, Bool))
code_typed(two_in_or, (Any, Any))
code_typed(negated, (Any,))
code_typed(negated_or, (Union{Int,Float64,String},))
code_typed(guard, (Any,))
code_typed(guard_chain, (Any, Any))
code_typed(stored, (Any,))
code_typed(stored_and, (Any, Bool))
code_typed(stored_stale, (Maybe, Maybe))
code_typed(chained, (Maybe, Int))
code_typed(assigned, (Base.RefValue{Maybe},))
code_typed(assigned_block, (Base.RefValue{Maybe},))
code_typed(assigned_twice, (Base.RefValue{Maybe},))
code_typed(assigned_typed, (Base.RefValue{Maybe},))
code_typed(assigned_copy, (Maybe,))
code_typed(computed_type, (Any, Int))
code_typed(value_or, (Bool,))
code_typed(value_or, (Any,))
code_typed(value_and, (Any,))
code_typed(flag, (Bool,))
code_typed(field, (Base.RefValue{Maybe},))
code_typed(asserted, (Any,))
code_typed(asserted_both, (Any, Any))
code_typed(statement_assert, (Any,))
code_typed(later_assert, (Any,))
code_typed(inbounds_test, (Any,))
code_typed(inline_test, (Any,))
code_typed(looping, (Base.RefValue{Maybe},))
code_typed(ladder, (Any,))
