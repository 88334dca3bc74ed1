package content

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"math"
	"path"
	"slices"

	"github.com/tickcade/tickcade/internal/files"
	"github.com/tickcade/tickcade/logic"
)

const gameFormat = 1

// usualView is that of a genre that names none.
var usualView = image.Pt(384, 216)

// Screens is the look and the words of the screens around a game: the [screens] table of game.toml.
type Screens struct {
	Tagline  string
	Logo     string // a picture's path, relative to the game's folder
	Backdrop string // likewise, behind the menus
	GameOver string // the name of a sprite whose animations are the layers of the game-over picture, back to front
	Briefing string // shown at the first start
	Speech   string // the name of a sound that is played with the briefing
	Ending   string
	Help     string // how to play, in a line or two
}

func openSettings(file *File, flags MapFlags, genres []Defaults) (*Game, error) {
	if len(genres) == 0 {
		return nil, errors.New("no genre was given to open the game with; pass one, such as the result of a genre package's Genre")
	}
	top, err := file.TOML(gameFormat)
	if err != nil {
		return nil, err
	}
	names := make([]string, len(genres))
	for i, genre := range genres {
		names[i] = genre.Genre
	}
	written := top.Get("genre")
	chosen := slices.Index(names, Normal(written.Text(names[0])))
	if chosen < 0 {
		return nil, file.Problem(written.Line, "unknown genre %q; %s", written, Suggest(written.String(), names))
	}
	genre := genres[chosen]
	if err := cmp.Or(genre.Roles.check(), flags.checkRoles(genre.Roles)); err != nil {
		return nil, err
	}
	g := &Game{Folder: file.Folder, Genre: genre.Genre, View: cmp.Or(genre.View, usualView), Flags: flags, Roles: genre.Roles, Settings: top, stock: genre.Stock}
	g.sprites.loaded, g.ownKinds = map[string]loadedSprite{}, genre.AssetKinds
	g.declared, g.setIn = map[string]Properties{}, map[[2]string]string{}
	g.placements, g.ldtkLevels = map[string]worldPlace{}, map[string]ldtkLevel{}
	g.search = []Folder{file.Folder}
	for _, assets := range [...]fs.FS{genre.Assets, genre.SharedAssets} {
		if assets != nil {
			g.search = append(g.search, Folder{FS: assets, Dir: "assets", Label: "built-in " + genre.Genre, Glossary: file.Folder.Glossary, builtIn: true})
		}
	}
	g.search = append(g.search, Folder{FS: kitAssets, Dir: "assets", Label: "built-in", builtIn: true})

	folderName := path.Base(file.Folder.Dir)
	if folderName == "." {
		folderName = "game"
	}
	g.Title = g.ShownText(top.Get("title"), folderName)
	g.Name = top.Get("name").Text(Normal(g.Title))
	if view := top.Get("view").Ints(2, 64, 1024); view != nil {
		g.View = image.Pt(view[0], view[1])
	}
	g.scale = top.Get("scale").Int(0, 1, 8)
	g.EffectChannels = top.Get("effect-channels").Int(1, 1, 16)
	g.pixelForPixel = top.Get("pixel-for-pixel").Bool(false)
	g.readNaming(top)
	g.readVariables(top.Get("variables"))
	g.readLanguage(top)
	g.readScreens(top.Get("screens"))
	return g, nil
}

func (g *Game) readVariables(table *Value) {
	for _, v := range table.Fields() {
		name, err := logic.Name(v.Key)
		start := StartValue{Name: name, Where: v.Where()}
		if v.kind != boolValue {
			start.Value = v.Int(0, math.MinInt32, math.MaxInt32)
		} else if v.Bool(false) {
			start.Value = 1
		}
		switch {
		case err != nil:
			v.Errorf("%v", err)
		case slices.ContainsFunc(g.Variables, func(other StartValue) bool { return other.Name == name }):
			v.Errorf("%q is set twice; remove one", v.Key)
		default:
			g.Variables = append(g.Variables, start)
		}
	}
}

func (g *Game) readScreens(table *Value) {
	g.Screens = Screens{
		Tagline:  g.ShownText(table.Get("tagline"), ""),
		Logo:     table.Get("logo").Text(""),
		Backdrop: table.Get("backdrop").Text(""),
		GameOver: table.Get("game-over").Text(""),
		Briefing: g.ShownText(table.Get("briefing"), ""),
		Speech:   table.Get("speech").Text(""),
		Ending:   g.ShownText(table.Get("ending"), ""),
		Help:     g.ShownText(table.Get("help"), ""),
	}
}

// LoadPicture reads a picture by a path that is written in game.toml. The error names that path, and not game.toml.
func (g *Game) LoadPicture(written string) (*Picture, error) {
	data, err := files.Read(g.Folder.FS, files.Resolve(path.Join(g.Folder.Dir, "game.toml"), written))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", written, err)
	}
	pixels, err := files.DecodeImage(data)
	if err == nil && pixels.Rect.Empty() {
		err = errNoPixels
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", written, err)
	}
	return takePicture(pixels), nil
}

// tilePixels returns how many pixels of the frame a tile takes, for a map whose tiles have the given size.
func (g *Game) tilePixels(tile image.Point) int {
	side := max(tile.X, tile.Y)
	switch {
	case g.pixelForPixel:
		return min(side, 128) * max(g.scale, 1)
	case g.scale > 0:
		return TileUnits * g.scale
	case side > TileUnits:
		return TileUnits * 2
	}
	return TileUnits
}
