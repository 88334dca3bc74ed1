package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// outputFor returns path itself, or a file in it if it must be, or plainly is, a folder.
func outputFor(path, name string, several bool) string {
	if path == "" {
		return ""
	}
	if info, err := os.Stat(path); several || err == nil && info.IsDir() || os.IsPathSeparator(path[len(path)-1]) {
		return filepath.Join(path, name)
	}
	return path
}

// pictureFor is outputFor, except that map.png stands for map-NAME.png if there are several.
func pictureFor(path, name string, several bool) string {
	if ending := filepath.Ext(path); several && strings.EqualFold(ending, ".png") {
		return strings.TrimSuffix(path, ending) + "-" + name + ending
	}
	return outputFor(path, name+".png", several)
}

// markFolders takes a new path with no ending for a folder if a whole game is proved, so that it means the same however
// many levels the game has. "replays" always is one.
func markFolders(s source, level string, paths ...*string) {
	wholeGame := !s.isOneMap() && s.levelOr(level) == ""
	for _, path := range paths {
		if _, err := os.Stat(*path); *path != "" && err != nil && filepath.Ext(*path) == "" && (wholeGame || filepath.Base(*path) == "replays") {
			*path += string(filepath.Separator)
		}
	}
}

// makeFolder makes the folder that a flag names, if a file is to go in it.
func makeFolder(flag, file string) error {
	if dir := filepath.Dir(file); flag != "" && flag[0] != '-' && dir == filepath.Clean(flag) {
		if err := os.MkdirAll(dir, 0o777); err != nil {
			return fmt.Errorf("%s: cannot make a folder here for the results (%w); choose another path", dir, err)
		}
	}
	return nil
}
