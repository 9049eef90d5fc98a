# Persistent lists, typed by their elements and untyped.
struct Nil end
struct Cons{H, T}
    head::H
    tail::T
end
mutable struct Node{T}
    item::T
    next::Union{Nothing, Node{T}}
end
list() = Nil()
list(x, xs...) = Cons(x, list(xs...))
len(::Nil) = 0
len(c::Cons) = 1 + len(c.tail)
lmap(f, ::Nil) = Nil()
lmap(f, c::Cons) = Cons(f(c.head), lmap(f, c.tail))
rev(l) = rev(l, Nil())
rev(::Nil, acc) = acc
rev(c::Cons, acc) = rev(c.tail, Cons(c.head, acc))
lfold(f, acc, ::Nil) = acc
lfold(f, acc, c::Cons) = lfold(f, f(acc, c.head), c.tail)
upto(n) = n == 0 ? Nil() : Cons(n, upto(n - 1))
function count_nodes(n)
    k = 0
    while n !== nothing
        k += 1
        n = n.next
    end
    k
end
function last_item(n::Node)
    while n.next !== nothing
        n = n.next
    end
    n.item
end
prepend(n, x) = Node(x, n)
three(x) = list(1, x, :c)
three_len(x) = len(three(x))
doubled(x) = lmap(v -> (v, v), list(x, 2))
reversed(x) = rev(three(x))
summed(x) = lfold(+, 0, list(1, x, 2.5f0))
upto_len(n) = len(upto(n))

code_typed(three, (Float64,))
code_typed(three_len, (Char,))
code_typed(doubled, (Bool,))
code_typed(reversed, (Float32,))
code_typed(summed, (Int8,))
code_typed(upto, (Int,))
code_typed(upto_len, (Int,))
code_typed(len, (Cons,))
code_typed(count_nodes, (Node{Int},))
code_typed(count_nodes, (Nothing,))
code_typed(last_item, (Node{Float64},))
code_typed(prepend, (Node{Int}, Int))
code_typed(prepend, (Nothing, Char))
code_typed(rev, (Cons{Int, Nil},))
