package project

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// The limits on a zip, which is unpacked in memory.
const (
	mostZipFiles = 5000
	mostZipBytes = 128 << 20
	longestPath  = 240
)

// IsPlainPath reports whether a path stays inside a folder, and means the same on every system.
func IsPlainPath(name string) bool {
	odd := func(r rune) bool { return unicode.IsControl(r) || strings.ContainsRune(`\:*?"<>|`, r) }
	return fs.ValidPath(name) && name != "." && len(name) <= longestPath && !strings.ContainsFunc(name, odd) &&
		!slices.ContainsFunc(strings.Split(name, "/"), func(part string) bool {
			stem, _, _ := strings.Cut(strings.ToLower(part), ".")
			isDevice := slices.Contains([]string{"con", "prn", "aux", "nul"}, stem) ||
				len(stem) == 4 && (stem[:3] == "com" || stem[:3] == "lpt") && unicode.IsDigit(rune(stem[3]))
			return isDevice || strings.TrimRight(part, ". ") != part
		})
}

// Unzip returns, by their paths in it, the files of the topmost folder in a zip that has a game.toml. Hidden files are
// left out. It refuses the whole of a zip that is past its limits, or in which a path could lead anywhere else.
func Unzip(data []byte) (map[string][]byte, error) {
	// Reading the list of files takes memory too, so they are counted first.
	if bytes.Count(data, []byte("PK\x01\x02")) > mostZipFiles {
		return nil, fmt.Errorf("it has more than %d files; zip only the game's folder", mostZipFiles)
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if archive == nil {
		return nil, fmt.Errorf("it is damaged, or is not a zip (%w); zip the game's folder again", err)
	}
	entries, err := plainEntries(archive)
	if err != nil {
		return nil, err
	}
	top := ""
	for _, entry := range entries {
		if path.Base(entry.Name) == "game.toml" && (top == "" || strings.Count(entry.Name, "/") < strings.Count(top, "/")) {
			top = entry.Name
		}
	}
	if top == "" {
		return nil, errors.New("there is no game.toml in it; give a zip of a game's folder, not of an export")
	}
	found := map[string][]byte{}
	for _, entry := range entries {
		if name, inside := strings.CutPrefix(entry.Name, strings.TrimSuffix(top, "game.toml")); inside {
			if found[name], err = inflate(entry); err != nil {
				return nil, fmt.Errorf("%s is damaged or has a password (%w); zip the game's folder again", entry.Name, err)
			}
		}
	}
	return found, nil
}

func plainEntries(archive *zip.Reader) (entries []*zip.File, err error) {
	var total uint64
	isFile := map[string]bool{} // false for a folder
	for _, entry := range archive.File {
		entry.Name = strings.TrimPrefix(strings.ReplaceAll(entry.Name, `\`, "/"), "./")
		switch name := entry.Name; {
		case name == "" || strings.HasSuffix(name, "/"):
			continue
		case !IsPlainPath(name) || !entry.Mode().IsRegular():
			return nil, fmt.Errorf("%.80q is a link, leads outside the folder, or cannot be a file's name on every system; remove or rename it, and zip the folder again", name)
		case strings.Contains("/"+name, "/.") || strings.HasPrefix(name, "__MACOSX/"):
			continue
		}
		if total += entry.UncompressedSize64; entry.UncompressedSize64 > mostZipBytes || total > mostZipBytes {
			return nil, fmt.Errorf("it unpacks to over %d MiB; leave out what the game does not use", mostZipBytes>>20)
		}
		own := strings.ToLower(norm.NFC.String(entry.Name))
		for name := own; name != "."; name = path.Dir(name) {
			if was, taken := isFile[name]; taken && (was || name == own) {
				return nil, fmt.Errorf("it has two files or folders named %q, if capitals do not count; rename one", name)
			}
			isFile[name] = name == own
		}
		entries = append(entries, entry)
	}
	return entries, nil
}

// inflate relies on the zip package to fail for a file that is longer than it claims to be.
func inflate(entry *zip.File) ([]byte, error) {
	file, err := entry.Open()
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(file)
}
