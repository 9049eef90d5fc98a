# Shrunk from generated programs. What the optimiser leaves decides each answer.

# The call of pack is direct, as two varargs are compiled as a Vararg. So choose is inlineable.
struct Holder{B}
    item::B
end
pack(items...) = Holder(items)
choose(n, z) = n <= 0 ? 0x04 : (pack(0, z); 0x03)
packs(y) = choose(0, y)
code_typed(packs, (Tuple,))

# A longer method of the function lets more varargs be compiled one by one, so this call stays dynamic.
pack_more(items...) = Holder(items)
pack_more(a::String, b, c) = 0
choose_more(n, z) = n <= 0 ? 0x04 : (pack_more(0, z); 0x03)
packs_more(y) = choose_more(0, y)
code_typed(packs_more, (Tuple,))

# A named tuple whose types are not known is taken apart.
second(; y, n) = n
relay(x) = second(; y = 0, n = x)
relays(j) = relay((0, j))
code_typed(relays, (Tuple,))

head(; c) = c[1]
unwrap(a; q) = getfield(head(; c = (Ref(0), q[a])), 1)
unwraps(p) = unwrap(1; q = (0, p))
code_typed(unwraps, (UInt8,))

# The body of the widened signature is inlined, and holds a dynamic call.
@inline nest(h, u) = h <= 0 ? 0 : nest(0, (u,))
below(d, t) = nest(0, 0) <= t
nests(r) = below(r, 0)
code_typed(nests, (Int,))

# A global that went through a mutable field stays a statement, and an inconsistent one.
mutable struct Cell
    item
end
stored() = Cell(Bool).item
reads_stored() = stored()
code_typed(reads_stored, ())

stored_literal() = Cell(1).item
reads_stored_literal() = stored_literal()
code_typed(reads_stored_literal, ())

function boxed()
    i = 0
    set() = i = xor
    set()
    i
end
reads_boxed() = boxed()
code_typed(reads_boxed, ())

# A qualified name is read by getproperty, and so is a literal in the field.
function boxed_intrinsic()
    get() = x
    x = Base.and_int
    x
end
reads_intrinsic() = boxed_intrinsic()
code_typed(reads_intrinsic, ())

# The call that reports a missing method is not marked as free of effects.
struct Item
    value
end
function declared(x)::Item
    y = x
    reset() = y = 0
    y
end
declares() = declared(Item(0))
code_typed(declares, ())

# A statement that semi-concrete evaluation has looked at again is not looked at a third time.
struct Maybe
    value::Union{Int, Nothing}
end
@noinline last_keyword(x; s, d) = d
field(; y = 0, q, b) = last_keyword(b; s = "ab", d = Maybe(0)).value
fields(z) = field(; q = z, b = 0)
code_typed(fields, (Int,))

# Filling a new vector cannot throw, so a vector that is dropped leaves its maker consistent.
dropped(v) = Cell(0)
drops() = dropped(Int[0]).item
calls_drops() = drops()
code_typed(calls_drops, ())

after_loop(; m) = ((v, n) -> m.first)(Int[0, 0], 0)
loops_first(z) = after_loop(; m = Int => z)
code_typed(loops_first, (Int,))

# The static parameter of an inlined method is taken from the apply_type that made its argument.
if_zero(::Val{T}, x) where {T} = T === 0 ? x : 0
by_value(; d, t, h) = if_zero(Val(t), ())
by_zero(y) = by_value(; d = 0, t = 0, h = y)
code_typed(by_zero, (Int,))

struct Index{T} end
pick(::Index{S}, x) where {S} = getfield(x, S)
pick_stored(y) = pick(Index{Cell(1).item}(), (y,))
picks() = pick_stored(Item(0))
code_typed(picks, ())

# A widened call that is not inlined is made at the wider signature, here a dynamic one. So its caller is not inlineable.
wrap_again(x, y) = x <= 0 ? 0 : wrap_again(0, [y])
function guarded_wrap(z)
    try
        z = wrap_again(1, 0)
    catch
    end
    z
end
code_typed(guarded_wrap, (Int,))

# A read that dies with its pi makes Julia miscount the uses of the box, which is then not promoted.
function read_twice()
    x = 0
    reset() = x = 0
    (x, x)[1]
end
reads_twice() = read_twice()
code_typed(reads_twice, ())

# A field that is read from a narrowed value, and is itself no narrower, gives its users no second look.
with_pair(x, y) = (x, something(y)[2] => 0)
zero_first(z, u) = with_pair(0, Some((0, z)))
zeroes_first(v) = zero_first(v, 0)
code_typed(zeroes_first, (Int,))

# Julia does not take Val{0} to be free of identity. So a method that allocates and returns one stays inconsistent, and gets const-prop.
@noinline second_of(; t, h) = t[2]
through_item(x) = second_of(; h = 0, t = (Int[], Item(x))).value
with_val(y) = through_item((0, y, Val(0)))
code_typed(with_val, (Int,))
