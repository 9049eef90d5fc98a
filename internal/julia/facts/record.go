// Package facts is the form in which Julia tells what it has loaded: a table of numbered records,
// any of which can be read without the others. It also stores such tables, as snapshots.
package facts

import (
	"encoding/binary"
	"math"
	"slices"
)

// ID numbers a record of one table, from 1. Zero is no record.
type ID uint32

// Tag is the first number of a record. The rest are numbers, texts with their length before them,
// and lists with theirs. The capture script has the same tags.
type Tag int

// The tags, with what follows each.
const (
	Symbol    Tag = iota + 1 // text
	String                   // text
	Path                     // text
	Module                   // name, parent or 0, whether every process of this Julia has it
	TypeName                 // name, module, function's name or 0, traits, parameters, supertype, fields
	DataType                 // type name, parameters
	Union                    // members
	UnionAll                 // variable, body
	TypeVar                  // name, lower bound, upper bound
	Vararg                   // element, count or 0
	Bottom                   //
	Bits                     // type, bytes
	Struct                   // type, fields, of which 0 is undefined
	Svec                     // items
	Opaque                   // type, fields, of which 0 is not told and the others are one more than a Struct's
	Builtin                  // text
	List                     // items
	Method                   // signature, epochs, place, annotations, code or 0, what a generator reads
	Code                     // annotations, static parameters, slots, statements
	Binding                  // module, name, a meaning for each epoch that changed it
	Facts                    // core types, groups of methods, bindings by module, queries, warnings, source texts
	Withheld                 // the tag of a Symbol or String that a snapshot leaves out
	Reference                // in a question alone: a record of the program's table
)

// Damaged is the panic of a record that cannot be what Julia wrote.
type Damaged struct{ What string }

func (d *Damaged) Error() string { return "the facts are damaged: " + d.What }

// Check panics with *Damaged unless ok.
func Check(ok bool, what string) {
	if !ok {
		panic(&Damaged{what})
	}
}

// Catch turns a *Damaged panic into an error, when deferred.
func Catch(err *error) {
	switch failure := recover().(type) {
	case nil:
	case *Damaged:
		*err = failure
	default:
		panic(failure)
	}
}

// Table is a run of records, each after its length. It only grows, so a copy stays valid.
type Table struct {
	data   []byte
	starts []uint32
}

// Append adds records, and takes over their storage if they are the first.
func (t *Table) Append(records []byte) (err error) {
	defer Catch(&err)
	Check(len(t.data)+len(records) <= MaxSize, "there are more than the limit allows")
	const usualRecord = 12
	starts := slices.Grow(t.starts, len(records)/usualRecord)
	for at := 0; at < len(records); {
		starts = append(starts, uint32(len(t.data)+at))
		length, size := binary.Uvarint(records[at:])
		Check(size > 0 && length > 0 && length <= uint64(len(records)-at-size), "a record is empty or cut short")
		at += size + int(length)
	}
	if t.starts = starts; t.data == nil {
		t.data = slices.Clip(records)
	} else {
		t.data = append(t.data, records...)
	}
	return nil
}

// Bytes returns the records as Append takes them.
func (t *Table) Bytes() []byte { return t.data }

// Open starts on a record.
func (t *Table) Open(id ID) (Tag, Reader) {
	Check(id > 0 && int(id) <= len(t.starts), "a record is missing")
	whole := Reader{t.data[t.starts[id-1]:]}
	r := Reader{whole.Bytes()}
	return Tag(r.Int()), r
}

// Expect starts on a record that must have the given tag.
func (t *Table) Expect(id ID, want Tag) Reader {
	tag, r := t.Open(id)
	Check(tag == want, "a record is of the wrong kind")
	return r
}

// Reader takes the parts of a record or a message in order. It panics with *Damaged past the end.
type Reader struct{ rest []byte }

// NewReader starts on a message.
func NewReader(message []byte) Reader { return Reader{message} }

// Int reads a number, which is never negative.
func (r *Reader) Int() int {
	if rest := r.rest; len(rest) > 1 && rest[0] < 0x80 {
		r.rest = rest[1:]
		return int(rest[0])
	}
	n, size := binary.Uvarint(r.rest)
	Check(size > 0 && n <= math.MaxInt64, "a number is cut short")
	r.rest = r.rest[size:]
	return int(n)
}

// Bool reads a flag.
func (r *Reader) Bool() bool { return r.Int() != 0 }

// ID reads the number of a record.
func (r *Reader) ID() ID { return ID(r.Int()) }

// Count reads the length of a list, each item of which takes at least a byte.
func (r *Reader) Count() int {
	n := r.Int()
	Check(n <= len(r.rest), "a list is cut short")
	return n
}

// IDs reads a list of records.
func (r *Reader) IDs() []ID {
	ids := make([]ID, r.Count())
	for i := range ids {
		ids[i] = r.ID()
	}
	return ids
}

// Bytes reads a text without copying it.
func (r *Reader) Bytes() []byte {
	n := r.Count()
	text := r.rest[:n:n]
	r.rest = r.rest[n:]
	return text
}

// Text reads a text.
func (r *Reader) Text() string { return string(r.Bytes()) }

// Writer builds a record or a message.
type Writer []byte

// Int writes numbers.
func (w *Writer) Int(numbers ...int) {
	for _, n := range numbers {
		*w = binary.AppendUvarint(*w, uint64(n))
	}
}

// Bool writes a flag.
func (w *Writer) Bool(flag bool) {
	if flag {
		w.Int(1)
	} else {
		w.Int(0)
	}
}

// Bytes writes a text.
func (w *Writer) Bytes(text []byte) {
	w.Int(len(text))
	*w = append(*w, text...)
}

// Text writes a text.
func (w *Writer) Text(text string) { w.Bytes([]byte(text)) }
