# any, all, in and the find functions. A test that gives missing makes the answer missing unless another decides it.
# Nothing is known of the answer for an array that might be a transposed matrix.

any(itr) = any(identity, itr)
any(a::AbstractArray) = any_by_loop(identity, a)
any(test, itr) = any_by_loop(test, itr)
any(test::Function, a::AbstractArray) = a isa OpaqueTranspose ? recorded(Any) : any_by_loop(test, a)
any(::Tuple{}) = false
any(t::Union{Tuple{Bool}, Tuple{Bool, Bool}, Tuple{Bool, Bool, Bool}}) = (|)(t...)

all(itr) = all(identity, itr)
all(a::AbstractArray) = all_by_loop(identity, a)
all(test, itr) = all_by_loop(test, itr)
all(test::Function, a::AbstractArray) = a isa OpaqueTranspose ? recorded(Any) : all_by_loop(test, a)
all(::Tuple{}) = true
all(t::Union{Tuple{Bool}, Tuple{Bool, Bool}, Tuple{Bool, Bool, Bool}}) = (&)(t...)
all(t::Tuple{Any}) = t[1] ? true : false
all(::Tuple{Missing}) = missing
all(test, ::Tuple{}) = true
all(test, t::Tuple{Any}) = all((test(t[1]),))

function any_by_loop(test, itr)
    unknown = false
    for x in itr
        verdict = test(x)
        verdict === missing ? (unknown = true) : verdict && return true
    end
    unknown ? missing : false
end

function all_by_loop(test, itr)
    unknown = false
    for x in itr
        verdict = test(x)
        verdict === missing ? (unknown = true) : verdict || return false
    end
    unknown ? missing : true
end

# A tuple of mixed types is unrolled, so that each test sees one type. A loop over any other is known to end.
any(test, t::Tuple) = t isa NTuple || length(t) > 32 ? any_in_tuple(test, t) : any_of(test, false, t...)
all(test, t::Tuple) = t isa NTuple || length(t) > 32 ? all_in_tuple(test, t) : all_of(test, false, t...)

@assume_effects :terminates_locally function any_in_tuple(test, t)
    unknown = false
    for x in t
        verdict = test(x)
        verdict === missing ? (unknown = true) : verdict && return true
    end
    unknown ? missing : false
end

@assume_effects :terminates_locally function all_in_tuple(test, t)
    unknown = false
    for x in t
        verdict = test(x)
        verdict === missing ? (unknown = true) : verdict || return false
    end
    unknown ? missing : true
end

@inline any_of(test, unknown) = unknown ? missing : false
@inline function any_of(test, unknown, x, more...)
    verdict = test(x)
    verdict === missing ? (unknown = true) : verdict && return true
    any_of(test, unknown, more...)
end

@inline all_of(test, unknown) = unknown ? missing : true
@inline function all_of(test, unknown, x, more...)
    verdict = test(x)
    verdict === missing ? (unknown = true) : verdict || return false
    all_of(test, unknown, more...)
end

function in(x, itr)
    unknown = false
    for item in itr
        same = item == x
        same === missing ? (unknown = true) : same && return true
    end
    unknown ? missing : false
end

in(x, t::Tuple) = among(x, t, false)
in(x, t::LongTuple) = invoke(in, Tuple{Any, Any}, x, t)
in(name::Symbol, names::Tuple{Vararg{Symbol}}) = has_symbol(names, name)
const ∈ = in
∉(x, itr) = !in(x, itr)

@inline function among(x, @nospecialize(t::Tuple), unknown::Bool)
    isempty(t) && return unknown ? missing : false
    same = t[1] == x
    same === missing ? (unknown = true) : same && return true
    among(x, tail(t), unknown)
end

@noinline @assume_effects :total function has_symbol(names::Tuple, name::Symbol)
    for other in names
        other === name && return true
    end
    false
end

findfirst(test::Function, t::Tuple) = length(t) < 32 ? first_position(test, 1, t) : find_among(test, t, 1:length(t))
first_position(test, i::Int, ::Tuple{}) = nothing
@inline first_position(test, i::Int, t::Tuple) = test(t[1]) ? i : first_position(test, i + 1, tail(t))

function findlast(test::Function, t::Tuple)
    from_end = findfirst(test, reverse(t))
    from_end === nothing ? nothing : length(t) + 1 - from_end
end

findfirst(test::Function, v::Union{AbstractArray, AbstractString}) = find_among(test, v, eachindex(v))
findfirst(items) = findfirst(identity, items)
findlast(test::Function, v::Union{AbstractArray, AbstractString}) = find_among(test, v, reverse(eachindex(v)))

function find_among(test, items, indices)
    for i in indices
        test(items[i]) && return i
    end
    nothing
end

@noinline function findall(test::F, v::AbstractArray) where {F <: Function}
    # Base broadcasts the test. That gives a Vector{Int} for certain only if the test is known to give a Bool.
    Core.return_type(test, Tuple{eltype(v)}) === Bool || return broadcast(test, v)
    found = Int[]
    for i in eachindex(v)
        test(v[i]) && push!(found, i)
    end
    found
end

findmax(items::Union{Tuple, AbstractVector}) = foldl(later_if_greater, Generator(value_first, enumerate(items)))
findmin(items::Union{Tuple, AbstractVector}) = foldl(later_if_less, Generator(value_first, enumerate(items)))
argmax(items::Union{Tuple, Vector}) = findmax(items)[2]
argmin(items::Union{Tuple, Vector}) = findmin(items)[2]
value_first(entry) = (entry[2], entry[1])
later_if_greater(best, other) = isless(best[1], other[1]) ? other : best

# NaN and missing win a search for the minimum too, though isless puts them last.
function later_if_less(best, other)
    unordered = (best[1] == best[1]) !== true || (other[1] == other[1]) !== true
    (unordered ? isless(best[1], other[1]) : isless(other[1], best[1])) ? other : best
end

@noinline sort(v::Vector) = sort!(copy(v))

# A stable insertion sort: the interpreter only sorts short vectors.
@noinline function sort!(v::Vector)
    for i in 2:length(v)
        x = v[i]
        at = i
        while at > 1 && isless(x, v[at - 1])
            v[at] = v[at - 1]
            at -= 1
        end
        v[at] = x
    end
    v
end
