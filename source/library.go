package source

import (
	"strings"
	"sync"
)

// Library returns a file of Base or a package. A Pos in it is the number of a line, so
// its text need only be read if a line is shown. That is done by read, which may give "".
func Library(name string, read func() string) *File {
	return &File{Name: name, library: sync.OnceValue(func() *File { return &File{Text: read()} })}
}

// AtLine returns the first character of a line that is not blank. Lines count from 1.
func (f *File) AtLine(line int) Location {
	if f.library != nil {
		return Location{f, Pos(line)}
	}
	f.lineAt(0)
	start := f.lineStarts[min(max(line, 1), len(f.lineStarts))-1]
	rest := f.Text[start:]
	return Location{f, start + Pos(len(rest)-len(strings.TrimLeft(rest, " \t")))}
}

// inText returns the place in the text that l stands for.
func (l Location) inText() Location {
	if l.File.library == nil {
		return l
	}
	return l.File.library().AtLine(int(l.Pos))
}
