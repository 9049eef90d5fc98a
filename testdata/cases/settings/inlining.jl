# Each query shows a setting of the optimiser.
struct Failure; what; end
describe(::Int) = 1
describe(::Char) = 2
describe(::Symbol) = 3
describe(::String) = 4
checked(ok, x) = ok ? 1 : throw(describe(x))
code_typed(checked, (Bool, Any))

is_small(x) = x isa Union{Int8, Int16}
code_typed(is_small, (Union{Int8, Int16, Char},))
is_int(x) = x isa Int
code_typed(is_int, (Union{Int, Char},))

two(::Int) = 1
two(::Char) = 2
either(x) = two(x)
code_typed(either, (Any,))

wide(::Integer) = 1
wide(::AbstractFloat) = 2
abstractly(x) = wide(x)
code_typed(abstractly, (Real,))

flipped(x) = Core.Intrinsics.not_int(Core.Intrinsics.not_int(Core.Intrinsics.not_int(Core.Intrinsics.bitcast(Int, Core.Intrinsics.bitcast(UInt, Core.Intrinsics.bitcast(Float64, x))))))
calls_flipped(x) = flipped(x)
code_typed(calls_flipped, (Int,))
