abstract type Shape end
struct Disc <: Shape; r::Float64; end
struct Box2{T<:Real} <: Shape; w::T; h::T; end
struct Group <: Shape; parts::Vector{Shape}; end
area(d::Disc) = pi * d.r^2
area(b::Box2) = b.w * b.h
area(g::Group) = sum(area, g.parts)
grow(b::Box2, k) = Box2(promote(b.w * k, b.h)...)
largest(v) = v[argmax(map(area, v))]
label(s::Shape) = string(nameof(typeof(s)), " of area ", area(s))
Base.isless(a::Shape, b::Shape) = area(a) < area(b)
biggest(a, b) = max(a, b)
areas(v) = [area(s) for s in v]
discs(v) = filter(s -> s isa Disc, v)
radius(s) = s isa Disc ? s.r : nothing
corners(b) = ((zero(b.w), zero(b.h)), (b.w, b.h))
aspect(b) = b.w / b.h
count_discs(v) = count(s -> s isa Disc, v)
first_disc(v) = findfirst(s -> s isa Disc, v)
code_typed(area, (Shape,))
code_typed(area, (Box2{Int},))
code_typed(area, (Box2{<:Integer},))
code_typed(grow, (Box2{Int}, Float32))
code_typed(grow, (Box2, Int))
code_typed(largest, (Vector{Disc},))
code_typed(label, (Disc,))
code_typed(biggest, (Disc, Box2{Int}))
code_typed(biggest, (Shape, Shape))
code_typed(areas, (Vector{Disc},))
code_typed(areas, (Vector{Shape},))
code_typed(areas, (Tuple{Disc, Box2{Int}},))
code_typed(discs, (Vector{Shape},))
code_typed(radius, (Shape,))
code_typed(corners, (Box2{Float32},))
code_typed(corners, (Box2{<:AbstractFloat},))
code_typed(aspect, (Box2{UInt8},))
code_typed(count_discs, (Vector{Any},))
code_typed(first_disc, (Vector{Shape},))
code_typed(first_disc, (Tuple{Box2{Int}, Disc},))
