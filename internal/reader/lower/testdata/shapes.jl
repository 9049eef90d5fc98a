# A test reads the variable itself, even just after an assignment, so that inference can narrow it.
f(x) = (y = first(x)) === nothing ? 0 : y
#> Tuple{typeof(f), Any}
#> 1 ─      (y = first(x))
#>   │ %2 = ===(y, nothing)
#>   └      goto #3 if not %2
#> 2 ─      return 0
#> 3 ─      return y
#---
# An argument is read before a later one assigns it.
f(x) = (x, x += 1)
#> Tuple{typeof(f), Any}
#> 1 ─      (x = x)
#>   │ %2 = x
#>   │      (x = +(x, 1))
#>   │ %4 = tuple(%2, x)
#>   └      return %4
#---
# The outermost operator of a condition becomes jumps; one inside it is a value.
f(x, y) = x isa Int && (y || !y) ? 1 : 2
#> Tuple{typeof(f), Any, Any}
#> 1 ─ %1 = isa(x, Int)
#>   └      goto #7 if not %1
#> 2 ─      goto #4 if not y
#> 3 ─      (_4 = y)
#>   └      goto #5
#> 4 ─      (_4 = !(y))
#> 5 ─      goto #7 if not _4
#> 6 ─      return 1
#> 7 ─      return 2
#---
function f(xs)
    for (a, b) in xs
        c = a
        c || break
    end
end
#> Tuple{typeof(f), Any}
#> 1 ─       (_3 = iterate(xs))
#>   │ %2  = ===(_3, nothing)
#>   │ %3  = not_int(%2)
#>   └       goto #8 if not %3
#> 2 ─       nothing
#> 3 ─ %6  = getfield(_3, 1)
#>   │ %7  = indexed_iterate(%6, 1)
#>   │       (a = getfield(%7, 1))
#>   │ %9  = getfield(%7, 2)
#>   │ %10 = indexed_iterate(%6, 2, %9)
#>   │       (b = getfield(%10, 1))
#>   │ %12 = getfield(_3, 2)
#>   │       newvar(c)
#>   │       (c = a)
#>   └       goto #5 if not c
#> 4 ─       goto #6
#> 5 ─       goto #8
#> 6 ─       (_3 = iterate(xs, %12))
#>   │ %19 = ===(_3, nothing)
#>   │ %20 = not_int(%19)
#>   └       goto #8 if not %20
#> 7 ─       goto #3
#> 8 ─       return nothing
#---
function f(x)::Int
    y::Float64 = x
    y^2
end
#> Tuple{typeof(f), Any}
#> 1 ─       (_4 = x)
#>   │ %2  = isa(_4, Float64)
#>   └       goto #3 if not %2
#> 2 ─       goto #4
#> 3 ─ %5  = convert(Float64, _4)
#>   └       (_4 = typeassert(%5, Float64))
#> 4 ─       (y = _4)
#>   │ %8  = apply_type(Val, 2)
#>   │ %9  = %8()
#>   │       (_5 = literal_pow(^, y, %9))
#>   │ %11 = isa(_5, Int)
#>   └       goto #6 if not %11
#> 5 ─       goto #7
#> 6 ─ %14 = convert(Int, _5)
#>   └       (_5 = typeassert(%14, Int))
#> 7 ─       return _5
#---
# Each read of a static parameter is a statement.
f(t, ::Val{N}) where {N} = (t[N], t[end], @isdefined(N), Vector{<:N})
#> Tuple{typeof(f), Any, Val{N}} where N
#> 1 ─ %1  = static_parameter(1)
#>   │ %2  = getindex(t, %1)
#>   │ %3  = lastindex(t)
#>   │ %4  = getindex(t, %3)
#>   │ %5  = has_static_parameter(1)
#>   │ %6  = static_parameter(1)
#>   │ %7  = _typevar(Symbol("#s1"), Union{}, %6)
#>   │ %8  = apply_type(Vector, %7)
#>   │ %9  = _unionall(%7, %8)
#>   │ %10 = tuple(%2, %4, %5, %9)
#>   └       return %10
#---
function f(x::T) where {T}
    n = 0
    n = 1
    () -> (n, x, T)
end
#> Tuple{typeof(f), T} where T
#> 1 ─      (n = %new(Core.Box))
#>   │      setfield!(n, :contents, 0)
#>   │      setfield!(n, :contents, 1)
#>   │ %4 = static_parameter(1)
#>   │ %5 = _typeof_captured_variable(x)
#>   │ %6 = apply_type(var"#f##0#f##1", %4, %5)
#>   │ %7 = %new(%6, x, n)
#>   └      return %7
#---
function f(x)
    try
        x && return 1
    catch e
        e
    finally
        x = 2
    end
end
#> Tuple{typeof(f), Any}
#>  1 ─       (x = x)
#>    └       enter #13
#>  2 ─       (_4 = -1)
#>    └       enter #10
#>  3 ─       goto #7 if not x
#>  4 ─       leave 1
#>  5 ─       (_4 = 1)
#>    └       leave 1
#>  6 ─       goto #14
#>  7 ─       leave 1
#>  8 ─       (_4 = 2)
#>    └       leave 1
#>  9 ─       goto #14
#> 10 ─       newvar(e)
#>    │       (e = the_exception)
#>    │ %16 = e
#>    └       pop_exception
#> 11 ─       (_6 = %16)
#>    │       (_4 = 3)
#>    └       leave 1
#> 12 ─       goto #14
#> 13 ─       (x = 2)
#>    │       rethrow()
#>    └       unreachable
#> 14 ─       (x = 2)
#>    │ %26 = ===(_4, 3)
#>    └       goto #16 if not %26
#> 15 ─       return _6
#> 16 ─ %29 = ===(_4, 2)
#>    └       goto #18 if not %29
#> 17 ─       return false
#> 18 ─       return 1
#---
struct f
    a::Int
    b
end
#> Tuple{Type{f}, Int64, Any}
#> 1 ─ %1 = %new(#ctor-self#, a, b)
#>   └      return %1
#> Tuple{Type{f}, Any, Any}
#> 1 ─ %1 = fieldtype(#ctor-self#, 1)
#>   │      (_4 = a)
#>   │ %3 = isa(_4, %1)
#>   └      goto #3 if not %3
#> 2 ─      goto #4
#> 3 ─      (_4 = convert(%1, _4))
#> 4 ─ %7 = %new(#ctor-self#, _4, b)
#>   └      return %7
#---
f(a, b = a, c = b) = (a..., b, c)
#> Tuple{typeof(f), Any}
#> 1 ─ %1 = #self#(a, a)
#>   └      return %1
#> Tuple{typeof(f), Any, Any}
#> 1 ─ %1 = #self#(a, b, b)
#>   └      return %1
#> Tuple{typeof(f), Any, Any, Any}
#> 1 ─ %1 = tuple(b, c)
#>   │ %2 = _apply_iterate(iterate, tuple, a, %1)
#>   └      return %2
#---
f(x) = (@inline first(@noinline last(x)); @inbounds x[1]; @boundscheck x[2])
#> Tuple{typeof(f), Any}
#> 1 ─ %1 = last(x)
#>   │      first(%1)
#>   │      getindex(x, 1)
#>   │ %4 = boundscheck
#>   └      goto #3 if not %4
#> 2 ─ %6 = getindex(x, 2)
#>   └      return %6
#> 3 ─      return nothing
#---
f(x) = Base.@assume_effects :total ccall(:g, Int, (Int,), x)
#> Tuple{typeof(f), Any}
#> 1 ─ %1 = cconvert(Int, x)
#>   │ %2 = unsafe_convert(Int, %1)
#>   │ %3 = ccall(:g, Int, %2)
#>   └      return %3
