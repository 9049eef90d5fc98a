# Runs the user's program, with its queries taken out.

const warnings = Bytes[]
const sources = Symbol[]
const noticed_sources = Set{Symbol}()
const has_interactive = Ref(false)
const reads_ans = Ref(false)
const place = Ref(LineNumberNode(0, :none))

function notice_source(file::Symbol)::Nothing
    file in noticed_sources || push!(sources, file)
    push!(noticed_sources, file)
    nothing
end

function warn(at::LineNumberNode, message::String)::Nothing
    push!(warnings, packed(pathref(at.file), at.line, message))
    nothing
end

mentions(x, names::Set{Symbol})::Bool = x isa Symbol ? x in names : x isa Expr && !isdefinition(x) && any(part -> mentions(part, names), x.args)
contains(x, heads::Symbol...)::Bool = x isa Expr && (x.head in heads || any(part -> contains(part, heads...), x.args))

function assigned!(names::Set{Symbol}, x, target::Bool = false)::Set{Symbol}
    if x isa Symbol
        target && push!(names, x)
    elseif isexpr(x, :(=))
        assigned!(assigned!(names, x.args[1], true), x.args[2])
    elseif isexpr(x, :(::))
        assigned!(names, x.args[1], target)
    elseif x isa Expr && !isdefinition(x)
        foreach(part -> assigned!(names, part, target && isexpr(x, :tuple, :parameters, :...)), x.args)
    end
    names
end

ismacro(x, prefix::String)::Bool = isexpr(x, :macrocall) && startswith(string(lastname(x.args[1])), prefix)

# Packages that only ask, time and show need not be installed.
isneedless(package)::Bool = package in (:Cthulhu, :JET) || package === :BenchmarkTools && Base.identify_package("BenchmarkTools") === nothing

# Statements that would only compile or time a call, and print.
const SHOWING_MACROS = Symbol.(("@btime", "@benchmark", "@belapsed", "@code_llvm", "@code_native"))

# The REPL has these from InteractiveUtils, which is slow to load for a program that needs none.
const INTERACTIVE_NAMES = Symbol.(("subtypes", "supertypes", "versioninfo", "methodswith", "varinfo", "code_llvm", "code_native", "code_warntype",
                                   "@which", "@functionloc", "@code_lowered", "@code_typed", "@code_warntype", "@code_llvm", "@code_native"))
needs_interactive(x)::Bool = x isa Symbol ? x in INTERACTIVE_NAMES && meaning(Main, x).kind == UNDEFINED : x isa Expr && any(needs_interactive, x.args)

function without_query_packages(x::Expr)
    isquerying(path) = isexpr(path, :.) ? isneedless(path.args[1]) : isexpr(path, :(:), :as) && isquerying(path.args[1])
    kept = filter(!isquerying, x.args)
    isempty(kept) ? nothing : Expr(x.head, kept...)
end

# Rewrites a statement so that it notes its queries, and does nothing with their results.
function rewrite(x)
    x isa LineNumberNode && x.file isa Symbol && (place[] = x)
    x isa Expr && !isdefinition(x) || return x
    isexpr(x, :using, :import) && return without_query_packages(x)
    isexpr(x, :call) && x.args[1] === :include && length(x.args) == 2 && return :($Base.include($rewrite_in_place, @__MODULE__, $(x.args[2])))
    isexpr(x, :macrocall) && lastname(x.args[1]) in SHOWING_MACROS && return nothing
    isexpr(x, :toplevel, :block) && return Expr(x.head, map(rewrite, x.args)...)
    isexpr(x, :module) && return Expr(:module, x.args[1:end-1]..., rewrite(x.args[end]))
    found = queries_in!(Expr[], x)
    if isempty(found) && !mentions(x, query_results)
        return x
    elseif isexpr(x, :let, :for, :while) && isempty(queries_in!(Expr[], x.args[1])) && !mentions(x.args[1], query_results)
        return Expr(x.head, x.args[1], rewrite(x.args[2]))
    elseif isexpr(x, :if, :elseif, :try) && (x.head === :try || isempty(queries_in!(Expr[], x.args[1])) && !mentions(x.args[1], query_results))
        return Expr(x.head, map(rewrite, x.args)...)
    elseif ismacro(x, "@testset") && isexpr(x.args[end], :block, :for, :let)
        return Expr(:let, Expr(:block), rewrite(without_tests(x.args[end])))
    elseif isexpr(x, :(=)) && x.args[1] isa Symbol && isempty(found) && !mentions(x.args[2], query_results)
        delete!(query_results, x.args[1])
        return x
    end
    isempty(found) && warn(place[], "this statement is skipped, as it uses the result of a query")
    assigned!(query_results, x)
    Expr(:block, (noting(query, place[]) for query in found)...)
end

rewrite_in_place(x) = in_world(image_world[], rewrite, x)

without_tests(x) = ismacro(x, "@test") && isempty(queries_in!(Expr[], x)) ? nothing :
                   isexpr(x, :block, :for, :let) ? Expr(x.head, map(without_tests, x.args)...) : x

function statements!(found::Vector{Any}, x)::Vector{Any}
    isexpr(x, :toplevel) ? foreach(part -> statements!(found, part), x.args) : push!(found, x)
    found
end

function run_statement(x, at_prompt::Bool)::Nothing
    at = place[]
    say(SAY_STATEMENT, packed(at.line, contains(x, :using, :import)))
    changed[] |= asked(x) === nothing
    x = rewrite(x)
    if !has_interactive[] && needs_interactive(x)
        has_interactive[] = true
        Core.eval(Main, :(using InteractiveUtils))
    end
    if at_prompt && contains(x, :for, :while, :try) && !contains(x, :module, :toplevel) && !isdefinition(x)
        x = Expr(:block, Expr(:softscope, true), x)
    end
    value = Core.eval(Main, Expr(:toplevel, at, x))
    # Only a session that reads `ans` gets one, as it makes that name a global.
    at_prompt && reads_ans[] && Core.eval(Main, :(ans = $(QuoteNode(value))))
    nothing
end

# Runs one entry of a session, or a whole script. It returns false if the program cannot go on.
function run_entry(file::String, line::Int, text::String, at_prompt::Bool)::Bool
    place[] = LineNumberNode(line, Symbol(file))
    for x in statements!(Any[], Meta.parseall("\n"^(line - 1) * text; filename = file))
        x isa LineNumberNode && (place[] = LineNumberNode(x.line, Symbol(file)); continue)
        at = place[]
        try
            run_statement(x, at_prompt)
        catch fault
            at_prompt || (say(SAY_FAILURE, packed(at.line, explain(fault))); return false)
            warn(at, "this entry fails: " * first(split(explain(fault), '\n')))
            break
        end
    end
    true
end

# A query given apart from the file: f(::Int), a call on values, or any form that a file may hold.
function run_query(text::String)::Nothing
    at = LineNumberNode(0, :query)
    x = Meta.parse(text; raise = false)
    found = queries_in!(Expr[], x)
    code = isempty(found) ? noting(Expr(:block, x), at, block -> signature_of_call(block.args[1])) : noting(found[1], at)
    try
        isexpr(x, :error, :incomplete) ? Core.eval(Main, x) : Core.eval(Main, code)
    catch fault
        note_query(length(sites), nothing, fault)
    end
    nothing
end

function putencoded(out::Bytes, items::Vector{Bytes})::Nothing
    put(out, length(items))
    foreach(item -> append!(out, item), items)
    empty!(items)
    nothing
end

# Describes all that is new since the last call.
function factsref(image::Bool)::Int
    out = packed(FACTS)
    putrefs(out, image ? core_declarations() : Any[])
    putall(out, list_methods(image))
    putall(out, list_bindings())
    putencoded(out, queries)
    putencoded(out, warnings)
    texts = Bytes[packed(pathref(file), 0, read(String(file), String)) for file in sources if !image && isfile(String(file))]
    empty!(sources)
    putencoded(out, texts)
    id = reserve(nothing)
    records[id] = out
    id
end

function core_declarations()::Vector{Any}
    values = Any[Base.unwrap_unionall(meaning(Core, name).content) for name in ownnames(Core) if !startswith(String(name), '#')]
    Any[T.name for T in values if T isa DataType && T.name.module === Core && !isvararg(T)]
end
