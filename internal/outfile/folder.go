package outfile

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/gofrs/flock"
)

const (
	privateFolder  = ".inferlab"
	manifestFile   = privateFolder + "/files.json"
	manifestFormat = 1
)

// Folder holds the output of one run, among any files of the user's. One process has it at a time.
// Names in it are relative, with forward slashes.
type Folder struct {
	root string
	lock *flock.Flock
	manifest
}

type manifest struct {
	Format int `json:"format"`
	// Run is what Begin was last given.
	Run string `json:"run"`
	// Files has the digest of each file that was written. While one is being replaced it has two,
	// so that the file is known as ours whenever the process dies.
	Files map[string][]string `json:"files"`
}

// File is a name in a folder, and its contents.
type File struct {
	Name string
	Data []byte
}

// Open makes the folder if need be, and locks it until Close.
func Open(root string) (*Folder, error) {
	f := &Folder{root: root}
	if err := os.MkdirAll(f.Path(privateFolder), 0o777); err != nil {
		return nil, Failure(root, err)
	}
	f.lock = flock.New(f.Path(privateFolder+"/lock"), flock.SetFlag(os.O_CREATE|os.O_RDWR), flock.SetPermissions(0o666))
	switch locked, err := f.lock.TryLock(); {
	case errors.Is(err, errors.ErrUnsupported): // some clusters' file systems have no locks
	case err != nil:
		return nil, Failure(root, err)
	case !locked:
		return nil, fmt.Errorf("another run is writing to %s: give each its own folder", root)
	}
	data, err := os.ReadFile(f.Path(manifestFile))
	if err == nil && (json.Unmarshal(data, &f.manifest) != nil || f.Format != manifestFormat) {
		err = fmt.Errorf("%s is not a list of files in format %d", f.Path(manifestFile), manifestFormat)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		f.Close()
		return nil, err
	}
	listed := f.Files
	f.Format, f.Files = manifestFormat, map[string][]string{}
	for name, digests := range listed {
		if own := f.digestAt(name); filepath.IsLocal(name) && slices.Contains(digests, own) {
			f.Files[name] = []string{own}
		}
	}
	return f, nil
}

// Close lets another run have the folder.
func (f *Folder) Close() { _ = f.lock.Unlock() } // the lock ends with the process in any case

// Path spells a name for the file system and the user.
func (f *Folder) Path(name string) string { return filepath.Join(f.root, filepath.FromSlash(name)) }

// Names lists the files that were written here, and have not been changed since.
func (f *Folder) Names() []string { return slices.Sorted(maps.Keys(f.Files)) }

// Owner is the run that those files are of, or "" if there is none.
func (f *Folder) Owner() string {
	if len(f.Files) == 0 {
		return ""
	}
	return f.Run
}

// Begin names the run that the files are of from now on.
func (f *Folder) Begin(run string) { f.Run = run }

// Adopt counts a file as written here if it has those contents. It is for a folder whose list was lost in copying.
func (f *Folder) Adopt(file File) {
	if own := digest(file.Data); f.digestAt(file.Name) == own {
		f.Files[file.Name] = []string{own}
	}
}

// Check returns an error if something of the user's has that name.
func (f *Folder) Check(name string) error {
	if _, err := os.Lstat(f.Path(name)); errors.Is(err, fs.ErrNotExist) || f.owns(name) {
		return nil
	} else if err != nil {
		return Failure(f.Path(name), err)
	}
	return fmt.Errorf("%s is in the way: inferlab did not write it, or it has been changed since, so it is left alone", f.Path(name))
}

func (f *Folder) owns(name string) bool { return slices.Contains(f.Files[name], f.digestAt(name)) }

// Put writes the files in order, or none of them if one would replace something of the user's.
func (f *Folder) Put(files ...File) error { return f.change(nil, files) }

// Replace is Put that first removes all else that was written here, and the last of the files.
// So a folder that has that last file holds nothing of the run before.
func (f *Folder) Replace(files ...File) error {
	stale := maps.Clone(f.Files)
	var gone []string
	for i, file := range files {
		if delete(stale, file.Name); i == len(files)-1 {
			gone = []string{file.Name}
		}
	}
	return f.change(append(gone, slices.Sorted(maps.Keys(stale))...), files)
}

// Remove takes away those of the files that were written here.
func (f *Folder) Remove(names ...string) error { return f.change(names, nil) }

func (f *Folder) change(gone []string, files []File) error {
	var wanted []File
	for _, file := range files {
		if err := f.Check(file.Name); err == nil {
			wanted = append(wanted, file)
		} else if there, _ := os.ReadFile(f.Path(file.Name)); !bytes.Equal(there, file.Data) {
			return err
		}
	}
	for _, name := range gone {
		if err := f.remove(name); err != nil {
			return err
		}
	}
	for _, file := range wanted {
		f.Files[file.Name] = append(f.Files[file.Name], digest(file.Data))
	}
	if err := f.saveManifest(); err != nil {
		return err
	}
	for _, file := range wanted {
		if err := f.write(file); err != nil {
			return err
		}
		f.Files[file.Name] = []string{digest(file.Data)}
	}
	return f.saveManifest()
}

func (f *Folder) remove(name string) error {
	if f.owns(name) {
		if err := os.Remove(f.Path(name)); err != nil {
			return Failure(f.Path(name), err)
		}
		for parent := path.Dir(name); parent != "." && f.removeIfEmpty(parent); {
			parent = path.Dir(parent)
		}
	}
	delete(f.Files, name)
	return nil
}

// removeIfEmpty spares a link to a folder, which the user must have made.
func (f *Folder) removeIfEmpty(name string) bool {
	info, err := os.Lstat(f.Path(name))
	return err == nil && info.IsDir() && os.Remove(f.Path(name)) == nil
}

func (f *Folder) saveManifest() error {
	data, err := json.MarshalIndent(f.manifest, "", " ")
	if err != nil {
		return err
	}
	return f.write(File{manifestFile, append(data, '\n')})
}

func (f *Folder) write(file File) error {
	return writeVia(f.Path(privateFolder+"/partial"), f.Path(file.Name), file.Data)
}

// digestAt is "" for anything but a plain file.
func (f *Folder) digestAt(name string) string {
	if info, err := os.Lstat(f.Path(name)); err != nil || !info.Mode().IsRegular() {
		return ""
	}
	data, err := os.ReadFile(f.Path(name))
	if err != nil {
		return ""
	}
	return digest(data)
}

func digest(data []byte) string { return fmt.Sprintf("%.16x", sha256.Sum256(data)) }
