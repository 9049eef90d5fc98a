package facts

import (
	"bytes"
	"io"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"github.com/inferlab/inferlab/source"
)

func textRecord(tag Tag, text string) (table Writer) {
	var record Writer
	record.Int(int(tag))
	record.Text(text)
	table.Bytes(record)
	return table
}

func smallStore(t testing.TB) *Store {
	s := &Store{Version: "1.12.5", File: &source.File{Name: "/home/ada/a.jl", Text: "f() = 1"}}
	program := Layer{Root: 1}
	for _, record := range []Writer{textRecord(String, "plain"), textRecord(String, "key=hunter2hunter2"), textRecord(Path, "/home/ada/b.jl")} {
		if err := program.Append(record); err != nil {
			t.Fatal(err)
		}
	}
	s.SetProgram(program)
	s.answers[string(rune(Spell))+"question"] = 1
	return s
}

func smallSnapshot(t testing.TB) []byte {
	file, err := smallStore(t).Snapshot(PrivateIn("/home/ada", []string{"KEY=hunter2hunter2"}, ""))
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestASnapshotKeepsAllButWhatIsPrivate(t *testing.T) {
	s, err := ReadSnapshot(bytes.NewReader(smallSnapshot(t)))
	if err != nil {
		t.Fatal(err)
	}
	program := s.Program()
	plain, path := program.Expect(1, String), program.Expect(3, Path)
	if secret, _ := program.Open(2); secret != Withheld || plain.Text() != "plain" || path.Text() != "~/b.jl" || s.File.Name != "~/a.jl" {
		t.Errorf("read back as %s, with %q", s.File.Name, program.Bytes())
	}
	if answer, err := s.Ask(Spell, []byte("question")); answer != 1 || err != nil {
		t.Errorf("a stored answer is %d, %v", answer, err)
	}
	if _, err := s.Ask(Spell, []byte("another")); err != ErrNotCaptured {
		t.Errorf("a new question gives %v", err)
	}
}

func TestEveryCutAndEveryFlippedBitIsNoticed(t *testing.T) {
	file := smallSnapshot(t)
	whole := contentsOf(t, file)
	for i := range file {
		if _, err := ReadSnapshot(bytes.NewReader(file[:i])); err == nil {
			t.Errorf("the first %d bytes were read as a snapshot", i)
		}
		flipped := bytes.Clone(file)
		flipped[i] ^= 1
		// A bit of the frame's header may be one that changes nothing.
		if s, err := ReadSnapshot(bytes.NewReader(flipped)); err == nil && !bytes.Equal(s.Pack(Private{}), whole) {
			t.Errorf("a change of byte %d was read as other facts", i)
		}
	}
}

func contentsOf(t *testing.T, file []byte) []byte {
	s, err := ReadSnapshot(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return s.Pack(Private{})
}

type zeros struct{}

func (zeros) Read(p []byte) (int, error) { clear(p); return len(p), nil }

func TestOversizedSnapshotsAreRefused(t *testing.T) {
	const header = magic + "1 of julia 1.12.5\n"
	frame, err := (&zstd.Header{HasFCS: true, FrameContentSize: MaxSize + 1, WindowSize: 1 << 20}).AppendTo(nil)
	if err != nil {
		t.Fatal(err)
	}
	for want, r := range map[string]io.Reader{
		"over the limit of 128 MB":      io.MultiReader(strings.NewReader(header), zeros{}),
		"more than the limit of 512 MB": strings.NewReader(header + string(frame) + "\x01\x00\x00"),
	} {
		if _, err := ReadSnapshot(r); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

// FuzzUnpack starts below the compression, whose checksum would stop nearly every change.
func FuzzUnpack(f *testing.F) {
	f.Add(smallStore(f).Pack(Private{}))
	f.Fuzz(func(t *testing.T, contents []byte) {
		s, err := Unpack("1.12.5", contents)
		if err != nil {
			return
		}
		packed := s.Pack(Private{})
		if again, err := Unpack("1.12.5", packed); err != nil || !bytes.Equal(again.Pack(Private{}), packed) {
			t.Errorf("what was read does not read back: %v", err)
		}
	})
}
