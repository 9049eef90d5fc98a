# A ring buffer and a binary heap.
mutable struct Ring{T}
    const slots::Vector{T}
    head::Int
    count::Int
end
Ring(x::T) where {T} = Ring{T}([x, x, x, x], 1, 0)
capacity(r) = length(r.slots)
function enqueue!(r::Ring, x)
    r.count == capacity(r) && throw(ArgumentError("full"))
    r.slots[rem(r.head + r.count - 1, capacity(r)) + 1] = x
    r.count += 1
    r
end
function dequeue!(r::Ring)
    r.count == 0 && return nothing
    x = r.slots[r.head]
    r.head = rem(r.head, capacity(r)) + 1
    r.count -= 1
    Some(x)
end
next_or(r, fallback) = something(dequeue!(r), fallback)
function drain!(f, r)
    last_result = nothing
    while (x = dequeue!(r)) !== nothing
        last_result = f(something(x))
    end
    last_result
end
halves!(r) = drain!(x -> x / 2, r)
function sum!(r)
    s = 0
    drain!(x -> s += x, r)
    s
end
function sift_up!(heap, i, before)
    while i > 1
        parent = i >> 1
        before(heap[i], heap[parent]) || break
        heap[i], heap[parent] = heap[parent], heap[i]
        i = parent
    end
    i
end
heap_push!(heap, x) = sift_up!(push!(heap, x), length(heap), <)
peek_min(heap) = isempty(heap) ? nothing : heap[1]
round_trip(x) = dequeue!(enqueue!(Ring(x), x))

code_typed(Ring, (Char,))
code_typed(enqueue!, (Ring{Float64}, Int))
code_typed(enqueue!, (Ring{Int}, String))
code_typed(dequeue!, (Ring{Symbol},))
code_typed(next_or, (Ring{Int}, Float64))
code_typed(next_or, (Ring{Union{Nothing, Int}}, Int))
code_typed(halves!, (Ring{Int},))
code_typed(sum!, (Ring{Int},))
code_typed(heap_push!, (Vector{Float32}, Int))
code_typed(peek_min, (Vector{Pair{Int, Symbol}},))
code_typed(round_trip, (Int8,))
code_typed(capacity, (Ring,))
code_typed(dequeue!, (Ring{Any},))
