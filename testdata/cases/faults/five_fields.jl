# A struct of five fields is handed over by address, also inside a tuple, so the late pass
# must rewrite the tuple's type wherever it is mentioned (compare swiftlang/swift#72363).
struct Record
    a::Int
    b::Int
    c::Int
    d::Int
    e::Int
end

numbered(record) = (record, 1)

code_typed(numbered, (Record,))
