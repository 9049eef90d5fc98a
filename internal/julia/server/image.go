package server

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"time"

	"github.com/inferlab/inferlab/internal/julia/facts"
	"github.com/inferlab/inferlab/internal/outfile"
)

// The image holds the facts that a build of Julia starts with. Its file is a key, a root, the records and a checksum.

// imageKey changes with all that the image depends on.
func (b build) imageKey() string {
	hash := sha256.New()
	fmt.Fprintln(hash, b)
	if info, err := os.Stat(b.systemImage); err == nil {
		fmt.Fprintln(hash, info.Size(), info.ModTime().UnixNano())
	}
	hash.Write(script())
	return hex.EncodeToString(hash.Sum(nil))
}

func checksum(data []byte) uint32 { return crc32.Checksum(data, crc32.MakeTable(crc32.Castagnoli)) }

const imageName = "base.image"

// ImagePath returns where the image of a Julia is kept.
func ImagePath(julia string) (string, error) {
	folder, err := install(julia)
	return filepath.Join(folder, imageName), err
}

// image returns the image from the user's cache, or else makes it.
func (p *process) image() (facts.Layer, error) {
	key, path := p.build.imageKey(), filepath.Join(p.folder, imageName)
	if image, err := readImage(path, key); err == nil {
		return image, nil
	}
	image, err := makeImage(p.ctx, p.Options, p.folder)
	if err != nil {
		return image, fmt.Errorf("reading Base: %w", err)
	}
	return image, writeImage(path, key, image)
}

// makeImage uses a Julia of its own, since looking at every name changes what a program may define.
func makeImage(ctx context.Context, o Options, folder string) (image facts.Layer, err error) {
	o.Timeout *= slowStepFactor
	p, err := start(ctx, o, folder)
	if err != nil {
		return image, err
	}
	defer p.close()
	report := func(int, int) {}
	if o.Progress != nil {
		report = o.Progress
	}
	report(0, 1)
	defer report(1, 1)
	records, root, err := p.request(facts.Image, nil, func(_ byte, r facts.Reader) time.Duration {
		report(r.Int(), r.Int()+1)
		return o.Timeout
	})
	if err != nil {
		return image, err
	}
	image.Root = root
	return image, image.Append(records)
}

func readImage(path, key string) (image facts.Layer, err error) {
	defer facts.Catch(&err)
	data, err := os.ReadFile(path)
	if err != nil {
		return image, err
	}
	end := len(data) - crc32.Size
	facts.Check(end > 0 && binary.LittleEndian.Uint32(data[end:]) == checksum(data[:end]), "the checksum differs")
	r := facts.NewReader(data[:end])
	facts.Check(r.Text() == key, "the image is stale")
	image.Root = r.ID()
	return image, image.Append(r.Bytes())
}

func writeImage(path, key string, image facts.Layer) error {
	var w facts.Writer
	w.Text(key)
	w.Int(int(image.Root))
	w.Bytes(image.Bytes())
	return outfile.Write(path, binary.LittleEndian.AppendUint32(w, checksum(w)))
}
