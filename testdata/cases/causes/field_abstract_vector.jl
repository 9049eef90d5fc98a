struct Signal
    data::AbstractVector{Float64}
    rate::Int
end
head(s) = s.data[1]
level(s) = head(s) * s.rate
loud(s) = level(s) + 1.0
@code_warntype loud(Signal([1.0, 2.0], 8))
