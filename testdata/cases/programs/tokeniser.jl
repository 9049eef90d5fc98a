# Scanning characters into tokens.
struct Token{K, T}
    payload::T
end
token(kind, x::T) where {T} = Token{kind, T}(x)
is_digit(c) = '0' <= c <= '9'
is_space(c) = c == ' ' || c == '\n'
function skip(chars, i)
    while i <= length(chars) && is_space(chars[i])
        i += 1
    end
    i
end
function number(chars, i)
    n = 0
    while i <= length(chars) && is_digit(chars[i])
        n = 10n + (chars[i] - '0')
        i += 1
    end
    if i < length(chars) && chars[i] == '.'
        return token(:float, n + (chars[i + 1] - '0') / 10), i + 2
    end
    token(:int, n), i
end
function scan(chars, i)
    i = skip(chars, i)
    i > length(chars) && return nothing
    c = chars[i]
    is_digit(c) ? number(chars, i) : (token(:op, c), i + 1)
end
struct Tokens
    chars::Vector{Char}
end
Base.iterate(t::Tokens, i = 1) = scan(t.chars, i)
function count_tokens(chars)
    n = 0
    for _ in Tokens(chars)
        n += 1
    end
    n
end
first_token(chars) = first(Tokens(chars))
function first_payload(chars)
    t, _ = scan(chars, 1)
    t.payload
end
kind(::Token{K}) where {K} = K
number_kind(chars) = kind(number(chars, 1)[1])
priority(c) = c == '*' || c == '/' ? 2 : c == '+' || c == '-' ? 1 : nothing
plus_priority() = priority('+')
label(t) = string(kind(t))

code_typed(token, (Symbol, Int))
code_typed(skip, (Vector{Char}, Int))
code_typed(number, (Vector{Char}, Int))
code_typed(scan, (Vector{Char}, Int))
code_typed(count_tokens, (Vector{Char},))
code_typed(first_token, (Vector{Char},))
code_typed(first_payload, (Vector{Char},))
code_typed(number_kind, (Vector{Char},))
code_typed(priority, (Char,))
code_typed(plus_priority, ())
code_typed(is_digit, (Union{Char, Int},))
code_typed(skip, (Tuple{Char, Char}, Int))
code_typed(label, (Token{:op, Char},))
