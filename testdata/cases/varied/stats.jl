mean(xs) = sum(xs) / length(xs)
function variance(xs)
    m = mean(xs)
    sum(x -> (x - m)^2, xs) / (length(xs) - 1)
end
function median(xs)
    s = sort(xs)
    n = length(s)
    isodd(n) ? s[(n + 1) ÷ 2] : (s[n ÷ 2] + s[n ÷ 2 + 1]) / 2
end
spread(xs) = maximum(xs) - minimum(xs)
function running(xs)
    total = zero(eltype(xs))
    out = similar(xs)
    for (i, x) in enumerate(xs)
        total += x
        out[i] = total
    end
    out
end
dot(a, b) = sum(x * y for (x, y) in zip(a, b))
present(xs) = sum(skipmissing(xs))
zscores(xs) = (xs .- mean(xs)) ./ sqrt(variance(xs))
function tally(xs)
    d = Dict{eltype(xs), Int}()
    for x in xs; d[x] = get(d, x, 0) + 1; end
    d
end
code_typed(mean, (Vector{Int},))
code_typed(mean, (Vector{Union{Missing, Float64}},))
code_typed(mean, (AbstractVector{Float32},))
code_typed(mean, (NTuple{3, Int8},))
code_typed(mean, (StepRange{Int, Int},))
code_typed(variance, (Vector{Float32},))
code_typed(variance, (Vector{Real},))
code_typed(median, (Vector{Int},))
code_typed(median, (Vector{<:Integer},))
code_typed(spread, (Tuple{Int, Float64, UInt8},))
code_typed(spread, (UnitRange{Int16},))
code_typed(spread, (Tuple{Vararg{Float64}},))
code_typed(running, (Vector{Float64},))
code_typed(running, (Vector{Any},))
code_typed(dot, (Vector{Int}, Vector{Float64}))
code_typed(dot, (NTuple{2, Int}, NTuple{2, Float32}))
code_typed(dot, (AbstractVector, Vector{Int}))
code_typed(present, (Vector{Union{Missing, Int}},))
code_typed(zscores, (Vector{Float64},))
code_typed(tally, (String,))
