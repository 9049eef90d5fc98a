struct Ok{T}; value::T; end
struct Err; message::String; end
const Result{T} = Union{Ok{T}, Err}
andthen(f, r::Ok) = f(r.value)
andthen(f, r::Err) = r
half(n) = iseven(n) ? Ok(n ÷ 2) : Err("odd: $n")
quarter(n) = andthen(half, half(n))
unwrap(r) = r isa Err ? error(r.message) : r.value
function catching(f, x)
    try
        Ok(f(x))
    catch e
        e isa InterruptException && rethrow()
        Err(string(typeof(e)))
    end
end
narrow(x) = catching(Int8, x)
function retry(f, n)
    local last
    for i in 1:n
        last = f(i)
        last isa Ok && break
    end
    last
end
retried(n) = retry(half, n)
function caught(x)
    try; x ÷ 0; catch e; e; end
end
function cleanup(v)
    for x in v
        try
            x < 0 && continue
            return x
        finally
            x = nothing
        end
    end
end
first_ok(rs...) = something(map(r -> r isa Ok ? Some(r.value) : nothing, rs)..., 0)
function declared(x)::Float32
    y::Int = x
    y
end
code_typed(half, (Int,))
code_typed(half, (Integer,))
code_typed(quarter, (UInt8,))
code_typed(quarter, (Any,))
code_typed(unwrap, (Result{Int},))
code_typed(unwrap, (Result,))
code_typed(unwrap, (Err,))
code_typed(narrow, (Float64,))
code_typed(narrow, (Any,))
code_typed(catching, (Function, Int))
code_typed(retried, (Int,))
code_typed(caught, (Int,))
code_typed(caught, (String,))
code_typed(cleanup, (Vector{Int},))
code_typed(cleanup, (Tuple{Int, Float64},))
code_typed(first_ok, (Err, Ok{Char}))
code_typed(first_ok, (Result{Float64}, Result{Char}))
code_typed(declared, (Any,))
code_typed(declared, (Float64,))
code_typed(declared, (String,))
