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
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/tickcade/tickcade/internal/files"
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

// Unzip returns, by their paths in it, the files of the topmost folder in a zip that has a game.toml. Hidden files and
// litter are left out. It refuses the whole of a zip that is past its limits, or in which a path could lead anywhere else.
func Unzip(data []byte) (map[string][]byte, error) {
	// Reading the list of files takes memory too, so they are counted first.
	if bytes.Count(data, []byte("PK\x01\x02")) > mostZipFiles {
		return nil, fmt.Errorf("it has more than %d files; zip only the game's folder", mostZipFiles)
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if archive == nil {
		return nil, fmt.Errorf("it is damaged, or is not a zip (%w); zip the game's folder again", err)
	}
	entries, err := gameEntries(archive)
	if err == nil {
		err = checkEntries(entries)
	}
	if err != nil {
		return nil, err
	}
	found := map[string][]byte{}
	for _, entry := range entries {
		if found[entry.Name], err = inflate(entry); err != nil {
			return nil, fmt.Errorf("%s is damaged or has a password (%w); zip the game's folder again", entry.Name, err)
		}
	}
	return found, nil
}

// gameEntries returns the files of the game's folder, renamed to their paths in it.
func gameEntries(archive *zip.Reader) (entries []*zip.File, err error) {
	var games []string
	for _, entry := range archive.File {
		entry.Name = strings.TrimPrefix(strings.ReplaceAll(entry.Name, `\`, "/"), "./")
		switch parts := strings.Split(entry.Name, "/"); {
		case entry.Name == "" || strings.HasSuffix(entry.Name, "/"):
		case parts[0] == "" || strings.HasSuffix(parts[0], ":") || slices.Contains(parts, ".."):
			return nil, fmt.Errorf("%.80q leads outside the folder; zip the game's folder again", entry.Name)
		case !slices.ContainsFunc(parts, files.IsLitter):
			if entries = append(entries, entry); path.Base(entry.Name) == "game.toml" {
				games = append(games, strings.TrimSuffix(entry.Name, "game.toml"))
			}
		}
	}
	byDepth := func(a, b string) int { return strings.Count(a, "/") - strings.Count(b, "/") }
	switch slices.SortStableFunc(games, byDepth); {
	case games == nil:
		return nil, errors.New("there is no game.toml in it; give a zip of a game's folder, not of an export")
	case len(games) > 1 && byDepth(games[0], games[1]) == 0 && games[0] != games[1]:
		return nil, fmt.Errorf("it has several games, such as %.80q and %.80q; zip the folder of just one", games[0], games[1])
	}
	entries = slices.DeleteFunc(entries, func(entry *zip.File) bool { return !strings.HasPrefix(entry.Name, games[0]) })
	for _, entry := range entries {
		entry.Name = entry.Name[len(games[0]):]
	}
	return entries, nil
}

func checkEntries(entries []*zip.File) error {
	var total uint64
	isFile := map[string]bool{} // false for a folder
	for _, entry := range entries {
		switch name := entry.Name; {
		case !utf8.ValidString(name):
			return fmt.Errorf("the name %.80q is not in UTF-8, so its letters are unknown; rename the file with the letters A to Z, or zip the folder with another program", name)
		case !IsPlainPath(name) || !entry.Mode().IsRegular():
			return fmt.Errorf("%.80q is a link, leads outside the folder, or cannot be a file's name on every system; remove or rename it, and zip the folder again", name)
		}
		if total += entry.UncompressedSize64; entry.UncompressedSize64 > mostZipBytes || total > mostZipBytes {
			return fmt.Errorf("it unpacks to over %d MiB; leave out what the game does not use", mostZipBytes>>20)
		}
		own := strings.ToLower(norm.NFC.String(entry.Name))
		for name := own; name != "."; name = path.Dir(name) {
			if was, taken := isFile[name]; taken && (was || name == own) {
				return fmt.Errorf("it has two files or folders named %q, if capitals do not count; rename one", name)
			}
			isFile[name] = name == own
		}
	}
	return nil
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
