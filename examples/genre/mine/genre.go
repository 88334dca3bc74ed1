// Package mine is a whole genre, made from the kit's public names alone: a miner, seen from above, digs a way out.
//
// It declares a role for tiles (rock), an action (dig) and a goal (cleared). From those, the menus, the touch screen,
// scripts, the editor, the Tiled project, check and prove all know what to offer.
package mine

import (
	"embed"
	"image"

	"github.com/tickcade/tickcade/behaviour"
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/parts"
	"github.com/tickcade/tickcade/sim"
)

//go:embed assets
var assets embed.FS

const (
	rock = "rock"
	dig  = sim.Button
)

// Genre returns the genre.
func Genre() sim.Genre {
	return parts.WithThings(sim.Genre{
		Defaults: content.Defaults{
			Genre: "mine", View: image.Pt(320, 192), Assets: assets,
			Roles: content.Roles{
				{Name: parts.Solid, Help: "Blocks for good", Collision: content.BlocksAll},
				{Name: rock, Help: "Blocks until it is dug", Collision: content.BlocksAll, Removable: true},
			},
		},
		Cast:    []*sim.Kind{minerKind(), parts.GoalKind()},
		Actions: []sim.Action{{Name: "dig", Label: "Dig", Button: dig, Keys: []string{"Space", "Z"}, Pad: []string{"A"}}},
		Goals: []sim.Goal{{
			Name: "cleared", Help: "with all the rock dug",
			Met: func(w *sim.World) bool { return rocksLeft(w) == 0 }, Wanted: rocksIn,
		}},
		Open: open,
	}, behaviour.Setting{FromAbove: true, Use: dig, Advance: dig, Limit: 64})
}

func open(game *content.Game, _ []*sim.Kind) (sim.Rulebook, error) {
	hud := parts.ReadHUD(game, parts.HUDLayout{Figures: []parts.HUDFigure{{Name: "score", Value: (*sim.World).Score, Digits: 4}}})
	book := sim.Rulebook{
		Rules:  func(stage *sim.Stage) (sim.Rules, error) { return newRules(stage, hud) },
		Player: "miner", Goal: "goal",
		Style: sim.Style{Record: sim.BestTime(), Retries: true},
	}
	hud.Declare(&book)
	return book, nil
}

func rocksIn(w *sim.World, room *sim.Room) (boxes []fix.Box) {
	for cell := range w.GridOf(room).Homes(rock) {
		boxes = append(boxes, content.CellBox(cell.X, cell.Y))
	}
	return boxes
}

func rocksLeft(w *sim.World) (count int) {
	for _, room := range w.Stage.Rooms {
		count += len(rocksIn(w, room))
	}
	return count
}
