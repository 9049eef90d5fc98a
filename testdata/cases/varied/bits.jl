const TABLE = ntuple(i -> UInt8(i * i), 8)
const MASK = typemax(UInt16) >> 4
lookup(i) = TABLE[i]
third() = lookup(3)
low(x) = x & MASK
rotl(x, n) = (x << n) | (x >>> (8 * sizeof(x) - n))
parity(x) = isodd(count_ones(x))
pack(a, b) = UInt32(a) << 16 | b
function digits_of(n)
    ds = typeof(n)[]
    while n > 0
        n, d = divrem(n, 10)
        push!(ds, d)
    end
    ds
end
saturate(T, x) = T(clamp(x, typemin(T), typemax(T)))
bits(x) = reinterpret(UInt64, x)
log_two() = log(2)
growth() = 1.05^10
tiny() = exp(-745.0)
rounded() = round(Int, 2.5) + round(3.5)
wide(a, b) = widen(a) * b
power(x, n) = x^n
inverse(x) = x^-1
code_typed(lookup, (Integer,))
code_typed(third, ())
code_typed(low, (Int8,))
code_typed(low, (Unsigned,))
code_typed(rotl, (UInt32, Int))
code_typed(rotl, (Union{UInt8, UInt64}, UInt8))
code_typed(parity, (Signed,))
code_typed(pack, (Char, UInt8))
code_typed(digits_of, (Int16,))
code_typed(digits_of, (UInt,))
code_typed(saturate, (Type{UInt8}, Float64))
code_typed(saturate, (Type{<:Signed}, Int))
code_typed(bits, (Float64,))
code_typed(log_two, ())
code_typed(growth, ())
code_typed(tiny, ())
code_typed(rounded, ())
code_typed(wide, (Int64, Int8))
code_typed(power, (Union{Int, Float32}, Union{Int, Float64}))
code_typed(inverse, (Integer,))
