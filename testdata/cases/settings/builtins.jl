# Each query shows a setting of the builtins.
Base.@pure function spun(n)
    k = 0
    while n > 0; n -= 1; k += 2; end
    k
end
pure_call() = spun(3)
code_typed(pure_call, ())

and_false(x) = x & false
code_typed(and_false, (Bool,))

size_of_abstract() = Core.sizeof(Integer)
field_count() = nfields(Int)
code_typed(size_of_abstract, ())
code_typed(field_count, ())

applied(T) = T{Int}
code_typed(applied, (Any,))

struct Left; a::Int; end
struct Right; a::Char; end
has_a(x) = isdefined(x, :a)
code_typed(has_a, (Union{Left, Right},))

gathered(xs) = tuple(xs...)
code_typed(gathered, (Tuple{Vararg{Int}},))

plain(x) = x
with_keyword(x) = plain(x; by = 2)
code_typed(with_keyword, (Int,))

struct Odd <: Number end
Odd(x::Int) = x
converted(x) = convert(Odd, x)
code_typed(converted, (Int,))

interior(t) = t[2:3]
code_typed(interior, (NTuple{4, Int},))

floats(v) = [x for x in v if x isa Float64]
code_typed(floats, (Vector{Any},))

same_text() = "ab" < "b"
joined_length() = length("é")
code_typed(same_text, ())
code_typed(joined_length, ())
