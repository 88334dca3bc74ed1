package content

import (
	"image"
	"path"
	"slices"

	"golang.org/x/text/unicode/norm"
)

const gameFormat = 1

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

var mapEndings = []string{".tmx", ".tmj", ".json"}

func openSettings(file *File, flags MapFlags, genres []Defaults) (*Game, error) {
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
	g := &Game{Folder: file.Folder, Genre: genre.Genre, View: genre.View, Flags: flags, Settings: top}
	g.sprites.loaded, g.searched.endings = map[string]loadedSprite{}, map[string][]string{"levels": mapEndings}
	g.declared, g.setIn = map[string]Properties{}, map[[2]string]string{}
	g.search = []Folder{file.Folder}
	if genre.Assets != nil {
		g.search = append(g.search, Folder{FS: genre.Assets, Dir: "assets", Label: "built-in " + genre.Genre})
	}
	g.search = append(g.search, Folder{FS: kitAssets, Dir: "assets", Label: "built-in"})

	folderName := path.Base(file.Folder.Dir)
	if folderName == "." {
		folderName = "game"
	}
	g.Title = top.Get("title").Text(folderName)
	g.Name = top.Get("name").Text(Normal(g.Title))
	if view := top.Get("view").Ints(2, 64, 1024); view != nil {
		g.View = image.Pt(view[0], view[1])
	}
	g.scale = top.Get("scale").Int(0, 1, 8)
	g.pixelForPixel = top.Get("pixel-for-pixel").Bool(false)
	for _, layer := range top.Get("layers").Fields() {
		role, _ := ParseRole(layer.Choice("scenery", RoleNames()...))
		g.layerRoles = append(g.layerRoles, LayerRole{layer.Key, role})
	}
	g.readLevels(top.Get("levels"))
	g.readScreens(top.Get("screens"))
	return g, nil
}

func (g *Game) readLevels(order *Value) {
	maps := g.Folder.list("levels", mapEndings...)
	g.levels = slices.CompactFunc(maps, func(a, b entry) bool { return a.name == b.name })
	if !order.Present() {
		return
	}
	all, names := g.levels, g.LevelNames()
	g.levels = nil
	for _, item := range order.Items() {
		name := norm.NFC.String(item.Text(""))
		switch at := slices.Index(names, name); {
		case !item.IsText():
		case at < 0:
			item.Errorf("there is no map %q in the folder \"levels\"; %s", name, Suggest(name, names))
		case slices.Contains(g.levels, all[at]):
			item.Errorf("level %q is listed twice; remove one", name)
		default:
			g.levels = append(g.levels, all[at])
		}
	}
	for _, level := range all {
		if !slices.Contains(g.levels, level) {
			g.drafts = append(g.drafts, level)
			order.Warnf("%s is not in \"levels\", so it is never played; add %q to the list", level.relative, level.name)
		}
	}
}

func (g *Game) readScreens(table *Value) {
	g.Screens = Screens{
		Tagline:  table.Get("tagline").Text(""),
		Logo:     table.Get("logo").Text(""),
		Backdrop: table.Get("backdrop").Text(""),
		GameOver: table.Get("game-over").Text(""),
		Briefing: table.Get("briefing").Text(""),
		Speech:   table.Get("speech").Text(""),
		Ending:   table.Get("ending").Text(""),
		Help:     table.Get("help").Text(""),
	}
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
