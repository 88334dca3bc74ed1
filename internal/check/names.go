package check

import (
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/sound"
	"github.com/tickcade/tickcade/tiled"
)

// companions ends the names of what may lie among a game's files without being found by its name: what those files
// refer to, what they were made from, notes and backups.
var companions = []string{
	".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".tsx", ".tsj", ".tx", ".tj", ".world", tiled.ProjectEnding, ".tiled-session",
	".xcf", ".psd", ".kra", ".gpl", ".pal", ".aup3", ".md", ".go", ".bak", ".orig", "~", "thumbs.db", "desktop.ini",
}

// layout is the subfolders in which a game finds files by their names, with the endings that count in each.
type layout map[string][]string

func (c *checker) layout() layout {
	where := layout{}
	for _, kind := range c.game.AssetKinds() {
		if kind.Folder != "" && kind.Folder != "." {
			where[kind.Folder] = append(where[kind.Folder], kind.Endings...)
		}
	}
	return where
}

// fileNames looks for files and folders that were meant to be part of the game, but that it does not find.
func (c *checker) fileNames() {
	where := c.layout()
	for _, entry := range c.entries(".") {
		name := entry.Name()
		switch {
		case where[name] != nil && entry.Type().IsRegular():
			c.misnamed(name, "this is a file where the game looks for a folder; move it, and make the folder")
		case where[name] != nil:
			c.contentFolder(where, name)
		case entry.Type().IsRegular():
			c.topFile(where, name)
		default:
			c.otherFolder(where, name)
		}
	}
}

// entries lists a subfolder, but for hidden files. A folder that is not there holds nothing.
func (c *checker) entries(subfolder string) []fs.DirEntry {
	all, _ := fs.ReadDir(c.folder.FS, path.Join(c.folder.Dir, subfolder))
	return slices.DeleteFunc(all, func(entry fs.DirEntry) bool { return strings.HasPrefix(entry.Name(), ".") })
}

func (c *checker) misnamed(relative, format string, args ...any) {
	c.add(content.Problem{Warning: true, File: path.Join(c.folder.Label, relative), Message: fmt.Sprintf(format, args...)})
}

// cutEnding returns a file's name without the first of the endings that it has, and that ending's place, or -1.
func cutEnding(name string, endings []string) (stem string, at int) {
	at = slices.IndexFunc(endings, func(ending string) bool { return strings.HasSuffix(strings.ToLower(name), ending) })
	if at < 0 {
		return name, at
	}
	return name[:max(len(name)-len(endings[at]), 0)], at
}

func hasEnding(name string, endings []string) bool {
	_, at := cutEnding(name, endings)
	return at >= 0
}

// home returns the subfolder for a file whose ending is enough to tell, or "". Other programs use the plainer endings.
func (where layout) home(name string) string {
	for _, subfolder := range slices.Sorted(maps.Keys(where)) {
		if _, at := cutEnding(name, where[subfolder]); at >= 0 && strings.Count(where[subfolder][at], ".") > 1 {
			return subfolder
		}
	}
	return ""
}

func (c *checker) contentFolder(where layout, subfolder string) {
	endings := where[subfolder]
	type found struct {
		name   string
		ending int
	}
	byStem := map[string][]found{}
	for _, entry := range c.entries(subfolder) {
		name, relative := entry.Name(), path.Join(subfolder, entry.Name())
		stem, at := cutEnding(name, endings)
		switch home := where.home(name); {
		case entry.IsDir():
			c.innerFolder(relative, subfolder, endings)
		case home != "" && home != subfolder:
			c.misnamed(relative, "the game does not look for such a file here; move it to the folder %q", home)
		case at >= 0:
			if subfolder != "levels" { // whose names are exact
				stem = content.Normal(stem)
			}
			stem = norm.NFC.String(stem)
			byStem[stem] = append(byStem[stem], found{name, at})
			c.oddStem(relative, stem, endings)
		case sound.Unplayable(name) != nil && (subfolder == content.Sounds.Folder || subfolder == content.Tunes.Folder):
			// sound.Check names its format.
		case !hasEnding(name, companions) && (!isNote(name) || c.isWanted(subfolder, name, endings)):
			first, _, _ := strings.Cut(name, ".")
			c.misnamed(relative, "the game does not read a file with this ending; it reads %s%s", first, strings.Join(endings, ", "+first))
		}
	}
	for _, alike := range byStem {
		slices.SortStableFunc(alike, func(a, b found) int { return a.ending - b.ending })
		for _, other := range alike[1:] {
			if !c.refersTo(path.Join(subfolder, alike[0].name), other.name) {
				c.misnamed(path.Join(subfolder, other.name), "%s has the same name, and is used in its place; remove or rename one", alike[0].name)
			}
		}
	}
}

// isNote reports whether a name is like LICENSE or notes.txt, and unlike jump.sound.toml.txt.
func isNote(name string) bool {
	return !strings.Contains(strings.TrimSuffix(strings.ToLower(name), ".txt"), ".")
}

// isWanted reports whether a file has the name of something that the game has or lacks, but for its ending.
func (c *checker) isWanted(subfolder, name string, endings []string) bool {
	stem := content.Normal(strings.TrimSuffix(name, path.Ext(name)))
	return slices.Contains(c.game.BuiltInNames(content.AssetKind{Folder: subfolder, Endings: endings}), stem) || c.mentions(strings.TrimSuffix(subfolder, "s"), stem)
}

// oddStem looks at a file that the game does find, but not under the name that was meant.
func (c *checker) oddStem(relative, stem string, endings []string) {
	subfolder := path.Dir(relative)
	if hasEnding(stem, endings) {
		c.misnamed(relative, "it has two endings, so the game knows it as %q; remove one", stem)
		return
	}
	builtIn := c.game.BuiltInNames(content.AssetKind{Folder: subfolder, Endings: endings})
	if slices.Contains(builtIn, stem) || slices.Contains(endings, ".toml") || c.used[stem] {
		return
	}
	if nearest, ok := content.Nearest(stem, builtIn); ok && !c.inTables(stem) && !c.owns(subfolder, nearest, endings) {
		c.misnamed(relative, "nothing names %q; to replace the built-in %q, give the file that name", stem, nearest)
	}
}

func (c *checker) owns(subfolder, stem string, endings []string) bool {
	return slices.ContainsFunc(c.entries(subfolder), func(entry fs.DirEntry) bool {
		own, at := cutEnding(entry.Name(), endings)
		return at >= 0 && content.Normal(own) == stem
	})
}

// inTables reports whether one of the game's tables holds a name.
func (c *checker) inTables(name string) bool {
	var tables []string
	for _, entry := range c.entries(".") {
		if stem, _ := cutEnding(entry.Name(), []string{".toml"}); stem == "game" || slices.Contains(c.game.BuiltInNames(content.Tables), content.Normal(stem)) {
			tables = append(tables, entry.Name())
		}
	}
	for subfolder, endings := range c.layout() {
		if slices.Contains(endings, ".toml") {
			for _, entry := range c.entries(subfolder) {
				tables = append(tables, path.Join(subfolder, entry.Name()))
			}
		}
	}
	return slices.ContainsFunc(tables, func(table string) bool { return c.refersTo(table, name) })
}

func (c *checker) refersTo(relative, name string) bool {
	if !hasEnding(relative, []string{".toml"}) {
		return false
	}
	file, err := c.folder.Read(relative)
	return err == nil && strings.Contains(content.Normal(string(file.Data)), content.Normal(name))
}

// innerFolder looks in a folder within one of the game's. Recordings and pictures may lie there for others to refer to.
func (c *checker) innerFolder(relative, subfolder string, endings []string) {
	own := slices.DeleteFunc(slices.Clone(endings), func(ending string) bool { return subfolder == "sounds" && !strings.HasSuffix(ending, ".toml") })
	for _, entry := range c.entries(relative) {
		if hasEnding(entry.Name(), own) && (subfolder != "levels" || !hasEnding(entry.Name(), []string{".json"})) {
			c.misnamed(relative, "the game does not look in this folder, so it does not find %s; move that up into %q, or out of the game", entry.Name(), subfolder)
			return
		}
	}
}

// commonNames is what people call a folder when they have not seen the game's name for it.
var commonNames = map[string]string{
	"maps": "levels", "stages": "levels", "sfx": "sounds", "audio": "sounds", "tunes": "music", "songs": "music", "enemy": "enemies",
}

func (c *checker) otherFolder(where layout, name string) {
	meant, near := content.Nearest(name, slices.Sorted(maps.Keys(where)))
	if other := commonNames[content.Normal(name)]; where[other] != nil {
		meant, near = other, true
	}
	for _, entry := range c.entries(name) {
		if near && hasEnding(entry.Name(), where[meant]) && !c.isReferredTo(meant, name) {
			c.misnamed(name, "the game does not look in this folder, so it does not find %s; name the folder %q", entry.Name(), meant)
			return
		}
		if home := where.home(entry.Name()); home != "" {
			c.misnamed(name, "the game does not look in this folder, so it does not find %s; move that to the folder %q", entry.Name(), home)
			return
		}
	}
}

// isReferredTo reports whether a table in one of the game's folders has a path into another folder.
func (c *checker) isReferredTo(subfolder, other string) bool {
	return slices.ContainsFunc(c.entries(subfolder), func(entry fs.DirEntry) bool {
		return c.refersTo(path.Join(subfolder, entry.Name()), "../"+other+"/")
	})
}

func (c *checker) topFile(where layout, name string) {
	tables := append(c.game.BuiltInNames(content.Tables), "game")
	stem, ending, _ := strings.Cut(name, ".")
	nearest, near := content.Nearest(stem, tables)
	switch home := where.home(name); {
	case home != "":
		c.misnamed(name, "the game does not look for such a file here; move it to the folder %q", home)
	case hasEnding(name, []string{".tmx", ".tmj"}) && c.game.Book.Level == nil:
		c.misnamed(name, "the game does not look for maps here; move it to the folder \"levels\"")
	case strings.Contains(strings.ToLower(ending), tiled.ProjectEnding[1:]+".") && !hasEnding(name, companions):
		c.misnamed(name, "the game does not read a project with this ending; name it %s%s", stem, tiled.ProjectEnding)
	case !strings.Contains(strings.ToLower(ending), "toml") || hasEnding(name, companions):
	case name == "game.toml" || strings.EqualFold(ending, "toml") && nearest == content.Normal(stem) && nearest != "game":
	case near:
		c.misnamed(name, "the game does not read this file; did you mean %s.toml?", nearest)
	case where["enemies"] != nil && c.says(fmt.Sprintf("unknown class %q", stem)):
		c.misnamed(name, "the game does not look for an enemy's table here; move it to the folder \"enemies\"")
	}
}
