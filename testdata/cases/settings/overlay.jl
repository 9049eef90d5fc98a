# An older release does not evaluate semi-concretely a callee that reaches an overlay.
Base.Experimental.@MethodTable TABLE
tweak(x) = x
Base.Experimental.@overlay TABLE tweak(x) = x
function pair(k, x)
    r = Ref{Any}(k)
    (r[], tweak(x))
end
outer(x) = pair(1, x)
code_typed(outer, (Int,))
