package content

import (
	"bytes"
	"fmt"
	"io/fs"
	"path"
	"strconv"
	"strings"
)

// LackingCode says, with the cure, that the game belongs to a Go program other than the one that is running, or is "".
// That program's kinds and words may replace the built-in ones, so nothing that this one finds by playing need be true.
func (g *Game) LackingCode() string {
	if !g.stock || g.Bare {
		return ""
	}
	name := strconv.Quote(path.Base(g.Folder.Dir))
	for _, dir := range [...]string{g.Folder.Dir, path.Dir(g.Folder.Dir)} {
		entries, _ := fs.ReadDir(g.Folder.FS, dir) // a folder that cannot be read has no program to run
		for _, entry := range entries {
			if !strings.HasSuffix(entry.Name(), ".go") || strings.HasSuffix(entry.Name(), "_test.go") {
				continue
			}
			code, _ := fs.ReadFile(g.Folder.FS, path.Join(dir, entry.Name()))
			if bytes.Contains(code, []byte("tickcade.Main(")) && (dir == g.Folder.Dir || bytes.Contains(code, []byte(name))) {
				return fmt.Sprintf("the game has Go code of its own, in %s, which this program lacks; in that file's folder, run \"go run . prove\" or \"go run . audit\"", entry.Name())
			}
		}
	}
	return ""
}
