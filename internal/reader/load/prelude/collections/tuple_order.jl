# Tuples compare element by element. A missing comparison makes the result missing unless a later one decides it.

(==)(a::Tuple, b::Tuple) = length(a) == length(b) && equal_items(a, b)

equal_items(::Tuple{}, ::Tuple{}) = true
function equal_items(a::Tuple, b::Tuple)
    same = a[1] == b[1]
    same === false && return false
    same === missing ? differ_or_missing(tail(a), tail(b)) : equal_items(tail(a), tail(b))
end

function equal_items(a::LongTuple, b::LongTuple)
    result = true
    for i in 1:length(a)
        same = a[i] == b[i]
        same === missing ? (result = missing) : same || return false
    end
    result
end

differ_or_missing(::Tuple{}, ::Tuple{}) = missing
differ_or_missing(a::Tuple, b::Tuple) = (a[1] == b[1]) === false ? false : differ_or_missing(tail(a), tail(b))

isequal(a::Tuple, b::Tuple) = length(a) == length(b) && isequal_items(a, b)
isequal_items(::Tuple{}, ::Tuple{}) = true
isequal_items(a::Tuple{Any, Vararg{Any}}, b::Tuple{Any, Vararg{Any}}) = isequal(a[1], b[1]) && isequal_items(tail(a), tail(b))

(<)(::Tuple{}, ::Tuple{}) = false
(<)(::Tuple{}, ::Tuple) = true
(<)(::Tuple, ::Tuple{}) = false
function (<)(a::Tuple, b::Tuple)
    same = a[1] == b[1]
    same === missing && return missing
    same ? tail(a) < tail(b) : a[1] < b[1]
end

isless(::Tuple{}, ::Tuple{}) = false
isless(::Tuple{}, ::Tuple) = true
isless(::Tuple, ::Tuple{}) = false
isless(a::Tuple, b::Tuple) = isless(a[1], b[1]) || isequal(a[1], b[1]) && isless(tail(a), tail(b))
isless(a::Tuple{BitInteger, BitInteger}, b::Tuple{BitInteger, BitInteger}) =
    isless(a[1], b[1]) | isequal(a[1], b[1]) & isless(a[2], b[2])
