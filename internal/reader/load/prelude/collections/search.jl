# any, all, in and the find functions. A test that gives missing makes the answer missing unless another decides it.
# Nothing is known of the answer for an array that might be a transposed matrix.

any(itr) = any(identity, itr)
any(a::AbstractArray) = search_for(Val(true), identity, a)
any(test, itr) = search_for(Val(true), test, itr)
any(test::Function, a::AbstractArray) = a isa OpaqueTranspose{<:Any, 2} ? recorded(Any) : search_for(Val(true), test, a)
any(::Tuple{}) = false
any(t::Union{Tuple{Bool}, Tuple{Bool, Bool}, Tuple{Bool, Bool, Bool}}) = (|)(t...)

all(itr) = all(identity, itr)
all(a::AbstractArray) = search_for(Val(false), identity, a)
all(test, itr) = search_for(Val(false), test, itr)
all(test::Function, a::AbstractArray) = a isa OpaqueTranspose{<:Any, 2} ? recorded(Any) : search_for(Val(false), test, a)
all(::Tuple{}) = true
all(t::Union{Tuple{Bool}, Tuple{Bool, Bool}, Tuple{Bool, Bool, Bool}}) = (&)(t...)
all(t::Tuple{Any}) = t[1] ? Core._follows(:all_returns_bool) || t[1] : false
all(::Tuple{Missing}) = missing
all(test, ::Tuple{}) = true
all(test, t::Tuple{Any}) = all((test(t[1]),))

# any looks for a test that gives true, and all for one that gives false. Failing that, the answer is the opposite or missing.
function search_for(::Val{wanted}, test, itr) where {wanted}
    otherwise = !wanted
    for x in itr
        verdict = test(x)
        if verdict === missing
            otherwise = missing
        elseif verdict ? wanted : !wanted
            return wanted
        end
    end
    otherwise
end

# A tuple of mixed types is taken apart, so that each test sees one type. A loop over any other is known to end.
any(test, t::Tuple) = is_uniform(t) ? search_tuple(Val(true), test, t) : search_among(Val(true), test, false, t...)
all(test, t::Tuple) = is_uniform(t) ? search_tuple(Val(false), test, t) : search_among(Val(false), test, false, t...)
@inline is_uniform(t) = (t isa NTuple) || nfields(t) > 32

@assume_effects :terminates_locally function search_tuple(::Val{wanted}, test, t) where {wanted}
    otherwise = !wanted
    for x in t
        verdict = test(x)
        if verdict === missing
            otherwise = missing
        elseif verdict ? wanted : !wanted
            return wanted
        end
    end
    otherwise
end

@inline search_among(::Val{wanted}, test, unknown) where {wanted} = unknown ? missing : !wanted
@inline function search_among(sought::Val{wanted}, test, unknown, x, more...) where {wanted}
    verdict = test(x)
    verdict === missing && return search_among(sought, test, true, more...)
    (verdict ? wanted : !wanted) ? wanted : search_among(sought, test, unknown, more...)
end

function in(x, itr)
    otherwise = false
    for item in itr
        same = item == x
        if same === missing
            otherwise = missing
        elseif same
            return true
        end
    end
    otherwise
end

in(x, t::Tuple) = among(x, t, false)
in(x, t::LongTuple) = invoke(in, Tuple{Any, Any}, x, t)
in(name::Symbol, names::Tuple{Vararg{Symbol}}) = has_symbol(names, name)
const ∈ = in
∉(x, itr) = !in(x, itr)

@inline function among(x, @nospecialize(left::Tuple), unknown::Bool)
    if !isempty(left)
        same = first(left) == x
        return same !== missing && same ? true : among(x, tail(left), unknown || same === missing)
    end
    unknown ? missing : false
end

@noinline @assume_effects :total function has_symbol(names::Tuple, name::Symbol)
    left = nfields(names)
    while left > 0 && getfield(names, left) !== name
        left -= 1
    end
    left > 0
end

# A short tuple is taken apart, and the position is counted on the way back.
findfirst(test::Function, t::Tuple) = t isa LongTuple ? find_among(test, t, 1:length(t)) : first_position(test, t)
first_position(test, ::Tuple{}) = nothing
@inline first_position(test, t::Tuple) = test(t[1]) ? 1 : one_later(first_position(test, tail(t)))
one_later(::Nothing) = nothing
one_later(position) = position + 1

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
