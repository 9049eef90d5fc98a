# Under 1.6 the element of the field is wider than its declared type, and a sample must still fit that type.
struct Holder
    items::Tuple{Int, Tuple{Int, Int}, Int, Int}
    count::Int
end
items(h) = h.items
hold(; y, n) = items(Holder(n, 0))
start() = hold(; y, n = (0, (0,), 0, 0))
code_typed(start, ())
