package server

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/inferlab/inferlab/internal/outfile"
)

//go:embed script/*.jl
var scripts embed.FS

const scriptModule = "InferlabCapture"

// bootstrap loads the script as a package, so that Julia compiles it once and keeps that beside it.
const bootstrap = `pushfirst!(LOAD_PATH, ARGS[1]); pushfirst!(DEPOT_PATH, ARGS[1]); ` +
	`Base.invokelatest(Base.invokelatest(getfield, Base.require(Base.PkgId("` + scriptModule + `")), :serve))`

func script() []byte {
	whole := []byte("module " + scriptModule + "\n")
	entries, _ := scripts.ReadDir("script") // embedded, so it is there
	for _, entry := range entries {
		text, _ := scripts.ReadFile("script/" + entry.Name())
		whole = append(whole, text...)
	}
	return append(whole, "end\n"...)
}

// install puts the script in the folder that the user's cache has for one Julia, and returns that folder.
// It is named after where Julia is, so that a new build replaces what is stale, and after the script, so that
// two versions of inferlab never take each other's.
func install(julia string) (string, error) {
	found, err := exec.LookPath(julia)
	if errors.Is(err, exec.ErrNotFound) || errors.Is(err, fs.ErrNotExist) {
		return "", fmt.Errorf("no Julia found at %q: install one and pass --julia PATH", julia)
	} else if err != nil {
		return "", fmt.Errorf("cannot run %s: %w", julia, errors.Unwrap(err))
	}
	if found, err = filepath.Abs(found); err != nil {
		return "", err
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", fmt.Errorf("there is no cache folder for the image of Base: %w", err)
	}
	text := script()
	folder := filepath.Join(cache, "inferlab", fmt.Sprintf("julia-%08x-%08x", checksum([]byte(found)), checksum(text)))
	path := filepath.Join(folder, scriptModule+".jl")
	if old, _ := os.ReadFile(path); !bytes.Equal(old, text) {
		if err := outfile.Write(path, text); err != nil {
			return "", fmt.Errorf("%w; XDG_CACHE_HOME names another cache folder", err)
		}
	}
	return folder, nil
}
