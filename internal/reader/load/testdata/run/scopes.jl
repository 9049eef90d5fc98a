x = 10
shadow() = (x = 1; x)
#> (shadow(), x) ==> (1, 10)
read_then_assign() = (y = x; x = 2; y)
#> read_then_assign() ==> throws UndefVarError
function declared_global()
    global x
    for i in 1:2
        x += i
    end
    (() -> x += 100)()
    x
end
#> declared_global() ==> 113
function inner_global()
    x = 1
    for i in 1:1
        global x = 5
    end
    x
end
#> (inner_global(), x) ==> (1, 5)
function loop_local()
    for i in 1:2
        i == 2 && return @isdefined(kept)
        kept = i
    end
end
#> loop_local() ==> false
function assigned_later()
    for i in 1:3
        last = i
    end
    result = last
    last = 0
    result
end
#> assigned_later() ==> 3
function loop_variable()
    i = 0
    for i in 1:3 end
    j = 0
    for outer j in 1:3 end
    (i, j)
end
#> loop_variable() ==> (0, 3)
function fresh_copies()
    seen = Int[]
    for i in 1:2, j in 1:2
        push!(seen, i)
        i = 0
    end
    seen
end
#> fresh_copies() ==> [1, 1, 2, 2]
function lets(a)
    let a = a + 1, b = a * 2, c
        a += 1
        (a, b, @isdefined(c))
    end, a
end
#> lets(1) ==> ((3, 4, false), 1)
let_function(n) = let down(k) = k == 0 ? 0 : 1 + down(k - 1); down(n) end
#> let_function(4) ==> 4
function explicit_local()
    v = 1
    while true
        local v = 2
        break
    end
    v
end
#> explicit_local() ==> 1
function catch_variable()
    e = 1
    try
        throw(2)
    catch e
    end
    e
end
#> catch_variable() ==> 2
function try_scope()
    try
        inner = 1
    finally
    end
    inner
end
#> try_scope() ==> throws UndefVarError
maybe(flag) = (flag && (v = 1); v)
#> maybe(true) ==> 1
#> maybe(false) ==> throws UndefVarError
function typed(a)
    v::Float64 = a
    w = (v = 2)
    local u::Int8
    u = v
    for i::Float32 in 1:1
        return (v, w, u, i)
    end
end
#> typed(1) ==> (2.0, 2, 2, 1.0f0)
#> typed("a") ==> throws MethodError
narrow(a)::Int8 = a
#> narrow(3.0) ==> 3
#> narrow(300) ==> throws InexactError
early(a)::Float64 = (a > 0 && return 1; 2)
#> (early(1), early(0)) ==> (1.0, 2.0)
reassigned(a::Int) = (a = a / 2; a)
#> reassigned(3) ==> 1.5
static(::Union{Nothing,T}) where {T<:Integer} = @isdefined(T) ? T : :none
#> static(1) ==> Int64
unbound(::T...) where {T} = T
#> unbound() ==> throws UndefVarError
late::Float64 = 0
set_late() = (global late = 2; nothing)
#> (set_late(); late) ==> 2.0
const one_, two_ = 1, 2
const wide::Float64 = 3
const Both{T} = Tuple{T,T}
#> (one_, two_, wide, Both{Int}) ==> (1, 2, 3.0, Tuple{Int64, Int64})
total = 0
for i in 1:3
    global total += i
    hidden = i
end
#> (total, @isdefined(hidden)) ==> (6, false)
if total > 5
    chosen() = :large
else
    chosen() = :small
end
#> chosen() ==> :large
length(::Int) = :mine
#> (length(1), Base.length((1, 2))) ==> (:mine, 2)
const B = Base
#> B.tail((1, 2)) ==> (2,)
by_name(Base) = Base.first
#> by_name(1 => 2) ==> 1
