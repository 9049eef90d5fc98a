pick(xs, i) = xs[i]
first_two(rows) = pick(rows, 1) + pick(rows, 2)
code_typed(first_two, (Vector{Any},))
