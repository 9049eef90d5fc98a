samples = [1.0, 2.0, 3.0]  # measured
function total()
    s = 0.0
    for x in samples
        s += x
    end
    s
end
average(n) = total() / n
report(n) = (n, average(n))
@code_warntype report(3)
