# The second argument may not match, but the first fixes K. Only the older releases keep that.
key(p::Pair{K, T}, x::T) where {K, T} = K
code_typed(key, (Pair{Char}, Real))
