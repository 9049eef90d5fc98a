# Times real Julia (1.10 or later) on some programs, and prints their totals as JSON.
#
#     julia --startup-file=no peer.jl CPU_LIMIT_SECONDS FILE...
#
# Times are CPU seconds, taken after a warm-up on an unrelated program. Load is parsing, lowering and
# evaluating the definitions. Infer is method lookup and inference for every query. The queried method
# is not optimised; its callees are, as always in Julia. Most of Base is already inferred in the system image.

const CC = Core.Compiler

const WARMUP = """
abstract type Warm end
struct WarmPair{T} <: Warm
    a::T
    b::Int16
end
warmcount() = 0
warmcount(x, rest...) = 1 + warmcount(rest...)
warmodd(n) = n == 0 ? nothing : warmeven(n - one(n))
warmeven(n) = n == 0 ? 1 : warmodd(n - one(n))
warmconst(k) = k * k
function warm(x, v)
    p = WarmPair(x, Int16(2))
    for y in v
        x = y > p.b ? y : x
    end
    return (warmodd(x), warmcount(x, p, 3), warmconst(4), map(z -> z + x, (p.b, x)))
end
code_typed(warm, (Int16, Vector{UInt16}))
"""

cpu() = ccall(:clock, Clong, ()) / 1e6

isquery(@nospecialize ex) = ex isa Expr && ex.head == :call && ex.args[1] == :code_typed && length(ex.args) == 3

function infer(@nospecialize(sig), world)
    for m in Base._methods_by_ftype(sig, -1, world)
        CC.typeinf_frame(CC.NativeInterpreter(world), m.method, m.spec_types, m.sparams, false)
    end
end

signature(mod, call) = Base.signature_type(Core.eval(mod, call.args[2]), Base.to_tuple_type(Core.eval(mod, call.args[3])))

function measure(text, collect_first)
    mod = Module(:Case)
    start = cpu()
    forms = Meta.parseall(text).args
    for ex in forms
        isquery(ex) || ex isa LineNumberNode || Core.eval(mod, ex)
    end
    loaded = cpu()
    sigs = Any[signature(mod, ex) for ex in forms if isquery(ex)]
    collect_first && GC.gc()
    world, ready = Base.get_world_counter(), cpu()
    for sig in sigs
        infer(sig, world)
    end
    return [loaded - start, cpu() - ready]
end

# A limit on CPU time, unlike one on the clock, means the same on a busy machine.
# Passing it raises SIGXCPU, which must leave no core file.
const RLIMIT_CPU, RLIMIT_CORE = 0, 4
setrlimit(resource, soft, hard) = ccall(:setrlimit, Cint, (Cint, Ptr{UInt64}), resource, UInt64[soft, hard])
limit = parse(Int, popfirst!(ARGS))
setrlimit(RLIMIT_CORE, 0, 0)
setrlimit(RLIMIT_CPU, limit, 2limit)

measure(WARMUP, true)
load, inference = sum(path -> measure(read(path, String), length(ARGS) == 1), ARGS)
println("{\"load\": $load, \"infer\": $inference}")
