package facts

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/klauspost/compress/zstd"

	"github.com/inferlab/inferlab/source"
)

// A snapshot is one line of text, and then a Zstandard frame with its checksum.
const (
	magic  = "inferlab snapshot "
	format = 1
	// MaxHeader is enough of a file's start for SnapshotVersion.
	MaxHeader = 128
	// MaxFileSize bounds a snapshot as it is stored, and MaxSize its contents.
	MaxFileSize = 128 << 20
	MaxSize     = 512 << 20
)

// IsSnapshot reports whether a file starts as a snapshot does, or is all that is left of such a start.
func IsSnapshot(start []byte) bool {
	const recognisable = len("inferlab s")
	return bytes.HasPrefix(start, []byte(magic)) || len(start) >= recognisable && bytes.HasPrefix([]byte(magic), start)
}

// SnapshotVersion returns the version of the Julia whose facts a snapshot holds.
func SnapshotVersion(start []byte) (string, error) {
	line, _, whole := bytes.Cut(start[:min(len(start), MaxHeader)], []byte("\n"))
	var stored int
	var version string
	n, _ := fmt.Sscanf(string(line), magic+"%d of julia %s", &stored, &version)
	switch {
	case n > 0 && stored > format:
		return "", fmt.Errorf("the snapshot has format %d, and this inferlab reads format %d: use a newer inferlab", stored, format)
	case !whole || n < 2 || stored < 1:
		return "", errors.New("the snapshot is damaged or cut short: its first line cannot be read")
	}
	return version, nil
}

// ReadSnapshot reads what [Store.Snapshot] wrote. It runs nothing and opens no other file.
func ReadSnapshot(r io.Reader) (s *Store, err error) {
	const usualSize = 8 << 20 // memory that is never touched costs nothing, and growing touches twice as much
	file := bytes.NewBuffer(make([]byte, 0, usualSize))
	_, err = file.ReadFrom(io.LimitReader(r, MaxFileSize+1))
	data := file.Bytes()
	if err != nil {
		return nil, err
	} else if len(data) > MaxFileSize {
		return nil, fmt.Errorf("the snapshot is over the limit of %d MB", MaxFileSize>>20)
	}
	version, err := SnapshotVersion(data)
	if err != nil {
		return nil, err
	}
	decoder, err := zstd.NewReader(nil, zstd.WithDecoderMaxMemory(MaxSize), zstd.WithDecoderConcurrency(1))
	if err != nil {
		return nil, err
	}
	defer decoder.Close()
	contents, err := decoder.DecodeAll(data[bytes.IndexByte(data, '\n')+1:], nil)
	switch {
	case errors.Is(err, zstd.ErrDecoderSizeExceeded):
		return nil, fmt.Errorf("the snapshot unpacks to more than the limit of %d MB", MaxSize>>20)
	case errors.Is(err, io.ErrUnexpectedEOF) || err == nil && len(contents) == 0:
		return nil, errors.New("the snapshot is cut short")
	case err != nil:
		return nil, fmt.Errorf("the snapshot is damaged: %w", err)
	}
	return Unpack(version, contents)
}

// Unpack reads the contents of a snapshot.
func Unpack(version string, contents []byte) (s *Store, err error) {
	defer Catch(&err)
	r := NewReader(contents)
	Check(r.Text() == version, "the first line names another Julia than the rest")
	s = &Store{Version: version, File: &source.File{Name: r.Text(), Text: r.Text()}, answers: map[string]ID{}}
	for _, layer := range []*Layer{&s.Image, &s.program} {
		if layer.Root, err = r.ID(), layer.Append(r.Bytes()); err != nil {
			return nil, err
		}
	}
	for range r.Count() {
		key := r.Text()
		s.answers[key] = r.ID()
	}
	return s, nil
}

// Pack returns the contents of a snapshot of the store, without what is private.
func (s *Store) Pack(private Private) []byte {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	var w Writer
	w.Text(s.Version)
	w.Text(private.shorten(s.File.Name))
	w.Text(private.shorten(s.File.Text))
	w.Int(int(s.Image.Root))
	w.Bytes(Private{Home: private.Home}.scrub(&s.Image.Table))
	w.Int(int(s.program.Root))
	w.Bytes(private.scrub(&s.program.Table))
	keys := slices.DeleteFunc(slices.Sorted(maps.Keys(s.answers)), func(key string) bool { return private.isIn([]byte(key)) })
	w.Int(len(keys))
	for _, key := range keys {
		w.Text(key)
		w.Int(int(s.answers[key]))
	}
	return w
}

// Snapshot returns the store as a file.
func (s *Store) Snapshot(private Private) ([]byte, error) {
	encoder, err := zstd.NewWriter(nil, zstd.WithEncoderConcurrency(1))
	if err != nil {
		return nil, err
	}
	contents := s.Pack(private)
	file := encoder.EncodeAll(contents, fmt.Appendf(nil, magic+"%d of julia %s\n", format, s.Version))
	if len(file) > MaxFileSize || len(contents) > MaxSize {
		return nil, fmt.Errorf("the snapshot would be over the limit of %d MB, or %d MB unpacked", MaxFileSize>>20, MaxSize>>20)
	}
	return file, nil
}
