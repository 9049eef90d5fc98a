# Each marked function is called with no arguments. The mark gives the outcome in Julia 1.12.

kind(x::Integer) = :integer
kind(x::Int) = :int
most_specific() = (kind(1), kind(true)) #> (:int, :integer)
no_method() = kind(1.0) #> throws MethodError
not_callable() = (1, 2)(3) #> throws MethodError
tie(::Int, _) = 1
tie(_, ::Int) = 2
ambiguous() = tie(1, 1) #> throws MethodError
can_call() = (applicable(kind, 1), applicable(kind, 1.0), applicable(tie, 1, 1)) #> (true, false, false)
invoked() = invoke(kind, Tuple{Integer}, 1) #> :integer
invoked_wrongly() = invoke(kind, Tuple{Bool}, 1) #> throws TypeError
invoked_nothing() = invoke(kind, Tuple{Real}, 1) #> throws MethodError

element(::Vector{T}) where T = T
count_of(::Val{N}) where N = N
maybe(::Union{Nothing, Vector{T}}) where T = T
static_parameters() = (element([1.0]), count_of(Val(3))) #> (Float64, 3)
invoked_parameter() = invoke(element, Tuple{Vector}, [1]) #> Int64
unknown_parameter() = maybe(nothing) #> throws UndefVarError

rest(x, xs...) = xs
varargs() = (rest(1), rest(1, 2, 3)) #> ((), (2, 3))
splats() = tuple((1, 2)..., [3]..., (4:5)..., 6...) #> (1, 2, 3, 4, 5, 6)
splat_of_nothing() = tuple(nothing...) #> throws MethodError

unassigned(c) = (if c; x = 1; end; x)
undefined_local() = unassigned(false) #> throws UndefVarError
undefined_global() = nowhere_defined #> throws UndefVarError
fresh_each_turn() = for i in 1:2; i == 2 && return y; y = i; end #> throws UndefVarError
not_a_bool() = 1 ? 2 : 3 #> throws TypeError

caught() = try; throw(1); catch e; e + 1; end #> 2
seen_by_handler() = (x = 1; try; x = 2; error("no"); catch; end; x) #> 2
nested() = try; throw(1); catch a; try; throw(2); catch b; (a, b); end; end #> (1, 2)
thrown_by_handler() = try; try; throw(1); catch; throw(2); end; catch e; e; end #> 2
cleaned_up() = (x = 0; try; try; throw(1); finally; x = 5; end; catch e; x + e; end) #> 6
left_early() = (for i in 1:3; try; break; catch; return 0; end; end; throw(:outside)) #> throws Symbol
again() = rethrow()
rethrown() = try; throw(1.5); catch; try; throw(2); catch; end; again(); end #> throws Float64
nothing_to_rethrow() = again() #> throws ErrorException

total = 0
assigned_global() = (global total = total + 2; total) #> 2
counter() = (n = 0; bump() = n += 1; bump(); bump(); n) #> 2
depth(n) = n == 0 ? 0 : 1 + depth(n - 1)
deep() = depth(10000) #> 10000
