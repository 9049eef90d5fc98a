// Package outfile writes result files so that none is ever left half-written. A [Folder] also
// knows which files it wrote, and touches no others.
package outfile

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
)

// Write puts data at path, making its folder if need be. The file appears whole or not at all.
func Write(path string, data []byte) error {
	return writeVia(filepath.Join(filepath.Dir(path), fmt.Sprintf(".inferlab-%x.partial", rand.Uint64())), path, data)
}

func writeVia(partial, path string, data []byte) error {
	err := os.MkdirAll(filepath.Dir(path), 0o777)
	if err == nil {
		err = create(partial, data)
	}
	if err == nil {
		err = os.Rename(partial, path)
	}
	if err == nil {
		return nil
	}
	_ = os.Remove(partial) // it may never have been made
	return Failure(path, err)
}

// create waits for the disk, or a crash of the machine could leave the name with no contents.
func create(path string, data []byte) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	return cmp.Or(err, file.Sync(), file.Close())
}

// Failure words an error of the file system as one line about path.
func Failure(path string, err error) error {
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	} else if cause, ok := errors.AsType[*os.LinkError](err); ok {
		err = cause.Err
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}
