# Comparing version numbers and ranges of them.
struct Version
    parts::Tuple{Int, Int, Int}
    pre::Union{Nothing, Symbol}
end
struct Between{L, H}
    low::L
    high::H
end
version(a, b = 0, c = 0, pre = nothing) = Version((a, b, c), pre)
compare(::Tuple{}, ::Tuple{}) = 0
compare(a::Tuple, b::Tuple) = a[1] < b[1] ? -1 : a[1] > b[1] ? 1 : compare(Base.tail(a), Base.tail(b))
Base.isless(a::Version, b::Version) = compare(a.parts, b.parts) < 0
allows(r, v) = (r.low === nothing || r.low <= v) && (r.high === nothing || v < r.high)
const CURRENT = version(1, 10)
feature() = CURRENT >= version(1, 9) ? Val(:new) : Val(:old)
bump(v, i) = Version(ntuple(k -> k < i ? v.parts[k] : k == i ? v.parts[k] + 1 : 0, 3), nothing)
caret(v) = Between(v, bump(v, v.parts[1] == 0 ? 2 : 1))
next_major(v) = bump(v, 1)
tighter(a, b) = a === nothing ? b : b === nothing ? a : max(a, b)
intersection(a, b) = Between(tighter(a.low, b.low), something(a.high, b.high, Some(nothing)))
stage(v) = something(v.pre, :final)
current_stage() = stage(CURRENT)
anything(v) = allows(Between(nothing, nothing), v)

code_typed(version, (Int,))
code_typed(version, (Int8, Int8))
code_typed(version, (Int, Int, Int, Symbol))
code_typed(feature, ())
code_typed(next_major, (Version,))
code_typed(caret, (Version,))
code_typed(tighter, (Union{Nothing, Version}, Version))
code_typed(intersection, (Between{Nothing, Version}, Between{Version, Nothing}))
code_typed(stage, (Version,))
code_typed(current_stage, ())
code_typed(anything, (Version,))
code_typed(compare, (Tuple{Int, Int}, Tuple{Int}))
code_typed(allows, (Between{Version, Nothing}, Version))
code_typed(compare, (Tuple{Vararg{Int}}, Tuple{Vararg{Int}}))
