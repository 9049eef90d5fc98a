width = 2.0
height = 3.0
area() = width * height
cost(price) = price * area()
quote_for(n) = cost(1.5) * n
@code_warntype quote_for(2)
