package platformer

import (
	"image"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/parts"
	"github.com/tickcade/tickcade/sim"
)

// treasure is what a room's map has to be found.
type treasure struct{ gems, diamonds, mushrooms, goals []collectable }

// collectable is something that a map has to be touched or taken.
type collectable struct {
	name   string
	room   *sim.Room
	box    fix.Box // what the hero must touch
	points int
	cell   image.Point // with role, if it is in a tile
	role   string
	actor  sim.Ref // if it is an object
}

// gone reports whether this very thing has been taken. One like it that an enemy drops does not count.
func (c *collectable) gone(w *sim.World) bool {
	if c.role == "" {
		return w.Gone(c.actor)
	}
	grid := w.GridOf(c.room)
	return !grid.Stack(grid.At(c.cell.X, c.cell.Y)).Has(c.role) && !w.TileWasSet(c.room, c.cell.X, c.cell.Y)
}

func treasureOf(room *sim.Room) (t treasure) {
	t.gems, t.mushrooms = prizesOf(room)
	for cell, stack := range room.Grid.Homes(parts.Gem) {
		box := room.Grid.TileBox(cell.X, cell.Y, parts.Gem)
		t.gems = append(t.gems, collectable{name: "gem", room: room, box: box, points: stack.Sum(parts.Gem), cell: cell, role: parts.Gem})
	}
	object := func(name string, a *sim.Actor, points int) collectable {
		return collectable{name: name, room: room, box: a.Box(), points: points, actor: a.Ref()}
	}
	for gem := range sim.PlacedAs[Gem](room) {
		t.gems = append(t.gems, object("gem", &gem.Actor, int(gem.Value)))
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
func prizesOf(room *sim.Room) (gems, mushrooms []collectable) {
	grid := &room.Grid
	for cell, stack := range grid.Homes(parts.Prize) {
		item := stack.Tile(parts.Prize).Choice
		box := content.CellBox(cell.X, cell.Y)
		box.Min.Y, box.Max.Y = box.Min.Y+slices.Min(stack.Solid.Bottom[:]), box.Max.Y+fix.One
		if grid.Span(grid.Index(cell.X, cell.Y), parts.Prize) != nil { // any of its cells may have an underside
			box = box.Union(grid.TileBox(cell.X, cell.Y, parts.Prize).Add(fix.Vec{Y: fix.One}))
		}
		switch prize := (collectable{name: item, room: room, box: box, points: stack.Sum(parts.Prize), cell: cell, role: parts.Prize}); item {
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

func boxesOf(things []collectable) (boxes []fix.Box) {
	for _, thing := range things {
		boxes = append(boxes, thing.box)
	}
	return boxes
}

// The names of the goals.
const (
	allGems    = "gems"
	theDiamond = "diamond"
)

func gemsGoal() sim.Goal {
	left := func(w *sim.World, room *sim.Room) []fix.Box {
		return boxesOf(slices.DeleteFunc(slices.Clone(rulesOf(w).treasure[room.Index].gems), func(c collectable) bool { return c.gone(w) }))
	}
	return sim.Goal{
		Name: allGems, Help: "with every gem", Wanted: left,
		Lacks: func(stage *sim.Stage) string {
			if stage.Rules.(*rules).gems == 0 {
				return "the level has no gems; add some"
			}
			return ""
		},
		Met: func(w *sim.World) bool {
			return !slices.ContainsFunc(w.Stage.Rooms, func(room *sim.Room) bool { return left(w, room) != nil })
		},
	}
}

func diamondGoal() sim.Goal {
	return sim.Goal{
		Name: theDiamond, Help: "with the diamond",
		Lacks: func(stage *sim.Stage) string {
			if !stage.Rules.(*rules).hasDiamond {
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
