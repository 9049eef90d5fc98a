# Lowered code. A statement is a head and its operands, whatever node this release uses for it.

const SSA, SLOT, LITERAL, GLOBAL, NESTED = 0:4
const NO_HINT, ALWAYS, NEVER = 0:2

putoperand(out::Bytes, kind::Int, index::Int)::Nothing = put(out, index << 3 | kind)

function putoperand(out::Bytes, x)::Nothing
    if x isa Core.SSAValue
        putoperand(out, SSA, x.id - 1)
    elseif x isa Core.SlotNumber
        putoperand(out, SLOT, x.id - 1)
    elseif x isa Core.Argument
        putoperand(out, SLOT, x.n - 1)
    elseif x isa GlobalRef
        putoperand(out, GLOBAL, bindingref(x.mod, x.name))
    elseif x isa Expr
        putoperand(out, NESTED, 0)
        putexpression(out, x)
    else
        putoperand(out, LITERAL, ref(x isa QuoteNode ? x.value : x))
    end
end

function putparts(out::Bytes, head::Symbol, operands::Vector{Any})::Nothing
    put(out, ref(head))
    put(out, length(operands))
    for operand in operands
        putoperand(out, operand)
    end
end

# The bits of Base.@assume_effects as Julia 1.12 has them. Before that, :consistent also ruled out
# undefined behaviour, and nothing kept a foldable call from asking for a return type.
function promises(bits::Integer)::Int
    consistent, foldable = bits & 0x01 != 0, bits & 0x0b == 0x0b
    Int(bits) | (VERSION < v"1.11-" && consistent) << 7 | (VERSION < v"1.11-" && foldable) << 10
end

function foreign_name(target)::Symbol
    target isa Expr && target.head === :call && return foreign_name(target.args[2])
    target isa QuoteNode && return foreign_name(target.value)
    target isa Tuple && return foreign_name(target[1])
    target isa Union{Symbol,String} ? Symbol(target) : :computed
end

function putexpression(out::Bytes, x)::Nothing
    if x isa Core.GotoNode
        putparts(out, :goto, Any[x.label])
    elseif x isa Core.GotoIfNot
        putparts(out, :gotoifnot, Any[x.dest, x.cond])
    elseif x isa Core.ReturnNode
        isdefined(x, :val) ? putparts(out, :return, Any[x.val]) : putparts(out, :unreachable, Any[])
    elseif x isa Core.NewvarNode
        putparts(out, :newvar, Any[x.slot])
    elseif (@static isdefined(Core, :EnterNode) ? x isa Core.EnterNode : false)
        putparts(out, :enter, isdefined(x, :scope) ? Any[x.catch_dest, x.scope] : Any[x.catch_dest])
    elseif x isa Union{Core.PhiNode,Core.PiNode,Core.PhiCNode,Core.UpsilonNode}
        putparts(out, :optimised, Any[])
    elseif !(x isa Expr)
        putparts(out, :copy, Any[x])
    elseif x.head === :foreigncall
        convention = x.args[5] isa QuoteNode ? x.args[5].value : nothing
        operands = Any[QuoteNode(foreign_name(x.args[1])), x.args[2], convention isa Tuple ? promises(convention[2]) : 0]
        append!(operands, x.args[6:end])
        x.args[1] isa Union{Core.SSAValue,Core.SlotNumber} && push!(operands, x.args[1])
        putparts(out, :foreigncall, operands)
    elseif x.head === :cfunction
        putparts(out, :cfunction, Any[x.args[1]])
    elseif x.head in (:meta, :loopinfo, :inbounds, :inline, :noinline, :purity, :code_coverage_effect)
        putparts(out, :nop, Any[])
    elseif x.head in (:method, :thunk, :new_opaque_closure, :toplevel, :module)
        putparts(out, x.head, Any[])
    else
        putparts(out, x.head, x.args)
    end
end

function lineof(code::Core.CodeInfo, i::Int)::Int
    @static if hasfield(Core.CodeInfo, :debuginfo)
        Int(ccall(:jl_uncompress1_codeloc, NTuple{3,Int32}, (Any, Int), code.debuginfo.codelocs, i)[1])
    else
        at = Int(code.codelocs[i])
        while at > 0 && (code.linetable[at]::Core.LineInfoNode).inlined_at > 0
            at = Int((code.linetable[at]::Core.LineInfoNode).inlined_at)
        end
        at > 0 ? Int((code.linetable[at]::Core.LineInfoNode).line) : 0
    end
end

function inline_hint(code::Core.CodeInfo)::Int
    @static hasfield(Core.CodeInfo, :inlining) && return Int(code.inlining)
    any(x -> x isa Expr && x.head === :meta && :noinline in x.args, code.code) && return NEVER
    (@static hasfield(Core.CodeInfo, :inlineable) ? code.inlineable : code.inlining_cost != typemax(UInt16)) ? ALWAYS : NO_HINT
end

# The constant that an operand certainly is, as far as qualified names such as Base.Math.pi need it.
function known_constant(x, known::Vector{Any})
    x isa Core.SSAValue && return known[x.id]
    x isa QuoteNode && return x.value
    x isa GlobalRef && return (found = meaning(x.mod, x.name); found.kind == CONSTANT ? found.content : nothing)
    x isa Module && return x
    x isa Expr && x.head === :call && length(x.args) >= 3 || return nothing
    owner, name = known_constant(x.args[2], known), x.args[3]
    owner isa Module && name isa QuoteNode && name.value isa Symbol || return nothing
    bindingref(owner, name.value)
    known_constant(GlobalRef(owner, name.value), known)
end

function coderef(code::Core.CodeInfo, method::Method)::Int
    out = packed(CODE, inline_hint(code), code.propagate_inbounds)
    # The return type of a ccall may mention these.
    variables, sig = Any[], method.sig
    while sig isa UnionAll
        push!(variables, sig.var)
        sig = sig.body
    end
    putrefs(out, variables)
    putrefs(out, Vector{Any}(code.slotnames))
    put(out, length(code.code))
    known, inbounds = fill!(Vector{Any}(undef, length(code.code)), nothing), Bool[false]
    for i in 1:length(code.code)
        x, slot = code.code[i], 0
        x isa Expr && x.head === :inbounds && (x.args[1] isa Bool ? push!(inbounds, x.args[1]) : length(inbounds) > 1 && pop!(inbounds))
        if x isa Expr && x.head === :(=) && x.args[1] isa Core.SlotNumber
            x, slot = x.args[2], x.args[1].id
        end
        flags = i <= length(code.ssaflags) ? Int(code.ssaflags[i]) : 0
        known[i] = known_constant(x, known)
        put(out, slot)
        put(out, max(0, lineof(code, i)))
        put(out, VERSION < v"1.7-" ? Int(inbounds[end]) : VERSION < v"1.11-" ? flags & 0x07 : flags)
        putexpression(out, x)
    end
    id = reserve(nothing)
    records[id] = out
    id
end
