# The phi of `Reed(i)` is read only as a Reed{Int}, but a closure's field of the other type was recorded in it.
struct Reed{N}
    root::N
end

@inline function (x::Reed)()
    m = 0
    jolt() = m = x
    jolt()
    Reed(m)
end

function blend()
    i = ()
    for v in v
        i = 0
    end
    Reed(i)()
end

code_typed(blend, ())
