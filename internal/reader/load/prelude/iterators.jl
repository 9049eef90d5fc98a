# Base.Iterators: lazy wrappers around other iterators.

using Base: Generator, HasEltype, EltypeUnknown, HasLength, HasShape, IsInfinite, SizeUnknown, tail, tuple_type
import Base: enumerate, zip, iterate, length, size, eltype, last, isdone, IteratorSize, IteratorEltype

include("iterators/wrappers.jl")
include("iterators/slices.jl")
include("iterators/zip.jl")
include("iterators/product.jl")
