mutable struct Tally
    total::Real
end
add!(t, x) = (t.total += x; nothing)
function add_all!(t, v)
    for x in v
        add!(t, x)
    end
end
@code_warntype add_all!(Tally(0.0), [1.0, 2.0])
