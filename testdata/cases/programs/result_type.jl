# Errors as values.
struct Ok{T}
    value::T
end
struct Err{E}
    reason::E
end
then(f, r::Ok) = f(r.value)
then(f, r::Err) = r
unwrap_or(r::Ok, fallback) = r.value
unwrap_or(::Err, fallback) = fallback
unwrap(r) = r isa Ok ? r.value : throw(ArgumentError("not ok"))
is_ok(r) = r isa Ok
safe_div(a, b) = iszero(b) ? Err(:zero) : Ok(a / b)
safe_sqrt(x) = x < 0 ? Err("negative") : Ok(sqrt(x))
root_of_ratio(a, b) = then(safe_sqrt, safe_div(a, b))
or_zero(a, b) = unwrap_or(root_of_ratio(a, b), 0)
forced(a, b) = unwrap(safe_div(a, b))
function checked(a, b)
    r = safe_div(a, b)
    is_ok(r) || return r.reason
    r.value
end
function attempt(f, x)
    try
        Ok(f(x))
    catch e
        Err(e)
    end
end
tried_unwrap(r) = attempt(unwrap, r)
tried_identity(x) = attempt(identity, x)
chained(x) = then(safe_div(x, 2)) do h
    then(safe_sqrt(h)) do s
        Ok((h, s))
    end
end
by_zero(x) = safe_div(x, 0)
known() = safe_div(1, 4)

code_typed(safe_div, (Int, Int))
code_typed(root_of_ratio, (Int, Float32))
code_typed(or_zero, (Int, Int))
code_typed(forced, (Float32, Int))
code_typed(checked, (Int, Int))
code_typed(tried_unwrap, (Err{Int},))
code_typed(tried_unwrap, (Union{Ok{Int}, Err{Int}},))
code_typed(tried_identity, (Char,))
code_typed(chained, (Float64,))
code_typed(by_zero, (Int,))
code_typed(known, ())
code_typed(unwrap, (Any,))
code_typed(is_ok, (Ok{Int},))
code_typed(unwrap_or, (Union{Ok{Int}, Err{Symbol}}, Nothing))
