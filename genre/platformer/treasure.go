package platformer

import (
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/parts"
	"github.com/tickcade/tickcade/sim"
)

// treasure is what a room's map has to be found.
type treasure struct{ gems, diamonds, mushrooms, goals []parts.Treasure }

func treasureOf(room *sim.Room) (t treasure) {
	t.gems, t.mushrooms = prizesOf(room)
	t.gems = append(t.gems, parts.GemsIn(room)...)
	object := func(name string, a *sim.Actor, points int) parts.Treasure {
		return parts.Treasure{Name: name, Room: room, Box: a.Box(), Points: points, Actor: a.Ref()}
	}
	for diamond := range sim.PlacedAs[Diamond](room) {
		t.diamonds = append(t.diamonds, object("diamond", &diamond.Actor, diamondPoints))
	}
	for mushroom := range sim.PlacedAs[Mushroom](room) {
		t.mushrooms = append(t.mushrooms, object("mushroom", &mushroom.Actor, 0))
	}
	for goal := range sim.PlacedAs[parts.Goal](room) {
		t.goals = append(t.goals, object("goal", &goal.Actor, 0))
	}
	return t
}

// prizesOf returns the prize blocks that give gems and mushrooms. What must be touched is the underside of a block.
func prizesOf(room *sim.Room) (gems, mushrooms []parts.Treasure) {
	grid := &room.Grid
	for cell, stack := range grid.Homes(parts.Prize) {
		item := stack.Tile(parts.Prize).Choice
		box := content.CellBox(cell.X, cell.Y)
		box.Min.Y, box.Max.Y = box.Min.Y+slices.Min(stack.Solid.Bottom[:]), box.Max.Y+fix.One
		if grid.Span(grid.Index(cell.X, cell.Y), parts.Prize) != nil { // any of its cells may have an underside
			box = box.Union(grid.TileBox(cell.X, cell.Y, parts.Prize).Add(fix.Vec{Y: fix.One}))
		}
		switch prize := (parts.Treasure{Name: item, Room: room, Box: box, Points: stack.Sum(parts.Prize), Cell: cell, Role: parts.Prize}); item {
		case "gem":
			gems = append(gems, prize)
		case "mushroom":
			mushrooms = append(mushrooms, prize)
		}
	}
	return gems, mushrooms
}

// givesItem reports whether any of a room's prize blocks gives an item.
func givesItem(room *sim.Room, item string) bool {
	for _, stack := range room.Grid.Homes(parts.Prize) {
		if stack.Tile(parts.Prize).Choice == item {
			return true
		}
	}
	return false
}

func boxesOf(things []parts.Treasure) (boxes []fix.Box) {
	for _, thing := range things {
		boxes = append(boxes, thing.Box)
	}
	return boxes
}

// The names of the goals.
const (
	allGems    = "gems"
	theDiamond = "diamond"
)

func gemsIn(room *sim.Room) []parts.Treasure {
	return room.Stage.Base.(*rules).treasure[room.Index].gems
}

func diamondGoal() sim.Goal {
	return sim.Goal{
		Name: theDiamond, Help: "with the diamond",
		Lacks: func(stage *sim.Stage) string {
			if !stage.Base.(*rules).hasDiamond {
				return "the level has no diamond; add an object of class \"diamond\""
			}
			return ""
		},
		Met: func(w *sim.World) bool { return heroOrNobody(w).Diamond },
		Wanted: func(w *sim.World, room *sim.Room) []fix.Box {
			if heroOrNobody(w).Diamond {
				return nil
			}
			return boxesOf(rulesOf(w).treasure[room.Index].diamonds)
		},
	}
}
