# Base, one topic a file. Methods are defined on first use, so only types and constants depend on this order.
#
# A function that Julia's Base also has keeps Base's signatures, annotations, effects and rough inlining cost,
# since those decide how a call of it is inferred. Helpers have names of their own. See docs/prelude.md.

include("basics.jl")
include("errors.jl")
include("reflection.jl")
include("promotion.jl")
include("operators.jl")
include("functions.jl")

include("numbers/families.jl")
include("numbers/generic.jl")
include("numbers/conversion.jl")
include("numbers/bool.jl")
include("numbers/integers.jl")
include("numbers/bits.jl")
include("numbers/floats.jl")
include("numbers/rounding.jl")
include("numbers/division.jl")
include("numbers/powers.jl")
include("numbers/elementary.jl")

include("optional.jl")
include("references.jl")

include("collections/traits.jl")
include("collections/ranges.jl")
include("collections/tuples.jl")
include("collections/tuple_map.jl")
include("collections/tuple_order.jl")
include("collections/pairs.jl")
include("collections/arrays.jl")
include("collections/vectors.jl")
include("collections/resizing.jl")
include("collections/collect.jl")
include("collections/folds.jl")
include("collections/search.jl")
include("collections/named_tuples.jl")

include("keywords.jl")
include("chars.jl")
include("strings.jl")
include("random.jl")
