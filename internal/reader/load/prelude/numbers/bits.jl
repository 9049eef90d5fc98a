# Bit operations and shifts.

(~)(x::Integer) = -x - 1
(~)(x::BitInteger) = not_int(x)
(&)(x::Integer) = x
(|)(x::Integer) = x
xor(x::Integer) = x
(&)(a::T, b::T) where {T <: BitInteger} = and_int(a, b)
(|)(a::T, b::T) where {T <: BitInteger} = or_int(a, b)
xor(a::T, b::T) where {T <: BitInteger} = xor_int(a, b)
(&)(a::T, b::T) where {T <: Integer} = not_defined("&", T)
(|)(a::T, b::T) where {T <: Integer} = not_defined("|", T)
xor(a::T, b::T) where {T <: Integer} = not_defined("xor", T)

(&)(a::Integer, b::Integer) = (&)(wrap_alike(a, b)...)
(|)(a::Integer, b::Integer) = (|)(wrap_alike(a, b)...)
xor(a::Integer, b::Integer) = xor(wrap_alike(a, b)...)

count_ones(x::BitInteger) = (ctpop_int(x) % Int)::Int
leading_zeros(x::BitInteger) = (ctlz_int(x) % Int)::Int
trailing_zeros(x::BitInteger) = (cttz_int(x) % Int)::Int
count_zeros(x::Integer) = count_ones(~x)
leading_ones(x::Integer) = leading_zeros(~x)
trailing_ones(x::Integer) = trailing_zeros(~x)

(<<)(x::BitInteger, n::BitUnsigned) = shl_int(x, n)
(>>)(x::BitSigned, n::BitUnsigned) = ashr_int(x, n)
(>>)(x::BitUnsigned, n::BitUnsigned) = lshr_int(x, n)
(>>>)(x::BitInteger, n::BitUnsigned) = lshr_int(x, n)
(<<)(x::Bool, n::UInt) = Int(x) << n
(>>)(x::Bool, n::UInt) = Int(x) >> n
(>>>)(x::Bool, n::UInt) = Int(x) >>> n

# A negative count shifts the other way. Machine integers compute both ways and select, without a branch.
(<<)(x::BitInteger, n::Int) = ifelse(signbit(n), x >> (-n % UInt), x << (n % UInt))
(>>)(x::BitInteger, n::Int) = ifelse(signbit(n), x << (-n % UInt), x >> (n % UInt))
(>>>)(x::BitInteger, n::Int) = ifelse(signbit(n), x << (-n % UInt), x >>> (n % UInt))
(<<)(x::Integer, n::Int) = signbit(n) ? x >> (-n % UInt) : x << (n % UInt)
(>>)(x::Integer, n::Int) = signbit(n) ? x << (-n % UInt) : x >> (n % UInt)
(>>>)(x::Integer, n::Int) = signbit(n) ? x << (-n % UInt) : x >>> (n % UInt)

@inline (<<)(x::Integer, n::Integer) = x << shift_count(n)
@inline (>>)(x::Integer, n::Integer) = n isa UInt ? throw(MethodError(>>, (x, n))) : x >> shift_count(n)
@inline (>>>)(x::Integer, n::Integer) = x >>> shift_count(n)
@inline (<<)(x::Integer, n::Unsigned) = n isa UInt ? throw(MethodError(<<, (x, n))) : x << (n % UInt)
@inline (>>>)(x::Integer, n::Unsigned) = n isa UInt ? throw(MethodError(>>>, (x, n))) : x >>> (n % UInt)
@inline shift_count(n) = (clamp(n, typemin(Int), typemax(Int)) % Int)::Int
@inline shift_count(n::Union{Bool, BitIntegerSmall}) = n % Int
