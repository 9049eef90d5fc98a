// Package outfile writes result files so that none is ever left half-written.
package outfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// Write puts data at path, making its folder if need be. The file appears whole or not at all.
func Write(path string, data []byte) error {
	partial := path + ".partial"
	err := os.MkdirAll(filepath.Dir(path), 0o777)
	if err == nil {
		err = os.WriteFile(partial, data, 0o666)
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

// Failure words an error of the file system as one line about path.
func Failure(path string, err error) error {
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	} else if cause, ok := errors.AsType[*os.LinkError](err); ok {
		err = cause.Err
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}
