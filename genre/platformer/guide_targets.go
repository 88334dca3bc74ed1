package platformer

import (
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/sim"
)

// collectable is something in a level that can be taken.
type collectable struct {
	name     string
	box      fix.Box // what the hero must touch
	col, row int
	role     content.Role // if it is in a tile
	actor    sim.Ref      // if it is a gem object
}

func (c *collectable) taken(w *sim.World, hero *Hero) bool {
	switch {
	case c.name == "diamond":
		return hero.Diamond
	case c.name == "mushroom":
		return hero.Big || hero.broken > 0 || hero.sprouted > 1
	case c.role != 0:
		return w.Grid.Stack(w.Grid.At(c.col, c.row)).Roles&c.role == 0
	}
	return w.Get(c.actor) == nil && !w.Asleep(c.actor)
}

func (r *rules) goals() (boxes []fix.Box) {
	for goal := range sim.PlacedAs[Goal](r.stage) {
		boxes = append(boxes, goal.Box())
	}
	return boxes
}

func (r *rules) diamonds() (diamonds []collectable) {
	for diamond := range sim.PlacedAs[Diamond](r.stage) {
		diamonds = append(diamonds, collectable{name: "diamond", box: diamond.Box()})
	}
	return diamonds
}

func (r *rules) allGems() []collectable {
	gems := r.prizes("gem")
	r.eachGemTile(func(col, row int) {
		gems = append(gems, collectable{name: "gem", box: r.stage.Level.Grid.TileBox(col, row, content.Gem), col: col, row: row, role: content.Gem})
	})
	for gem := range sim.PlacedAs[Gem](r.stage) {
		gems = append(gems, collectable{name: "gem", box: gem.Box(), actor: gem.Ref()})
	}
	return gems
}

func (r *rules) hasBricks() bool {
	return slices.ContainsFunc(r.stage.Level.Grid.Stacks, func(s content.Stack) bool { return s.Roles&content.Brick != 0 })
}

// mushrooms returns where the hero can get a mushroom, or knock one out.
func (r *rules) mushrooms() (boxes []fix.Box) {
	for _, prize := range r.prizes("mushroom") {
		boxes = append(boxes, prize.box)
	}
	for mushroom := range sim.PlacedAs[Mushroom](r.stage) {
		boxes = append(boxes, mushroom.Box())
	}
	return boxes
}

// prizes returns the prize blocks that give an item. What must be touched is the underside of the block's shape.
func (r *rules) prizes(item string) (prizes []collectable) {
	grid := &r.stage.Level.Grid
	for i, cell := range grid.Cells {
		if stack := grid.Stack(cell); stack.Roles&content.Prize != 0 && stack.Item() == item && grid.IsHome(i, content.Prize) {
			col, row := grid.Col+i%grid.Cols, grid.Row+i/grid.Cols
			box := content.CellBox(col, row)
			box.Min.Y, box.Max.Y = box.Min.Y+slices.Min(stack.Solid.Bottom[:]), box.Max.Y+fix.One
			if grid.Span(i, content.Prize) != nil { // any of its cells may have an underside
				box = box.Union(grid.TileBox(col, row, content.Prize).Add(fix.Vec{Y: fix.One}))
			}
			prizes = append(prizes, collectable{name: item, box: box, col: col, row: row, role: content.Prize})
		}
	}
	return prizes
}

// eachFoothold calls visit with boxes that together hold every place where the top of a platform can be, and with how
// fast it can move. It does nothing for another kind of actor.
func (r *rules) eachFoothold(placed sim.Placed, visit func(tops fix.Box, speed fix.Num)) {
	a := sim.PartOf[physics.Platform](placed)
	if a == nil {
		return
	}
	topAt := func(corner fix.Vec) fix.Box { return fix.BoxAt(corner, fix.Vec{X: a.Size.X}) }
	switch platform := placed.Actor.(type) {
	case *Lift:
		const piece = content.TileSide / 2
		for along := fix.Num(0); along == 0 || along < platform.length; along += piece {
			visit(topAt(platform.at(along)).Union(topAt(platform.at(min(along+piece, platform.length)))), platform.Speed)
		}
	case *Pulley:
		partner := sim.PartOf[Pulley](*r.stage.Find(platform.Partner))
		lowest := fix.Vec{X: a.Pos.X, Y: a.Pos.Y + partner.Pos.Y - partner.wheel}
		visit(topAt(fix.Vec{X: a.Pos.X, Y: platform.wheel}).Union(topAt(lowest)), physics.MaxFall)
	default:
		visit(topAt(a.Pos), 0)
	}
}
