package rooms

import (
	"errors"
	"fmt"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/studio/tab"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/tiled"
)

// The classes that join rooms in every genre that has them.
const (
	ExitClass     = "exit"
	EntranceClass = "entrance"
)

// PressProperty makes an exit a doorway, which waits for a press.
const PressProperty = "press"

// Join adds an exit at one spot that leads to another, and there an exit that leads back, or else an entrance.
func Join(w *tab.Workspace, from, to Spot, bothWays bool) error {
	game, _ := w.Game()
	if game.Kind(ExitClass) == nil || game.Kind(EntranceClass) == nil {
		return fmt.Errorf("the %s genre has no exits; join rooms by their edges", game.Genre)
	}
	out, back, class := freeName(from.Room, "to-"+to.Room.Name), freeName(to.Room, "to-"+from.Room.Name), ExitClass
	if !bothWays {
		back, class = freeName(to.Room, "from-"+from.Room.Name), EntranceClass
	}
	return w.Files.History.Try(func() error {
		return errors.Join(addEnd(w, game.Kind(ExitClass), from, out, to.Room.Name, back), addEnd(w, game.Kind(class), to, back, from.Room.Name, out))
	})
}

func freeName(room *content.Room, wanted string) string {
	taken := map[string]bool{}
	for _, leaf := range room.Map.Leaves() {
		for _, object := range leaf.Objects {
			taken[content.Normal(object.Name)] = true
		}
	}
	return tab.FreeName(wanted, func(name string) bool { return taken[content.Normal(name)] })
}

func addEnd(w *tab.Workspace, kind *sim.Kind, spot Spot, name, to, at string) error {
	game, _ := w.Game()
	doc, err := Open(w, spot.Room.Name)
	if err != nil {
		return err
	}
	leaf := CastLayer(game, doc.Map)
	if leaf.Layer == nil {
		if leaf.Layer, err = doc.AddLayer(tiled.ObjectLayer, "objects", nil); err != nil {
			return err
		}
	}
	width, height := float64(doc.Map.TileWidth), float64(doc.Map.TileHeight)
	var r tiled.Rect
	if kind.Zone && game.Book.FromAbove { // its own size is that of a doorway from the side
		r.Width, r.Height = width, height
	} else if kind.Zone {
		r.Width, r.Height = float64(kind.Size.X.Floor())*width/content.TileUnits, float64(kind.Size.Y.Floor())*height/content.TileUnits
	}
	r.X, r.Y = (float64(spot.Cell.X)+0.5)*width-r.Width/2-leaf.Offset.X, float64(spot.Cell.Y+1)*height-r.Height-leaf.Offset.Y
	object, err := doc.AddObject(leaf.Layer, kind.Name, r)
	if doc.Rename(object, name, kind.Name); err != nil || kind.Name != ExitClass {
		return err
	}
	// In the open, an exit that acted at a touch would take a player who only meant to walk past.
	if !game.Book.FromAbove && spot.Cell.X > doc.Map.Bounds.Min.X && spot.Cell.X < doc.Map.Bounds.Max.X-1 {
		err = doc.SetProperty(object, tiled.Property{Name: PressProperty, Type: tiled.TypeBool, Value: "true"})
	}
	return errors.Join(err, setText("to", to)(doc, object), setText("at", at)(doc, object))
}
