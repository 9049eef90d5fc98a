# Tuples compare element by element. A missing comparison makes the result missing unless a later one decides it.

(==)(a::Tuple, b::Tuple) = length(a) == length(b) && equal_items(true, a, b)

# `otherwise` is the answer if no pair of elements differs.
equal_items(otherwise, ::Tuple{}, ::Tuple{}) = otherwise
function equal_items(otherwise, a::Tuple, b::Tuple)
    same = a[1] == b[1]
    same === missing && return equal_items(missing, tail(a), tail(b))
    same !== false && equal_items(otherwise, tail(a), tail(b))
end

function equal_items(otherwise, a::LongTuple, b::LongTuple)
    for i in 1:length(a)
        same = a[i] == b[i]
        same === missing ? (otherwise = missing) : same || return false
    end
    otherwise
end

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
function isless(a::Tuple{BitInteger, BitInteger}, b::Tuple{BitInteger, BitInteger})
    tied = a[1] == b[1]
    (a[1] < b[1]) | tied & (a[2] < b[2])
end
