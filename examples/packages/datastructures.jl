# Everyday use of DataStructures.jl, which precompiles too little to be sampled as a module.
using DataStructures

function exercise_sequences(items::Vector{T})::Nothing where {T}
    for made in (Deque{T}(), CircularBuffer{T}(8), CircularDeque{T}(8), MutableLinkedList{T}(), Stack{T}(), BinaryMinHeap{T}(), MutableBinaryMaxHeap{T}(), SortedSet{T}())
        foreach(item -> push!(made, item), items)
        first(made), length(made), isempty(made)
        made isa SortedSet ? popfirst!(made) : pop!(made)
    end
    sort(collect(counter(items)))
    nlargest(2, items)
    union(OrderedSet(items), OrderedSet(reverse(items)))
    nothing
end

function exercise_maps(keys::Vector{K}, values::Vector{V})::Nothing where {K,V}
    for made in (SortedDict{K,V}(), OrderedDict{K,V}(), RobinDict{K,V}(), SwissDict{K,V}(), DefaultDict{K,V}(values[1]), PriorityQueue{K,V}())
        for (key, value) in zip(keys, values)
            made[key] = value
        end
        haskey(made, keys[1]), get(made, keys[2], nothing), collect(made)
        delete!(made, keys[1])
    end
    nothing
end

foreach(exercise_sequences, ([3, 1, 2], [0.5, 2.5, 1.5], ["b", "c", "a"]))
exercise_maps(["b", "c", "a"], [3, 1, 2])
exercise_maps([3, 1, 2], [0.5, 2.5, 1.5])
exercise_maps([:b, :c, :a], Any[3, 1.5, 2])
