function stiffness(k, x)
    k < 0 && (k = -k)
    force(d) = -k * d
    force(x) + force(2x)
end
spring(x) = stiffness(1.5, x)
@code_warntype spring(0.1)
