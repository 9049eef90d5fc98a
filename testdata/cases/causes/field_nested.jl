struct Filter
    gain::Number
end
struct Channel2
    filter::Filter
    offset::Float64
end
gain(c) = c.filter.gain
apply(c, x) = gain(c) * x + c.offset
twice(c, x) = apply(c, apply(c, x))
@code_warntype twice(Channel2(Filter(2.0), 0.5), 1.0)
