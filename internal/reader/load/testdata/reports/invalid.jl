# Julia rejects each of these programs.
f() = break
#> error:2:7: break or continue outside loop
#---
f(x, x) = 1
#> error:1:1: function argument or static parameter name not unique: "x"
#---
f(T::T) where {T} = 1
#> error:1:1: function argument or static parameter name not unique: "T"
#---
f(a = 1, b) = 1
#> error:1:10: optional positional arguments must occur at end
#---
f(a..., b) = 1
#> error:1:3: invalid "..." on non-final argument
#---
f(1) = 1
#> error:1:3: "1" is not a valid function argument name
#---
f(x::3) = 1
#> error:1:6: invalid type 3 for an argument in a method definition
#---
f(x::Undefined) = 1
#> error:1:6: UndefVarError: `Undefined` not defined
#---
function f(x)
    local x
end
#> error:2:5: variable name "x" conflicts with an argument or static parameter
#---
function f(x::T) where {T}
    T = 1
end
#> error:2:5: local variable name "T" conflicts with a static parameter
#---
function f()
    local a
    global a
end
#> error:2:5: variable "a" declared both local and global
#---
function f()
    a::Int = 1
    a::Int = 2
end
#> error:3:5: multiple type declarations for "a"
#---
function f()
    a = 1
    () -> (a::Int = 2)
end
#> error:3:12: type of "a" declared in inner scope
#---
function f()
    global a::Int = 1
end
#> error:2:12: type declaration for global "a" must be at the top level
#---
function f()
    for outer i in 1:2 end
end
#> error:2:5: no outer local variable declaration exists for "for outer"
#---
function f()
    const a = 1
end
#> error:2:5: "const" expression not at top level
#---
function f()
    struct S end
end
#> error:2:5: "struct" expression not at top level
#---
function f()
    Base.first(x::Int) = 1
end
#> error:2:5: global method definition needs to be placed at the top level
#---
function f(g)
    g(x) = 1
end
#> error:2:5: cannot add method to function argument g
#---
f() = _ + 1
#> error:1:7: all-underscore identifiers are write-only and their values cannot be used in expressions
#---
f(x) = (y = x...; y)
#> error:1:13: "..." expression outside call
#---
f(x) = (1 = x)
#> error:1:9: invalid assignment location "1"
#---
f(x) = ((a..., b...) = x)
#> error:1:16: multiple "..." on lhs of assignment
#---
f(x) = ((return i) for i in x)
#> error:1:10: "return" not allowed inside comprehension or generator
#---
f(x) = [(return i) for i in x]
#> error:1:10: "return" not allowed inside comprehension or generator
#---
f(x) = g(k = 1, k = 2)
#> error:1:17: keyword argument "k" repeated
#---
f(x) = (a = 1, 2)
#> error:1:16: invalid field name "2"
#---
f(x) = ccall(:g, Int, (Int,))
#> error:1:8: ccall has 1 argument types for 0 arguments
#---
Base.@assume_effects :fast f() = 1
#> error:1:22: @assume_effects :fast not supported
#---
Base.@constprop :always f() = 1
#> error:1:1: @constprop takes :aggressive or :none
#---
struct S{T}
    a::T
    S() = new(1)
end
#> error:3:11: too few type parameters specified in "new{...}"
#---
f = 1
f(x) = 1
#> error:2:1: cannot define function f; it already has a value
#---
using Base: first
first(x::Int) = 1
#> error:2:1: function first must be explicitly imported to be extended
#---
Core.getfield(x) = 1
#> error:1:1: cannot add methods to a builtin function
#---
a = 1
const a = 2
#> error:2:7: cannot declare a constant; it was already declared global
#---
const a = 1
a = 2
#> error:2:1: this throws ErrorException("invalid assignment to constant a")
#---
a = 1
a::Int = 2
#> error:2:1: cannot set type for global a. It already has a value or is already set to a different type
#---
a::Int = 1.5
#> error:1:1: this throws InexactError(:Int64, (Int64, 1.5))
#---
const a = missing_name + 1
#> error:1:11: UndefVarError: `missing_name` not defined
#---
if 1
    f() = 1
end
#> error:1:4: non-boolean (Int64) used in boolean context
#---
error("stop")
#> error:1:1: this throws ErrorException("stop")
