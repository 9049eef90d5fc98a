calls = 0
function tick()
    global calls
    calls += 1
end
weight(x) = x * tick()
score(x) = weight(x) + 1.0
@code_warntype score(2.0)
