package export

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/tickcade/tickcade/internal/files"
)

const receiptName = ".tickcade-export"

// receipt is the lines of the file that lists what an export wrote, which are those of sha256sum.
type receipt map[string]bool

func receiptLine(name string, data []byte) string {
	return fmt.Sprintf("%x  %s\n", sha256.Sum256(data), name)
}

func (r receipt) bytes() []byte { return []byte(strings.Join(slices.Sorted(maps.Keys(r)), "")) }

// names lists the paths in the receipt that lie inside the export.
func (r receipt) names() (names []string) {
	for line := range r {
		if _, name, _ := strings.Cut(strings.TrimSuffix(line, "\n"), "  "); filepath.IsLocal(name) {
			names = append(names, name)
		}
	}
	return names
}

// readReceipt returns nil if a folder or an archive is no export.
func readReceipt(export fs.FS, name string) receipt {
	text, err := files.Read(export, name)
	if err != nil {
		return firstReleaseReceipt(export)
	}
	r := receipt{}
	for line := range strings.Lines(string(text)) {
		r[strings.TrimRight(line, "\r\n")+"\n"] = true
	}
	return r
}

// The first release wrote no receipt. These are the sums of its loader, and of its page less what a game put in it.
var (
	firstReleaseSums = map[string]string{
		loaderName: "d3de337587c31f136911466403a428d95409fe14b1b2729a61221e4abe5cd050",
		pageName:   "a7e9e25ac302e17be5325bb8db7c45f6f2c0ca12b94d2796414c2aebec94c8bf",
	}
	gameWords = regexp.MustCompile(`<meta name="description" content="[^"]*">\n|(<title>|<h1>|role="status">)[^<]*|max="\d+"`)
)

// firstReleaseReceipt returns the receipt that a site of the first release would have, or nil if it is none.
func firstReleaseReceipt(site fs.FS) receipt {
	if page, _ := files.Read(site, pageName); !bytes.Contains(page, []byte(`<meta name="generator" content="Tickcade">`)) {
		return nil
	}
	r := receipt{}
	for _, name := range []string{pageName, loaderName, scriptName, wasmName, bundleName} {
		data, err := files.Read(site, name)
		if want := firstReleaseSums[name]; err == nil && (want == "" || want == fmt.Sprintf("%x", sha256.Sum256(gameWords.ReplaceAll(data, nil)))) {
			r[receiptLine(name, data)] = true
		}
	}
	return r
}
