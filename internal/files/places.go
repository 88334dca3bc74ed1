package files

import (
	"io/fs"
	"os"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// Places is a set of files and folders, which need not exist, however their paths are spelt and whatever links lead
// to them. The zero value is empty.
type Places struct {
	paths  map[string]bool
	bySize map[int64][]fs.FileInfo
}

// Add adds a path of the operating system.
func (p *Places) Add(path string) {
	if p.paths == nil {
		p.paths, p.bySize = map[string]bool{}, map[int64][]fs.FileInfo{}
	}
	p.paths[placeKey(path)] = true
	if info, err := os.Stat(path); err == nil {
		p.bySize[info.Size()] = append(p.bySize[info.Size()], info)
	}
}

// Has reports whether a path leads to one of the places.
func (p *Places) Has(path string) bool {
	if p.paths[placeKey(path)] {
		return true
	}
	info, err := os.Stat(path)
	return err == nil && slices.ContainsFunc(p.bySize[info.Size()], func(other fs.FileInfo) bool { return os.SameFile(info, other) })
}

// Same reports whether two paths lead to one place.
func Same(a, b string) bool {
	var places Places
	places.Add(a)
	return places.Has(b)
}

func placeKey(path string) string {
	path = RealPath(path)
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return strings.ToLower(norm.NFC.String(path))
	}
	return path
}
