package rooms

import (
	"errors"
	"image"
	"path"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/autotile"
	"github.com/tickcade/tickcade/internal/mapedit"
	"github.com/tickcade/tickcade/internal/studio/tab"
	"github.com/tickcade/tickcade/internal/undo"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/tiled"
)

// AddLevel makes a level with the tilesets, layers and backdrops of a map, adds it to the game, and returns its file.
// Where there is a goal to reach, it has bare ground between that and the start. Otherwise it keeps the map's player and
// tiles, which are then the arena.
func AddLevel(w *tab.Workspace, like, name string) (file string, err error) {
	return add(w, like, name, true)
}

// AddRoom is AddLevel for a room that has no start and no goal, and is no level. On bare ground, it is one screen.
func AddRoom(w *tab.Workspace, like, name string) (file string, err error) {
	return add(w, like, name, false)
}

func add(w *tab.Workspace, like, name string, isLevel bool) (file string, err error) {
	game, _ := w.Game()
	name = norm.NFC.String(strings.TrimSpace(name))
	if err := checkName(game, name); err != nil {
		return "", err
	}
	model, err := Open(w, like)
	if err != nil {
		return "", err
	}
	doc, err := mapedit.Open(w.Files.Project, model.Path(), undo.New())
	if err == nil {
		err = strip(game, doc, isLevel)
	}
	var text []byte
	if err == nil {
		text, err = doc.Bytes()
	}
	if err != nil {
		return "", err
	}
	file = path.Join(path.Dir(doc.Path()), name+path.Ext(doc.Path()))
	return file, w.Files.History.Try(func() error {
		if err := w.Files.Create(file, text); err != nil || !isLevel {
			return err
		}
		return replaceLevel(w.Files.Project, "", name)
	})
}

// strip takes a room's own design out of its map.
func strip(game *sim.Game, doc *mapedit.Document, isLevel bool) error {
	m, book, cast := doc.Map, game.Book, CastLayer(game, doc.Map).Layer
	var doomed []*tiled.Object
	for object := range doc.Objects() {
		if content.Normal(object.Class) != book.Player || book.Goal != "" || !isLevel {
			doomed = append(doomed, object)
		}
	}
	doc.Delete(doomed...)
	doc.ResetProperty(nil, "title")
	if book.Goal == "" {
		return nil
	}
	for _, p := range book.MapProperties {
		if p.Meaning == sim.ParScore {
			doc.ResetProperty(nil, p.Name)
		}
	}
	area, view := m.Bounds, game.View.Add(image.Pt(content.TileUnits-1, content.TileUnits-1)).Div(content.TileUnits)
	if area.Max.X = area.Min.X + 3*game.View.X/content.TileUnits; !isLevel || book.FromAbove {
		area.Max.X, area.Min.Y = area.Min.X+view.X, area.Max.Y-view.Y
	}
	floor, err := layGround(game, doc, area)
	if cast == nil && err == nil {
		cast, err = doc.AddLayer(tiled.ObjectLayer, "objects", nil)
	}
	if err != nil || !isLevel {
		return err
	}
	width, height := float64(m.TileWidth), float64(m.TileHeight)
	_, startErr := doc.AddObject(cast, book.Player, tiled.Rect{X: (float64(floor.Min.X) + 2.5) * width, Y: float64(floor.Min.Y) * height})
	_, goalErr := doc.AddObject(cast, book.Goal, tiled.Rect{X: float64(floor.Max.X-3) * width, Y: float64(floor.Min.Y-1) * height, Width: width, Height: height})
	return errors.Join(startErr, goalErr)
}

// layGround cuts a map down to an area, and leaves in it only its usual ground: a floor, or from above a wall all round
// on its usual background. It returns the cells to stand on.
func layGround(game *sim.Game, doc *mapedit.Document, area image.Rectangle) (floor image.Rectangle, err error) {
	m, fromAbove := doc.Map, game.Book.FromAbove
	ground, surface, below := Ground(game, m)
	backgrounds := map[*tiled.Layer]tiled.GID{}
	for _, leaf := range m.Leaves() {
		if fromAbove {
			backgrounds[leaf.Layer] = background(game, m, leaf)
		}
	}
	if !m.Infinite {
		err = doc.Resize(area, Plays(game, m))
		area = m.Bounds
	}
	for _, leaf := range m.Leaves() {
		if leaf.Kind == tiled.TileLayer {
			err = errors.Join(err, doc.Paint(leaf.Layer, leaf.Bounds, func(image.Point) tiled.GID { return 0 }))
		}
		if gid := backgrounds[leaf.Layer]; gid != 0 {
			err = errors.Join(err, doc.Draw(leaf.Layer, autotile.Solid(area, gid)))
		}
	}
	floor = image.Rect(area.Min.X, area.Max.Y-2, area.Max.X, area.Max.Y)
	stroke := autotile.Stroke{Area: floor, Tile: func(cell image.Point) (tiled.GID, bool) {
		if cell.Y == area.Max.Y-2 {
			return surface, true
		}
		return below, true
	}}
	if fromAbove {
		floor.Min.Y = area.Min.Y + area.Dy()/2 + 1
		stroke = autotile.Stroke{Area: area, Tile: func(cell image.Point) (tiled.GID, bool) { return below, !cell.In(area.Inset(1)) }}
	}
	if ground != nil {
		err = errors.Join(err, doc.Draw(ground, stroke))
	}
	return floor, err
}

// background returns a layer's commonest tile without a role, if such tiles cover more than its empty cells do.
func background(game *sim.Game, m *tiled.Map, leaf tiled.Leaf) (commonest tiled.GID) {
	counts, covered, role := map[tiled.GID]int{}, 0, game.LayerRole(leaf)
	for _, gid := range leaf.Cells {
		if gid == 0 {
			covered--
		} else if game.TileRole(m.Tile(gid), role) == nil {
			covered++
			if counts[gid]++; counts[gid] > counts[commonest] {
				commonest = gid
			}
		}
	}
	if covered <= 0 {
		return 0
	}
	return commonest
}
