# Bit manipulation on several integer widths.
const FLAG_READ = 0x01
const FLAG_WRITE = 0x02
struct Field{Offset, Width} end
mask(::Field{O, W}) where {O, W} = ((UInt32(1) << W) - UInt32(1)) << O
extract(x, f::Field{O}) where {O} = (x & mask(f)) >> O
insert(x, f::Field{O}, v) where {O} = (x & ~mask(f)) | ((v << O) & mask(f))
can_write(flags) = flags & FLAG_WRITE != 0
both_flags() = FLAG_READ | FLAG_WRITE
is_power_of_two(x) = x > 0 && x & (x - 1) == 0
function bit_count(x)
    n = 0
    while x != 0
        x &= x - one(x)
        n += 1
    end
    n
end
function mix(h, x)
    h = xor(h, x)
    h *= 0x01000193
    h
end
hash_all(xs) = foldl(mix, (0x811c9dc5, xs...))
low_byte(x) = x % UInt8
aligned(n, a) = (n + a - 1) & -a
tag_for(n) = Val(aligned(n, 8))
tag_for_five() = tag_for(5)
opcode(x) = extract(x, Field{4, 3}())
tagged_shift(y) = (Val(1 << 3), y >> 1)
narrow(x) = x < 256 ? UInt8(x) : x < 65536 ? UInt16(x) : x

code_typed(mask, (Field{4, 3},))
code_typed(opcode, (UInt32,))
code_typed(opcode, (Int,))
code_typed(insert, (UInt16, Field{0, 4}, Int))
code_typed(can_write, (UInt8,))
code_typed(both_flags, ())
code_typed(is_power_of_two, (Int32,))
code_typed(bit_count, (UInt8,))
code_typed(hash_all, (Tuple{UInt8, UInt8},))
code_typed(hash_all, (Tuple{Int},))
code_typed(low_byte, (Int,))
code_typed(tag_for_five, ())
code_typed(tag_for, (Int,))
code_typed(tagged_shift, (Int16,))
code_typed(narrow, (Int,))
code_typed(aligned, (UInt8, Int8))
