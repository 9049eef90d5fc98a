# A static parameter that takes the type of a type is a kind, not a Type{X}.
struct Box{T}
    item::T
end
boxed_type(x) = Box(typeof(Box(x)))
code_typed(boxed_type, (Any,))
