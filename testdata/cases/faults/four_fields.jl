# A struct of four fields is still handed over by value, so the late pass has nothing to rewrite.
struct Record
    a::Int
    b::Int
    c::Int
    d::Int
end

numbered(record) = (record, 1)

code_typed(numbered, (Record,))
