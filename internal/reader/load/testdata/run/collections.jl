using Base.Iterators: countfrom, drop, product

dropped(itr, n) = collect(drop(itr, n))
#> dropped(1:4, 0) ==> [1, 2, 3, 4]
#> dropped(1:4, 1) ==> [2, 3, 4]
#> dropped(1:4, 3) ==> [4]
#> dropped(1:4, 9) ==> Int64[]
#> first(drop(countfrom(5), 2)) ==> 7

function combinations(itrs...)
    seen = Any[]
    for t in product(itrs...)
        push!(seen, t)
    end
    seen
end
#> combinations(1:2, (:a, :b), 7) ==> Any[(1, :a, 7), (2, :a, 7), (1, :b, 7), (2, :b, 7)]
#> combinations(1:0, 1:2) ==> Any[]
#> combinations(1:2, 1:0) ==> Any[]

#> length(zip(1:5, countfrom(1), (1, 2, 3))) ==> 3
#> length(zip(countfrom(1), countfrom(2))) ==> throws ArgumentError
#> collect(Iterators.reverse([1, 2, 3])) ==> [3, 2, 1]
#> only([4]) ==> 4
#> only(1:0) ==> throws ArgumentError
#> only(1:2) ==> throws ArgumentError
#> pop!(Int[]) ==> throws ArgumentError
#> popfirst!(Int[]) ==> throws ArgumentError
#> (pop!([1, 2, 3]), popfirst!([1, 2, 3])) ==> (3, 1)
#> findfirst(iseven, (1, 3, 4, 6)) ==> 3
#> findfirst(iseven, (1, 3)) ==> nothing
#> findfirst(==(35), ntuple(identity, 40)) ==> 35
#> [x > 1 ? x : nothing for x in 1:3] ==> Union{Nothing, Int64}[nothing, 2, 3]
#> [x > 1 ? 0.5 : 1 for x in 1:0] ==> Real[]

ends(start, step, stop) = (r = start:step:stop; (r.start, r.stop))
#> (ends(1, 3, 9), ends(9, -3, 1), ends(9, 3, 1), ends(1, -3, 9), ends(4, -2, 4)) ==> ((1, 7), (9, 3), (9, 8), (1, 2), (4, 4))
#> (ends('a', 2, 'f'), ends('f', 2, 'a'), ends('a', -2, 'f')) ==> (('a', 'e'), ('f', 'a'), ('a', 'f'))
#> ends(typemin(Int), 7, typemax(Int)) ==> (-9223372036854775808, 9223372036854775806)
#> ends(1, 0, 5) ==> throws ArgumentError

# The result shows in what order the elements were combined.
grouped(n) = reduce((a, b) -> 3a - b, collect(1:n))
#> (grouped(2), grouped(1024), grouped(1025), grouped(2051)) ==> (1, -4021072408129414314, -4216513895947059369, -7578195033876152494)
