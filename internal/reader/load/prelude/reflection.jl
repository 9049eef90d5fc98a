# Questions about types. All of them fold when the type is known.

@assume_effects :total supertype(T::DataType) = getfield(T, :super)
@assume_effects :total supertype(T::UnionAll) = inferencebarrier(Core._supertype(T))
@assume_effects :total typeintersect(@nospecialize(A), @nospecialize(B)) = Core._typeintersect(A::Type, B::Type)

typejoin() = Union{}
@nospecializeinfer typejoin(@nospecialize(A)) = A
@nospecializeinfer @noinline @assume_effects :foldable :nothrow typejoin(@nospecialize(A), @nospecialize(B)) =
    inferencebarrier(Core._typejoin(A, B))
@nospecializeinfer @assume_effects :foldable typejoin(@nospecialize(A), @nospecialize(B), @nospecialize(C)) =
    typejoin(typejoin(A, B), C)

# T without the members of its union that lie in S.
@nospecializeinfer @assume_effects :foldable function typesplit(@nospecialize(T), @nospecialize(S))
    T <: S && return Union{}
    T isa Union ? Union{typesplit(getfield(T, :a), S), typesplit(getfield(T, :b), S)} : T
end

@assume_effects :total isconcretetype(@nospecialize(T)) = Core._isconcretetype(T)
@assume_effects :total isabstracttype(@nospecialize(T)) = Core._isabstracttype(T)
@assume_effects :total isbitstype(@nospecialize(T)) = Core._isbitstype(T)
@assume_effects :total ismutabletype(@nospecialize(T)) = Core._ismutabletype(T)
@assume_effects :total isprimitivetype(@nospecialize(T)) = Core._isprimitivetype(T)
@assume_effects :total isstructtype(@nospecialize(T)) = Core._isstructtype(T)
@assume_effects :total issingletontype(@nospecialize(T)) = Core._issingletontype(T)
@assume_effects :total isdispatchtuple(@nospecialize(T)) = Core._isdispatchtuple(T)
@assume_effects :total ismutable(@nospecialize(x)) = Core._ismutabletype(typeof(x))
isbits(@nospecialize(x)) = isbitstype(typeof(x))

nameof(T::DataType) = Core._nameof(T)
nameof(T::UnionAll) = Core._nameof(T)
nameof(f::Function) = Core._nameof(f)

@noinline @assume_effects :foldable fieldcount(@nospecialize(T)) = Core._fieldcount(T)
fieldnames(T::DataType) = Core._fieldnames(T)::Tuple{Vararg{Symbol}}
fieldnames(T::UnionAll) = Core._fieldnames(T)::Tuple{Vararg{Symbol}}
fieldnames(T::Type{<:Tuple}) = ntuple(identity, fieldcount(T))
fieldname(T::DataType, i::Integer) = fieldnames(T)[i]
fieldname(T::UnionAll, i::Integer) = fieldnames(T)[i]
fieldname(T::Type{<:Tuple}, i::Integer) = 1 <= i <= fieldcount(T) ? Int(i) : throw(BoundsError(T, i))

@noinline @assume_effects :foldable function fieldtypes(T::Type)
    types = Any[]
    for i in 1:fieldcount(T)
        push!(types, fieldtype(T, i))
    end
    (types...,)
end

@assume_effects :total hasfield(T::Type, name::Symbol) = isstructtype(T) && has_symbol(Core._fieldnames(T), name)
propertynames(x) = fieldnames(typeof(x))
hasproperty(x, name::Symbol) = name in propertynames(x)

# Base asks its runtime, so inference learns nothing unless it can run the call.
@pure @assume_effects :total (==)(A::Type, B::Type) = compilerbarrier(:const, and_int(A <: B, B <: A))
@pure @assume_effects :total (!=)(A::Type, B::Type) = !(A == B)

const _return_type = Core.return_type

promote_op(f, types::Type...) = any(is_bottom, types) ? Union{} : Core.return_type(f, Tuple{types...})

# Tuple{types...}, or Union{} when a field could have no value.
tuple_type(types...) = any(is_bottom, types) ? Union{} : Tuple{types...}
is_bottom(T) = T === Union{}
