# Shrunk from generated programs. What making a value may do decides each answer.

# A closure asks whether a type that it holds has a free variable.
lift(k) = () -> k
code_typed(lift, (Type,))
code_typed(lift, (Any,))
code_typed(lift, (DataType,))
code_typed(lift, (Type{Int},))
code_typed(lift, (Union{Int, Type{Int}},))
code_typed(lift, (Type{<:Integer},))

# Pair converts its arguments, even to their own types.
paired(a, b) = (Pair(a, b); 0)
pairs_up(x) = paired(0, x)
code_typed(pairs_up, (Any,))
code_typed(pairs_up, (Integer,))
code_typed(pairs_up, (Union{Int, Nothing},))
guarded(x) = try Pair(0, x); 1 catch; 2.0 end
code_typed(guarded, (Any,))
code_typed(guarded, (Tuple,))
code_typed(guarded, (Int,))

# An operator in a pair is printed in parentheses.
operator_pair() = (<<) => (abs => (+))
code_typed(operator_pair, ())

# The first group of a flattened generator keeps its constants.
none_left() = first((0 for x in 0 for y in 0 if 1 <= x))
code_typed(none_left, ())

# With one item, all gives whatever the test gave.
all_of_one(test) = all(test, (0,))
code_typed(all_of_one, (Any,))

# The state of a product holds each element under its iterator's element type.
first_step(a, b) = iterate(Iterators.product(a, b))
code_typed(first_step, (UnitRange{Int}, Vector{Float64}))
first_pair(a, b) = first(Iterators.product(a, b))
code_typed(first_pair, (Tuple{Int, Float64}, UnitRange{Int}))

# Parentheses do not turn a keyword into an assignment.
either(; z = 5) = 'k'
either(x) = 1.0
in_parentheses() = (either((z = 0)), either((z = 0;)), ((p = 1), (q = 2)))
code_typed(in_parentheses, ())

# A widened call of an @inline method is not refined, as no instance exists for its own signature.
wound(::Tuple{}, x) = x
@inline wound(t, x) = wound(Base.tail(t), (x, 0))
winds(last) = wound((0, 0, last), 0)
code_typed(winds, (Any,))

# Here the call is concrete, so looking it up has made that instance.
outer_turn(x; q) = inner_turn(x; q = q => 0)
@inline inner_turn(y; q) = y <= 0 ? q : (outer_turn(0; q),)
turns() = outer_turn(0; q = 0)
code_typed(turns, ())
