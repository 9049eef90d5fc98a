# The first query cuts short a recursion on which only a statement of advance rests, and not its result.
# A release that caches that result has no code for it, and so does not refine the second query's call.
@noinline keep(@nospecialize(x)) = rand(Bool)
grow(x, k) = k > 0 ? x : advance((x,), k)
advance(y, k) = (keep(grow(y, k)); k > 0 ? 1 : 2.0)
start(x, k) = grow(x, k)
code_typed(start, (Int, Int))
again(y) = advance(y, 0)
code_typed(again, (Tuple{Int},))
