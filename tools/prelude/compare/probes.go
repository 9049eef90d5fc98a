package main

import (
	"slices"
	"strings"
)

// probe is one call of a function of the prelude. An argument is a type, or a constant behind a = sign.
type probe struct {
	function string
	args     []string
	// through, if set, is the call that is inferred in place of this one, with %s for the arguments.
	through string
}

func list(text string) []string {
	return strings.FieldsFunc(strings.ReplaceAll(text, "; ", "\n"), func(c rune) bool { return c == '\n' || c == '\t' })
}

func scalars() []string {
	return list(`Int; Int8; UInt64; Bool; Float64; Float32; Char; String; Symbol; Nothing; Missing; typeof(pi); Thing; Money; Scaled{Int}; Scaled
		Union{Int, Float64}; Union{Int, Nothing}; Union{Float64, Missing}
		Integer; Unsigned; AbstractFloat; Real; Number; AbstractChar; AbstractString; Shape; Function; Any`)
}

func kinds() []string {
	return list(`Type{Int}; Type{UInt8}; Type{Float64}; Type{String}; Type{Thing}; Type{Real}; Type{Any}; Type{Union{Int, Missing}}; Type{Tuple{Int, Char}}
		Type{Tuple}; Type{Vector{Int}}; Type{Vector}; Type{<:Shape}; Type{Crate{T}} where T; Type{<:Scaled}; Type{<:Real}; Type{<:Integer}; Type{<:AbstractFloat}; Type{<:Tuple}; Type{<:Vector}; DataType; Type`)
}

func collections() []string {
	return list(`Tuple{}; Tuple{Int, Int}; NTuple{5, Float64}; Tuple{Int8, Float32, Int}; NTuple{40, Int}; Tuple{Any, Any}; Tuple{Int, Real}
		NTuple{3, Int8}; Tuple{Int, Union{Float64, Missing}}; NamedTuple{(:p, :q), Tuple{Int, Union{Float64, Missing}}}; NamedTuple{(:p, :q), Tuple{Int, Any}}
		Tuple{Vararg{Int}}; Tuple{Vararg{Real}}; Tuple; NamedTuple{(:p, :q), Tuple{Int, Float64}}; NamedTuple{(:p, :q)}; NamedTuple
		Vector{Int}; Vector{Float64}; Vector{String}; Vector{Vector{Int}}; Vector{Union{Int, Missing}}; Vector{Real}; Vector{Any}; Vector{<:Real}; Vector
		Matrix{Float64}; Array; AbstractVector{Int}; AbstractVector; AbstractArray; Squares
		UnitRange{Int}; StepRange{Int, Int}; Base.OneTo{Int}; UnitRange; StepRange; AbstractRange; AbstractUnitRange{Int}
		Pair{Int, Float64}; Pair{Symbol, Any}; Pair; Base.RefValue{Int}; Base.RefValue{Any}; Base.RefValue; Ref{Int}; Ref; Some{Int}; Some; Val{2}; Val; Ptr{Int}; Countdown
		Base.Generator{Vector{Int}, typeof(twice)}; Base.Generator{UnitRange{Int}, typeof(unstable)}; Base.Generator{Vector{Int}, typeof(unknown)}
		Base.Generator{Tuple{Int, Float64}, typeof(twice)}; Base.Generator{Vector{Any}, typeof(twice)}; Base.Generator{Vector{Real}, typeof(large)}
		Base.Generator{Vector{Union{Int, Missing}}, typeof(twice)}; Base.Generator{Iterators.Filter{typeof(large), Vector{Int}}, typeof(unstable)}
		Base.Generator{<:Any, typeof(twice)}; Base.Generator{<:Vector, typeof(large)}; Base.Generator{<:AbstractVector{Int}, typeof(twice)}; Base.Generator
		Iterators.Zip{Tuple{Vector{Int}, UnitRange{Int}}}; Iterators.Zip{Tuple{Vector{Any}, Vector{Int}}}; Iterators.Enumerate{Vector{Float64}}; Iterators.Enumerate{Vector{Any}}
		Iterators.Filter{typeof(large), Vector{Int}}; Iterators.Take{Vector{Int}}; Iterators.Drop{Vector{Int}}; Iterators.Reverse{Vector{Int}}
		Iterators.Flatten{Vector{Vector{Int}}}; Iterators.Flatten{Vector{Any}}; Iterators.ProductIterator{Tuple{UnitRange{Int}, UnitRange{Int}}}
		Iterators.ProductIterator{Tuple{Vector{Union{Int, Float64}}, UnitRange{Int}}}; Iterators.Zip; Iterators.Enumerate{<:AbstractVector{Int}}`)
}

func constants() []string {
	return list(`=3; =0x03; =2.5; =true; ='c'; ="ab"; =:p; =(3, 1); =(1, 2.5, 0x03); =1:4; =1:2:7; =(p = 1, q = 2.5); =1 => 2.5`)
}

// The functions are grouped by what they take, since a call that makes no sense tells nothing.
const (
	onNumbers = `+ - ! ~ abs abs2 sign signbit zero one oneunit iszero isone isodd iseven isnan isfinite isinf isinteger isreal inv float real imag conj adjoint
		sqrt cbrt exp log log2 log10 sin cos tan atan tanh floor ceil round trunc typemin typemax eps floatmax floatmin unsigned signed widen count_ones
		count_zeros leading_ones trailing_ones maxintfloat leading_zeros trailing_zeros bswap ispow2 isqrt factorial codepoint ncodeunits isdigit isascii isspace isletter uppercase lowercase nextfloat prevfloat
		Int UInt8 Float64 Bool Char String Symbol Integer AbstractFloat zeros ones Base.OneTo`
	onCollections = `length isempty first last only eltype reverse reverse! collect sum prod maximum minimum extrema eachindex firstindex lastindex keys values pairs
		size axes ndims findmax findmin argmax argmin findfirst any all count sort sort! copy similar empty empty! pop! popfirst! getindex isassigned join vcat
		enumerate zip Tuple Vector Vector{Float64} NamedTuple Base.tail Base.front Base.vect Base.IteratorSize Base.IteratorEltype IndexStyle step
		Iterators.flatten Iterators.reverse unsafe_load`
	onAnything = `string repr sizeof isnothing ismissing something coalesce Some Ref Val rand isbits ismutable propertynames nameof promote error`
	onTypes    = `supertype isconcretetype isabstracttype isbitstype isstructtype isprimitivetype fieldcount fieldnames fieldtypes nonmissingtype
		zero one oneunit typemin typemax eps float real unsigned signed widen eltype ndims getindex Base.IteratorSize`

	onTwoNumbers = `+ - * / ^ == != < <= > >= & | xor << >> >>> min max minmax div rem mod mod1 fld cld divrem isless isequal isapprox cmp promote copysign flipsign
		gcd lcm fldmod nand nor Base.checked_add Base.checked_mul : Base.vect string oftype => fill repeat`
	onTwoCollections = `== != < isless isequal in vcat append! merge zip copyto! getindex Base.vect Iterators.product`
	onTwoTypes       = `== != promote_type promote_rule typejoin typeintersect Base.promote_typejoin`
	withItem         = `getindex push! pushfirst! fill! resize! deleteat! size axes haskey similar first last isassigned Iterators.take Iterators.drop setindex!`
	withType         = `convert floor ceil round trunc unsafe_trunc reinterpret getindex zeros collect`
	withFunction     = `map foreach sum prod maximum minimum ntuple Base.Generator`
	withTest         = `filter any all count findfirst findlast findall`
	withOperator     = `reduce foldl foldr`
)

// nestedPrefix starts the name of a function in definitions.jl that recurses through a function of Base.
const nestedPrefix = "nested_"

func probes() []probe {
	var all []probe
	// add probes each function on each choice of one item from every pool. A nil pool repeats the argument before it.
	add := func(functions, through string, pools ...[]string) {
		rows := [][]string{nil}
		for _, pool := range pools {
			var longer [][]string
			for _, row := range rows {
				items := pool
				if pool == nil {
					items = row[len(row)-1:]
				}
				for _, item := range items {
					longer = append(longer, append(slices.Clip(row), item))
				}
			}
			rows = longer
		}
		for _, f := range strings.Fields(functions) {
			for _, args := range rows {
				all = append(all, probe{f, args, through})
			}
		}
	}
	scalars, kinds, constants := scalars(), kinds(), constants()
	iterables := slices.Concat(collections(), list("Int; Float64; Char; String; AbstractString; Number; Shape; Any"), constants[5:6], constants[7:])
	indexables := slices.DeleteFunc(slices.Clone(iterables), func(t string) bool { return strings.Contains(t, "Generator") || strings.Contains(t, "Iterators") })
	values := slices.Concat(scalars, constants[:7])

	add(onNumbers, "", append(list("=2.5f0"), values...))
	add(onCollections, "", iterables)
	add(onAnything, "", slices.Concat(values, indexables, kinds))
	add(onTypes, "", kinds)
	add("iterate", "final(%s)", iterables)

	add(onTwoNumbers, "", values, nil)
	add(onTwoNumbers, "", scalars, list("Int; Float64; Any"))
	add(onTwoNumbers, "", list("Int; Any"), scalars)
	add(onTwoNumbers, "", list(`=2.5; ="ab"; ='c'`), list("=3"))
	add("* string", "", list("AbstractString; AbstractChar; Any; Char"), list("String"))
	add("Base.literal_pow", "", list("=^"), values, list("=Val(0); =Val(2); =Val(-1); =Val(5)"))
	add("muladd clamp : +", "", scalars, list("Int"), nil)
	add("muladd clamp : + promote Base.vect", "", values, nil, nil)
	add(":", "", list("Int"), nil, scalars)
	add("something coalesce evalpoly", "", scalars, list("Int; Tuple{Int, Int}"))
	add("ifelse", "", list("Bool; Any"), list("Int; Any"), list("Float64"))

	add(onTwoCollections, "", indexables, nil)
	add("== append! vcat", "", list("Vector{Int}; Any"), indexables)
	add("== *", "", indexables, list("Any; Int"))
	add(withItem, "", indexables, list("Int; Any"))
	add("getindex", "", indexables, list("=1; =2:3; =2:2; =:p; UnitRange{Int}; Integer; Symbol; Vector{Int}; Colon"))
	add("in", "", list("Int; Char; Any; =3"), iterables)
	add("setindex! insert! get Base.setindex", "", indexables, list("Int; Any"), list("Int"))
	add("Base.indexed_iterate", "Base.indexed_iterate(%s)[1]", iterables, list("=1"))
	add("getproperty hasproperty", "", slices.Concat(list("Any; Shape; Thing; NamedTuple; Pair"), kinds), list("Symbol; =:x"))

	add(onTwoTypes, "", kinds, nil)
	add(onTwoTypes, "", kinds, list("Type{Float32}; Type"))
	add(onTwoTypes, "", list("Type{Float32}; Any"), kinds)
	add(withType, "", kinds, list("Int; Float64; Any; =3"))
	add(withType, "", list("=Int; =Float64"), values)
	add("convert collect", "", list("=Float64; =Vector{Float64}; =Tuple{Float64, Float64}"), iterables)
	add("Tuple{Float64,Float64} Tuple{Vararg{Float32}} Tuple{Float32}", "", slices.Concat(indexables, list("Float32")))
	add("Vector{Int}", "", list("=undef"), scalars)

	add(withFunction, "", list("=twice; =unstable; =unknown"), iterables)
	add("map sum ntuple", "", list("Function; Any"), list("Vector{Int}; Tuple{Int, Int}; Int"))
	add("ntuple", "", list("=twice"), list("=3; =12; Integer; Val{5}; Val{65}"))
	add(withTest, "", list("=large; =unknown; =is_float"), iterables)
	add(withOperator, "", list("=+"), iterables)
	add("mapreduce mapfoldl", "", list("=unstable"), list("=+"), iterables)
	add("map", "", list("=+"), indexables, nil)
	add("sum; maximum;", "", iterables)
	add("reduce; foldl;", "", list("=+"), iterables)
	add(withTest, "", list("=large"), list("=(0, 3); =(0, 1)"))
	add("rem mod", "", scalars, list("=UInt8; =Int"))
	add("Base.setindex", "", indexables, list("Char"), list("=2"))
	add("get", "", indexables, list("Int; =1; =:p"), list("Nothing; Char"))
	add("Base.vect == promote", "", scalars, list("Thing; Nothing"))
	add("Base.vect == promote", "", list("Thing; Nothing"), scalars)
	add("map", "", list("=+"), list("Tuple{Vararg{Int}}; Tuple; Vector{Int}"), list("Tuple{Int, Int}"))
	add("map", "", list("=+"), list("Tuple{Int, Int}"), list("Tuple{Vararg{Int}}; Tuple; Vector{Int}"))
	add("Base.vect", "", list("Thing; Shape"), list("Thing; Shape; Crate"))
	add("join", "", iterables, list("String; Char"))
	named := list("NamedTuple{(:p, :q), Tuple{Int, Float64}}; NamedTuple{(:r,), Tuple{Char}}; NamedTuple{(:q,), <:Tuple{Real}}; NamedTuple{(:p, :q)}; NamedTuple")
	add("merge ==", "", named, named)
	add("Base.keyed_pairs", "count_keywords(%s)", named)
	add("applicable;", "", list("=twice; =sum"), list("Int; Any"))
	for _, f := range strings.Fields("map sum prod maximum minimum") {
		add(f, nestedPrefix+f+"(%s)", list("=twice"), list("Vector{Vector{Float64}}; Vector{Any}; NTuple{2, NTuple{2, Int}}; Tuple{Int, Tuple{Int, Float64}}"))
	}
	for _, f := range strings.Fields("sum maximum") {
		add(f, nestedPrefix+"depth_"+f+"(%s)", list("=twice"), list("Vector{Vector{Float64}}; Vector{Any}; Vector{Real}"))
	}
	add("sum", nestedPrefix+"double_sum(%s)", list("=twice"), list("Vector{Int}; Vector{Union{Int, Missing}}; Vector{Union{Int, Float64}}; Vector{Real}"))
	zipped, others := list("Iterators.Zip{Tuple{Vector{Int}, UnitRange{Int}}}"), list("Vector{Int}; UnitRange{Int}; Tuple{Int, Int}; String")
	add("zip", "collect(zip(%s))", slices.Concat(others, zipped), slices.Concat(others, zipped))
	add("Iterators.product", "final(Iterators.product(%s))", iterables, list("UnitRange{Int}"))
	add("Iterators.product", "final(Iterators.product(%s))", list("UnitRange{Int}"), iterables)
	return all
}

// spell returns the body of a function of a, b and c that makes the call, and the types of those.
func (p probe) spell() (body string, types []string) {
	var args []string
	for _, arg := range p.args {
		if constant, ok := strings.CutPrefix(arg, "="); ok {
			args = append(args, "("+constant+")")
		} else {
			args, types = append(args, string(rune('a'+len(types)))), append(types, arg)
		}
	}
	joined := strings.Join(args, ", ")
	if p.through != "" {
		return strings.Replace(p.through, "%s", joined, 1), types
	}
	if function, takesInit := strings.CutSuffix(p.function, ";"); takesInit {
		return function + "(" + joined + "; init = 0.0)", types
	}
	return "(" + p.function + ")(" + joined + ")", types
}
