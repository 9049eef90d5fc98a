# Shrunk from generated programs. Lowering decides what each handler can reach.

# The variable of the anonymous function is declared before a branch, which counts as a statement that may throw.
function declares(u)
    try
        true === false && error("no")
        (i -> 1)(u)
    catch
        0.5
    end
end
code_typed(declares, (Int,))

function assigns_at_once(u)
    try
        (i -> 1)(u)
    catch
        0.5
    end
end
code_typed(assigns_at_once, (Int,))

# The outer finally block resumes a return that lowering has put after the inner rethrow.
function resumes(d)
    try
        try
            d && return 0
        catch
        finally
            true
        end
    catch
    finally
        true
    end
    0
end
code_typed(resumes, (Bool,))

# The hidden variable of a for loop is declared where its scope begins. After a branch, that reaches the handler.
function branch_then_loop()
    x = 0
    try
        true || 0
        for y in 0
        end
        x = (0,)
    catch
    end
    x
end
code_typed(branch_then_loop, ())

function loop_alone()
    x = 0
    try
        for y in 0
        end
        x = (0,)
    catch
    end
    x
end
code_typed(loop_alone, ())
