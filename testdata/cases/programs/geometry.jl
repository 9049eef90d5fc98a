# Shapes, transforms and intersections.
struct Point{T}
    x::T
    y::T
end
Point(x, y) = Point(promote(x, y)...)
struct Circle{T}
    centre::Point{T}
    radius::T
end
struct Box{T}
    low::Point{T}
    high::Point{T}
end
struct Shifted{S, T}
    shape::S
    by::Point{T}
end
struct Both{A, B}
    a::A
    b::B
end
Base.:-(a::Point, b::Point) = Point(a.x - b.x, a.y - b.y)
Base.:+(a::Point, b::Point) = Point(a.x + b.x, a.y + b.y)
length2(p) = p.x^2 + p.y^2
inside(c::Circle, p) = length2(p - c.centre) <= c.radius^2
inside(b::Box, p) = b.low.x <= p.x <= b.high.x && b.low.y <= p.y <= b.high.y
inside(s::Shifted, p) = inside(s.shape, p - s.by)
inside(s::Both, p) = inside(s.a, p) && inside(s.b, p)
bounds(c::Circle) = Box(c.centre - Point(c.radius, c.radius), c.centre + Point(c.radius, c.radius))
bounds(b::Box) = b
function bounds(s::Shifted)
    b = bounds(s.shape)
    Box(b.low + s.by, b.high + s.by)
end
unit() = Circle(Point(0, 0), 1)
centred(r) = Circle(Point(zero(r), zero(r)), r)
origin_inside() = inside(Shifted(unit(), Point(0.5, 0)), Point(0, 0))
function hit(c, p)
    d = length2(p - c.centre) - c.radius^2
    d > 0 ? nothing : d == 0 ? (p,) : (p, c.centre)
end
function pushed(s, n)
    for i in 1:n
        s = Shifted(s, Point(i, 0))
    end
    s
end
moved_bounds(x) = bounds(Shifted(Shifted(unit(), Point(x, 0)), Point(1, 1)))

code_typed(Point, (Int, Float32))
code_typed(Point, (String, Int))
code_typed(unit, ())
code_typed(centred, (Float64,))
code_typed(origin_inside, ())
code_typed(inside, (Both{Circle{Int}, Box{Float64}}, Point{Float32}))
code_typed(bounds, (Circle{Float32},))
code_typed(hit, (Circle{Int}, Point{Float64}))
code_typed(pushed, (Circle{Int}, Int))
code_typed(moved_bounds, (Float64,))
code_typed(bounds, (Shifted,))
code_typed(length2, (Point{<:Integer},))
code_typed(inside, (Circle{Int}, Point))
