# Answers inferlab's requests. None of the answers comes from Julia's inference.

const IMAGE, LOAD, QUERY, EXPAND, EVALUATE, RESOLVE, SPELL = 1:7

const question_variables = TypeVar[]

function read_module(parent, name::Symbol)::Module
    parent === nothing || return meaning(parent, name).content
    for m in startup_roots
        nameof(m) === name && return m
    end
end

function read_bits(T::DataType, bytes::Bytes)
    ccall(:jl_new_bits, Any, (Any, Ptr{UInt8}), T, bytes)
end

function read_struct(T::DataType, fields::Vector{Any})
    ccall(:jl_new_structv, Any, (Any, Ptr{Any}, UInt32), T, fields, length(fields))
end

read_vararg(element, count) = count === nothing ? Vararg{element} : Vararg{element,count}
read_datatype(name::Core.TypeName, parameters::Vector{Any}) = isempty(parameters) && name !== Tuple.name ? name.wrapper : name.wrapper{parameters...}
read_builtin(name::Symbol) = name === :return_type ? Core.Compiler.return_type : getfield(isdefined(Core.Intrinsics, name) ? Core.Intrinsics : Core, name)

# The owner is a module, or a builtin whose own type is meant.
function read_typename(owner, name::Symbol)::Core.TypeName
    value = owner isa Module ? meaning(owner, name).content : owner
    (value isa Function ? typeof(value) : Base.unwrap_unionall(value)).name
end

read_typevar(lower, upper, name::String)::TypeVar = push!(question_variables, TypeVar(Symbol(name), lower, upper))[end]

# A question is a run of records, each made of earlier ones. The last lists what is asked about.
function read_question(io::IO)::Vector{Any}
    made = Any[]
    empty!(question_variables)
    one() = (id = takeint(io); id == 0 ? nothing : made[id])
    many() = Any[one() for _ in 1:takeint(io)]
    while !eof(io)
        tag = takeint(io)
        push!(made, tag == REFERENCE ? objects[takeint(io)] :
                    tag == SYMBOL ? Symbol(taketext(io)) :
                    tag == STRING ? taketext(io) :
                    tag == MODULE ? read_module(one(), Symbol(taketext(io))) :
                    tag == TYPENAME ? read_typename(one(), Symbol(taketext(io))) :
                    tag == BINDING ? meaning(one(), Symbol(taketext(io))).content :
                    tag == DATATYPE ? read_datatype(one(), many()) :
                    tag == UNION ? Union{many()...} :
                    tag == UNIONALL ? UnionAll(one(), one()) :
                    tag == TYPEVAR ? read_typevar(one(), one(), taketext(io)) :
                    tag == VARARG ? read_vararg(one(), one()) :
                    tag == BOTTOM ? Union{} :
                    tag == BITS ? read_bits(one(), read(io, takeint(io))) :
                    tag == STRUCT ? read_struct(one(), many()) :
                    tag == SVEC ? Core.svec(many()...) :
                    tag == BUILTIN ? read_builtin(Symbol(taketext(io))) :
                    tag == LIST ? many() : error("unknown record $tag"))
    end
    made[end]
end

world_of(epoch::Int)::UInt = epoch == 0 ? image_world[] : epochs[epoch]

# The code of a generated method for a signature, or 0 if its generator throws.
function expand(method, sig)::Int
    if !(method isa Method)
        method = first(m.method for m in Base._methods_by_ftype(method, -1, image_world[]) if m.method.sig == method)
    end
    _, parameters = ccall(:jl_type_intersection_with_env, Any, (Any, Any), sig, method.sig)
    instance = ccall(:jl_specializations_get_linfo, Any, (Any, Any, Any), method, sig, parameters)
    code = try
        @static VERSION < v"1.10-" ? ccall(:jl_code_for_staged, Any, (Any,), instance) :
                                     ccall(:jl_code_for_staged, Any, (Any, UInt, Ptr{Cvoid}), instance, epochs[end], C_NULL)
    catch
        return 0
    end
    coderef(code, method)
end

# Lists the value of a call, or 0 if it throws, and then the variables that the value may share with the question.
function evaluate(epoch::Int, call::Vector{Any})::Int
    value = try
        Some{Any}(in_world(world_of(epoch), call...))
    catch
        nothing
    end
    list(pushfirst!(map(ref, question_variables), value === nothing ? 0 : ref(something(value))))
end

# Julia shows a type by an alias that Main has for it, which hides what the type is and depends on where the program was loaded.
const own_aliases = Set{Symbol}()
names_own_alias(text::String)::Bool = !isempty(own_aliases) && any(word -> Symbol(word) in own_aliases, split(text, c -> !Base.is_id_char(c)))

function find_own_aliases()::Nothing
    for name in ownnames(Main)
        found = meaning(Main, name)
        body = found.kind == CONSTANT && !found.imported && found.content isa Type ? Base.unwrap_unionall(found.content) : nothing
        (body isa Union || body isa DataType && body.name.name !== name) && push!(own_aliases, name)
    end
end

function spell(value)::Int
    text = try
        io = IOBuffer()
        latest(show, IOContext(io, :module => Main), value)
        String(take!(io))
    catch
        return 0
    end
    sizeof(text) > 1 << 16 || names_own_alias(text) ? 0 : ref(text)
end

function load(io::IO)::Nothing
    file = taketext(io)
    task_local_storage(:SOURCE_PATH, taketext(io))
    push!(noticed_sources, Symbol(file), :query)
    entries = Tuple{Int,String,Bool}[(takeint(io), taketext(io), takeint(io) == 1) for _ in 1:takeint(io)]
    reads_ans[] = any(entry -> entry[3] && occursin(r"\bans\b", entry[2]), entries)
    for (line, text, at_prompt) in entries
        run_entry(file, line, text, at_prompt) || return
    end
    say(SAY_STATEMENT, packed(0, true))
    begin_epoch()
    find_own_aliases()
    reply(factsref(false))
end

function answer(kind::Int, io::IO)::Nothing
    if kind == IMAGE
        image_world[] = 0
        reply(factsref(true))
    elseif kind == LOAD
        load(io)
    elseif kind == QUERY
        run_query(read_question(io)[1])
        reply(factsref(false))
    else
        about = read_question(io)
        reply(kind == EXPAND ? expand(about[1], about[2]) : kind == EVALUATE ? evaluate(about[1]::Int, about[2:end]) :
              kind == RESOLVE ? bindingref(about[1]::Module, about[2]::Symbol) : spell(about[1]))
    end
end

function serve()::Nothing
    input, output[] = open_descriptor(3), open_descriptor(4)
    image_world[] = Base.get_world_counter()
    # The program must find these as they were before this package was loaded.
    foreach(popfirst!, [LOAD_PATH, DEPOT_PATH, ARGS])
    append!(push!(startup_roots, Core, Base), loaded_packages())
    say(SAY_HELLO, packed(string(VERSION), Base.GIT_VERSION_INFO.commit, unsafe_string(Base.JLOptions().image_file),
                          abspath(Sys.BINDIR, Base.DATAROOTDIR, "julia")))
    while !eof(input)
        kind = Int(read(input, UInt8))
        request = IOBuffer(read(input, Int(read(input, UInt32))))
        try
            answer(kind, request)
        catch fault
            depth[] = 0
            say(SAY_FAILURE, packed(0, explain(fault) * "\n" * sprint(Base.show_backtrace, catch_backtrace())))
        end
    end
end

# Nothing here is specialised, so each method is compiled for its own signature.
for name in names(SELF; all = true)
    T = getfield(SELF, name)
    T isa Type && T <: Function || continue
    for match in Base._methods_by_ftype(Tuple{T,Vararg{Any}}, -1, Base.get_world_counter())
        precompile(match.method.sig)
    end
end
