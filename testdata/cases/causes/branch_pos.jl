pos(x) = x < 0 ? 0 : x
rectify(x) = pos(x - 1)
outer(x) = rectify(2x)
@code_warntype outer(1.5)
