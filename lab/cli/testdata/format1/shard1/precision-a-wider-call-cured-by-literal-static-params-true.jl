# precision: a wider call, cured by literal_static_params=true
# Query relay(::Int64)
#   semi-concrete:  Int64
#   const-prop:     Const(0)
# Replay: inferlab reduce precision-a-wider-call-cured-by-literal-static-params-true.jl --property precision --profile 1.9-dev

adapt(::Val{B}, n) where {B} = n[B]
relay(u) = adapt(Val(1), (0, u))
code_typed(relay, (Int,))
