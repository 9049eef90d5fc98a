abstract type Shape end
abstract type Polygon <: Shape end
struct Circle <: Shape end
struct Square <: Polygon end
struct Rect <: Polygon end
struct Point{T} <: Shape; x::T; end
f1(::Vector{Int}, ::Circle) = 1
f1(::Circle, ::Any) = 2
f1(::Circle, ::Any) = 3
code_typed(f1, (Type, Vector{Int},)) #
code_typed(f1, (Type,)) #
code_typed(f1, (Tuple{Vararg{Int}}, Tuple{Vararg{Int}},)) #
code_typed(f1, (Type{<:Real},)) #
code_typed(f1, (Type{<:Real}, Any,)) #
f2(::Any, ::Integer) = 1
f2(::T) where T<:Shape = 2
f2(::Type, ::Integer) = 3
f2(::AbstractVector{<:Real}, ::Type) = 4
code_typed(f2, (Type{Int}, Any,)) # 3
code_typed(f2, (Integer,)) #
code_typed(f2, (Any, Point,)) #
code_typed(f2, (Number, Number,)) # 1
code_typed(f2, (Any, Any,)) # 1 3 4
f3(::Any, ::Tuple{Int,Any}) = 1
f3(::Any, ::Any) = 2
f3(::Tuple{Int,Any}, ::Any) = 3
f3(::Any, ::Tuple{Int,Any}) = 4
code_typed(f3, (AbstractVector{<:Real}, Any,)) # 2* 4
code_typed(f3, (Tuple{Int,Any}, Tuple{Int,Any},)) #
code_typed(f3, (Type, Any,)) # 2* 4
code_typed(f3, (Tuple,)) #
code_typed(f3, (Tuple, Any,)) # 2* 3 4 ambiguous
f4(::Real, ::Any...) = 1
f4(::Tuple{Int,Any}, ::Polygon) = 2
f4(::Tuple{Int,Any}, ::Float64) = 3
f4(::Square, ::Shape) = 4
f4(::T) where T<:Shape = 5
f4(::Polygon, ::Tuple{Int,Any}) = 6
f4(::Float64, ::Shape) = 7
f4(::Tuple{Int,Any}, ::Float64) = 8
code_typed(f4, (Any, Float64,)) # 1 8
code_typed(f4, (Square,)) # 5*
code_typed(f4, (Any, Polygon,)) # 1 2 4 7 too-many
code_typed(f4, (Tuple{Int,Any},)) #
code_typed(f4, (Float64, Bool,)) # 1*
f5(::Bool) = 1
f5(::Nothing, ::Bool) = 2
code_typed(f5, (Type{<:Real}, Bool,)) #
code_typed(f5, (Bool, Nothing,)) #
code_typed(f5, (Number, Tuple{Any,Real},)) #
code_typed(f5, (AbstractVector{<:Real}, Bool,)) #
code_typed(f5, (Nothing,)) #
f6(::Type{<:Real}) = 1
f6(::Type{<:Real}, ::Any) = 2
f6(::AbstractVector{<:Real}, ::Type{<:Real}) = 3
f6(::Type{<:Real}, ::Tuple{Any,Real}) = 4
f6(::Point{T}, ::T) where T = 5
f6(::AbstractVector{<:Real}, ::Type{<:Real}) = 6
f6(::Tuple{Any,Real}, ::Type{<:Real}) = 7
f6(::AbstractVector{<:Real}, ::Type{<:Real}) = 8
code_typed(f6, (Tuple{Vararg{Int}}, Type{<:Real},)) # 7
code_typed(f6, (Type{<:Shape}, Any,)) # 2 4
code_typed(f6, (Type{<:Real}, Any,)) # 2* 4
code_typed(f6, (Tuple{Any,Real},)) #
code_typed(f6, (Tuple{Any,Real}, Type{Int},)) # 7*
f7(::Shape, ::Float64) = 1
f7(::Point{<:Real}, ::Any) = 2
code_typed(f7, (Float64, Float64,)) #
code_typed(f7, (Any, Float64,)) # 1 ambiguous
code_typed(f7, (Polygon, Point{<:Real},)) #
code_typed(f7, (Any, Shape,)) # 2
code_typed(f7, (Point{<:Real},)) #
f8(::Real, ::Tuple) = 1
f8(::Type, ::Type{Int}) = 2
f8(::Type, ::Tuple) = 3
f8(::Tuple, ::Type{Int}) = 4
code_typed(f8, (Tuple, Any,)) # 4
code_typed(f8, (Any, Any,)) # 1 2 3 4 too-many
code_typed(f8, (Type,)) #
code_typed(f8, (Type,)) #
code_typed(f8, (Real,)) #
f9(::Any, ::Tuple) = 1
f9(::Point{T}, ::T) where T = 2
f9(::Any, ::Any) = 3
f9(::Tuple, ::Any) = 4
f9(::Tuple, ::Real) = 5
f9(::Real) = 6
f9(::Any, ::Type) = 7
code_typed(f9, (Real, Real,)) # 3*
code_typed(f9, (Any,)) # 6
code_typed(f9, (Polygon, Any,)) # 1 3* 7
code_typed(f9, (Polygon, Polygon,)) # 3*
code_typed(f9, (Polygon,)) #
f10(::Any, ::Any) = 1
f10(::Type{T}, ::T) where T = 2
f10(::Polygon, ::AbstractVector{<:Real}) = 3
code_typed(f10, (Any, DataType,)) # 1* 2
code_typed(f10, (Type,)) #
code_typed(f10, (Type, Any,)) # 1* 2
code_typed(f10, (AbstractVector{<:Real}, Polygon,)) # 1*
code_typed(f10, (Any, DataType,)) # 1* 2
f11(::Any, ::Any) = 1
f11(::Shape, ::Type{Int}) = 2
f11(::Shape, ::Any) = 3
f11(::Any...) = 4
f11(::Integer, ::Any) = 5
code_typed(f11, (Rect, Any,)) # 2 3*
code_typed(f11, (Any,)) # 4*
code_typed(f11, (Tuple{Vararg{Int}},)) # 4*
code_typed(f11, (Shape,)) # 4*
code_typed(f11, (Shape,)) # 4*
f12(::Rect, ::Point{<:Real}) = 1
f12(::Int...) = 2
f12(::Real, ::Real) = 3
code_typed(f12, (Point{<:Real}, Integer,)) #
code_typed(f12, (Real, Integer,)) # 2 3*
code_typed(f12, (Polygon, Real,)) #
code_typed(f12, (Point{<:Real},)) #
code_typed(f12, (Real,)) # 2
f13(::Real) = 1
f13(::Square) = 2
f13(::Real, ::Vector) = 3
f13(::Int...) = 4
f13(::Square, ::Vector) = 5
f13(::Real, ::Any) = 6
code_typed(f13, (Any, Square,)) # 6
code_typed(f13, (Circle, Vector,)) #
code_typed(f13, (Real, Real,)) # 4 6*
code_typed(f13, (Square, Real,)) #
code_typed(f13, (Vector,)) #
f14(::Any...) = 1
f14(::Nothing) = 2
f14(::Point{T}, ::T) where T = 3
f14(::Type{<:Shape}) = 4
f14(::Shape, ::Shape) = 5
code_typed(f14, (Shape, Any,)) # 1* 3 5 ambiguous
code_typed(f14, (Type{<:Shape}, Nothing,)) # 1*
code_typed(f14, (Type{<:Shape},)) # 4*
code_typed(f14, (AbstractVector{<:Real}, Tuple,)) # 1*
code_typed(f14, (AbstractVector{<:Real}, Type{<:Shape},)) # 1*
f15(::Type{T}, ::T) where T = 1
f15(::Type{T}, ::T) where T = 2
f15(::Tuple{Any,Real}, ::Any) = 3
f15(::Tuple{Any,Real}, ::Tuple{Any,Real}) = 4
f15(::Point{Int}, ::Any) = 5
code_typed(f15, (Tuple{Any,Real}, Any,)) # 3* 4
code_typed(f15, (Tuple{Any,Real},)) #
code_typed(f15, (Tuple{Any,Real}, Point{Int},)) # 3*
code_typed(f15, (Any,)) #
code_typed(f15, (Type{<:Shape}, Any,)) # 1 2
f16(::Int...) = 1
f16(::Integer, ::Vector) = 2
f16(::Real, ::Any...) = 3
f16(::Vector, ::Any) = 4
f16(::Any, ::Type{<:Shape}) = 5
f16(::Vector{Int}, ::Any) = 6
code_typed(f16, (Any, Integer,)) # 1 3 4 6 too-many
code_typed(f16, (Square, Type{<:Shape},)) # 5*
code_typed(f16, (Vector, Vector{Int},)) # 4* 6
code_typed(f16, (Any,)) # 1 3
code_typed(f16, (Any, Integer,)) # 1 3 4 6 too-many
f17(::Int...) = 1
f17(::DataType, ::Real) = 2
f17(::Real, ::Any...) = 3
code_typed(f17, (Number,)) # 1 3
code_typed(f17, (Type{<:Shape}, Type{<:Shape},)) #
code_typed(f17, (DataType, Number,)) # 2
code_typed(f17, (Vector, Real,)) #
code_typed(f17, (Number, Point,)) # 3
f18(::Tuple{Any,Real}) = 1
f18(::Bool, ::Any) = 2
f18(::Real, ::Any...) = 3
f18(::Type{T}, ::T) where T = 4
f18(::Any) = 5
code_typed(f18, (Bool,)) # 3*
code_typed(f18, (Any,)) # 1 3 5*
code_typed(f18, (Point, Point,)) #
code_typed(f18, (Union{Int,Circle}, Rect,)) # 3
code_typed(f18, (Any,)) # 1 3 5*
f19(::Any, ::Vector) = 1
f19(::Any...) = 2
f19(::Tuple{Int,Any}) = 3
code_typed(f19, (Type{Int},)) # 2*
code_typed(f19, (Type, Vector,)) # 1*
code_typed(f19, (Any, Type{Int},)) # 2*
code_typed(f19, (Any, Square,)) # 2*
code_typed(f19, (Union{Square,Rect}, Union{Int,Circle},)) # 2*
f20(::Any) = 1
f20(::Rect, ::Tuple{Vararg{Int}}) = 2
f20(::Any, ::Rect) = 3
f20(::Real, ::Any...) = 4
f20(::Type{<:Shape}, ::Any) = 5
code_typed(f20, (Type{<:Shape}, Any,)) # 5* ambiguous
code_typed(f20, (Point{Int}, Rect,)) # 3*
code_typed(f20, (Union{Int,Circle}, Rect,)) # 3* ambiguous
code_typed(f20, (Type{<:Shape}, Union{Int,Circle},)) # 5*
code_typed(f20, (Point{Int}, Union{Int,Circle},)) #
f21(::Type{<:Real}) = 1
f21(::Number, ::Point{<:Real}) = 2
code_typed(f21, (Tuple{Int,Any}, Type{<:Real},)) #
code_typed(f21, (Any, Vector{Int},)) #
code_typed(f21, (Point{<:Real}, Number,)) #
code_typed(f21, (Vector{Int}, Any,)) #
code_typed(f21, (Rect, Number,)) #
f22(::Any) = 1
f22(::Polygon, ::Any) = 2
f22(::Real) = 3
f22(::Real, ::Any) = 4
f22(::Square, ::Real) = 5
f22(::Nothing, ::Square) = 6
code_typed(f22, (Polygon, Bool,)) # 2* 5
code_typed(f22, (Any, Circle,)) # 2 4
code_typed(f22, (Real, Any,)) # 4*
code_typed(f22, (Any, Polygon,)) # 2 4 6
code_typed(f22, (Polygon, Type{Int},)) # 2*
f23(::Type{T}, ::T) where T = 1
f23(::Point{<:Real}, ::Any) = 2
f23(::Int, ::Int) = 3
f23(::Point{<:Real}) = 4
f23(::Int) = 5
f23(::Any) = 6
f23(::Int, ::Any) = 7
code_typed(f23, (Any, Any,)) # 1 2 3 7 too-many
code_typed(f23, (Point{<:Real},)) # 4*
code_typed(f23, (Int,)) # 5*
code_typed(f23, (Int, Any,)) # 3 7*
code_typed(f23, (Union{Square,Rect}, Union{Square,Rect},)) #
f24(::Real, ::Real) = 1
f24(::Tuple{Any,Real}, ::Int) = 2
code_typed(f24, (Tuple{Any,Real}, Point,)) #
code_typed(f24, (Point{<:Real}, Tuple{Any,Real},)) #
code_typed(f24, (Tuple{Any,Real}, Tuple{Int,Any},)) #
code_typed(f24, (Point, Tuple{Any,Real},)) #
code_typed(f24, (Point{<:Real}, Real,)) #
f25(::Point{T}, ::T) where T = 1
f25(::Bool, ::Bool) = 2
f25(::Type{T}, ::T) where T = 3
f25(::Bool) = 4
f25(::Integer, ::Bool) = 5
f25(::Integer, ::Any) = 6
f25(::Point, ::Integer) = 7
code_typed(f25, (Integer, Real,)) # 2 5 6*
code_typed(f25, (Integer, Shape,)) # 6*
code_typed(f25, (Point{Int}, Bool,)) # 7*
code_typed(f25, (Integer, Circle,)) # 6*
code_typed(f25, (Any,)) # 4
f26(::Point{T}, ::T) where T = 1
f26(::Int...) = 2
f26(::Real, ::Real) = 3
f26(::Real, ::Real) = 4
f26(::Rect, ::Real) = 5
f26(::Real, ::Any) = 6
f26(::Rect) = 7
code_typed(f26, (Rect, Tuple{Vararg{Int}},)) #
code_typed(f26, (Vector, Tuple{Vararg{Int}},)) #
code_typed(f26, (Any, Vector,)) # 1 6
code_typed(f26, (Real,)) # 2
code_typed(f26, (Integer, Rect,)) # 6*
f27(::DataType, ::Vector) = 1
f27(::T, ::T) where T<:Real = 2
f27(::Any, ::Union{Square,Rect}) = 3
f27(::Any...) = 4
code_typed(f27, (Union{Square,Rect}, DataType,)) # 4*
code_typed(f27, (DataType, Vector,)) # 1*
code_typed(f27, (Vector, Union{Square,Rect},)) # 3*
code_typed(f27, (DataType, Union{Square,Rect},)) # 3*
code_typed(f27, (Vector, Point,)) # 4*
f28(::Int...) = 1
f28(::Type, ::Any) = 2
code_typed(f28, (Float64, Type{<:Real},)) #
code_typed(f28, (Float64,)) #
code_typed(f28, (Number, Number,)) # 1
code_typed(f28, (Type{<:Real},)) #
code_typed(f28, (Any, Type,)) # 2
f29(::Rect, ::Any) = 1
f29(::Type{Int}, ::Shape) = 2
f29(::Shape, ::Type{Int}) = 3
f29(::Rect, ::Type{Int}) = 4
f29(::Shape, ::Any) = 5
f29(::T, ::T) where T<:Real = 6
f29(::Any, ::Shape) = 7
f29(::Type{Int}) = 8
code_typed(f29, (Rect, Polygon,)) #
code_typed(f29, (Polygon, Polygon,)) # ambiguous
code_typed(f29, (Type{Int}, Rect,)) # 2*
code_typed(f29, (Rect, Rect,)) #
code_typed(f29, (Union{Square,Rect}, Shape,)) # ambiguous
f30(::Tuple{Int,Any}, ::Tuple{Int,Any}) = 1
f30(::Any, ::Tuple{Int,Any}) = 2
code_typed(f30, (Tuple, Tuple{Vararg{Int}},)) # 1 2
code_typed(f30, (Tuple, Any,)) # 1 2
code_typed(f30, (Point{<:Real},)) #
code_typed(f30, (Any,)) #
code_typed(f30, (Bool,)) #
f31(::Any, ::Tuple{Any,Real}) = 1
f31(::Vector{Int}) = 2
f31(::Type{T}, ::T) where T = 3
f31(::Any, ::Type{Int}) = 4
code_typed(f31, (Any, Type{Int},)) # 4* ambiguous
code_typed(f31, (Vector{Int}, Type{Int},)) # 4*
code_typed(f31, (Vector{Int}, Shape,)) #
code_typed(f31, (Tuple{Vararg{Int}}, Any,)) # 1 4
code_typed(f31, (Tuple{Any,Real},)) #
f32(::Any, ::Number) = 1
f32(::Vector{Int}, ::Any) = 2
f32(::Real, ::Any...) = 3
f32(::Vector{Int}) = 4
f32(::Type{Int}, ::Any) = 5
f32(::T, ::T) where T<:Real = 6
f32(::Type{Int}, ::Type{Int}) = 7
f32(::Vector{Int}) = 8
code_typed(f32, (Real, Polygon,)) # 3*
code_typed(f32, (Rect, Real,)) # 1*
code_typed(f32, (AbstractVector{<:Real}, Polygon,)) # 2
code_typed(f32, (Polygon, Any,)) # 1
code_typed(f32, (Polygon, Int,)) # 1*
f33(::Circle, ::Shape) = 1
f33(::Any) = 2
f33(::Circle, ::Circle) = 3
f33(::Shape) = 4
f33(::Any, ::Any) = 5
f33(::Shape, ::Any) = 6
f33(::Tuple{Int,Any}, ::Rect) = 7
code_typed(f33, (Shape, Shape,)) # 1 3 6*
code_typed(f33, (Rect,)) # 4*
code_typed(f33, (Circle, DataType,)) # 6*
code_typed(f33, (Circle, Tuple{Int,Any},)) # 6*
code_typed(f33, (Circle, Circle,)) # 3*
f34(::Bool, ::Nothing) = 1
f34(::Bool, ::Any) = 2
f34(::Float64, ::Float64) = 3
f34(::Any, ::Bool) = 4
f34(::Float64, ::Any) = 5
f34(::Point{T}, ::T) where T = 6
code_typed(f34, (Nothing,)) #
code_typed(f34, (Float64, Float64,)) # 3*
code_typed(f34, (Any, Nothing,)) # 1 5 6
code_typed(f34, (Float64,)) #
code_typed(f34, (Any, Circle,)) # 2 5 6
f35(::Number, ::Polygon) = 1
f35(::Type{<:Real}, ::Type{<:Real}) = 2
f35(::Polygon, ::Type{<:Real}) = 3
f35(::Type{<:Real}) = 4
f35(::Type{<:Real}) = 5
f35(::Polygon, ::Any) = 6
code_typed(f35, (Type{<:Real}, Square,)) #
code_typed(f35, (Polygon, Any,)) # 3 6*
code_typed(f35, (Number, Number,)) #
code_typed(f35, (Polygon,)) #
code_typed(f35, (Polygon, Polygon,)) # 6*
f36(::Tuple{Any,Real}, ::Polygon) = 1
f36(::Real, ::Any...) = 2
f36(::Any...) = 3
f36(::Integer, ::Tuple{Any,Real}) = 4
f36(::Any...) = 5
f36(::Any, ::Tuple{Any,Real}) = 6
f36(::Any, ::Tuple{Any,Real}) = 7
f36(::Polygon) = 8
code_typed(f36, (Polygon, Polygon,)) # 5*
code_typed(f36, (Any, Point,)) # 2 5*
code_typed(f36, (Any, Any,)) # 1 2 4 5* 7 ambiguous too-many
code_typed(f36, (Any,)) # 2 5* 8
code_typed(f36, (Tuple{Any,Real}, Integer,)) # 5*
f37(::Any...) = 1
f37(::Circle, ::Vector{Int}) = 2
f37(::Vector{Int}, ::Any) = 3
f37(::Any, ::Point{<:Real}) = 4
code_typed(f37, (Vector{Int}, Rect,)) # 3*
code_typed(f37, (Circle, Any,)) # 1* 2 4
code_typed(f37, (Any, Integer,)) # 1* 3
code_typed(f37, (Union{Square,Rect}, Union{Square,Rect},)) # 1*
code_typed(f37, (Union{Square,Rect}, Any,)) # 1* 4
f38(::Real, ::Any...) = 1
f38(::Int, ::DataType) = 2
f38(::Int...) = 3
code_typed(f38, (Any, Vector{Int},)) # 1
code_typed(f38, (Shape, DataType,)) #
code_typed(f38, (DataType, DataType,)) #
code_typed(f38, (Shape, DataType,)) #
code_typed(f38, (Int, Union{Int,Circle},)) # 1* 3
f39(::Tuple{Vararg{Int}}) = 1
f39(::Rect, ::Any) = 2
f39(::Any, ::Rect) = 3
f39(::Real, ::Number) = 4
f39(::T) where T<:Shape = 5
f39(::Any, ::Number) = 6
f39(::Tuple{Vararg{Int}}) = 7
code_typed(f39, (Real, Real,)) # 4*
code_typed(f39, (Tuple{Vararg{Int}}, Any,)) # 3 6
code_typed(f39, (Point, Any,)) # 3 6
code_typed(f39, (Rect,)) # 5*
code_typed(f39, (Real,)) #
f40(::Any...) = 1
f40(::Vector{Int}, ::Bool) = 2
f40(::Vector) = 3
f40(::Any, ::Number) = 4
f40(::Number, ::Number) = 5
code_typed(f40, (Vector,)) # 3*
code_typed(f40, (Square, Number,)) # 4*
code_typed(f40, (Type,)) # 1*
code_typed(f40, (Bool, Vector{Int},)) # 1*
code_typed(f40, (Any, Type,)) # 1*
f41(::Point, ::Float64) = 1
f41(::Real, ::Any...) = 2
f41(::Tuple{Any,Real}, ::Float64) = 3
f41(::Point{T}, ::T) where T = 4
f41(::Point, ::Tuple{Any,Real}) = 5
f41(::Any, ::Polygon) = 6
code_typed(f41, (Polygon, Float64,)) #
code_typed(f41, (Bool, Bool,)) # 2*
code_typed(f41, (Circle,)) #
code_typed(f41, (Tuple{Any,Real}, Any,)) # 3 6
code_typed(f41, (Number, Polygon,)) # 6* ambiguous
f42(::Type{T}, ::T) where T = 1
f42(::Point{<:Real}, ::Any) = 2
f42(::Any, ::Point{<:Real}) = 3
f42(::Real, ::Any...) = 4
code_typed(f42, (Any, Point{<:Real},)) # 3* ambiguous
code_typed(f42, (Point{<:Real},)) #
code_typed(f42, (Rect, Any,)) # 3
code_typed(f42, (Any, Point{<:Real},)) # 3* ambiguous
code_typed(f42, (Type,)) #
f43(::Any, ::Tuple) = 1
f43(::Bool, ::Type{<:Real}) = 2
f43(::Any, ::Number) = 3
f43(::Any, ::Bool) = 4
f43(::Tuple, ::Type{<:Real}) = 5
f43(::Bool, ::Any) = 6
f43(::Any, ::Bool) = 7
f43(::Bool) = 8
code_typed(f43, (Tuple,)) #
code_typed(f43, (Any, Any,)) # 1 2 3 5 6 7 ambiguous too-many
code_typed(f43, (Any, Float64,)) # 3* ambiguous
code_typed(f43, (Bool, Any,)) # 2 6* ambiguous
code_typed(f43, (Type{<:Real},)) #
f44(::Circle, ::Rect) = 1
f44(::Float64, ::Circle) = 2
f44(::Any) = 3
f44(::Float64, ::Float64) = 4
f44(::Float64, ::Float64) = 5
f44(::Union{Int,Circle}, ::Circle) = 6
f44(::Float64, ::Circle) = 7
code_typed(f44, (Real, Float64,)) # 5
code_typed(f44, (Circle, Any,)) # 1 6
code_typed(f44, (Union{Int,Circle},)) # 3*
code_typed(f44, (Square, Circle,)) #
code_typed(f44, (Rect, Union{Int,Circle},)) #
f45(::Union{Square,Rect}) = 1
f45(::Union{Square,Rect}, ::Vector{Int}) = 2
f45(::Any) = 3
f45(::Any, ::Vector{Int}) = 4
f45(::Any, ::Float64) = 5
f45(::Float64) = 6
f45(::Vector{Int}, ::Square) = 7
f45(::Float64) = 8
code_typed(f45, (Vector{Int}, Vector{Int},)) # 4*
code_typed(f45, (Integer, Any,)) # 4 5
code_typed(f45, (Any, Union{Square,Rect},)) # 7
code_typed(f45, (Vector{Int}, Square,)) # 7*
code_typed(f45, (Vector{Int}, Float64,)) # 5*
f46(::Vector, ::Rect) = 1
f46(::Rect, ::Vector) = 2
f46(::Shape, ::Rect) = 3
f46(::Tuple) = 4
f46(::Vector) = 5
f46(::Shape, ::Vector) = 6
f46(::Int...) = 7
code_typed(f46, (Rect, Tuple,)) #
code_typed(f46, (Any,)) # 4 5 7
code_typed(f46, (Tuple, Rect,)) #
code_typed(f46, (Int, Shape,)) #
code_typed(f46, (Rect,)) #
f47(::Point{Int}, ::Float64) = 1
f47(::Type{T}, ::T) where T = 2
f47(::Point{Int}, ::Point{Int}) = 3
code_typed(f47, (Nothing, Nothing,)) #
code_typed(f47, (Float64,)) #
code_typed(f47, (Point{Int}, Float64,)) # 1*
code_typed(f47, (Float64, Float64,)) #
code_typed(f47, (DataType,)) #
f48(::Number, ::Any) = 1
f48(::Any, ::Any) = 2
f48(::Integer, ::Int) = 3
f48(::Any, ::Type{<:Shape}) = 4
code_typed(f48, (Type{<:Shape}, Int,)) # 2*
code_typed(f48, (Any, Type{<:Shape},)) # 4* ambiguous
code_typed(f48, (Number, Int,)) # 1* 3
code_typed(f48, (Integer, Integer,)) # 1* 3
code_typed(f48, (Rect, Float64,)) # 2*
f49(::Point{<:Real}) = 1
f49(::Point{<:Real}, ::Type{<:Real}) = 2
f49(::Any) = 3
f49(::Type{<:Real}, ::Point{<:Real}) = 4
f49(::Rect, ::Rect) = 5
code_typed(f49, (Square, Type{<:Real},)) #
code_typed(f49, (Type{<:Real}, Type{<:Real},)) #
code_typed(f49, (Type{<:Real},)) # 3*
code_typed(f49, (Point{<:Real}, Any,)) # 2
code_typed(f49, (Rect, Point{<:Real},)) #
f50(::Any) = 1
f50(::Point, ::Point) = 2
code_typed(f50, (Shape, Point{<:Real},)) # 2
code_typed(f50, (Shape, Any,)) # 2
code_typed(f50, (Point{<:Real}, Point,)) # 2*
code_typed(f50, (Any, Vector,)) #
code_typed(f50, (Any, Shape,)) # 2
f51(::Tuple{Vararg{Int}}, ::Type{Int}) = 1
f51(::Any, ::Type{Int}) = 2
f51(::Float64) = 3
f51(::Type{Int}, ::Any) = 4
f51(::Tuple{Vararg{Int}}, ::Any) = 5
f51(::Type{Int}) = 6
code_typed(f51, (Tuple{Vararg{Int}}, Any,)) # 1 5*
code_typed(f51, (Tuple{Int,Any}, Any,)) # 1 2 5 ambiguous
code_typed(f51, (Nothing, Type{Int},)) # 2*
code_typed(f51, (Any, Tuple{Vararg{Int}},)) # 4 5
code_typed(f51, (Type{Int},)) # 6*
f52(::Real, ::Real) = 1
f52(::Point, ::Tuple{Int,Any}) = 2
f52(::Int...) = 3
code_typed(f52, (Real,)) # 3
code_typed(f52, (Union{Int,Circle}, Tuple{Int,Any},)) #
code_typed(f52, (Any, Type{Int},)) #
code_typed(f52, (Type{Int}, Real,)) #
code_typed(f52, (Tuple{Int,Any}, Real,)) #
f53(::Any, ::Type{Int}) = 1
f53(::Any, ::Any) = 2
f53(::Int...) = 3
f53(::Type{Int}) = 4
code_typed(f53, (Tuple, Type{Int},)) # 1*
code_typed(f53, (AbstractVector{<:Real},)) #
code_typed(f53, (Any,)) # 3 4
code_typed(f53, (AbstractVector{<:Real}, Any,)) # 1 2*
code_typed(f53, (Circle, Type{<:Real},)) # 1 2*
f54(::Any) = 1
f54(::Any, ::Any) = 2
f54(::Real, ::Any...) = 3
f54(::Point{<:Real}) = 4
code_typed(f54, (Any, Circle,)) # 2* 3
code_typed(f54, (Real, Real,)) # 3*
code_typed(f54, (Point{<:Real}, Any,)) # 2*
code_typed(f54, (Type{Int},)) # 1*
code_typed(f54, (Circle,)) # 1*
f55(::Float64, ::Union{Square,Rect}) = 1
f55(::Number) = 2
f55(::Real, ::Any...) = 3
f55(::Number, ::Number) = 4
f55(::Any...) = 5
f55(::Number, ::Any) = 6
f55(::Any) = 7
f55(::T, ::T) where T<:Real = 8
code_typed(f55, (Union{Square,Rect}, Polygon,)) # 5*
code_typed(f55, (Any,)) # 2 3 7*
code_typed(f55, (Union{Square,Rect}, Type{<:Real},)) # 5*
code_typed(f55, (Union{Square,Rect}, Float64,)) # 5*
code_typed(f55, (Point{Int},)) # 7*
f56(::Any, ::Tuple{Int,Any}) = 1
f56(::Any) = 2
code_typed(f56, (Tuple{Int,Any}, DataType,)) #
code_typed(f56, (Point, Tuple{Int,Any},)) # 1*
code_typed(f56, (Type, DataType,)) #
code_typed(f56, (Point,)) # 2*
code_typed(f56, (Point,)) # 2*
f57(::Type) = 1
f57(::Type, ::Type) = 2
f57(::Circle, ::Tuple) = 3
f57(::Type, ::Type) = 4
f57(::Any, ::Float64) = 5
f57(::Type, ::Any) = 6
f57(::Any, ::Type) = 7
f57(::Circle) = 8
code_typed(f57, (Circle,)) # 8*
code_typed(f57, (AbstractVector{<:Real},)) #
code_typed(f57, (Circle, Any,)) # 3 5 7
code_typed(f57, (Any, Any,)) # 3 4 5 6 7 ambiguous too-many
code_typed(f57, (AbstractVector{<:Real}, Type,)) # 7*
f58(::Rect) = 1
f58(::Rect, ::Point) = 2
f58(::Vector, ::Any) = 3
code_typed(f58, (Union{Int,Circle}, Any,)) #
code_typed(f58, (Point, Point,)) #
code_typed(f58, (Union{Int,Circle}, Union{Int,Circle},)) #
code_typed(f58, (Any, Union{Int,Circle},)) # 3
code_typed(f58, (Any,)) # 1
f59(::Any, ::Any) = 1
f59(::Any) = 2
code_typed(f59, (Bool, Bool,)) # 1*
code_typed(f59, (Float64,)) # 2*
code_typed(f59, (Shape, Union{Square,Rect},)) # 1*
code_typed(f59, (Bool,)) # 2*
code_typed(f59, (Nothing, Float64,)) # 1*
f60(::Any, ::Any) = 1
f60(::Any, ::Any) = 2
f60(::Int, ::Bool) = 3
f60(::Point{T}, ::T) where T = 4
f60(::Int) = 5
code_typed(f60, (Shape, Any,)) # 2* 4
code_typed(f60, (Any, Int,)) # 2* 4
code_typed(f60, (Any, Any,)) # 2* 3 4
code_typed(f60, (Union{Square,Rect}, DataType,)) # 2*
code_typed(f60, (Any,)) # 5
f61(::Real, ::Any...) = 1
f61(::Any, ::Any) = 2
f61(::Square) = 3
f61(::Integer, ::Integer) = 4
code_typed(f61, (DataType, AbstractVector{<:Real},)) # 2*
code_typed(f61, (Square, Square,)) # 2*
code_typed(f61, (Any, AbstractVector{<:Real},)) # 1 2*
code_typed(f61, (AbstractVector{<:Real}, Square,)) # 2*
code_typed(f61, (AbstractVector{<:Real},)) #
f62(::Real, ::Real) = 1
f62(::Union{Square,Rect}) = 2
f62(::T, ::T) where T = 3
f62(::Union{Square,Rect}, ::Any) = 4
f62(::Any, ::Real) = 5
code_typed(f62, (Union{Square,Rect}, Any,)) # 4* ambiguous
code_typed(f62, (Any, Any,)) # 1 3 4 5 ambiguous too-many
code_typed(f62, (Union{Square,Rect}, Any,)) # 4* ambiguous
code_typed(f62, (Type, Any,)) # 3 5 ambiguous
code_typed(f62, (Int, Any,)) # 1
f63(::Float64) = 1
f63(::Any) = 2
f63(::Float64) = 3
code_typed(f63, (Tuple{Int,Any}, Float64,)) #
code_typed(f63, (Point, Union{Square,Rect},)) #
code_typed(f63, (Point, Tuple{Int,Any},)) #
code_typed(f63, (Integer,)) # 2*
code_typed(f63, (Float64, Integer,)) #
f64(::Shape, ::Union{Int,Circle}) = 1
f64(::Any, ::Any) = 2
f64(::Type{Int}, ::Union{Int,Circle}) = 3
f64(::Int...) = 4
f64(::T, ::T) where T<:Real = 5
f64(::Shape) = 6
f64(::Shape, ::Type{Int}) = 7
f64(::Any, ::Any) = 8
code_typed(f64, (Any,)) # 4 6
code_typed(f64, (Any, Union{Int,Circle},)) # 1 3 4 8* too-many
code_typed(f64, (Type{Int}, Type{Int},)) # 8*
code_typed(f64, (Shape, Type{Int},)) # 7*
code_typed(f64, (Any, Any,)) # 1 3 4 5 7 8* too-many
f65(::Real, ::Any...) = 1
f65(::Polygon, ::Any) = 2
f65(::Any, ::Polygon) = 3
f65(::Int...) = 4
f65(::Any, ::Polygon) = 5
f65(::Int, ::Float64) = 6
f65(::Union{Int,Circle}, ::Float64) = 7
code_typed(f65, (Any, AbstractVector{<:Real},)) # 1 2
code_typed(f65, (DataType,)) #
code_typed(f65, (Polygon,)) #
code_typed(f65, (Any, Tuple{Vararg{Int}},)) # 1 2
code_typed(f65, (Any,)) # 1 4
f66(::Shape, ::Tuple{Any,Real}) = 1
f66(::Tuple{Int,Any}, ::Tuple{Any,Real}) = 2
f66(::Tuple{Int,Any}) = 3
code_typed(f66, (Integer, Any,)) #
code_typed(f66, (Shape, Shape,)) #
code_typed(f66, (Tuple{Int,Any}, Tuple{Any,Real},)) # 2*
code_typed(f66, (Shape, Int,)) #
code_typed(f66, (Shape,)) #
f67(::Type{Int}, ::Type{<:Shape}) = 1
f67(::Type{T}, ::T) where T = 2
f67(::Type{Int}) = 3
f67(::Type{<:Shape}, ::Tuple{Any,Real}) = 4
code_typed(f67, (Point{Int}, Type{Int},)) #
code_typed(f67, (Point{Int}, Integer,)) #
code_typed(f67, (Type{<:Shape}, Type{<:Shape},)) #
code_typed(f67, (Type{Int}, Type{Int},)) #
code_typed(f67, (Any, Type{Int},)) # 2
f68(::Point{Int}) = 1
f68(::Type{<:Real}, ::Type{<:Real}) = 2
f68(::Any, ::Any) = 3
f68(::T, ::T) where T<:Real = 4
f68(::Type{<:Real}) = 5
f68(::Type{<:Real}, ::Circle) = 6
f68(::Tuple{Any,Real}, ::Any) = 7
f68(::Circle, ::Circle) = 8
code_typed(f68, (Tuple{Any,Real},)) #
code_typed(f68, (Any,)) # 1 5
code_typed(f68, (Tuple{Any,Real}, Type{<:Real},)) # 7*
code_typed(f68, (Tuple{Any,Real}, Any,)) # 7*
code_typed(f68, (Tuple{Any,Real}, Circle,)) # 7*
f69(::Any) = 1
f69(::T, ::T) where T<:Real = 2
f69(::Point{Int}, ::Tuple{Vararg{Int}}) = 3
f69(::Point{T}, ::T) where T = 4
code_typed(f69, (Any, DataType,)) # 4
code_typed(f69, (Any, Bool,)) # 2 4
code_typed(f69, (Int,)) # 1*
code_typed(f69, (Tuple{Vararg{Int}},)) # 1*
code_typed(f69, (Nothing,)) # 1*
f70(::Any, ::Any) = 1
f70(::Type{Int}, ::Vector) = 2
f70(::Point{Int}, ::Point{<:Real}) = 3
f70(::Point{Int}) = 4
code_typed(f70, (Any,)) # 4
code_typed(f70, (Tuple{Any,Real}, Vector,)) # 1*
code_typed(f70, (Point{Int}, Point{Int},)) # 3*
code_typed(f70, (Any,)) # 4
code_typed(f70, (Point{Int}, Number,)) # 1*
f71(::Type{T}, ::T) where T = 1
f71(::Point) = 2
f71(::Any, ::Type{<:Real}) = 3
f71(::Union{Square,Rect}, ::Any) = 4
f71(::Union{Square,Rect}, ::Any) = 5
code_typed(f71, (Union{Square,Rect}, Square,)) # 5*
code_typed(f71, (Square, Square,)) # 5*
code_typed(f71, (Point,)) # 2*
code_typed(f71, (Union{Int,Circle},)) #
code_typed(f71, (Union{Square,Rect}, Square,)) # 5*
f72(::Number, ::Tuple{Any,Real}) = 1
f72(::Circle, ::Number) = 2
f72(::Number) = 3
f72(::Number, ::Any) = 4
f72(::Number, ::Tuple{Any,Real}) = 5
code_typed(f72, (Number,)) # 3*
code_typed(f72, (Number,)) # 3*
code_typed(f72, (Number, Tuple{Vararg{Int}},)) # 4* 5
code_typed(f72, (Circle,)) #
code_typed(f72, (Integer, Tuple{Vararg{Int}},)) # 4* 5
f73(::T, ::T) where T<:Real = 1
f73(::Real, ::Bool) = 2
f73(::Bool, ::Any) = 3
f73(::Bool, ::Real) = 4
f73(::Number, ::Any) = 5
f73(::Nothing, ::Real) = 6
f73(::T, ::T) where T<:Real = 7
f73(::Number) = 8
code_typed(f73, (Any,)) # 8
code_typed(f73, (Nothing,)) #
code_typed(f73, (Circle,)) #
code_typed(f73, (Real, Bool,)) # 2* ambiguous
code_typed(f73, (Any, Tuple{Any,Real},)) # 3 5
f74(::Any, ::Any) = 1
f74(::T, ::T) where T<:Real = 2
f74(::Any) = 3
f74(::T, ::T) where T<:Real = 4
code_typed(f74, (Any, Integer,)) # 1* 4
code_typed(f74, (Shape, Shape,)) # 1*
code_typed(f74, (Any, Point,)) # 1*
code_typed(f74, (Point, Vector{Int},)) # 1*
code_typed(f74, (Point, Vector{Int},)) # 1*
f75(::Float64, ::Float64) = 1
f75(::Any, ::Tuple) = 2
f75(::T, ::T) where T = 3
f75(::Bool, ::Float64) = 4
f75(::Float64, ::Polygon) = 5
f75(::Float64, ::Polygon) = 6
f75(::Float64, ::Float64) = 7
f75(::Tuple, ::Any) = 8
code_typed(f75, (Tuple, Float64,)) # 8*
code_typed(f75, (Float64,)) #
code_typed(f75, (Type{<:Real}, Bool,)) #
code_typed(f75, (Float64, Bool,)) #
code_typed(f75, (Any, Integer,)) # 3 8 ambiguous
f76(::Union{Square,Rect}, ::Bool) = 1
f76(::Square) = 2
f76(::Union{Int,Circle}) = 3
f76(::Tuple{Int,Any}, ::Bool) = 4
f76(::Any, ::Union{Int,Circle}) = 5
f76(::Bool, ::Bool) = 6
f76(::Union{Square,Rect}, ::Any) = 7
f76(::Square, ::Square) = 8
code_typed(f76, (Bool, Union{Int,Circle},)) # 5*
code_typed(f76, (Union{Int,Circle},)) # 3*
code_typed(f76, (Circle, Union{Square,Rect},)) #
code_typed(f76, (Any,)) # 2 3
code_typed(f76, (Bool, Union{Int,Circle},)) # 5*
f77(::Int, ::Type) = 1
f77(::Bool, ::Int) = 2
code_typed(f77, (Type, Bool,)) #
code_typed(f77, (Int,)) #
code_typed(f77, (Tuple, Tuple,)) #
code_typed(f77, (Tuple, Type,)) #
code_typed(f77, (Tuple, Tuple,)) #
f78(::Any) = 1
f78(::Any, ::AbstractVector{<:Real}) = 2
code_typed(f78, (Vector{Int}, Vector{Int},)) # 2*
code_typed(f78, (Type{<:Real}, Type,)) #
code_typed(f78, (Any, Type,)) #
code_typed(f78, (Any, Vector{Int},)) # 2*
code_typed(f78, (Type,)) # 1*
f79(::Any, ::DataType) = 1
f79(::DataType) = 2
f79(::DataType) = 3
f79(::Type{T}, ::T) where T = 4
f79(::Any...) = 5
f79(::DataType, ::Any) = 6
f79(::Any, ::Polygon) = 7
f79(::Int...) = 8
code_typed(f79, (Any, Number,)) # 4 5* 6 8 ambiguous too-many
code_typed(f79, (Point{<:Real}, Point{<:Real},)) # 5*
code_typed(f79, (Any, DataType,)) # 1* ambiguous
code_typed(f79, (Any,)) # 3 5* 8
code_typed(f79, (Tuple{Int,Any}, Number,)) # 5*
f80(::Point{<:Real}, ::Point{<:Real}) = 1
f80(::Any) = 2
f80(::Point, ::Point) = 3
f80(::AbstractVector{<:Real}) = 4
code_typed(f80, (Point{<:Real}, Polygon,)) #
code_typed(f80, (Point,)) # 2*
code_typed(f80, (Any,)) # 2* 4
code_typed(f80, (Int, Bool,)) #
code_typed(f80, (Point, Point,)) # 1 3*
f81(::Vector{Int}) = 1
f81(::Any, ::Integer) = 2
f81(::T, ::T) where T = 3
f81(::Any, ::Tuple{Any,Real}) = 4
f81(::Integer) = 5
f81(::Any, ::Real) = 6
f81(::Integer, ::Integer) = 7
f81(::Vector, ::Vector) = 8
code_typed(f81, (Rect, Any,)) # 2 3 4 6 ambiguous too-many
code_typed(f81, (Vector{Int}, Vector,)) # 8*
code_typed(f81, (Vector, Real,)) # 2 6*
code_typed(f81, (Integer, Any,)) # 4 6 7 ambiguous
code_typed(f81, (Vector, Vector,)) # 8*
f82(::Square, ::Square) = 1
f82(::Square, ::Square) = 2
code_typed(f82, (Type{<:Real}, Shape,)) #
code_typed(f82, (Square, Square,)) # 2*
code_typed(f82, (Square,)) #
code_typed(f82, (Tuple,)) #
code_typed(f82, (Any,)) #
f83(::DataType, ::Union{Square,Rect}) = 1
f83(::Type{T}, ::T) where T = 2
f83(::Float64, ::DataType) = 3
code_typed(f83, (AbstractVector{<:Real}, Float64,)) #
code_typed(f83, (Union{Square,Rect}, Tuple,)) #
code_typed(f83, (Float64, Integer,)) #
code_typed(f83, (Tuple, AbstractVector{<:Real},)) #
code_typed(f83, (DataType,)) #
f84(::AbstractVector{<:Real}) = 1
f84(::AbstractVector{<:Real}, ::Rect) = 2
f84(::Any, ::Rect) = 3
f84(::Real, ::Any...) = 4
code_typed(f84, (Rect, Int,)) #
code_typed(f84, (Type{<:Shape},)) #
code_typed(f84, (Rect, Int,)) #
code_typed(f84, (AbstractVector{<:Real}, AbstractVector{<:Real},)) #
code_typed(f84, (Rect, Int,)) #
f85(::Any, ::Vector{Int}) = 1
f85(::Real, ::Any...) = 2
f85(::Tuple{Vararg{Int}}, ::Tuple{Vararg{Int}}) = 3
f85(::Type{T}, ::T) where T = 4
f85(::T) where T<:Shape = 5
f85(::Point{Int}, ::Tuple{Vararg{Int}}) = 6
f85(::Tuple{Vararg{Int}}, ::Vector{Int}) = 7
code_typed(f85, (Tuple{Vararg{Int}}, Integer,)) #
code_typed(f85, (Integer, Bool,)) # 2*
code_typed(f85, (Tuple{Vararg{Int}},)) #
code_typed(f85, (Tuple{Vararg{Int}},)) #
code_typed(f85, (Integer,)) # 2*
f86(::Type{<:Real}, ::Point) = 1
f86(::Type{<:Real}, ::Point) = 2
f86(::Any, ::Tuple{Any,Real}) = 3
f86(::Tuple{Any,Real}, ::Square) = 4
f86(::Type{<:Real}) = 5
code_typed(f86, (Point{Int}, Point{Int},)) #
code_typed(f86, (Square, Square,)) #
code_typed(f86, (Tuple{Any,Real}, Point,)) #
code_typed(f86, (Square, Square,)) #
code_typed(f86, (Point,)) #
f87(::Tuple, ::Vector) = 1
f87(::Tuple{Any,Real}, ::Vector) = 2
f87(::Any...) = 3
f87(::Type{T}, ::T) where T = 4
f87(::Vector, ::Circle) = 5
f87(::Tuple, ::Vector) = 6
f87(::Circle) = 7
code_typed(f87, (Vector, Vector,)) # 3*
code_typed(f87, (Tuple{Any,Real},)) # 3*
code_typed(f87, (Point{Int},)) # 3*
code_typed(f87, (Vector, Tuple{Any,Real},)) # 3*
code_typed(f87, (Tuple,)) # 3*
f88(::Point{Int}, ::Any) = 1
f88(::Shape, ::Point{Int}) = 2
f88(::Integer) = 3
code_typed(f88, (Any, Any,)) # 1 2 ambiguous
code_typed(f88, (Any, Any,)) # 1 2 ambiguous
code_typed(f88, (Shape, Integer,)) # 1
code_typed(f88, (Type{Int}, Any,)) #
code_typed(f88, (Integer, Any,)) #
f89(::Point, ::DataType) = 1
f89(::DataType) = 2
f89(::DataType, ::Point) = 3
f89(::Vector, ::Vector) = 4
f89(::Union{Int,Circle}, ::DataType) = 5
code_typed(f89, (Point, Circle,)) #
code_typed(f89, (DataType,)) # 2*
code_typed(f89, (Point, Union{Int,Circle},)) #
code_typed(f89, (Vector, Vector,)) # 4*
code_typed(f89, (Union{Int,Circle},)) #
f90(::Vector{Int}, ::Vector{Int}) = 1
f90(::Vector{Int}, ::Any) = 2
f90(::T) where T<:Shape = 3
f90(::Any, ::Type{<:Real}) = 4
code_typed(f90, (Any, AbstractVector{<:Real},)) # 1 2
code_typed(f90, (Nothing, Any,)) # 4
code_typed(f90, (AbstractVector{<:Real}, AbstractVector{<:Real},)) # 1 2
code_typed(f90, (Any,)) # 3
code_typed(f90, (Any, Tuple{Vararg{Int}},)) # 2
f91(::Tuple{Vararg{Int}}, ::Circle) = 1
f91(::Real, ::Square) = 2
f91(::Circle) = 3
f91(::Tuple{Vararg{Int}}) = 4
f91(::Circle, ::Tuple{Vararg{Int}}) = 5
f91(::Tuple{Vararg{Int}}, ::Real) = 6
f91(::Any...) = 7
f91(::Tuple{Vararg{Int}}, ::Circle) = 8
code_typed(f91, (Any,)) # 3 4 7*
code_typed(f91, (Type{<:Real}, Circle,)) # 7*
code_typed(f91, (Type{<:Real}, Any,)) # 7*
code_typed(f91, (Square,)) # 7*
code_typed(f91, (Point,)) # 7*
f92(::Point, ::Vector{Int}) = 1
f92(::Any, ::Point) = 2
f92(::Type, ::Vector{Int}) = 3
f92(::Point, ::Any) = 4
f92(::Any, ::Point) = 5
f92(::Vector{Int}, ::Any) = 6
f92(::Any, ::Any) = 7
code_typed(f92, (Type, Point,)) # 5*
code_typed(f92, (Type, Any,)) # 3 5 7*
code_typed(f92, (Point,)) #
code_typed(f92, (Any, Any,)) # 1 3 4 5 6 7* ambiguous too-many
code_typed(f92, (Any, Type,)) # 4 6 7*
f93(::Real, ::Any...) = 1
f93(::Nothing, ::Nothing) = 2
code_typed(f93, (Number, Any,)) # 1
code_typed(f93, (Any,)) # 1
code_typed(f93, (Any, Type{<:Shape},)) # 1
code_typed(f93, (Any, AbstractVector{<:Real},)) # 1
code_typed(f93, (Square, Type{<:Shape},)) #
f94(::Float64, ::Tuple{Vararg{Int}}) = 1
f94(::Type{T}, ::T) where T = 2
f94(::Any...) = 3
f94(::Type{<:Real}, ::Any) = 4
f94(::T, ::T) where T<:Real = 5
f94(::Any...) = 6
f94(::Tuple{Vararg{Int}}, ::Circle) = 7
f94(::Tuple{Vararg{Int}}, ::Any) = 8
code_typed(f94, (Type{<:Real}, Type{<:Real},)) # 4*
code_typed(f94, (Tuple{Vararg{Int}},)) # 6*
code_typed(f94, (Float64,)) # 6*
code_typed(f94, (Type{<:Real}, Tuple{Vararg{Int}},)) # 4*
code_typed(f94, (Type{<:Real}, Any,)) # 4* ambiguous
f95(::Type, ::Vector{Int}) = 1
f95(::Nothing, ::Any) = 2
f95(::Type) = 3
f95(::Nothing, ::Vector) = 4
code_typed(f95, (Number, Type,)) #
code_typed(f95, (Point{Int}, Vector{Int},)) #
code_typed(f95, (Any, Vector{Int},)) # 1 4
code_typed(f95, (Nothing, Vector{Int},)) # 4*
code_typed(f95, (Vector, Nothing,)) #
f96(::Vector, ::Union{Int,Circle}) = 1
f96(::Vector, ::Bool) = 2
f96(::Bool) = 3
f96(::Bool, ::Any) = 4
f96(::Bool) = 5
f96(::Type{T}, ::T) where T = 6
f96(::Any, ::Bool) = 7
code_typed(f96, (Bool, Tuple{Vararg{Int}},)) # 4*
code_typed(f96, (Bool,)) # 5*
code_typed(f96, (Bool,)) # 5*
code_typed(f96, (Bool, Type{Int},)) # 4*
code_typed(f96, (Bool,)) # 5*
f97(::Int...) = 1
f97(::Point{<:Real}, ::Point{<:Real}) = 2
f97(::Int...) = 3
f97(::Point{T}, ::T) where T = 4
code_typed(f97, (DataType, Square,)) #
code_typed(f97, (Any, Square,)) # 4
code_typed(f97, (Bool,)) #
code_typed(f97, (Any,)) # 3
code_typed(f97, (Bool, Float64,)) #
f98(::Any, ::Point{Int}) = 1
f98(::Vector) = 2
f98(::Point{Int}) = 3
f98(::Type{T}, ::T) where T = 4
f98(::Any, ::Point{Int}) = 5
f98(::Vector) = 6
code_typed(f98, (Any, AbstractVector{<:Real},)) # 4
code_typed(f98, (Polygon,)) #
code_typed(f98, (Type{<:Real}, Type{<:Real},)) #
code_typed(f98, (Any, Any,)) # 4 5 ambiguous
code_typed(f98, (Vector,)) # 6*
f99(::Point, ::Point) = 1
f99(::Tuple{Int,Any}, ::Point) = 2
f99(::Union{Int,Circle}, ::Circle) = 3
f99(::Real, ::Any...) = 4
f99(::T) where T<:Shape = 5
f99(::T, ::T) where T = 6
f99(::Type{T}, ::T) where T = 7
f99(::Point, ::Point) = 8
code_typed(f99, (Union{Int,Circle}, Union{Square,Rect},)) # 4
code_typed(f99, (Circle,)) # 5*
code_typed(f99, (Union{Square,Rect}, Tuple{Int,Any},)) #
code_typed(f99, (Union{Square,Rect},)) # 5*
code_typed(f99, (Union{Int,Circle},)) # 4 5
f100(::Int, ::Any) = 1
f100(::Int) = 2
f100(::Tuple) = 3
f100(::Int) = 4
code_typed(f100, (Real,)) # 4
code_typed(f100, (Vector, Tuple,)) #
code_typed(f100, (Bool, Vector,)) #
code_typed(f100, (Any, Number,)) # 1
code_typed(f100, (Any, Int,)) # 1
f101(::Union{Square,Rect}, ::Point) = 1
f101(::Tuple{Int,Any}, ::Tuple{Int,Any}) = 2
f101(::Rect, ::Point) = 3
f101(::Any...) = 4
f101(::Union{Square,Rect}, ::Tuple{Int,Any}) = 5
f101(::Point, ::Bool) = 6
f101(::Rect) = 7
f101(::Bool) = 8
code_typed(f101, (Bool,)) # 8*
code_typed(f101, (Bool, Union{Square,Rect},)) # 4*
code_typed(f101, (Union{Square,Rect}, Rect,)) # 4*
code_typed(f101, (Tuple{Int,Any}, Rect,)) # 4*
code_typed(f101, (Tuple{Int,Any}, Bool,)) # 4*
f102(::Any, ::Any) = 1
f102(::Rect, ::Rect) = 2
f102(::Point, ::Rect) = 3
f102(::Square, ::Union{Square,Rect}) = 4
f102(::Union{Square,Rect}, ::Point) = 5
f102(::Rect, ::Rect) = 6
f102(::Real, ::Any...) = 7
f102(::Int...) = 8
code_typed(f102, (Union{Square,Rect}, Integer,)) # 1*
code_typed(f102, (Union{Square,Rect}, Union{Square,Rect},)) # 1* 4 6
code_typed(f102, (Any, Point,)) # 1* 5 7
code_typed(f102, (Union{Square,Rect}, Square,)) # 1* 4
code_typed(f102, (Union{Square,Rect}, Rect,)) # 1* 4 6
f103(::T, ::T) where T<:Real = 1
f103(::Number, ::Any) = 2
f103(::Number, ::Any) = 3
f103(::Any, ::Vector{Int}) = 4
f103(::AbstractVector{<:Real}, ::Number) = 5
f103(::Vector{Int}, ::AbstractVector{<:Real}) = 6
f103(::Vector{Int}, ::Number) = 7
f103(::AbstractVector{<:Real}, ::AbstractVector{<:Real}) = 8
code_typed(f103, (Any, Number,)) # 1 3 5 7 too-many
code_typed(f103, (Any,)) #
code_typed(f103, (Union{Int,Circle}, Any,)) # 1 3 4 ambiguous
code_typed(f103, (AbstractVector{<:Real},)) #
code_typed(f103, (AbstractVector{<:Real}, Any,)) # 5 6 7 8 ambiguous too-many
f104(::Circle, ::Union{Square,Rect}) = 1
f104(::DataType, ::Any) = 2
f104(::Any) = 3
f104(::Type{T}, ::T) where T = 4
code_typed(f104, (Union{Square,Rect}, Union{Square,Rect},)) #
code_typed(f104, (Union{Square,Rect}, DataType,)) #
code_typed(f104, (Point{<:Real},)) # 3*
code_typed(f104, (Any,)) # 3*
code_typed(f104, (Point{<:Real}, Circle,)) #
f105(::Any, ::Shape) = 1
f105(::Union{Square,Rect}) = 2
f105(::Shape, ::Shape) = 3
f105(::Vector, ::Any) = 4
f105(::Vector) = 5
f105(::Shape, ::Point{Int}) = 6
code_typed(f105, (Union{Square,Rect}, Tuple{Any,Real},)) #
code_typed(f105, (Vector, Point,)) #
code_typed(f105, (Tuple{Any,Real}, Union{Square,Rect},)) # 1*
code_typed(f105, (Point{Int}, Number,)) #
code_typed(f105, (Point{Int},)) #
f106(::Any, ::Any) = 1
f106(::Rect, ::Point{Int}) = 2
f106(::Any) = 3
code_typed(f106, (Tuple{Int,Any}, Any,)) # 1*
code_typed(f106, (Type{<:Shape}, Type{<:Shape},)) # 1*
code_typed(f106, (Point, Point,)) # 1*
code_typed(f106, (Any,)) # 3*
code_typed(f106, (Point{Int}, Point{Int},)) # 1*
f107(::Real, ::Any...) = 1
f107(::Type{<:Real}) = 2
f107(::Any, ::Vector) = 3
f107(::Number, ::Any) = 4
code_typed(f107, (Number, Type{<:Real},)) # 1 4*
code_typed(f107, (Vector, Any,)) # 3
code_typed(f107, (Number, Number,)) # 1 4*
code_typed(f107, (Type{<:Real},)) # 2*
code_typed(f107, (Vector, Any,)) # 3
f108(::Polygon, ::Nothing) = 1
f108(::Any) = 2
code_typed(f108, (Point, Point,)) #
code_typed(f108, (Any, Nothing,)) # 1
code_typed(f108, (Polygon, Any,)) # 1
code_typed(f108, (Integer, Polygon,)) #
code_typed(f108, (Nothing,)) # 2*
f109(::Number, ::Number) = 1
f109(::Integer) = 2
f109(::Number, ::Type) = 3
f109(::Number, ::Number) = 4
f109(::Real, ::Any...) = 5
code_typed(f109, (AbstractVector{<:Real}, Number,)) #
code_typed(f109, (Number, Integer,)) # 4* ambiguous
code_typed(f109, (Union{Int,Circle}, Any,)) # 5 ambiguous
code_typed(f109, (Union{Int,Circle},)) # 2
code_typed(f109, (Type, Any,)) #
f110(::Type{<:Real}, ::Point) = 1
f110(::Union{Square,Rect}, ::Type{<:Real}) = 2
f110(::Point, ::Any) = 3
code_typed(f110, (Type{<:Real}, Integer,)) #
code_typed(f110, (Type, Type{<:Real},)) #
code_typed(f110, (Union{Square,Rect}, Point,)) #
code_typed(f110, (Point, Integer,)) # 3*
code_typed(f110, (Point,)) #
f111(::Union{Int,Circle}, ::Shape) = 1
f111(::Union{Int,Circle}, ::Tuple) = 2
f111(::Union{Int,Circle}, ::Tuple{Vararg{Int}}) = 3
f111(::Float64, ::Float64) = 4
code_typed(f111, (Union{Int,Circle}, Type{<:Shape},)) #
code_typed(f111, (Float64, Shape,)) #
code_typed(f111, (Shape, Tuple,)) # 2 3
code_typed(f111, (AbstractVector{<:Real},)) #
code_typed(f111, (Tuple, Type{Int},)) #
f112(::DataType, ::Any) = 1
f112(::Any) = 2
f112(::Any, ::Tuple{Int,Any}) = 3
f112(::Any, ::Vector{Int}) = 4
f112(::Any, ::Any) = 5
code_typed(f112, (Type,)) # 2*
code_typed(f112, (Any,)) # 2*
code_typed(f112, (Vector{Int}, Tuple{Int,Any},)) # 3*
code_typed(f112, (DataType, Any,)) # 1* ambiguous
code_typed(f112, (Any, Type{<:Real},)) # 1 5*
f113(::Any, ::Circle) = 1
f113(::Any...) = 2
code_typed(f113, (Polygon, Circle,)) # 1*
code_typed(f113, (Any, Rect,)) # 2*
code_typed(f113, (Circle, Circle,)) # 1*
code_typed(f113, (Circle, Polygon,)) # 2*
code_typed(f113, (Circle, Any,)) # 1 2*
f114(::Any, ::Circle) = 1
f114(::Float64, ::Any) = 2
f114(::Union{Int,Circle}, ::Number) = 3
code_typed(f114, (Number, Number,)) # 2 3
code_typed(f114, (AbstractVector{<:Real},)) #
code_typed(f114, (Circle, Float64,)) # 3*
code_typed(f114, (Any, AbstractVector{<:Real},)) # 2
code_typed(f114, (Float64,)) #
f115(::Int, ::Point) = 1
f115(::Int, ::Any) = 2
f115(::Any) = 3
f115(::Int, ::Shape) = 4
f115(::Shape, ::AbstractVector{<:Real}) = 5
f115(::Any, ::Any) = 6
f115(::AbstractVector{<:Real}, ::Point) = 7
code_typed(f115, (Any, Any,)) # 1 2 4 5 6* 7 too-many
code_typed(f115, (AbstractVector{<:Real},)) # 3*
code_typed(f115, (AbstractVector{<:Real}, Any,)) # 6* 7
code_typed(f115, (AbstractVector{<:Real}, Polygon,)) # 6*
code_typed(f115, (AbstractVector{<:Real}, Any,)) # 6* 7
f116(::Real, ::Any...) = 1
f116(::AbstractVector{<:Real}, ::Real) = 2
f116(::Real, ::Real) = 3
f116(::Int...) = 4
f116(::AbstractVector{<:Real}, ::Real) = 5
f116(::AbstractVector{<:Real}, ::Real) = 6
f116(::Real, ::Any...) = 7
f116(::Real, ::Any) = 8
code_typed(f116, (AbstractVector{<:Real},)) #
code_typed(f116, (Rect, Any,)) #
code_typed(f116, (Point, Point{<:Real},)) #
code_typed(f116, (Type,)) #
code_typed(f116, (Any, Point{<:Real},)) # 8
f117(::Float64, ::Any) = 1
f117(::Float64) = 2
f117(::T, ::T) where T = 3
f117(::Int...) = 4
f117(::Float64, ::Tuple{Int,Any}) = 5
f117(::Union{Int,Circle}, ::Float64) = 6
code_typed(f117, (Tuple{Vararg{Int}}, Tuple{Vararg{Int}},)) # 3
code_typed(f117, (Any, Tuple,)) # 1 3 5 ambiguous
code_typed(f117, (DataType,)) #
code_typed(f117, (DataType,)) #
code_typed(f117, (Point{<:Real}, Any,)) # 3
f118(::Shape) = 1
f118(::Rect, ::Type{<:Real}) = 2
code_typed(f118, (Any, Vector,)) #
code_typed(f118, (Point, Type{<:Real},)) #
code_typed(f118, (Shape, Vector,)) #
code_typed(f118, (Point, Vector,)) #
code_typed(f118, (Any, Any,)) # 2
f119(::Type{<:Real}, ::Type{<:Real}) = 1
f119(::Type{<:Real}, ::Vector{Int}) = 2
f119(::Vector, ::Type{<:Real}) = 3
code_typed(f119, (Point{<:Real}, Real,)) #
code_typed(f119, (Vector, Type{<:Real},)) # 3*
code_typed(f119, (Vector, Vector,)) #
code_typed(f119, (Vector, Any,)) # 3
code_typed(f119, (Rect,)) #
f120(::Any, ::Point{<:Real}) = 1
f120(::Type{T}, ::T) where T = 2
code_typed(f120, (Nothing, Any,)) # 1
code_typed(f120, (Bool, DataType,)) #
code_typed(f120, (Any, Any,)) # 1 2 ambiguous
code_typed(f120, (Nothing, Any,)) # 1
code_typed(f120, (Type,)) #
f121(::Bool, ::Any) = 1
f121(::DataType) = 2
f121(::Any, ::DataType) = 3
f121(::Point{T}, ::T) where T = 4
f121(::Integer, ::Any) = 5
f121(::Point, ::Integer) = 6
code_typed(f121, (Point, DataType,)) # 3* ambiguous
code_typed(f121, (Any, Tuple{Any,Real},)) # 1 4 5
code_typed(f121, (Point, Shape,)) # 4
code_typed(f121, (DataType,)) # 2*
code_typed(f121, (Bool, DataType,)) #
f122(::Vector) = 1
f122(::Bool, ::Tuple{Vararg{Int}}) = 2
f122(::Tuple{Vararg{Int}}, ::Vector) = 3
f122(::Union{Int,Circle}, ::Union{Int,Circle}) = 4
f122(::Bool, ::Vector) = 5
f122(::Vector, ::Tuple{Vararg{Int}}) = 6
f122(::Vector, ::Vector) = 7
f122(::Union{Int,Circle}) = 8
code_typed(f122, (Vector, Tuple{Vararg{Int}},)) # 6*
code_typed(f122, (Bool,)) #
code_typed(f122, (Union{Int,Circle}, Vector,)) #
code_typed(f122, (Vector, Vector,)) # 7*
code_typed(f122, (Shape, Any,)) # 4
f123(::Vector, ::Vector) = 1
f123(::Any, ::Vector) = 2
f123(::Any, ::Any) = 3
f123(::Vector) = 4
f123(::Any, ::Polygon) = 5
f123(::Any, ::Polygon) = 6
f123(::Vector, ::Any) = 7
f123(::Any, ::Vector) = 8
code_typed(f123, (AbstractVector{<:Real}, AbstractVector{<:Real},)) # 1 3* 7 8 ambiguous too-many
code_typed(f123, (Number, Type,)) # 3*
code_typed(f123, (Type, Any,)) # 3* 6 8
code_typed(f123, (Type, Type,)) # 3*
code_typed(f123, (Any, Polygon,)) # 6* ambiguous
f124(::Tuple{Int,Any}) = 1
f124(::AbstractVector{<:Real}, ::Any) = 2
f124(::Any, ::Nothing) = 3
f124(::T, ::T) where T = 4
f124(::Any) = 5
f124(::Tuple{Int,Any}, ::Any) = 6
f124(::Point{T}, ::T) where T = 7
code_typed(f124, (Tuple{Int,Any}, AbstractVector{<:Real},)) # 6*
code_typed(f124, (Any, Nothing,)) # 3* ambiguous
code_typed(f124, (Nothing, Nothing,)) #
code_typed(f124, (Tuple{Int,Any}, AbstractVector{<:Real},)) # 6*
code_typed(f124, (Bool, AbstractVector{<:Real},)) #
f125(::Tuple{Int,Any}, ::Number) = 1
f125(::Square, ::Number) = 2
code_typed(f125, (Point, Square,)) #
code_typed(f125, (Point, Point,)) #
code_typed(f125, (Tuple{Int,Any},)) #
code_typed(f125, (Tuple{Int,Any}, Point,)) #
code_typed(f125, (Number, Point,)) #
f126(::Int...) = 1
f126(::Point{Int}, ::Tuple{Vararg{Int}}) = 2
f126(::Tuple{Vararg{Int}}, ::Any) = 3
f126(::Point{Int}, ::Any) = 4
code_typed(f126, (Union{Square,Rect}, Point{Int},)) #
code_typed(f126, (Union{Square,Rect}, Point{Int},)) #
code_typed(f126, (Any, Union{Square,Rect},)) # 3 4
code_typed(f126, (Any, Union{Square,Rect},)) # 3 4
code_typed(f126, (Tuple{Vararg{Int}}, Union{Square,Rect},)) # 3*
f127(::Union{Square,Rect}, ::Shape) = 1
f127(::Real, ::Any...) = 2
f127(::Any, ::Shape) = 3
f127(::AbstractVector{<:Real}, ::Type{<:Shape}) = 4
f127(::Shape, ::Union{Square,Rect}) = 5
f127(::Union{Square,Rect}, ::Type{<:Shape}) = 6
code_typed(f127, (Type{<:Shape}, Union{Square,Rect},)) # 3*
code_typed(f127, (Shape, Type{<:Shape},)) # 6
code_typed(f127, (Shape,)) #
code_typed(f127, (DataType, Any,)) # 3
code_typed(f127, (Any, AbstractVector{<:Real},)) # 2
f128(::Number, ::Vector) = 1
f128(::Real, ::Tuple{Any,Real}) = 2
code_typed(f128, (Tuple{Any,Real}, Vector,)) #
code_typed(f128, (Bool, Vector,)) # 1*
code_typed(f128, (Tuple{Any,Real}, Integer,)) #
code_typed(f128, (Real,)) #
code_typed(f128, (Number, Int,)) #
f129(::Int...) = 1
f129(::Tuple{Vararg{Int}}, ::Tuple{Any,Real}) = 2
f129(::Any) = 3
f129(::Rect, ::Tuple{Vararg{Int}}) = 4
f129(::Any) = 5
code_typed(f129, (Any,)) # 1 5*
code_typed(f129, (Rect, Any,)) # 4
code_typed(f129, (Tuple{Vararg{Int}}, Any,)) # 2
code_typed(f129, (Tuple{Vararg{Int}},)) # 5*
code_typed(f129, (Tuple{Vararg{Int}}, Rect,)) #
f130(::Shape, ::Tuple{Int,Any}) = 1
f130(::Tuple, ::Tuple) = 2
f130(::Tuple{Int,Any}, ::Nothing) = 3
f130(::Any, ::Shape) = 4
f130(::Shape, ::Shape) = 5
f130(::Any, ::Shape) = 6
code_typed(f130, (Tuple, Shape,)) # 6*
code_typed(f130, (Tuple{Vararg{Int}}, Tuple,)) # 2*
code_typed(f130, (Tuple{Int,Any},)) #
code_typed(f130, (DataType, Tuple,)) #
code_typed(f130, (Nothing,)) #
f131(::Circle, ::Nothing) = 1
f131(::Point{Int}) = 2
f131(::Nothing, ::Circle) = 3
f131(::Shape, ::Tuple{Vararg{Int}}) = 4
code_typed(f131, (Point{Int},)) # 2*
code_typed(f131, (Tuple{Vararg{Int}}, Point{Int},)) #
code_typed(f131, (Real, Any,)) #
code_typed(f131, (Point{Int}, Shape,)) #
code_typed(f131, (Circle,)) #
f132(::Any...) = 1
f132(::Tuple, ::Any) = 2
f132(::Tuple{Any,Real}, ::Any) = 3
f132(::Any, ::Tuple{Any,Real}) = 4
f132(::Any, ::Tuple) = 5
f132(::Tuple{Any,Real}, ::Any) = 6
f132(::Any, ::Any) = 7
code_typed(f132, (Any, Any,)) # 2 4 5 6 7* ambiguous too-many
code_typed(f132, (Number, Any,)) # 4 5 7*
code_typed(f132, (Tuple{Int,Any}, Any,)) # 2* 6 ambiguous
code_typed(f132, (Tuple{Any,Real}, Any,)) # 6* ambiguous
code_typed(f132, (Any, Any,)) # 2 4 5 6 7* ambiguous too-many
f133(::Type{T}, ::T) where T = 1
f133(::AbstractVector{<:Real}, ::Number) = 2
f133(::AbstractVector{<:Real}) = 3
f133(::Float64, ::Any) = 4
f133(::Float64, ::Number) = 5
f133(::Any...) = 6
f133(::Any, ::Any) = 7
code_typed(f133, (Number,)) # 6*
code_typed(f133, (Shape, AbstractVector{<:Real},)) # 7*
code_typed(f133, (Float64, Any,)) # 4* 5
code_typed(f133, (Shape,)) # 6*
code_typed(f133, (Real, Number,)) # 5 7*
f134(::T) where T<:Shape = 1
f134(::Polygon, ::Polygon) = 2
f134(::Any, ::Int) = 3
code_typed(f134, (Polygon, Int,)) # 3*
code_typed(f134, (Tuple, Number,)) # 3
code_typed(f134, (Polygon, Any,)) # 2 3
code_typed(f134, (Circle, Any,)) # 3
code_typed(f134, (Int, Int,)) # 3*
f135(::Any, ::Vector) = 1
f135(::Any...) = 2
f135(::Int) = 3
f135(::Any...) = 4
code_typed(f135, (Type, Any,)) # 1 4*
code_typed(f135, (Any, Vector,)) # 1*
code_typed(f135, (Vector, Int,)) # 4*
code_typed(f135, (Any,)) # 3 4*
code_typed(f135, (Bool, Any,)) # 1 4*
f136(::Bool, ::Type{<:Real}) = 1
f136(::Type{<:Real}) = 2
f136(::Type{<:Real}, ::Any) = 3
f136(::T) where T<:Shape = 4
f136(::Int...) = 5
f136(::AbstractVector{<:Real}, ::Bool) = 6
code_typed(f136, (Number,)) # 5
code_typed(f136, (Type{<:Real}, Type{<:Real},)) # 3*
code_typed(f136, (DataType,)) # 2
code_typed(f136, (Bool,)) #
code_typed(f136, (Integer,)) # 5
f137(::Any, ::Union{Int,Circle}) = 1
f137(::DataType) = 2
f137(::Any, ::Shape) = 3
f137(::Any) = 4
f137(::Shape, ::DataType) = 5
f137(::Any) = 6
code_typed(f137, (Nothing, Nothing,)) #
code_typed(f137, (Any, Union{Int,Circle},)) # 1*
code_typed(f137, (Nothing,)) # 6*
code_typed(f137, (Shape, Nothing,)) #
code_typed(f137, (Nothing, Shape,)) # 1 3*
f138(::Any, ::Circle) = 1
f138(::Any...) = 2
f138(::Tuple, ::Any) = 3
code_typed(f138, (Type, Any,)) # 1 2*
code_typed(f138, (Type, Tuple,)) # 2*
code_typed(f138, (Tuple, Circle,)) #
code_typed(f138, (Circle, Any,)) # 1 2*
code_typed(f138, (Rect, Circle,)) # 1*
f139(::T, ::T) where T = 1
f139(::Square, ::Square) = 2
f139(::Union{Int,Circle}, ::Any) = 3
f139(::Any, ::Type) = 4
f139(::Type) = 5
f139(::Union{Int,Circle}, ::Any) = 6
f139(::Any) = 7
code_typed(f139, (Any, Union{Int,Circle},)) # 6 ambiguous
code_typed(f139, (Type, Type,)) # 4* ambiguous
code_typed(f139, (Tuple{Vararg{Int}}, Type,)) # 4*
code_typed(f139, (Any, Type,)) # 4* ambiguous
code_typed(f139, (Any, Type,)) # 4* ambiguous
f140(::Real, ::Any...) = 1
f140(::Float64, ::Any) = 2
f140(::Real, ::Type{<:Real}) = 3
f140(::T, ::T) where T<:Real = 4
f140(::Any...) = 5
f140(::Real, ::Float64) = 6
f140(::Square, ::Any) = 7
code_typed(f140, (Type{<:Real}, Any,)) # 5*
code_typed(f140, (Real,)) # 1*
code_typed(f140, (Type{<:Shape}, Type{<:Shape},)) # 5*
code_typed(f140, (Real, Type{<:Real},)) # 3* ambiguous
code_typed(f140, (Square, Float64,)) # 7*
f141(::AbstractVector{<:Real}, ::Nothing) = 1
f141(::AbstractVector{<:Real}, ::Nothing) = 2
code_typed(f141, (Type{<:Shape}, Integer,)) #
code_typed(f141, (Integer,)) #
code_typed(f141, (Any, Integer,)) #
code_typed(f141, (Any,)) #
code_typed(f141, (Integer, Integer,)) #
f142(::Polygon, ::Polygon) = 1
f142(::Polygon, ::Any) = 2
f142(::Any, ::Any) = 3
f142(::Any, ::Tuple{Int,Any}) = 4
code_typed(f142, (Vector{Int}, Tuple{Int,Any},)) # 4*
code_typed(f142, (Polygon, Polygon,)) # 1*
code_typed(f142, (Vector{Int}, Tuple{Int,Any},)) # 4*
code_typed(f142, (Tuple{Int,Any}, Vector{Int},)) # 3*
code_typed(f142, (Tuple{Int,Any},)) #
f143(::T, ::T) where T = 1
f143(::Union{Int,Circle}, ::Point{Int}) = 2
code_typed(f143, (Any,)) #
code_typed(f143, (Number,)) #
code_typed(f143, (Float64, Point{Int},)) #
code_typed(f143, (Number, Point{Int},)) # 2
code_typed(f143, (Vector, Tuple{Any,Real},)) #
f144(::Any, ::Integer) = 1
f144(::Any) = 2
code_typed(f144, (Any, Union{Int,Circle},)) # 1
code_typed(f144, (Any, Any,)) # 1
code_typed(f144, (Union{Square,Rect},)) # 2*
code_typed(f144, (Any, Any,)) # 1
code_typed(f144, (Integer,)) # 2*
f145(::Tuple, ::Tuple) = 1
f145(::Tuple, ::Tuple) = 2
f145(::Any, ::Tuple{Int,Any}) = 3
f145(::Shape) = 4
f145(::Any, ::Tuple{Int,Any}) = 5
f145(::Tuple{Any,Real}, ::Type) = 6
code_typed(f145, (Tuple,)) #
code_typed(f145, (Type, Type,)) #
code_typed(f145, (Any, Shape,)) #
code_typed(f145, (Tuple, Tuple{Int,Any},)) #
code_typed(f145, (Type,)) #
f146(::Tuple{Any,Real}) = 1
f146(::T, ::T) where T<:Real = 2
f146(::Any) = 3
code_typed(f146, (Tuple{Any,Real}, Tuple{Vararg{Int}},)) #
code_typed(f146, (Tuple{Int,Any}, Rect,)) #
code_typed(f146, (Rect,)) # 3*
code_typed(f146, (Tuple{Any,Real}, Tuple{Int,Any},)) #
code_typed(f146, (Rect, Real,)) #
f147(::Type{Int}) = 1
f147(::Union{Int,Circle}, ::Any) = 2
f147(::Any, ::Any) = 3
f147(::Any) = 4
f147(::Type{Int}) = 5
f147(::Any, ::Bool) = 6
code_typed(f147, (Bool, Any,)) # 3* 6
code_typed(f147, (Bool, AbstractVector{<:Real},)) # 3*
code_typed(f147, (Tuple{Int,Any}, Any,)) # 3* 6
code_typed(f147, (Union{Int,Circle}, Any,)) # 2* ambiguous
code_typed(f147, (Type{Int}, AbstractVector{<:Real},)) # 3*
f148(::Type, ::Any) = 1
f148(::Bool, ::Any) = 2
f148(::Type) = 3
f148(::Any) = 4
f148(::Bool, ::Type) = 5
f148(::Any, ::Bool) = 6
code_typed(f148, (Type,)) # 3*
code_typed(f148, (Point{<:Real}, Bool,)) # 6*
code_typed(f148, (Bool, Type,)) # 5*
code_typed(f148, (Any,)) # 3 4*
code_typed(f148, (Integer, Any,)) # 2 5 6 ambiguous
f149(::T, ::T) where T<:Real = 1
f149(::Real, ::Point{<:Real}) = 2
f149(::Type{T}, ::T) where T = 3
f149(::T) where T<:Shape = 4
f149(::Real) = 5
f149(::Tuple, ::Any) = 6
f149(::Any...) = 7
code_typed(f149, (Tuple{Vararg{Int}}, Any,)) # 6*
code_typed(f149, (Any, Any,)) # 1 2 3 6 7* too-many
code_typed(f149, (Point{<:Real}, Real,)) # 7*
code_typed(f149, (Tuple{Any,Real}, Real,)) # 6*
code_typed(f149, (Tuple, Any,)) # 6*
f150(::Any, ::Nothing) = 1
f150(::Tuple, ::Nothing) = 2
f150(::Any, ::Nothing) = 3
f150(::Type{<:Real}, ::Tuple) = 4
f150(::T, ::T) where T<:Real = 5
f150(::Nothing, ::Type{<:Real}) = 6
code_typed(f150, (Any, Tuple{Int,Any},)) # 4
code_typed(f150, (Tuple, Nothing,)) # 2*
code_typed(f150, (Nothing, Tuple,)) #
code_typed(f150, (Type{<:Real},)) #
code_typed(f150, (Tuple,)) #
f151(::Vector{Int}, ::Int) = 1
f151(::Vector{Int}, ::Type{<:Real}) = 2
f151(::Int, ::Point{<:Real}) = 3
f151(::Type{<:Real}, ::Union{Int,Circle}) = 4
code_typed(f151, (Point{<:Real}, Int,)) #
code_typed(f151, (Any, Any,)) # 1 2 3 4 too-many
code_typed(f151, (Type{<:Real}, Union{Int,Circle},)) # 4*
code_typed(f151, (Circle, Vector{Int},)) #
code_typed(f151, (Type{<:Real}, Vector{Int},)) #
f152(::Tuple{Vararg{Int}}) = 1
f152(::Point) = 2
code_typed(f152, (Any, Any,)) #
code_typed(f152, (Union{Int,Circle},)) #
code_typed(f152, (Nothing,)) #
code_typed(f152, (Tuple{Vararg{Int}}, Any,)) #
code_typed(f152, (Tuple{Vararg{Int}},)) # 1*
f153(::Vector{Int}, ::Polygon) = 1
f153(::Polygon, ::Any) = 2
f153(::Union{Square,Rect}, ::Point{Int}) = 3
f153(::Any, ::Point{Int}) = 4
code_typed(f153, (Shape, Union{Square,Rect},)) # 2
code_typed(f153, (Tuple,)) #
code_typed(f153, (Point{Int}, Type{Int},)) #
code_typed(f153, (Vector{Int}, Point{Int},)) # 4*
code_typed(f153, (Polygon, Polygon,)) # 2*
f154(::Bool, ::DataType) = 1
f154(::AbstractVector{<:Real}, ::DataType) = 2
f154(::Integer, ::Bool) = 3
f154(::Real, ::Any...) = 4
f154(::Bool) = 5
f154(::AbstractVector{<:Real}, ::DataType) = 6
f154(::DataType, ::DataType) = 7
code_typed(f154, (Square, Square,)) #
code_typed(f154, (Any, Square,)) # 4
code_typed(f154, (DataType, Square,)) #
code_typed(f154, (Integer, DataType,)) # 1 4*
code_typed(f154, (Any,)) # 4 5
f155(::Any, ::AbstractVector{<:Real}) = 1
f155(::Type{<:Real}, ::Type{<:Real}) = 2
f155(::Type{<:Real}) = 3
f155(::Type{<:Real}, ::Any) = 4
f155(::Any, ::Type{<:Real}) = 5
f155(::Any) = 6
f155(::Any, ::Type{<:Real}) = 7
code_typed(f155, (AbstractVector{<:Real}, Type{<:Real},)) # 7*
code_typed(f155, (Any, Any,)) # 1 2 4 7 ambiguous too-many
code_typed(f155, (Any, Any,)) # 1 2 4 7 ambiguous too-many
code_typed(f155, (Type{Int},)) # 3*
code_typed(f155, (Any, Type{<:Real},)) # 2 7*
f156(::Any) = 1
f156(::Tuple, ::Any) = 2
code_typed(f156, (Integer,)) # 1*
code_typed(f156, (Integer,)) # 1*
code_typed(f156, (Any, Any,)) # 2
code_typed(f156, (Type, Integer,)) #
code_typed(f156, (Integer, Integer,)) #
f157(::Union{Square,Rect}) = 1
f157(::Type, ::Integer) = 2
code_typed(f157, (Float64, Type,)) #
code_typed(f157, (Integer, Any,)) #
code_typed(f157, (Type{<:Shape}, Union{Square,Rect},)) #
code_typed(f157, (Type, AbstractVector{<:Real},)) #
code_typed(f157, (Any, Any,)) # 2
f158(::Int, ::Int) = 1
f158(::T, ::T) where T<:Real = 2
f158(::Polygon, ::Point) = 3
f158(::AbstractVector{<:Real}) = 4
f158(::Any, ::Any) = 5
f158(::Type{T}, ::T) where T = 6
f158(::Polygon) = 7
f158(::Polygon, ::AbstractVector{<:Real}) = 8
code_typed(f158, (Point, Nothing,)) # 5*
code_typed(f158, (Polygon, Polygon,)) # 5*
code_typed(f158, (Any, Any,)) # 1 2 3 5* 6 8 too-many
code_typed(f158, (Any,)) # 4 7
code_typed(f158, (Rect, Any,)) # 3 5* 8
f159(::Union{Int,Circle}, ::Point{<:Real}) = 1
f159(::Point{<:Real}, ::Any) = 2
f159(::Any...) = 3
code_typed(f159, (Point{<:Real}, Union{Int,Circle},)) # 2*
code_typed(f159, (Point{Int}, Number,)) # 2*
code_typed(f159, (Shape, Number,)) # 2 3*
code_typed(f159, (Union{Int,Circle},)) # 3*
code_typed(f159, (Any,)) # 3*
f160(::T) where T<:Shape = 1
f160(::Point{T}, ::T) where T = 2
f160(::Rect, ::Any) = 3
code_typed(f160, (Any, Union{Int,Circle},)) # 2 3
code_typed(f160, (Union{Int,Circle},)) # 1
code_typed(f160, (Union{Int,Circle}, Tuple{Any,Real},)) #
code_typed(f160, (Union{Int,Circle}, Type{Int},)) #
code_typed(f160, (Any, Any,)) # 2 3
f161(::Rect, ::Type{Int}) = 1
f161(::Rect, ::Circle) = 2
f161(::Type{<:Shape}, ::Point) = 3
code_typed(f161, (Type{<:Shape},)) #
code_typed(f161, (Type{<:Shape}, Type{Int},)) #
code_typed(f161, (Point, Type{Int},)) #
code_typed(f161, (Type{Int}, Number,)) #
code_typed(f161, (Float64,)) #
f162(::Union{Square,Rect}, ::Type{<:Shape}) = 1
f162(::Int...) = 2
f162(::Type{<:Shape}) = 3
code_typed(f162, (Union{Square,Rect}, Real,)) #
code_typed(f162, (Union{Square,Rect},)) #
code_typed(f162, (Type, Union{Square,Rect},)) #
code_typed(f162, (Type{<:Shape}, Union{Square,Rect},)) #
code_typed(f162, (Any, Union{Square,Rect},)) #
f163(::Tuple{Vararg{Int}}, ::Shape) = 1
f163(::T, ::T) where T = 2
f163(::Float64, ::Tuple{Vararg{Int}}) = 3
f163(::Float64) = 4
f163(::Shape, ::Tuple{Vararg{Int}}) = 5
f163(::Tuple{Vararg{Int}}, ::Circle) = 6
code_typed(f163, (Point{Int}, Any,)) # 2 5
code_typed(f163, (Number,)) # 4
code_typed(f163, (Int,)) #
code_typed(f163, (Shape, Circle,)) # 2
code_typed(f163, (Point{Int}, Shape,)) # 2
f164(::Any) = 1
f164(::Tuple{Any,Real}, ::Rect) = 2
f164(::Type{<:Real}) = 3
code_typed(f164, (Tuple{Any,Real}, Union{Int,Circle},)) #
code_typed(f164, (Any,)) # 1* 3
code_typed(f164, (Tuple{Any,Real}, Type{<:Real},)) #
code_typed(f164, (Type{<:Real},)) # 3*
code_typed(f164, (Shape,)) # 1*
f165(::Number) = 1
f165(::Shape, ::Integer) = 2
f165(::Any...) = 3
f165(::Any, ::Any) = 4
f165(::Any) = 5
f165(::Shape, ::Integer) = 6
f165(::Int...) = 7
code_typed(f165, (Any, Any,)) # 4* 6 7
code_typed(f165, (Shape, Number,)) # 4* 6
code_typed(f165, (Vector{Int},)) # 5*
code_typed(f165, (Type,)) # 5*
code_typed(f165, (Number,)) # 1* 7
f166(::Any) = 1
f166(::Any...) = 2
f166(::Type, ::Polygon) = 3
f166(::Type) = 4
f166(::Vector{Int}) = 5
f166(::Polygon, ::Vector{Int}) = 6
f166(::Point{T}, ::T) where T = 7
f166(::Polygon, ::Any) = 8
code_typed(f166, (Vector{Int}, Type,)) # 2*
code_typed(f166, (Type, Vector{Int},)) # 2*
code_typed(f166, (Polygon,)) # 1*
code_typed(f166, (Any, Polygon,)) # 2* 3 7 8 too-many
code_typed(f166, (Any,)) # 1* 4 5
f167(::Real, ::Any...) = 1
f167(::Bool) = 2
f167(::Type{Int}, ::Bool) = 3
code_typed(f167, (Any, Nothing,)) # 1
code_typed(f167, (Any, Nothing,)) # 1
code_typed(f167, (Type{Int}, Integer,)) # 3
code_typed(f167, (Any, Nothing,)) # 1
code_typed(f167, (Integer, Nothing,)) # 1*
f168(::Polygon, ::Tuple) = 1
f168(::Any...) = 2
f168(::Vector{Int}) = 3
f168(::T, ::T) where T = 4
f168(::Polygon, ::Any) = 5
code_typed(f168, (AbstractVector{<:Real}, Any,)) # 2* 4
code_typed(f168, (Square, Vector{Int},)) # 5*
code_typed(f168, (Polygon,)) # 2*
code_typed(f168, (Polygon, AbstractVector{<:Real},)) # 5*
code_typed(f168, (Any, Tuple,)) # 1 2* 4 ambiguous
f169(::Any, ::Any) = 1
f169(::Any...) = 2
code_typed(f169, (Union{Int,Circle}, Point,)) # 1*
code_typed(f169, (Any, Tuple{Any,Real},)) # 1*
code_typed(f169, (Any, Any,)) # 1*
code_typed(f169, (Integer,)) # 2*
code_typed(f169, (Tuple{Any,Real}, Vector{Int},)) # 1*
f170(::Type{T}, ::T) where T = 1
f170(::Number) = 2
f170(::Nothing, ::Number) = 3
f170(::Type, ::Any) = 4
f170(::Nothing, ::Tuple{Vararg{Int}}) = 5
f170(::Type, ::Polygon) = 6
f170(::T, ::T) where T<:Real = 7
f170(::Nothing, ::Any) = 8
code_typed(f170, (Shape, Number,)) #
code_typed(f170, (Any, Tuple{Vararg{Int}},)) # 1 4 5
code_typed(f170, (Any, Any,)) # 1 3 4 5 6 7 8 too-many
code_typed(f170, (Number, Number,)) # 7
code_typed(f170, (Type,)) #
f171(::Number, ::Any) = 1
f171(::Any, ::Point{Int}) = 2
f171(::Nothing) = 3
code_typed(f171, (Number, Any,)) # 1* ambiguous
code_typed(f171, (Int,)) #
code_typed(f171, (Nothing,)) # 3*
code_typed(f171, (Int, Number,)) # 1*
code_typed(f171, (Tuple{Vararg{Int}}, Point{Int},)) # 2*
f172(::Nothing, ::Nothing) = 1
f172(::Point{<:Real}, ::Point{Int}) = 2
code_typed(f172, (Vector, Vector,)) #
code_typed(f172, (Point{Int}, Point{Int},)) # 2*
code_typed(f172, (Any, Nothing,)) # 1
code_typed(f172, (Type, Point{Int},)) #
code_typed(f172, (Nothing, Nothing,)) # 1*
f173(::Vector, ::AbstractVector{<:Real}) = 1
f173(::T) where T<:Shape = 2
f173(::Any, ::Vector) = 3
f173(::Vector, ::Any) = 4
code_typed(f173, (Vector, Any,)) # 1 4* ambiguous
code_typed(f173, (Vector, Integer,)) # 4*
code_typed(f173, (Any, AbstractVector{<:Real},)) # 1 3 ambiguous
code_typed(f173, (AbstractVector{<:Real}, Vector,)) # 3* ambiguous
code_typed(f173, (Any, Vector,)) # 3* ambiguous
f174(::Vector{Int}, ::Any) = 1
f174(::Nothing, ::Vector{Int}) = 2
f174(::Type, ::Nothing) = 3
f174(::Real) = 4
code_typed(f174, (Real, Real,)) #
code_typed(f174, (Real, Type{<:Real},)) #
code_typed(f174, (Nothing, Real,)) #
code_typed(f174, (Any,)) # 4
code_typed(f174, (Real, Type,)) #
f175(::Any) = 1
f175(::DataType, ::Nothing) = 2
f175(::Any) = 3
code_typed(f175, (DataType, Bool,)) #
code_typed(f175, (Float64, Any,)) #
code_typed(f175, (DataType, Any,)) # 2
code_typed(f175, (Nothing,)) # 3*
code_typed(f175, (DataType, DataType,)) #
f176(::AbstractVector{<:Real}, ::AbstractVector{<:Real}) = 1
f176(::T, ::T) where T<:Real = 2
f176(::Any...) = 3
f176(::AbstractVector{<:Real}, ::Union{Int,Circle}) = 4
f176(::Union{Int,Circle}, ::Type{<:Real}) = 5
code_typed(f176, (Union{Int,Circle}, Any,)) # 2 3* 5
code_typed(f176, (Union{Int,Circle},)) # 3*
code_typed(f176, (Circle, Type{<:Real},)) # 5*
code_typed(f176, (Rect,)) # 3*
code_typed(f176, (Any,)) # 3*
f177(::DataType, ::Polygon) = 1
f177(::AbstractVector{<:Real}, ::Integer) = 2
f177(::Any) = 3
f177(::Integer, ::Any) = 4
f177(::Polygon, ::DataType) = 5
f177(::DataType, ::DataType) = 6
code_typed(f177, (Integer, AbstractVector{<:Real},)) # 4*
code_typed(f177, (AbstractVector{<:Real}, AbstractVector{<:Real},)) #
code_typed(f177, (Type, DataType,)) # 6
code_typed(f177, (Polygon, Any,)) # 5
code_typed(f177, (Any, Union{Int,Circle},)) # 2 4
f178(::Any, ::Tuple{Int,Any}) = 1
f178(::Point{Int}, ::Tuple{Int,Any}) = 2
f178(::T, ::T) where T<:Real = 3
f178(::Tuple{Int,Any}, ::Any) = 4
f178(::T) where T<:Shape = 5
f178(::T) where T<:Shape = 6
f178(::Point{Int}, ::Point{Int}) = 7
code_typed(f178, (Tuple{Int,Any},)) #
code_typed(f178, (Any,)) # 6
code_typed(f178, (Bool,)) #
code_typed(f178, (Any, Any,)) # 1 2 3 4 7 ambiguous too-many
code_typed(f178, (Tuple{Int,Any}, Any,)) # 4* ambiguous
f179(::AbstractVector{<:Real}, ::AbstractVector{<:Real}) = 1
f179(::Any, ::Any) = 2
f179(::AbstractVector{<:Real}, ::Any) = 3
f179(::Type{Int}, ::Type{Int}) = 4
f179(::AbstractVector{<:Real}, ::Int) = 5
f179(::Type{Int}) = 6
code_typed(f179, (Any, Type{Int},)) # 2* 3 4
code_typed(f179, (Int, Square,)) # 2*
code_typed(f179, (Tuple{Int,Any}, Any,)) # 2*
code_typed(f179, (Type{Int}, Any,)) # 2* 4
code_typed(f179, (Type{Int}, Point{<:Real},)) # 2*
f180(::Tuple, ::Any) = 1
f180(::Any, ::Point) = 2
f180(::Any, ::Any) = 3
code_typed(f180, (Point, Any,)) # 2 3*
code_typed(f180, (Tuple,)) #
code_typed(f180, (Any,)) #
code_typed(f180, (Any, Point,)) # 2* ambiguous
code_typed(f180, (Int, Any,)) # 2 3*
f181(::Rect, ::Union{Int,Circle}) = 1
f181(::Any) = 2
f181(::Tuple{Vararg{Int}}) = 3
f181(::Tuple{Vararg{Int}}, ::Any) = 4
f181(::Any...) = 5
f181(::Union{Int,Circle}, ::Rect) = 6
code_typed(f181, (Any, Any,)) # 1 4 5* 6 too-many
code_typed(f181, (Union{Int,Circle}, Type,)) # 5*
code_typed(f181, (Any,)) # 2* 3
code_typed(f181, (Point, Any,)) # 5*
code_typed(f181, (Tuple{Vararg{Int}}, Tuple{Vararg{Int}},)) # 4*
f182(::DataType, ::Any) = 1
f182(::Int, ::Any) = 2
f182(::Any, ::Any) = 3
f182(::Real) = 4
code_typed(f182, (Circle, DataType,)) # 3*
code_typed(f182, (Int, DataType,)) # 2*
code_typed(f182, (Real, Any,)) # 2 3*
code_typed(f182, (Any, Real,)) # 1 2 3*
code_typed(f182, (Real, Int,)) # 2 3*
f183(::Any, ::Polygon) = 1
f183(::Real, ::Any...) = 2
f183(::Any, ::Tuple{Any,Real}) = 3
f183(::Any, ::DataType) = 4
f183(::Polygon) = 5
code_typed(f183, (Tuple{Any,Real},)) #
code_typed(f183, (Any,)) # 2 5
code_typed(f183, (Tuple{Vararg{Int}}, Any,)) # 1 3 4
code_typed(f183, (Type{<:Real}, Tuple{Any,Real},)) # 3*
code_typed(f183, (Tuple{Any,Real}, Union{Square,Rect},)) # 1*
f184(::Polygon, ::Polygon) = 1
f184(::Integer, ::Integer) = 2
f184(::Any, ::Integer) = 3
f184(::Any, ::Union{Int,Circle}) = 4
f184(::Point, ::Square) = 5
code_typed(f184, (Any, Square,)) # 1 5
code_typed(f184, (Point, Point,)) #
code_typed(f184, (Square, Any,)) # 1 3 4
code_typed(f184, (Polygon, Point,)) #
code_typed(f184, (Shape, Union{Int,Circle},)) # 4*
f185(::Int...) = 1
f185(::Any, ::Type{<:Shape}) = 2
code_typed(f185, (Type{<:Shape}, Type{<:Shape},)) # 2*
code_typed(f185, (Type{<:Shape}, DataType,)) # 2
code_typed(f185, (Type, Point{<:Real},)) #
code_typed(f185, (Union{Square,Rect}, Point{<:Real},)) #
code_typed(f185, (DataType, DataType,)) # 2
f186(::Union{Int,Circle}, ::Any) = 1
f186(::Shape, ::Any) = 2
f186(::Point{T}, ::T) where T = 3
f186(::Union{Int,Circle}, ::Union{Int,Circle}) = 4
f186(::Union{Int,Circle}, ::Shape) = 5
f186(::Any, ::Type{<:Shape}) = 6
f186(::Any, ::Any) = 7
code_typed(f186, (Union{Int,Circle}, Union{Int,Circle},)) # 4*
code_typed(f186, (Type{<:Shape}, Tuple,)) # 7*
code_typed(f186, (Type{<:Shape}, Any,)) # 6 7*
code_typed(f186, (Type{<:Shape},)) #
code_typed(f186, (Any, Any,)) # 1 2 3 4 5 6 7* ambiguous too-many
f187(::Any, ::Integer) = 1
f187(::Any, ::Any) = 2
f187(::Circle, ::Circle) = 3
f187(::DataType, ::Circle) = 4
f187(::Integer, ::DataType) = 5
f187(::Type{T}, ::T) where T = 6
f187(::Any...) = 7
f187(::T, ::T) where T = 8
code_typed(f187, (Circle,)) # 7*
code_typed(f187, (Bool, DataType,)) # 5*
code_typed(f187, (Integer, Circle,)) # 2*
code_typed(f187, (Any, DataType,)) # 2* 5 6 8 too-many
code_typed(f187, (Integer, Integer,)) # 1* ambiguous
f188(::Number) = 1
f188(::Tuple{Int,Any}, ::Circle) = 2
f188(::Vector, ::Any) = 3
f188(::Circle, ::Number) = 4
code_typed(f188, (Circle, Circle,)) #
code_typed(f188, (Union{Square,Rect}, Any,)) #
code_typed(f188, (Point{Int}, Point{Int},)) #
code_typed(f188, (Circle, Circle,)) #
code_typed(f188, (Number, Circle,)) #
f189(::Bool, ::Polygon) = 1
f189(::Polygon, ::Any) = 2
f189(::Any, ::Tuple{Vararg{Int}}) = 3
f189(::Any) = 4
f189(::Bool, ::Polygon) = 5
f189(::Polygon, ::Any) = 6
f189(::Any, ::Polygon) = 7
f189(::AbstractVector{<:Real}) = 8
code_typed(f189, (Bool, Any,)) # 3 5
code_typed(f189, (Tuple{Vararg{Int}}, Bool,)) #
code_typed(f189, (Int, Bool,)) #
code_typed(f189, (Polygon, Tuple{Vararg{Int}},)) #
code_typed(f189, (AbstractVector{<:Real},)) # 8*
f190(::Polygon, ::Square) = 1
f190(::T, ::T) where T<:Real = 2
f190(::Square, ::AbstractVector{<:Real}) = 3
f190(::Tuple{Vararg{Int}}, ::Polygon) = 4
code_typed(f190, (Vector,)) #
code_typed(f190, (Polygon, Vector,)) # 3
code_typed(f190, (Vector{Int},)) #
code_typed(f190, (Tuple{Vararg{Int}}, Square,)) # 4*
code_typed(f190, (Number,)) #
f191(::T, ::T) where T = 1
f191(::Number, ::Union{Square,Rect}) = 2
f191(::Any, ::Number) = 3
f191(::Int...) = 4
f191(::Integer) = 5
code_typed(f191, (Type{<:Real}, Type{<:Real},)) # 1
code_typed(f191, (Any, Type{<:Real},)) # 1
code_typed(f191, (Any, Number,)) # 3* 4 ambiguous
code_typed(f191, (Integer, Tuple,)) #
code_typed(f191, (Number,)) # 4 5
f192(::Any, ::AbstractVector{<:Real}) = 1
f192(::Type{T}, ::T) where T = 2
f192(::AbstractVector{<:Real}, ::Point{<:Real}) = 3
code_typed(f192, (AbstractVector{<:Real},)) #
code_typed(f192, (Integer,)) #
code_typed(f192, (Vector{Int}, Any,)) # 1 3
code_typed(f192, (Any, Any,)) # 1 2 3 ambiguous
code_typed(f192, (AbstractVector{<:Real}, Tuple{Int,Any},)) #
f193(::Any, ::Any) = 1
f193(::T, ::T) where T<:Real = 2
f193(::AbstractVector{<:Real}, ::AbstractVector{<:Real}) = 3
f193(::Any, ::DataType) = 4
f193(::T) where T<:Shape = 5
f193(::AbstractVector{<:Real}, ::AbstractVector{<:Real}) = 6
f193(::Any, ::DataType) = 7
code_typed(f193, (AbstractVector{<:Real}, AbstractVector{<:Real},)) # 6*
code_typed(f193, (AbstractVector{<:Real}, AbstractVector{<:Real},)) # 6*
code_typed(f193, (Any,)) # 5
code_typed(f193, (Vector, Any,)) # 1* 6 7
code_typed(f193, (Bool, Any,)) # 1* 2 7
f194(::Point, ::Type{Int}) = 1
f194(::Real, ::Real) = 2
f194(::T, ::T) where T<:Real = 3
f194(::Type{Int}) = 4
f194(::Real, ::Real) = 5
f194(::Int...) = 6
f194(::Type{Int}) = 7
code_typed(f194, (Real,)) # 6
code_typed(f194, (Any, Type{Int},)) # 1
code_typed(f194, (Point, Real,)) #
code_typed(f194, (Point, Point{Int},)) #
code_typed(f194, (Any, Any,)) # 1 3 5 6 too-many
f195(::Type, ::Nothing) = 1
f195(::T, ::T) where T = 2
f195(::T, ::T) where T<:Real = 3
code_typed(f195, (Any, Type,)) # 2
code_typed(f195, (Vector{Int},)) #
code_typed(f195, (Any, Vector{Int},)) # 2
code_typed(f195, (Bool, Tuple{Any,Real},)) #
code_typed(f195, (Any, Nothing,)) # 1 2
f196(::Square, ::Any) = 1
f196(::Any...) = 2
f196(::Square, ::Square) = 3
f196(::Point) = 4
f196(::Tuple{Vararg{Int}}, ::Point) = 5
code_typed(f196, (Any, Type{Int},)) # 1 2*
code_typed(f196, (Square, Square,)) # 3*
code_typed(f196, (Tuple{Vararg{Int}},)) # 2*
code_typed(f196, (Point, Square,)) # 2*
code_typed(f196, (Type, Type{Int},)) # 2*
f197(::T, ::T) where T = 1
f197(::Point{<:Real}) = 2
code_typed(f197, (Any,)) # 2
code_typed(f197, (Any, Point{<:Real},)) # 1
code_typed(f197, (Any, DataType,)) # 1
code_typed(f197, (Real, Point{<:Real},)) #
code_typed(f197, (Point{<:Real}, Real,)) #
f198(::Union{Square,Rect}, ::DataType) = 1
f198(::Any...) = 2
f198(::DataType, ::Union{Square,Rect}) = 3
code_typed(f198, (DataType, Union{Square,Rect},)) # 3*
code_typed(f198, (Union{Square,Rect}, DataType,)) # 1*
code_typed(f198, (Bool, Bool,)) # 2*
code_typed(f198, (DataType, Square,)) # 3*
code_typed(f198, (Point{<:Real}, Union{Square,Rect},)) # 2*
f199(::Square, ::Square) = 1
f199(::Square) = 2
f199(::T, ::T) where T<:Real = 3
f199(::Square, ::Number) = 4
f199(::Int...) = 5
code_typed(f199, (Any, Any,)) # 1 3 4 5 too-many
code_typed(f199, (Shape, Float64,)) # 4
code_typed(f199, (Square, Square,)) # 1*
code_typed(f199, (Any, Type,)) #
code_typed(f199, (Any,)) # 2 5
f200(::Any) = 1
f200(::Type{<:Shape}, ::Tuple{Vararg{Int}}) = 2
f200(::Int...) = 3
code_typed(f200, (Union{Square,Rect},)) # 1*
code_typed(f200, (Type{<:Shape}, Tuple,)) # 2
code_typed(f200, (Shape, Shape,)) #
code_typed(f200, (Float64,)) # 1*
code_typed(f200, (Shape,)) # 1*
