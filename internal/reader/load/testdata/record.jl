# Rewrites each line `#> CALL ==> RESULT` of the given files with what real Julia returns.
#
#     julia --startup-file=no record.jl run/*.jl

function outcome(mod, call)
    try
        value = Core.eval(mod, Meta.parse(call))
        Base.invokelatest(repr, value; context = :module => mod)
    catch err
        "throws " * string(nameof(typeof(err)))
    end
end

for path in ARGS
    mod = Module(:Case)
    Base.include(mod, abspath(path))
    lines = map(readlines(path)) do line
        startswith(line, "#> ") || return line
        call = first(split(line[4:end], " ==> "))
        "#> $call ==> $(outcome(mod, call))"
    end
    write(path, join(lines, "\n"), "\n")
end
