area(x) = 0
module Shapes
import ..area
export Disc, first
struct Disc end
struct Square end
area(::Disc) = 1.0
first(x) = x
const ready = Ref{Any}(0)
__init__() = ready[] = 'y'
module Inner
using ..Shapes: Square
make() = Square()
end
end
@code_typed identity(Shapes.Disc())
using .Shapes
@code_typed identity(area(Disc()))
@code_typed Main.Shapes.first(Shapes.Inner.make())
@code_typed identity(Shapes.ready[])
@code_typed first(1)
#> query 1: Tuple{typeof(identity), Disc}
#> query 2: Tuple{typeof(identity), Float64}
#> query 3: Tuple{typeof(Main.Shapes.first), Main.Shapes.Square}
#> query 4: Tuple{typeof(identity), Char}
#> query 5:21:13: unsupported: first, which two modules in use export
#---
early() = Late.x
module Late
x = 1
end
@code_typed identity(early())
module Late end
@code_typed identity(1)
#> warning:6:1: unsupported: a baremodule, or a module that replaces another
#> query 1:1:11: unsupported: the module Late, in code that is defined before it
#> query 2:6:1: unsupported: a baremodule, or a module that replaces another
