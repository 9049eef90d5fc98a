# A partial tuple that nests without end. Julia 1.12 does not finish.
nest(x, w) = 0
nest(::Val, w) = (0, nest(Base.inferencebarrier(w), 0))
first_of_nest() = nest(Val(0), 0)[1]
code_typed(first_of_nest, ())
