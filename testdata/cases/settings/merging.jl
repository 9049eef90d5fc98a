# Each query shows a setting of merging, of size limits or of refinement.
struct Half
    a
    b
    Half(a) = new(a)
    Half(a, b) = new(a, b)
end
const HALF = Half(1)
half_or_whole(c, x) = c ? HALF : Half(1, x)
code_typed(half_or_whole, (Bool, Int))

struct Two{A, B} end
struct Link; next::Two{Int}; end
walk(p, r, n) = n == 0 ? p : walk(r.next, r, n - 1)
start_walk(p, r, n) = walk(p, r, n)
code_typed(start_walk, (Two{Int, Int}, Link, Int))

function revisit(x, n)
    y = x
    while n > 0
        y = getfield((x, x, x, x, x), 1)
        x = 0.5
        n -= 1
    end
    y
end
code_typed(revisit, (Int, Int))

struct Seed; value; end
struct Plant{S}; root::S; end
sow(s) = Plant(s.value)
grown(x) = sow(Seed(x))
code_typed(grown, (Int,))

function boxing(s, t)
    v = 0
    reset() = v = 0
    v
    (s, 0)
end
boxing_either() = boxing(try 0 catch end, 0)
code_typed(boxing_either, ())

kind_of(::Int) = 1
function noted(v, ok, x)
    push!(v, x)
    ok ? 1 : throw(kind_of(x))
end
code_typed(noted, (Vector{Int}, Bool, Int))
