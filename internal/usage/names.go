package usage

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/sim"
)

// namedKinds lists the kinds of file that are of use only if something names them. What any other folder gives is kept.
func namedKinds(game *sim.Game) []content.AssetKind {
	return slices.DeleteFunc(game.AssetKinds(), func(kind content.AssetKind) bool {
		return slices.Contains([]string{"", ".", content.Maps.Folder, content.Replays.Folder, content.Languages.Folder}, kind.Folder)
	})
}

// menuNames are what the menus ask for and can do without, so that there may be no built-in file of the name.
var menuNames = []string{"title", "theme", "game-over", "ending"}

// Unreached returns the paths of a game's maps that are no level, nor a room of one. The game has no errors.
func Unreached(game *sim.Game) map[string]bool {
	reached, unreached := map[string]bool{}, map[string]bool{}
	for _, level := range game.Levels() {
		rooms, _ := game.Rooms(level)
		for _, room := range rooms {
			relative, _ := game.MapPath(room.Name) // one file may hold several rooms
			reached[relative] = true
		}
	}
	for _, name := range game.Maps() {
		if relative, err := game.MapPath(name); err == nil && !reached[relative] {
			unreached[path.Join(game.Folder.Dir, relative)] = true
		}
	}
	return unreached
}

// Unnamed returns those of a game's files, given in UTF-8 by their paths, that a game of data alone can never ask for.
// It can ask for one that replaces a built-in file, one that its code needs, and one whose name is written in a file
// that it can use. Any string counts, whatever its key, so that no new way to name a thing can be missed.
func Unnamed(game *sim.Game, genre sim.Genre, contents map[string][]byte) map[string]bool {
	n := naming{game: game, contents: contents, waiting: map[string][]string{}}
	var roots []string
	for file := range contents {
		if dir := path.Dir(file); path.Dir(dir) == game.Folder.Dir && slices.ContainsFunc(namedKinds(game), func(kind content.AssetKind) bool { return kind.Folder == path.Base(dir) }) {
			n.waiting[nameOf(file)] = append(n.waiting[nameOf(file)], file)
		} else {
			roots = append(roots, file)
		}
	}
	builtIn, err := content.OpenMap(game.Folder, "", content.MapFlags{}, genre.Defaults) // it sees none of the game's own
	if err != nil {
		return nil
	}
	for _, kind := range game.Kinds() {
		if n.waiting[kind.Name] == nil || slices.ContainsFunc(genre.Cast, func(k *sim.Kind) bool { return k.Name == kind.Name }) {
			n.useKind(kind)
		}
	}
	n.use(slices.Concat(menuNames, game.Book.Sprites, game.Book.Sounds)...)
	for _, kind := range namedKinds(game) {
		n.use(builtIn.Names(kind)...)
	}
	for _, table := range builtIn.Names(content.Tables) {
		if _, err := fs.Stat(game.Folder.FS, path.Join(game.Folder.Dir, table+".toml")); err != nil {
			if file, _ := builtIn.Find(content.Tables, table); file != nil {
				n.read(file.Path, file.Data, true)
			}
		}
	}
	for _, file := range roots {
		n.read(file, contents[file], true)
	}
	unnamed := map[string]bool{}
	for _, files := range n.waiting {
		for _, file := range files {
			unnamed[file] = true
		}
	}
	return unnamed
}

type naming struct {
	game     *sim.Game
	contents map[string][]byte
	waiting  map[string][]string // the files that nothing has named yet, by name
}

// nameOf returns the name by which a file is found.
func nameOf(file string) string {
	name := content.Normal(norm.NFC.String(path.Base(file)))
	for _, kind := range content.CommonAssetKinds() {
		if stem, ok := kind.Cut(name); ok {
			return stem
		}
	}
	return strings.TrimSuffix(name, path.Ext(name))
}

func (n naming) use(names ...string) {
	for _, name := range names {
		name = content.Normal(norm.NFC.String(name))
		files := n.waiting[name]
		if files == nil {
			continue
		}
		delete(n.waiting, name)
		if kind := n.game.Kind(name); kind != nil {
			n.useKind(kind)
		}
		for _, file := range files {
			// The keys of a sprite or a tune name only its own parts.
			n.read(file, n.contents[file], !slices.Contains([]string{"sprites", "sounds", "music"}, path.Base(path.Dir(file))))
		}
	}
}

func (n naming) useKind(kind *sim.Kind) {
	n.use(slices.Concat([]string{kind.Name, kind.Sprite}, kind.Effects, kind.Sounds)...)
}

// read uses each string of a text, and each part of one that is a list or a formula. A sentence is not split into words.
func (n naming) read(file string, text []byte, withKeys bool) {
	if namesNothing(file) {
		return
	}
	for literal := range SyntaxOf(file, text).Literals(text) {
		if literal.Quoted || withKeys {
			n.use(literal.Value)
			n.use(strings.FieldsFunc(literal.Value, func(r rune) bool { return strings.ContainsRune(",;:=|(){}[]<>\n", r) })...)
		}
	}
}
