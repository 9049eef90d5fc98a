struct Units
    scale::AbstractFloat
end
parts(u, n) = (n + 1, u.scale)
function convert_to(u, n)
    count, factor = parts(u, n)
    count * factor
end
code_typed(convert_to, (Units, Int))
