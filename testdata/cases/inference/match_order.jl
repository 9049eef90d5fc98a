# Merging is not associative, so the order in which methods are listed shows in the result.
first_exact(::Symbol, b) = 1
first_exact(::Char, b) = b ? (1.0,) : (1,)
first_exact(::Integer, b) = ()
call_first_exact(x, b) = first_exact(x, b)
code_typed(call_first_exact, (Any, Bool))

last_exact(::Integer, b) = ()
last_exact(::Symbol, b) = 1
last_exact(::Char, b) = b ? (1.0,) : (1,)
call_last_exact(x, b) = last_exact(x, b)
code_typed(call_last_exact, (Any, Bool))
