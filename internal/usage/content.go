package usage

import (
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing/fstest"
	"unicode"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/check"
	"github.com/tickcade/tickcade/internal/files"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/tiled"
)

// Opener opens the game in a folder, as sim.Open does.
type Opener func(content.Folder) (*sim.Game, error)

// Content is the places on disk that games read as content, or would if a file were there. The zero value is empty.
type Content struct {
	places   files.Places
	followed map[string]bool
}

// Has reports whether a path of the operating system leads to content.
func (c *Content) Has(osPath string) bool { return c.places.Has(osPath) }

// AddFile adds a file, by its path in files.Disk, with all that it refers to. It goes by the text alone, so a map with
// faults still guards its tilesets.
func (c *Content) AddFile(name string) {
	if c.followed[name] {
		return
	}
	if c.followed == nil {
		c.followed = map[string]bool{}
	}
	c.followed[name] = true
	c.places.Add(files.OSPath(name))
	c.addReferencesOf(name)
}

func (c *Content) addReferencesOf(name string) {
	if namesNothing(name) {
		return
	}
	data, _ := files.Read(files.Disk(), name) // what cannot be read refers to nothing
	text := files.Text(data)
	for literal := range SyntaxOf(name, text).Literals(text) {
		if literal.Quoted && couldBePath(literal.Value) {
			c.AddFile(files.Resolve(name, literal.Value))
		}
	}
}

// namesNothing reports whether a file is a picture or a recording, which can be large and holds no paths or names.
func namesNothing(name string) bool {
	ending := strings.ToLower(path.Ext(name))
	return ending == ".png" || slices.Contains(content.Sounds.Endings, ending)
}

func couldBePath(text string) bool {
	const longest = 4096
	return len(text) <= longest && !strings.Contains(text, "\n") && strings.ContainsFunc(path.Ext(text), unicode.IsLetter)
}

// AddGame adds the content of a game on disk, drafts included. A game finds files by listing its folders, so the
// answer is sure only for the paths that are given as coming.
func (c *Content) AddGame(folder content.Folder, open Opener, coming []string) {
	var listed files.Places // the game's subfolders, and what they hold
	for _, name := range namesIn(folder.FS, folder.Dir) {
		if info, err := fs.Stat(folder.FS, name); err == nil && info.IsDir() {
			listed.Add(files.OSPath(name))
		}
		if slices.Contains(topKinds, kindByName(name)) && !isJSONOrXML(name) {
			c.AddFile(name)
		}
		for _, inner := range namesIn(folder.FS, name) {
			listed.Add(files.OSPath(inner))
			if slices.Contains(textKinds, kindByName(inner)) {
				c.addReferencesOf(inner) // the file itself may be only an earlier result with a likely ending
			}
		}
	}
	home := files.OSPath(folder.Dir)
	folders := map[string][]string{} // of what is coming
	near := false
	for _, osPath := range coming {
		dir, name := filepath.Split(files.RealPath(osPath))
		folders[dir] = append(folders[dir], name)
		near = near || listed.Has(osPath) || strings.EqualFold(path.Ext(name), tiled.ProjectEnding)
	}
	for dir := range folders {
		near = near || listed.Has(dir) || files.Same(filepath.Dir(filepath.Clean(dir)), home)
	}
	c.addWhatLoads(folder, open, folders, near)
}

// The kinds of file that may refer to others, in a game's own folder and in its subfolders.
var (
	topKinds  = []check.Kind{check.Settings, check.Table, check.Map, check.World, check.Tileset}
	textKinds = []check.Kind{check.Map, check.World, check.Tileset, check.Sprite, check.Sound, check.Tune, check.Table}
)

// addWhatLoads opens the game as if the coming files were in their folders, and sees what it asks for. Loading all of
// it takes a while, so that is left for when something is coming to one of its subfolders.
func (c *Content) addWhatLoads(folder content.Folder, open Opener, coming map[string][]string, whole bool) {
	replays := path.Join(folder.Dir, "replays")
	recorder := &Recorder{FS: folder.FS, Listing: func(listed string, entries []fs.DirEntry) []fs.DirEntry {
		if listed == replays {
			return nil // a check would read whatever is there
		}
		for dir, names := range coming {
			if files.Same(dir, files.OSPath(listed)) {
				entries = append(entries, emptyFiles(names)...)
			}
		}
		return entries
	}}
	folder.FS = recorder
	game, err := open(folder)
	if whole {
		_ = check.Game(folder, game, err) // only what it reads matters
	}
	for _, name := range recorder.Asked() {
		c.places.Add(files.OSPath(name))
	}
	if game == nil || !whole {
		return
	}
	for _, names := range coming {
		for _, name := range names {
			if draft, err := game.MapPath(strings.TrimSuffix(name, path.Ext(name))); err == nil {
				c.places.Add(files.OSPath(path.Join(folder.Dir, draft)))
			}
		}
	}
}

func emptyFiles(names []string) []fs.DirEntry {
	folder := fstest.MapFS{}
	for _, name := range names {
		folder[name] = &fstest.MapFile{}
	}
	entries, _ := folder.ReadDir(".") // it is in memory
	return entries
}

// namesIn lists the paths of what a folder holds, but for what is hidden.
func namesIn(fsys fs.FS, dir string) (names []string) {
	if info, err := fs.Stat(fsys, dir); err != nil || !info.IsDir() {
		return nil
	}
	entries, _ := fs.ReadDir(fsys, dir) // a game cannot read them either
	for _, entry := range entries {
		if entry.Name()[0] != '.' {
			names = append(names, path.Join(dir, entry.Name()))
		}
	}
	return names
}

// isJSONOrXML reports whether a file's name leaves open what it is: it may be an earlier result that names others.
func isJSONOrXML(name string) bool {
	return strings.EqualFold(path.Ext(name), ".json") || strings.EqualFold(path.Ext(name), ".xml")
}

func kindByName(name string) check.Kind { return check.KindOf(&content.File{Path: name}) }
