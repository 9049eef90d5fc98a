# The closure assigns `count`, so it lives in a Core.Box. Once `bump` is inlined the box is promoted
# to a value, and the debug record of `count` must move with it (compare swiftlang/swift#42245).
function counted(start)
    count = start
    bump() = (count = start + 1; nothing)
    bump()
    return count
end

code_typed(counted, (Int,))
