const HISTORY = []
remember(x) = (push!(HISTORY, x); nothing)
latest() = HISTORY[end]
function smooth(x)
    remember(x)
    latest() / 2
end
@code_warntype smooth(1.0)
