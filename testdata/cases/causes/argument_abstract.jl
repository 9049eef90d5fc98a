double(y) = y + y
quadruple(x) = double(double(x))
code_typed(quadruple, (Real,))
