# Settings that switch the result type, passed down several calls.
struct Options
    verbose::Bool
    digits::Int
    mode::Symbol
end
const QUIET = Options(false, 2, :fast)
const LOG = String[]
note(o, text) = (o.verbose && push!(LOG, text); nothing)
precision(o) = o.mode === :fast ? Float32 : Float64
function solve(o, x)
    note(o, "start")
    T = precision(o)
    y = convert(T, x)
    o.verbose ? (y, length(LOG)) : y
end
@inline solve_inline(o, x) = o.verbose ? (note(o, "start"); (x, 1)) : convert(precision(o), x)
with_mode(o, mode) = Options(o.verbose, o.digits, mode)
quiet(x) = solve(QUIET, x)
quiet_inline(x) = solve_inline(QUIET, x)
exact(x) = solve_inline(with_mode(QUIET, :exact), x)
some_digits(d, x) = solve_inline(Options(false, d, :fast), x)
some_mode(m, x) = solve_inline(with_mode(QUIET, m), x)
rounded(x, up = true, T = Int) = up ? ceil(T, x) : floor(x)
round_up(x) = rounded(x)
round_down(x) = rounded(x, false)
round_small(x) = rounded(x, true, Int8)
property(o, name) = getproperty(o, name)
digits_of(o) = property(o, :digits)
changed(o) = with_mode(o, :exact)

code_typed(quiet, (Int,))
code_typed(quiet_inline, (Int,))
code_typed(exact, (Int,))
code_typed(some_digits, (Int, Float64))
code_typed(some_mode, (Symbol, Int))
code_typed(solve, (Options, Int))
code_typed(round_up, (Float64,))
code_typed(round_down, (Float32,))
code_typed(round_small, (Float64,))
code_typed(property, (Options, Symbol))
code_typed(digits_of, (Options,))
code_typed(changed, (Options,))
code_typed(precision, (Options,))
code_typed(note, (Options, String))
