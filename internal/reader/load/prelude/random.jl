# Random values. To inference only their types and unknown effects matter; the interpreter draws from a seeded source.

rand() = rand(Float64)
rand(::Type{Bool}) = Core._rand() >> 0x3f != 0x0000000000000000
rand(T::TypeUpTo64) = Core._rand() % T
rand(::Type{Float32}) = Float32(Core._rand() >> 0x28) * 5.9604645f-8
rand(::Type{Float64}) = Float64(Core._rand() >> 0x0b) * 1.1102230246251565e-16
rand(choices::Union{Tuple, Vector, UnitRange}) = choices[random_index(length(choices))]

function random_index(n)
    n > 0 || throw(ArgumentError("there is nothing to choose from"))
    (Core._rand() % (n % UInt)) % Int + 1
end
