# Running statistics over vectors with missing values.
mutable struct Running{T}
    count::Int
    mean::T
end
function update!(r::Running, x)
    r.count += 1
    r.mean += (x - r.mean) / r.count
    r
end
update!(r::Running, ::Missing) = r
function mean_of(xs)
    r = Running(0, 0.0)
    for x in xs
        update!(r, x)
    end
    r.count == 0 ? missing : r.mean
end
function total(xs)
    s = 0
    for x in xs
        s += x
    end
    s
end
function present_total(xs)
    s = 0.0
    for x in xs
        ismissing(x) && continue
        s += x
    end
    s
end
function extremes(xs)
    isempty(xs) && return nothing
    lo = hi = first(xs)
    for x in xs
        lo = min(lo, x)
        hi = max(hi, x)
    end
    (lo, hi)
end
function spread(xs)
    e = extremes(xs)
    isnothing(e) ? 0 : e[2] - e[1]
end
function argbest(f, xs)
    best, where = nothing, 0
    for i in 1:length(xs)
        score = f(xs[i])
        if best === nothing || score > best
            best, where = score, i
        end
    end
    best => where
end
largest(xs) = argbest(abs, xs)
all_positive(xs) = all(x -> x > 0, xs)
first_big(xs) = findfirst(x -> x > 10, xs)

code_typed(mean_of, (Vector{Int},))
code_typed(mean_of, (Vector{Union{Missing, Float32}},))
code_typed(mean_of, (Tuple{},))
code_typed(total, (Vector{Union{Missing, Int}},))
code_typed(total, (Vector{Real},))
code_typed(total, (Tuple{Int, Float32, Int8},))
code_typed(present_total, (Vector{Union{Missing, Int}},))
code_typed(extremes, (Vector{Float32},))
code_typed(extremes, (Tuple{Int, Float64},))
code_typed(spread, (UnitRange{Int8},))
code_typed(spread, (Vector{Float64},))
code_typed(largest, (Vector{Int},))
code_typed(all_positive, (Vector{Int},))
code_typed(all_positive, (Vector{Union{Missing, Int}},))
code_typed(first_big, (Vector{Float64},))
code_typed(update!, (Running{Int}, Float64))
