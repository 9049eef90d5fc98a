# How far semi-concrete evaluation follows a constant once it has met a loop.

Base.@assume_effects :terminates_locally function once(n, x)
    while n > 0
        n -= 1
    end
    x + 1
end
adds_once(n) = once(n, 1)
code_typed(adds_once, (Int,))

Base.@assume_effects :terminates_locally function twice(n, x)
    while n > 0
        n -= 1
    end
    x + 1 + 1
end
adds_twice(n) = twice(n, 1)
code_typed(adds_twice, (Int,))

Base.@assume_effects :terminates_locally function around(n, x)
    y = x + 1
    while n > 0
        n -= 1
    end
    y + 1
end
adds_around(n) = around(n, 1)
code_typed(adds_around, (Int,))

# A box that is read and then written inside a loop is not promoted, so the function stays inconsistent and is not run.
Base.@assume_effects :terminates_locally function boxed_loop()
    x = 0
    while x
        x = x
    end
    get() = x
    x
end
runs_boxed_loop() = boxed_loop()
code_typed(runs_boxed_loop, ())
