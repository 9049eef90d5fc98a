abstract type Event end
struct Click <: Event; x::Int; y::Int; end
struct Key <: Event; c::Char; end
struct Tick <: Event end
struct Quit <: Event end
handle(s, e::Click) = (s..., at = (e.x, e.y))
handle(s, e::Key) = merge(s, (text = s.text * e.c,))
handle(s, ::Event) = s
replay(s, es) = foldl(handle, es; init = s)
code(::Click) = 1
code(::Key) = 2
code(::Tick) = 3
code(::Quit) = 4
code_of(e) = code(e)
mutable struct Bus; handlers::Vector{Function}; last; end
emit(b, e) = (b.last = e; foreach(h -> h(e), b.handlers))
on(f, b) = push!(b.handlers, f)
subscribe(b) = on(b) do e; e isa Quit; end
struct Proxy{T}; inner::T; end
Base.getproperty(p::Proxy, s::Symbol) = s === :inner ? getfield(p, 1) : getproperty(getfield(p, 1), s)
px(p) = p.x
has_x(e) = hasproperty(e, :x)
fieldsum(e) = sum(n -> getfield(e, n), fieldnames(typeof(e)))
make(T, args...) = T(args...)
const S0 = NamedTuple{(:text,), Tuple{String}}
code_typed(handle, (S0, Click))
code_typed(handle, (S0, Event))
code_typed(handle, (NamedTuple, Key))
code_typed(replay, (S0, Tuple{Key, Click, Tick}))
code_typed(replay, (S0, Vector{Key}))
code_typed(replay, (S0, Vector{Event}))
code_typed(code_of, (Event,))
code_typed(code_of, (Union{Click, Key, Tick, Quit},))
code_typed(emit, (Bus, Tick))
code_typed(subscribe, (Bus,))
code_typed(px, (Proxy{Click},))
code_typed(px, (Proxy{Proxy{Click}},))
code_typed(px, (Proxy{Key},))
code_typed(px, (Proxy,))
code_typed(has_x, (Click,))
code_typed(has_x, (Event,))
code_typed(fieldsum, (Click,))
code_typed(make, (Type{Click}, Float64, Int8))
code_typed(make, (Type{<:Event},))
code_typed(make, (Type{Proxy}, Real))
