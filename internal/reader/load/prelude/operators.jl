# Comparison of arbitrary values, and operators with more than two operands.

(==)(a, b) = a === b
(!=)(a, b) = !(a == b)
(<)(a, b) = isless(a, b)
(>)(a, b) = b < a
(<=)(a, b) = (a < b) | (a == b)
(>=)(a, b) = b <= a

const ≠ = !=
const ≤ = <=
const ≥ = >=
const ≡ = ===
const ≢ = !==

isequal(a, b) = (a == b)::Bool
cmp(a, b) = isless(a, b) ? -1 : ifelse(isless(b, a), 1, 0)
max(a, b) = ifelse(isless(b, a), a, b)
min(a, b) = ifelse(isless(b, a), b, a)
minmax(a, b) = isless(b, a) ? (b, a) : (a, b)

function clamp(x::X, lo::L, hi::H) where {X, L, H}
    Common = promote_type(X, L, H)
    if x > hi
        convert(Common, hi)
    elseif x < lo
        convert(Common, lo)
    else
        convert(Common, x)
    end
end

@inline (+)(a, b, c, more...) = afoldl(+, (a + b) + c, more...)
@inline (*)(a, b, c, more...) = afoldl(*, (a * b) * c, more...)
@inline (&)(a, b, c, more...) = afoldl(&, (a & b) & c, more...)
@inline (|)(a, b, c, more...) = afoldl(|, (a | b) | c, more...)
@inline xor(a, b, c, more...) = afoldl(xor, xor(xor(a, b), c), more...)
@inline min(a, b, c, more...) = afoldl(min, min(min(a, b), c), more...)
@inline max(a, b, c, more...) = afoldl(max, max(max(a, b), c), more...)

nand(xs...) = ~((&)(xs...))
nor(xs...) = ~((|)(xs...))
const ⊻ = xor

# A left fold over the arguments. It is unrolled, since the recursion limiter would widen an accumulator
# that grows. With a known count, inference stops at the step that returns.
afoldl(op, acc) = acc
function afoldl(op, start, xs...)
    n = nfields(xs)
    acc = start
    n === 0 && return acc
    acc = op(acc, getfield(xs, 1)); n === 1 && return acc
    acc = op(acc, getfield(xs, 2)); n === 2 && return acc
    acc = op(acc, getfield(xs, 3)); n === 3 && return acc
    acc = op(acc, getfield(xs, 4)); n === 4 && return acc
    acc = op(acc, getfield(xs, 5)); n === 5 && return acc
    acc = op(acc, getfield(xs, 6)); n === 6 && return acc
    acc = op(acc, getfield(xs, 7)); n === 7 && return acc
    acc = op(acc, getfield(xs, 8)); n === 8 && return acc
    acc = op(acc, getfield(xs, 9)); n === 9 && return acc
    acc = op(acc, getfield(xs, 10)); n === 10 && return acc
    acc = op(acc, getfield(xs, 11)); n === 11 && return acc
    acc = op(acc, getfield(xs, 12)); n === 12 && return acc
    acc = op(acc, getfield(xs, 13)); n === 13 && return acc
    acc = op(acc, getfield(xs, 14)); n === 14 && return acc
    acc = op(acc, getfield(xs, 15)); n === 15 && return acc
    acc = op(acc, getfield(xs, 16)); n === 16 && return acc
    acc = op(acc, getfield(xs, 17)); n === 17 && return acc
    acc = op(acc, getfield(xs, 18)); n === 18 && return acc
    acc = op(acc, getfield(xs, 19)); n === 19 && return acc
    acc = op(acc, getfield(xs, 20)); n === 20 && return acc
    acc = op(acc, getfield(xs, 21)); n === 21 && return acc
    acc = op(acc, getfield(xs, 22)); n === 22 && return acc
    acc = op(acc, getfield(xs, 23)); n === 23 && return acc
    acc = op(acc, getfield(xs, 24)); n === 24 && return acc
    acc = op(acc, getfield(xs, 25)); n === 25 && return acc
    acc = op(acc, getfield(xs, 26)); n === 26 && return acc
    acc = op(acc, getfield(xs, 27)); n === 27 && return acc
    acc = op(acc, getfield(xs, 28)); n === 28 && return acc
    acc = op(acc, getfield(xs, 29)); n === 29 && return acc
    acc = op(acc, getfield(xs, 30)); n === 30 && return acc
    acc = op(acc, getfield(xs, 31)); n === 31 && return acc
    for i in 32:n
        acc = op(acc, getfield(xs, i))
    end
    acc
end
