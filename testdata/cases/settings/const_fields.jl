# A new mutable struct may remember its const fields.
mutable struct Tagged; const tag; n::Int; end
tag_of(n) = getfield(Tagged(1, n), :tag)
code_typed(tag_of, (Int,))
