# Destructuring, loops and try blocks.

swap(a, b) = ((a, b) = (b, a); (a, b))
unpack(t) = ((a, b) = t; (b, a))
unpack_value(t) = (a, b) = t
slurp(t) = ((a, b...) = t; b)
nested(t) = ((a, (b, c)) = t; (c, b, a))
parameter((a, b)) = a + b
last_of(t) = t[end]
before_last(t) = t[end-1]
function fresh_each_pass(n)
    r = nothing
    for i in 1:n
        if i > 1
            r = y
        end
        y = 1.0
    end
    r
end
function copies(n)
    r = 0
    for i in 1:n, j in 1:n
        r = i
        i = 1.5
    end
    r
end
function outer_variable(v)
    x = nothing
    for outer x in v end
    x
end
maybe_defined(c) = (c && (y = 1); @isdefined(y))
surely_defined(c) = (y = 1; @isdefined(y))
function progress(f)
    x = 1
    try
        x = 2.0
        f()
        x = :done
    catch
        return x
    end
    nothing
end
function cleaned(f)
    x = 1
    try
        f()
        x = 2.0
    finally
        f()
    end
    x
end
function returns_through(c, f)
    try
        c && return 1
        f()
    finally
        f()
    end
    2.0
end
function breaks_through(n, f)
    x = nothing
    while true
        try
            x = 1
            n > 0 && break
            x = 2.0
        finally
            f()
        end
    end
    x
end
overriding() = try 1 finally return 2.0 end
try_value(x) = try x + 1 catch; nothing end
caught(x) = try x > 0 && throw(1); nothing catch e; e end
function safe_constant()
    try
        return 1
    finally
        nothing
    end
end
through_safe() = Val(safe_constant())
defaults(a, b = a, c = (a, b)) = c
through_defaults() = defaults(1)

code_typed(swap, (Int, Char))
code_typed(unpack, (Tuple{Int,Char,Bool},))
code_typed(unpack, (Pair{Int,Char},))
code_typed(unpack, (Vector{Int},))
code_typed(unpack, (Tuple{Int},))
code_typed(unpack, (Any,))
code_typed(unpack_value, (UnitRange{Int},))
code_typed(slurp, (Tuple{Int,Char,Bool},))
code_typed(slurp, (Vector{Int},))
code_typed(nested, (Tuple{Int,Tuple{Char,Bool}},))
code_typed(parameter, (Tuple{Int,Float32},))
code_typed(last_of, (Tuple{Int,Char},))
code_typed(before_last, (Tuple{Int,Char,Bool},))
code_typed(fresh_each_pass, (Int,))
code_typed(copies, (Int,))
code_typed(outer_variable, (Vector{Int},))
code_typed(outer_variable, (Tuple{Int,Int},))
code_typed(maybe_defined, (Bool,))
code_typed(surely_defined, (Bool,))
code_typed(progress, (Any,))
code_typed(cleaned, (Any,))
code_typed(returns_through, (Bool, Any))
code_typed(breaks_through, (Int, Any))
code_typed(overriding, ())
code_typed(try_value, (Int,))
code_typed(try_value, (String,))
code_typed(caught, (Int,))
code_typed(through_safe, ())
code_typed(through_defaults, ())
