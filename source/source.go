// Package source holds the text of an input file and errors that point into it.
package source

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"
)

// File is the text of one input, already decoded to UTF-8. It is safe for concurrent use,
// and must not be copied or changed once a location in it has been looked up.
type File struct {
	Name string
	Text string

	index      sync.Once
	lineStarts []Pos
	// library is set by [Library].
	library func() *File
}

// lineAt returns the number of the line that holds pos, and where that line starts.
func (f *File) lineAt(pos Pos) (line int, start Pos) {
	f.index.Do(func() {
		f.lineStarts = []Pos{0}
		for i := range len(f.Text) {
			if f.Text[i] == '\n' {
				f.lineStarts = append(f.lineStarts, Pos(i+1))
			}
		}
	})
	line, _ = slices.BinarySearch(f.lineStarts, pos+1)
	return line, f.lineStarts[line-1]
}

// Pos is a byte offset into a File's text.
type Pos int32

// Location is a position together with its file. The zero Location is nowhere.
type Location struct {
	File *File
	Pos  Pos
}

// LineColumn counts both from 1, the column in characters.
func (l Location) LineColumn() (line, column int) {
	if l.File.library != nil {
		return int(l.Pos), 1
	}
	line, start := l.File.lineAt(l.Pos)
	return line, utf8.RuneCountInString(l.File.Text[start:l.Pos]) + 1
}

// Line returns the text of the line that holds the location.
func (l Location) Line() string {
	l = l.inText()
	_, start := l.File.lineAt(l.Pos)
	line, _, _ := strings.Cut(l.File.Text[start:], "\n")
	return strings.TrimRight(line, "\r")
}

// String spells the location as file:line:column.
func (l Location) String() string {
	if l.File == nil {
		return "?"
	}
	line, column := l.LineColumn()
	return fmt.Sprintf("%s:%d:%d", l.File.Name, line, column)
}

// Error is a fault of the input.
type Error struct {
	Location
	Message string
	// Unsupported marks valid Julia that lies outside the subset.
	Unsupported bool
}

// Errorf reports input that Julia would reject too, or that is past a limit.
func Errorf(at Location, format string, args ...any) *Error {
	return &Error{Location: at, Message: fmt.Sprintf(format, args...)}
}

// Unsupportedf reports a construct or name outside the subset.
func Unsupportedf(at Location, format string, args ...any) *Error {
	return &Error{Location: at, Message: "unsupported: " + fmt.Sprintf(format, args...), Unsupported: true}
}

func (e *Error) Error() string {
	if e.File == nil {
		return e.Message
	}
	return e.Location.String() + ": " + e.Message
}
