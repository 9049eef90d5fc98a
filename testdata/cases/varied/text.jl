greet(name) = "Hello, $name!"
initial(s) = isempty(s) ? ' ' : first(s)
function vowels(s)
    n = 0
    for c in s; c in "aeiou" && (n += 1); end
    n
end
shout(s) = uppercase(s) * "!"
digit(c) = '0' <= c <= '9' ? c - '0' : nothing
rot(c, n) = 'a' + mod(c - 'a' + n, 26)
words(s) = split(s)
ruler(n) = "-"^n
tag(x) = Symbol(:field_, x)
same(a, b) = a == b
ordered(a, b) = a < b ? (a, b) : (b, a)
csv(xs) = join(xs, ", ")
number(s) = something(tryparse(Int, s), 0)
chars(s) = collect(s)
last_char(s) = s[end]
title() = string("a", 1, :b)
code_typed(greet, (String,))
code_typed(greet, (Any,))
code_typed(initial, (String,))
code_typed(initial, (AbstractString,))
code_typed(vowels, (String,))
code_typed(vowels, (AbstractString,))
code_typed(shout, (String,))
code_typed(digit, (Char,))
code_typed(digit, (AbstractChar,))
code_typed(rot, (Char, Integer))
code_typed(words, (String,))
code_typed(ruler, (Integer,))
code_typed(tag, (Int,))
code_typed(same, (String, Symbol))
code_typed(ordered, (String, String))
code_typed(csv, (Vector{Any},))
code_typed(number, (String,))
code_typed(chars, (String,))
code_typed(last_char, (String,))
code_typed(title, ())
