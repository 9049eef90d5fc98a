# Prints one line for each call in the given files: its value as repr spells it, or "throws TYPE".
# A file holds definitions, and ends with a tuple of calls.
for path in ARGS
    mod = Module(:Case)
    statements = filter(x -> x isa Expr, Meta.parseall(read(path, String)).args)
    foreach(ex -> Core.eval(mod, ex), statements[1:end-1])
    for call in statements[end].args
        result = try
            Base.invokelatest(repr, Core.eval(mod, call); context = :module => mod)
        catch err
            "throws $(typeof(err))"
        end
        println(replace(result, '\n' => ' '))
    end
end
