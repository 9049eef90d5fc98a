# Cleanup, retries and rethrowing.
mutable struct Handle
    open::Bool
    uses::Int
end
struct Closed <: Exception end
struct Busy <: Exception
    wait::Float64
end
function use!(h)
    h.open || throw(Closed())
    h.uses > 3 && throw(Busy(0.5))
    h.uses += 1
end
function with_handle(f)
    h = Handle(true, 0)
    try
        return f(h)
    finally
        h.open = false
    end
end
used_once() = with_handle(use!)
leaked() = with_handle(identity)
paired(x) = with_handle(h -> (use!(h), x))
function why(h)
    try
        use!(h)
        nothing
    catch e
        e
    end
end
function wait_time(h)
    try
        use!(h)
    catch e
        e isa Busy || rethrow()
        e.wait
    end
end
function patiently(h, tries)
    local outcome
    for _ in 1:tries
        try
            outcome = use!(h)
            break
        catch
            outcome = :failed
        end
    end
    outcome
end
function guarded_div(a, b)
    try
        div(a, b)
    catch e
        e isa DivideError ? missing : e
    end
end
function unfailing(x)
    y = 1
    try
        y = x + 1
    catch
        y = "lost"
    end
    y
end
always_closed() = use!(Handle(false, 0))
safe_half(x) = guarded_div(x, 2)

code_typed(use!, (Handle,))
code_typed(used_once, ())
code_typed(leaked, ())
code_typed(paired, (Char,))
code_typed(why, (Handle,))
code_typed(wait_time, (Handle,))
code_typed(patiently, (Handle, Int))
code_typed(guarded_div, (Int, Int))
code_typed(guarded_div, (Int, String))
code_typed(unfailing, (Int,))
code_typed(unfailing, (Float32,))
code_typed(unfailing, (Symbol,))
code_typed(always_closed, ())
code_typed(safe_half, (Int,))
