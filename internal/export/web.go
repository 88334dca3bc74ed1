package export

import (
	"archive/zip"
	"bytes"
	_ "embed" // the page
	"errors"
	"fmt"
	"html/template"
	"io/fs"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/tickcade/tickcade/internal/bundle"
	"github.com/tickcade/tickcade/internal/files"
)

var (
	//go:embed page/index.html
	pageTemplate string
	//go:embed page/loader.js
	loader []byte
)

const (
	pageName = "index.html"
	// pageMark is in every page that an export has written.
	pageMark = `<meta name="generator" content="Tickcade">`
)

// Site is the files of a game for the web, by name.
type Site map[string][]byte

// NewSite puts a game and its player into a page.
func NewSite(game *Game, player WebPlayer) (Site, error) {
	var page bytes.Buffer
	err := template.Must(template.New(pageName).Parse(pageTemplate)).Execute(&page, struct {
		*Game
		Size int
	}{game, len(player.Wasm) + len(game.Bundle)})
	return Site{pageName: page.Bytes(), "loader.js": loader, scriptName: player.Script, wasmName: player.Wasm, "game.zip": game.Bundle}, err
}

func isZip(out string) bool { return strings.EqualFold(filepath.Ext(out), ".zip") }

// CheckWebTarget returns an error unless out, a folder or a .zip, is new, empty or an earlier export.
func CheckWebTarget(out string) error {
	info, err := os.Stat(out)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return cannotWrite(out, err)
	case isZip(out):
		archive, err := zip.OpenReader(out)
		if err == nil {
			defer archive.Close()
		}
		if isEmptyFile(info) || err == nil && hasOurPage(archive) {
			return nil
		}
	case !info.IsDir():
		return fmt.Errorf("%s: this is a file; name a folder, or a file that ends in .zip", out)
	default:
		entries, err := os.ReadDir(out)
		if err != nil {
			return cannotWrite(out, err)
		}
		// A folder with nothing but a .git or the like is as good as empty.
		if hasOurPage(os.DirFS(out)) || !slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return e.Name()[0] != '.' }) {
			return nil
		}
	}
	return notOurs(out)
}

func hasOurPage(folder fs.FS) bool {
	page, err := files.Read(folder, pageName)
	return err == nil && bytes.Contains(page, []byte(pageMark))
}

func isEmptyFile(info fs.FileInfo) bool { return info.Mode().IsRegular() && info.Size() == 0 }

func notOurs(out string) error {
	return fmt.Errorf("%s: this is here already and is not an earlier export, so it is left alone; choose another name", out)
}

func cannotWrite(out string, err error) error {
	if fault, ok := errors.AsType[*fs.PathError](err); ok {
		err = fault.Err
	}
	return fmt.Errorf("%s: cannot write there (%w); choose another place", out, err)
}

// Write writes the site as a folder or a .zip. In a folder it replaces its own files, and leaves any others.
func (s Site) Write(out string) error {
	if err := CheckWebTarget(out); err != nil {
		return err
	}
	dir := out
	if isZip(out) {
		dir = filepath.Dir(out)
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return cannotWrite(out, err)
	}
	if isZip(out) {
		archive, err := bundle.Zip(s)
		if err != nil {
			return err
		}
		return files.WriteAtomic(out, archive)
	}
	// The page goes first, so that an export that is cut short is still known for one.
	others := slices.DeleteFunc(slices.Sorted(maps.Keys(s)), func(name string) bool { return name == pageName })
	for _, name := range append([]string{pageName}, others...) {
		if err := files.WriteAtomic(filepath.Join(dir, name), s[name]); err != nil {
			return err
		}
	}
	return nil
}

// Size returns the size of all the files together.
func (s Site) Size() (size int) {
	for _, data := range s {
		size += len(data)
	}
	return size
}

// ServeHTTP serves the site from memory, for a preview.
func (s Site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := strings.TrimPrefix(r.URL.Path, "/")
	if name == "" {
		name = pageName
	}
	data, ok := s[name]
	if !ok {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Cache-Control", "no-store")
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
}
