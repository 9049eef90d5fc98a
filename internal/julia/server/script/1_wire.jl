# Messages to and from inferlab: a kind, a length and a payload, on descriptors that the program never sees.
# The files of this folder make up one package, in order, which is precompiled once. They run on Julia 1.6 and later.

@nospecialize

const SELF = @__MODULE__
const output = Ref{IOStream}()

function open_descriptor(number::Int)::IOStream
    ccall(:fcntl, Cint, (Cint, Cint, Cint...), number, 2, 1)  # F_SETFD, FD_CLOEXEC
    fdio(number)
end

const Bytes = Vector{UInt8}
const SAY_HELLO, SAY_PROGRESS, SAY_STATEMENT, SAY_RECORDS, SAY_REPLY, SAY_FAILURE = 1:6

function put(out::Bytes, n::Int)::Nothing
    rest = n % UInt
    while rest >= 0x80
        push!(out, rest % UInt8 | 0x80)
        rest >>= 7
    end
    push!(out, rest % UInt8)
    nothing
end
put(out::Bytes, flag::Bool)::Nothing = put(out, Int(flag))
put(out::Bytes, text::String)::Nothing = (put(out, sizeof(text)); append!(out, codeunits(text)); nothing)

function packed(items...)::Bytes
    out = Bytes()
    for item in items
        put(out, item)
    end
    out
end

function say(kind::Int, payload::Bytes)::Nothing
    write(output[], UInt8(kind))
    write(output[], UInt32(length(payload)))
    write(output[], payload)
    flush(output[])
    nothing
end

function takeint(io::IO)::Int
    n, shift = UInt(0), 0
    while true
        byte = read(io, UInt8)
        n |= UInt(byte & 0x7f) << shift
        byte < 0x80 && return n % Int
        shift += 7
    end
end
taketext(io::IO)::String = String(read(io, takeint(io)))

# This module runs in the world of its own definition, out of reach of what the program redefines.
const latest = Core._call_latest
const in_world = @static isdefined(Core, :_call_in_world) ? Core._call_in_world : Core.invoke_in_world
