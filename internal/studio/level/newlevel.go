package level

import (
	"errors"
	"fmt"
	"image"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/mapedit"
	"github.com/tickcade/tickcade/internal/project"
	"github.com/tickcade/tickcade/internal/undo"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/tiled"
)

var levelName = regexp.MustCompile(`^[\pL\pN][\pL\pN _-]{0,63}$`)

var errLevelName = errors.New("the name is also the file's, so make it of letters, digits, spaces and hyphens")

// addLevel makes a level from this one, adds it to the game, and opens it.
func (s *storage) addLevel(name string) error {
	if name = strings.TrimSpace(name); !levelName.MatchString(name) {
		return errLevelName
	}
	if slices.ContainsFunc(s.room.game.Maps(), func(other string) bool { return strings.EqualFold(other, name) }) {
		return fmt.Errorf("there is a level %q already; choose another name", name)
	}
	doc, err := mapedit.Open(s.Files.Project, s.room.doc.Path(), undo.New())
	if err == nil {
		err = s.room.strip(doc)
	}
	var text []byte
	if err == nil {
		text, err = doc.Bytes()
	}
	if err != nil {
		return err
	}
	return s.Files.History.Try(func() error {
		if err := s.Files.Create(path.Join(path.Dir(doc.Path()), name+path.Ext(doc.Path())), text); err != nil {
			return err
		}
		if err := listLevel(s.Files.Project, name); err != nil {
			return err
		}
		return s.open(name)
	})
}

// strip takes a level's own design out of its map. Where there is a goal to reach, it leaves a floor between that and
// the start. Otherwise it leaves the player and the tiles, which are then the arena.
func (rm *room) strip(doc *mapedit.Document) error {
	m, book := doc.Map, rm.game.Book
	var cast *tiled.Layer
	var doomed []*tiled.Object
	for object, leaf := range doc.Objects() {
		isPlayer := content.Normal(object.Class) == book.Player
		if isPlayer {
			cast = leaf.Layer
		}
		if !isPlayer || book.Goal != "" {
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
	ground, surface, below := rm.groundOf(m)
	area := m.Bounds
	area.Max.X = area.Min.X + 3*rm.game.View.X/content.TileUnits
	var err error
	if !m.Infinite {
		err = doc.Resize(area, rm.plays)
		area = m.Bounds
	}
	floor := area.Max.Y - 2
	for _, leaf := range m.Leaves() {
		if leaf.Kind != tiled.TileLayer {
			continue
		}
		err = errors.Join(err, doc.Paint(leaf.Layer, area.Union(leaf.Bounds), func(cell image.Point) tiled.GID {
			switch {
			case leaf.Layer != ground || cell.Y < floor || !cell.In(area):
				return 0
			case cell.Y == floor:
				return surface
			}
			return below
		}))
	}
	if cast == nil && err == nil {
		cast, err = doc.AddLayer(tiled.ObjectLayer, layerNames[tiled.ObjectLayer], nil)
	}
	if err != nil {
		return err
	}
	width, height := float64(m.TileWidth), float64(m.TileHeight)
	_, startErr := doc.AddObject(cast, book.Player, tiled.Rect{X: (float64(area.Min.X) + 2.5) * width, Y: float64(floor) * height})
	_, goalErr := doc.AddObject(cast, book.Goal, tiled.Rect{X: float64(area.Max.X-3) * width, Y: float64(floor-1) * height, Width: width, Height: height})
	return errors.Join(startErr, goalErr)
}

// groundOf returns the layer with the most solid tiles, and its commonest ones under the open sky and under others.
func (rm *room) groundOf(m *tiled.Map) (ground *tiled.Layer, surface, below tiled.GID) {
	most := -1
	for _, leaf := range m.Leaves() {
		role, counts, total := rm.game.LayerRole(leaf), [2]map[tiled.GID]int{{}, {}}, 0
		var best [2]tiled.GID
		for i, gid := range leaf.Cells {
			if gid == 0 || !isPlainWall(rm.game.TileRole(m.Tile(gid), role)) {
				continue
			}
			depth := 1
			if above := i - leaf.Bounds.Dx(); above >= 0 && leaf.Cells[above] == 0 {
				depth = 0
			}
			if counts[depth][gid]++; counts[depth][gid] > counts[depth][best[depth]] {
				best[depth] = gid
			}
			total++
		}
		if leaf.Kind == tiled.TileLayer && total >= most {
			most, ground, surface, below = total, leaf.Layer, best[0], best[1]
		}
	}
	if surface == 0 || below == 0 {
		surface, below = surface|below, surface|below
	}
	return ground, surface, below
}

// listLevel adds a name to the end of "levels" in a game.toml, if it has such a list, and changes nothing else.
func listLevel(p *project.Project, name string) error {
	const settings = "game.toml"
	text, err := p.ReadText(settings)
	if err != nil {
		return err
	}
	var parser unstable.Parser
	for parser.Reset(text); parser.NextExpression(); {
		line := parser.Expression()
		if line.Kind != unstable.KeyValue {
			break // the top table has ended
		}
		if key := line.Key(); !key.Next() || content.Normal(string(key.Node().Data)) != "levels" {
			continue
		}
		end := 0
		for items := line.Value().Children(); items.Next(); {
			end = int(items.Node().Raw.Offset + items.Node().Raw.Length)
		}
		if end == 0 {
			return fmt.Errorf("%s: \"levels\" is not a list; make it one, and add %q", p.Name(p.Path(settings)), name)
		}
		return p.Write(settings, slices.Concat(text[:end], []byte(`, "`+name+`"`), text[end:]))
	}
	return nil
}
