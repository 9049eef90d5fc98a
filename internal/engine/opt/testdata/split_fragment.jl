# A field's debug record is made for one member of a split union, and its value then turns out to be the other.

struct Fern
    stem::Tuple{Tuple, Union{Char, Int}, Int, Function}
end

vault(j...) = j
(s::Fern)() = Base.tail(vault(0, getfield(s.stem, 2)))
nudge(c) = Fern(c[2])()
carve(b) = nudge((0, ((b,), 0, 0, () -> 0)))
code_typed(carve, (Int,))

struct Yarrow{S}
    root::S
end

mould(p) = (0)[0]
blend(z) = mould(Yarrow(z))
Base.@constprop :none relay(w, k...) = k[w]
polish(x) = blend(relay(1, 0, x))
code_typed(polish, (Float64,))
