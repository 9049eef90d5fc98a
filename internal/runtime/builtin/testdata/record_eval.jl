# Records what real Julia's intrinsics give on edge values:
#     julia --startup-file=no -O0 record_eval.jl > eval.tsv
# A row is the intrinsic, its operands and the result. A value is Type:bits, in hexadecimal.
using Random
Random.seed!(1)

const INTEGERS = [Int8, UInt8, Int16, UInt32, Int64, UInt64]
const FLOATS = [Float32, Float64]
edges(::Type{Bool}) = [false, true]
edges(T::Type{<:Integer}) = [x % T for x in Any[0, 1, -1, 2, -2, 7, 8, 63, 64, typemin(T), typemax(T), typemax(T) ÷ 2 + 1, 2^24 + 1, 2^53 + 2^29 + 1]]
edges(T::Type{<:AbstractFloat}) = T[0, -0.0, 1, -1.5, 2.5, 0.1, 3, 100.9, 1 + eps(T), nextfloat(zero(T)), floatmax(T), Inf, -Inf, NaN]

spell(x::Type) = string(x)
spell(x::Tuple) = join(map(spell, x), " ")
spell(x) = string(typeof(x), ":", string(parse(UInt64, bitstring(x); base=2); base=16))

# Compiled code is the reference: the runtime's own fallbacks round twice and truncate shift counts.
compiled(::Val{name}, args::Vararg{Any,N}) where {name,N} = getfield(Core.Intrinsics, name)(args...)
compiled(::Val{name}, ::Type{T}, x) where {name,T} = getfield(Core.Intrinsics, name)(T, x)

function record(name, @nospecialize(args...))
    result = try
        spell(compiled(Val(Symbol(name)), args...))
    catch e
        "throws $(typeof(e))"
    end
    println(name, '\t', spell(args), '\t', result)
end

function sample(names, types, operands, rows; keep=(_...) -> true)
    for name in split(names)
        all = [args for T in types for args in Iterators.product(fill(edges(T), operands)...) if keep(args...)]
        foreach(args -> record(name, args...), first(shuffle(unique(all)), rows))
    end
end

sample("neg_int not_int ctpop_int ctlz_int cttz_int", INTEGERS, 1, 20)
sample("bswap_int", [Int16, UInt32, Int64], 1, 12)
sample("not_int", [Bool], 1, 2)
sample("and_int or_int xor_int", [Bool], 2, 4)
sample("add_int sub_int mul_int and_int or_int xor_int flipsign_int eq_int ne_int slt_int sle_int ult_int ule_int", INTEGERS, 2, 20)
sample("shl_int lshr_int ashr_int", INTEGERS, 2, 40)
sample("checked_sadd_int checked_ssub_int checked_smul_int checked_uadd_int checked_usub_int checked_umul_int", INTEGERS, 2, 60)
sample("checked_sdiv_int checked_srem_int checked_udiv_int checked_urem_int", INTEGERS, 2, 40)
sample("sdiv_int srem_int udiv_int urem_int", INTEGERS, 2, 15; keep=(x, y) -> y != 0 && ~y != 0)
for T in (Int8, Int64), name in ("checked_sdiv_int", "checked_srem_int", "checked_smul_int")
    record(name, typemin(T), T(-1))
    record(name, T(-1), typemin(T))
end
sample("neg_float abs_float ceil_llvm floor_llvm trunc_llvm rint_llvm sqrt_llvm", FLOATS, 1, 28)
sample("add_float sub_float mul_float div_float min_float max_float copysign_float eq_float ne_float lt_float le_float fpiseq", FLOATS, 2, 35)
sample("fma_float", FLOATS, 3, 60)
record("fma_float", 0.9474001f0, 4.639901f-7, -0.24325085f0) # rounding twice gets this wrong
record("add_int", 1, Int8(1))
record("add_float", 1, 1)
record("shl_int", Int8(1), UInt64(256))

for to in INTEGERS, from in INTEGERS, x in first(shuffle(edges(from)), 2), name in ("sext_int", "zext_int", "trunc_int", "bitcast")
    record(name, to, x)
end
for F in FLOATS, I in (Int8, Int64, UInt64)
    foreach(x -> (record("sitofp", F, x); record("uitofp", F, x)), edges(I))
    for x in [edges(F); F(2)^63]
        typemin(I) <= x < typemax(I) && record(I <: Signed ? "fptosi" : "fptoui", I, x)
    end
end
foreach(x -> record("fpext", Float64, x), edges(Float32))
foreach(x -> record("fptrunc", Float32, x), edges(Float64))
