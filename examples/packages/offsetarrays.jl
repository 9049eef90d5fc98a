# Everyday use of OffsetArrays.jl.
using OffsetArrays

function exercise(plain::Array)::Nothing
    shifted = OffsetArray(plain, map(n -> -1:n-2, size(plain)))
    total = zero(shifted)
    for i in CartesianIndices(shifted)
        total[i] = shifted[i] + 1
    end
    total .-= shifted
    extrema(total), cumsum(shifted; dims = 1), argmin(shifted), count(iszero, shifted), permutedims(shifted, ndims(plain):-1:1)
    copyto!(similar(shifted), shifted), selectdim(shifted, 1, 0), OffsetArrays.no_offset_view(total), repr(shifted)
    nothing
end

foreach(exercise, ([1, 2, 3], [0.5, 1.5], [1 2; 3 4], ones(Float32, 2, 2, 2)))
