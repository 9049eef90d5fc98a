package cli

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/inferlab/inferlab/internal/fuzz"
	"github.com/inferlab/inferlab/internal/julia/facts"
	"github.com/inferlab/inferlab/lab"
)

// maxCaptured bounds the files of a corpus that Julia reads, as each keeps a process.
const maxCaptured = 4

// corpus is the inputs of --corpus.
type corpus struct {
	originals []fuzz.Original
	// digest tells one corpus from another.
	digest string
}

func (c corpus) close() {
	for _, o := range c.originals {
		if o.Facts != nil {
			o.Facts.Close()
		}
	}
}

// readCorpus refuses a named file that cannot be used. One that was found in a folder is only left out.
func (a *app) readCorpus(paths []string, f *subjectFlags, config lab.Config) (c corpus, err error) {
	digest, captured := sha256.New(), 0
	for _, root := range paths {
		err := filepath.WalkDir(filepath.Clean(root)+dotIfFolder(root), func(path string, entry fs.DirEntry, err error) error {
			named := path == filepath.Clean(root)
			if err != nil || entry.IsDir() || !named && (!entry.Type().IsRegular() || filepath.Ext(path) != ".jl" && !facts.IsSnapshot(a.peek(path))) {
				return err
			}
			original, text, err := a.readOriginal(path, f, config, &captured)
			switch {
			case err == nil:
				c.originals = append(c.originals, original)
				fmt.Fprintln(digest, len(text), text)
			case !named:
				a.note("inferlab: left out %s: %v", path, err)
				return nil
			}
			return err
		})
		if err != nil {
			return c, err
		}
	}
	if c.digest = fmt.Sprintf("%.8x", digest.Sum(nil)); len(c.originals) == 0 {
		return c, errors.New("--corpus names no Julia file or snapshot that can be used")
	}
	return c, nil
}

// dotIfFolder makes a walk follow a link to a folder.
func dotIfFolder(path string) string {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return string(filepath.Separator) + "."
	}
	return ""
}

func (a *app) readOriginal(path string, f *subjectFlags, config lab.Config, captured *int) (o fuzz.Original, text string, err error) {
	front := f.reader()
	var p *lab.Program
	if facts.IsSnapshot(a.peek(path)) {
		o.Facts, err = a.facts(path, front)
	} else if file, unread := a.read(path); unread != nil {
		return o, "", unread
	} else if front.julia == "" || inSubset(file, config) {
		if p, err = lab.Load(file); err == nil {
			o.Tree, err = fuzz.Parse(file)
		}
	} else if *captured++; *captured > maxCaptured {
		err = fmt.Errorf("at most %d files of a corpus may need Julia: make snapshots of them with 'inferlab capture'", maxCaptured)
	} else {
		o.Facts, err = a.capture(file, front)
	}
	if err == nil && o.Facts != nil {
		p, err = o.Facts.Program()
	}
	if err == nil && len(p.Queries) == 0 {
		err = errNoQuery(path)
	}
	if err != nil {
		corpus{originals: []fuzz.Original{o}}.close()
		return o, "", a.withRemedy(err, "--corpus="+path, front)
	}
	if text = p.File.Text; o.Facts != nil {
		text += "\x00" + o.Facts.Release()
	}
	return o, text, nil
}

// assign gives each track the part of the corpus that its property can check. Facts cannot be run, nor put to Julia.
func (c corpus) assign(a *app, tracks []*track) (kept []*track, err error) {
	for _, t := range tracks {
		t.Corpus, t.corpus = c.originals, c.digest
		if t.Property.Executes || t.Property.AsksJulia {
			t.Corpus = slices.DeleteFunc(slices.Clone(t.Corpus), func(o fuzz.Original) bool { return o.Facts != nil })
		}
		switch refusal := fmt.Errorf("%s runs code, and so needs a file that the built-in reader can load", t.Property.Name); {
		case len(t.Corpus) > 0:
			kept = append(kept, t)
		case len(t.flags.properties) > 0:
			return nil, refusal
		default:
			a.note("inferlab: left out: %v", refusal)
		}
	}
	return kept, nil
}
