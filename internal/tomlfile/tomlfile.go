// Package tomlfile decodes the TOML files that users edit, and points at the line of each fault.
package tomlfile

import (
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/inferlab/inferlab/internal/suggest"
	"github.com/inferlab/inferlab/source"
)

// maxNesting bounds the brackets and braces that may be open at once, since the parser recurses on them.
const maxNesting = 10_000

// Document is a decoded file, which remembers where each key stands.
type Document struct {
	file *source.File
	keys []key
}

// key is one key of the file. Its path has an index after the name of each array of tables.
type key struct {
	path []string
	at   source.Pos
}

// Decode fills the struct that into points to. The file's `format` key must equal format,
// and every other key must match a field's `toml` tag.
func Decode(f *source.File, format int, into any) (*Document, error) {
	d := &Document{file: f}
	if strings.Count(f.Text, "[")+strings.Count(f.Text, "{") > maxNesting {
		return nil, d.Errorf(nil, "over the limit of %d brackets and braces", maxNesting)
	}
	var header struct {
		Format *int `toml:"format"`
	}
	d.scan()
	if err := toml.Unmarshal([]byte(f.Text), &header); err != nil {
		return nil, d.locate(err, reflect.TypeOf(header))
	}
	if header.Format == nil {
		return nil, d.Errorf(nil, "the file must start with `format = %d`", format)
	}
	if *header.Format != format {
		return nil, d.Errorf([]string{"format"}, "this version of inferlab reads format %d, not %d", format, *header.Format)
	}
	for _, k := range d.keys {
		if _, unknown, valid := follow(reflect.TypeOf(into), k.path); valid != nil && unknown != "format" {
			return nil, source.Errorf(source.Location{File: f, Pos: k.at}, "%s", suggest.Unknown("key", unknown, valid))
		}
	}
	if err := toml.Unmarshal([]byte(f.Text), into); err != nil {
		return nil, d.locate(err, reflect.TypeOf(into))
	}
	return d, nil
}

// Errorf reports a fault at the key with the given path, or else at the nearest table around it.
func (d *Document) Errorf(path []string, format string, args ...any) error {
	at := source.Location{File: d.file}
	for ; len(path) > 0; path = path[:len(path)-1] {
		if i := slices.IndexFunc(d.keys, func(k key) bool { return slices.Equal(k.path, path) }); i >= 0 {
			at.Pos = d.keys[i].at
			break
		}
	}
	return source.Errorf(at, format, args...)
}

// Wrap places err at a key, unless it already points into a file.
func (d *Document) Wrap(path []string, err error) error {
	if _, placed := errors.AsType[*source.Error](err); placed {
		return err
	}
	return d.Errorf(path, "%v", err)
}

// Quote spells a TOML string. JSON's escapes are all valid there.
func Quote(s string) string {
	quoted, _ := json.Marshal(s) // a string always encodes
	return string(quoted)
}

// Keys lists the keys of a table in the order in which they were written.
func (d *Document) Keys(table ...string) []string {
	var names []string
	for _, k := range d.keys {
		if len(k.path) == len(table)+1 && slices.Equal(k.path[:len(table)], table) && !slices.Contains(names, k.path[len(table)]) {
			names = append(names, k.path[len(table)])
		}
	}
	return names
}

// scan records the keys up to the first fault of syntax, which decoding reports.
func (d *Document) scan() {
	var parser unstable.Parser
	parser.Reset([]byte(d.file.Text))
	var table []string
	entries := map[string]int{}
	for parser.NextExpression() {
		node := parser.Expression()
		if node.Kind == unstable.KeyValue {
			d.scanValue(d.scanKey(table, node), node.Value())
			continue
		}
		table = nil
		for parts := node.Key(); parts.Next(); {
			table = d.record(table, string(parts.Node().Data), parts.Node())
			name := strings.Join(table, ".")
			if node.Kind == unstable.ArrayTable && parts.IsLast() {
				entries[name]++
			}
			if n := entries[name]; n > 0 {
				table = d.record(table, strconv.Itoa(n-1), parts.Node())
			}
		}
	}
}

func (d *Document) record(table []string, name string, node *unstable.Node) []string {
	path := append(slices.Clip(table), name)
	d.keys = append(d.keys, key{path, source.Pos(node.Raw.Offset)})
	return path
}

func (d *Document) scanKey(table []string, pair *unstable.Node) []string {
	for parts := pair.Key(); parts.Next(); {
		table = d.record(table, string(parts.Node().Data), parts.Node())
	}
	return table
}

func (d *Document) scanValue(path []string, value *unstable.Node) {
	children := value.Children()
	for i := 0; children.Next(); i++ {
		child := children.Node()
		if value.Kind == unstable.InlineTable {
			d.scanValue(d.scanKey(path, child), child.Value())
		} else if child.Kind != unstable.Array {
			d.scanValue(d.record(path, strconv.Itoa(i), child), child)
		}
	}
}

// follow walks a path into a type. At a key that a struct lacks, it returns the key and the valid ones.
func follow(t reflect.Type, path []string) (reached reflect.Type, unknown string, valid []string) {
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	if len(path) == 0 {
		return t, "", nil
	}
	switch t.Kind() {
	case reflect.Slice:
		if _, err := strconv.Atoi(path[0]); err == nil {
			path = path[1:]
		}
		return follow(t.Elem(), path)
	case reflect.Struct:
		for _, field := range reflect.VisibleFields(t) {
			if name := field.Tag.Get("toml"); name == path[0] {
				return follow(field.Type, path[1:])
			} else if name != "" {
				valid = append(valid, name)
			}
		}
		return t, path[0], valid
	}
	return t, "", nil
}

// locate turns the decoder's error into one that shows the line, and speaks of TOML's types and not Go's.
func (d *Document) locate(err error, into reflect.Type) error {
	fault, ok := errors.AsType[*toml.DecodeError](err)
	if !ok {
		return d.Errorf(nil, "%s", strings.TrimPrefix(err.Error(), "toml: "))
	}
	line, column := fault.Position()
	offset := column - 1
	for _, text := range strings.SplitAfter(d.file.Text, "\n")[:line-1] {
		offset += len(text)
	}
	at := source.Location{File: d.file, Pos: source.Pos(min(offset, len(d.file.Text)))}
	// The library names only the first byte of such a character, which looks like another one.
	if r, size := utf8.DecodeRuneInString(d.file.Text[at.Pos:]); size > 1 && unicode.IsSpace(r) {
		return source.Errorf(at, "this is a special space (%U); type an ordinary one", r)
	}
	message := strings.TrimPrefix(fault.Error(), "toml: ")
	if strings.HasPrefix(message, "cannot decode") || strings.HasPrefix(message, "cannot store") {
		for _, k := range slices.Backward(d.keys) {
			if wanted, _, _ := follow(into, k.path); k.at <= at.Pos {
				return source.Errorf(at, "expected %s here", describe(wanted))
			}
		}
	}
	return source.Errorf(at, "%s", message)
}

func describe(t reflect.Type) string {
	switch t.Kind() {
	case reflect.String:
		return "text in quotes"
	case reflect.Bool:
		return "true or false"
	case reflect.Slice:
		return "a list in [brackets]"
	case reflect.Struct, reflect.Map:
		return "a table"
	}
	return "a whole number"
}
