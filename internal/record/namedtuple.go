package record

import (
	"fmt"
	"slices"
	"strings"
)

const shortNamedTuple = "@NamedTuple{"

// namedTuplesInFull respells each @NamedTuple{a::Int64, b} as NamedTuple{(:a, :b), Tuple{Int64, Any}}.
func namedTuplesInFull(text string) string {
	if !strings.Contains(text, shortNamedTuple) {
		return text
	}
	var out strings.Builder
	for text != "" {
		text = respellItem(&out, text)
		if text != "" { // a comma outside any bracket
			out.WriteByte(text[0])
			text = text[1:]
		}
	}
	return out.String()
}

// respellItem copies text up to a comma or a closing bracket that it has not opened, and returns the rest.
func respellItem(out *strings.Builder, text string) string {
	for depth := 0; text != ""; {
		size := 1
		switch c := text[0]; {
		case strings.HasPrefix(text, shortNamedTuple):
			text = respellFields(out, text[len(shortNamedTuple):])
			continue
		case c == '"' || c == '\'':
			for ; size < len(text) && text[size] != c; size++ {
				if text[size] == '\\' {
					size++
				}
			}
			size = min(size+1, len(text))
		case c == '(' || c == '{' || c == '[':
			depth++
		case depth == 0 && (c == ',' || c == ')' || c == '}' || c == ']'):
			return text
		case c == ')' || c == '}' || c == ']':
			depth--
		}
		out.WriteString(text[:size])
		text = text[size:]
	}
	return ""
}

func respellFields(out *strings.Builder, text string) string {
	var names, fields []string
	for text != "" && text[0] != '}' {
		var item strings.Builder
		text = respellItem(&item, strings.TrimPrefix(text[min(len(names), 1):], " "))
		name, field, typed := strings.Cut(item.String(), "::")
		if !typed {
			field = "Any"
		}
		if quoted, ok := strings.CutPrefix(name, "var\""); ok {
			name = "Symbol(\"" + quoted + ")"
		} else {
			name = ":" + name
		}
		names, fields = append(names, name), append(fields, field)
	}
	if len(names) == 1 {
		names[0] += ","
	}
	out.WriteString("NamedTuple{(" + strings.Join(names, ", ") + "), " + tupleOf(fields) + "}")
	return strings.TrimPrefix(text, "}")
}

func tupleOf(fields []string) string {
	const longestSpelledOut = 3
	if len(fields) > longestSpelledOut && len(slices.Compact(slices.Clone(fields))) == 1 {
		return fmt.Sprintf("NTuple{%d, %s}", len(fields), fields[0])
	}
	return "Tuple{" + strings.Join(fields, ", ") + "}"
}
