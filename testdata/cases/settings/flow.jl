# Each query shows a setting of frames and flow.
never(x) = throw(x)
function doomed(x, v)
    try
        v[1] = x
        y = identity(x)
        x = y
        throw(y)
    catch
        x
    end
end
code_typed(doomed, (Int, Vector{Int}))

function spin(n)
    n > 0 && return 1
    spin(n)
    2.0
end
function forever(x)
    forever(x)
    1
end
code_typed(spin, (Int,))
code_typed(forever, (Int,))

function revisited(n)
    x = 1
    y = nothing
    while n > 0
        y = (x, 1)
        x = 2.0
        n -= 1
    end
    y
end
code_typed(revisited, (Int,))

pick(::Val{1}) = 1
pick(::Val{2}) = 2.0
pick(::Val{3}) = 'c'
pick(::Val{4}) = :d
Base.@assume_effects :total late(t, x) = (pick(getfield(t, 1)), x)
dynamic(x) = late((Val(1), x), x)
Base.@assume_effects :total from_box(b, x) = (pick(b.v), x)
struct Holder; v; end
boxed(x) = from_box(Holder(Val(1)), x)
code_typed(dynamic, (Any,))
code_typed(boxed, (Int,))

not_a_bool() = missing ? 1 : 2.0
code_typed(not_a_bool, ())
