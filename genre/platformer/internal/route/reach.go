package route

import (
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/parts"
	"github.com/tickcade/tickcade/physics"
)

// Reach finds what a hero could touch if granted more than the rules allow. What it does not touch, no play can.
//
// It follows the middle of the hero's feet. From every perch that the feet can get to, it floods all the cells that
// lie under the envelope of the best jump, as if the hero always had a full run-up, could turn and rise again at will
// within that envelope, and fitted through any gap. Only cells that are wholly solid, or wholly lava, stop it. Every
// platform is everywhere on its path at once, and every enemy everywhere that it could walk or fall to. Every wall
// can be kicked off at any height, all water can be swum in, and what crumbles or can be broken is both there and not.
type Reach struct {
	level *content.Room
	hero  Abilities
	// Breaking is whether the hero may become big and so get through bricks.
	Breaking bool

	col, row, cols, rows int // the grid, with room beneath it
	rough                bool
	perches              []perch
	firstPerch           []int32 // for each cell, one more than the index of its first perch
	platforms            bool
	fastest              fix.Num // of the platforms
	enemies              []fix.Box
	bounces              bool // some perch is a perchEnemy
	enemy                Abilities
	portals              []portal

	flooded []int32 // the number of the last flood to visit each cell
	floods  int32
	stack   []int32
	work    int
}

// perch is somewhere that a flight can start.
type perch struct {
	feet  fix.Box // where the feet can be, with its edges included
	cell  int32   // one that the body is in or next to
	next  int32
	kind  perchKind
	taken bool // it has been reached
	flown bool // and flown from
}

type perchKind uint8

const (
	perchGround perchKind = iota // for the hero and for enemies
	perchDeadly                  // under lava: only for enemies
	perchLadder                  // or water, or a wall
	perchEnemy
	perchStart
)

// Limits on the effort. Past them nothing is claimed.
const (
	mostReachCells = 2 << 20
	mostReachWork  = 60_000_000
)

// NewReach surveys a level. It returns nil if the level or the hero is beyond what the argument covers.
func NewReach(level *content.Room, hero Abilities) *Reach {
	grid := &level.Grid
	r := &Reach{level: level, hero: hero, col: grid.Col, row: grid.Row, cols: grid.Cols}
	r.rows = grid.Rows + hero.Largest.Y.Ceil()/content.TileUnits + 3
	if r.cols*r.rows > mostReachCells || min(hero.Size.X, hero.Size.Y) < content.TileSide/2 {
		return nil
	}
	r.firstPerch, r.flooded = make([]int32, r.cols*r.rows), make([]int32, r.cols*r.rows)
	for row := r.row; row < r.row+grid.Rows; row++ {
		for col := r.col; col < r.col+r.cols; col++ {
			r.addTilePerches(col, row)
			r.addAbilityPerches(col, row)
		}
	}
	if hero.Kick.Speed > 0 {
		for row := r.row + grid.Rows; row < r.row+r.rows; row++ { // the map's sides go on below it
			r.addAbilityPerches(r.col, row)
			r.addAbilityPerches(r.col+r.cols-1, row)
		}
	}
	return r
}

func (r *Reach) index(col, row int) int32 {
	if col, row = col-r.col, row-r.row; uint(col) < uint(r.cols) && uint(row) < uint(r.rows) {
		return int32(row*r.cols + col)
	}
	return -1
}

func (r *Reach) colRow(cell int32) (col, row int) {
	return r.col + int(cell)%r.cols, r.row + int(cell)/r.cols
}

// addPerch adds a perch at a cell, unless that is solid for good. The feet's box is of the surface; a body may
// overhang it.
func (r *Reach) addPerch(col, row int, feet fix.Box, kind perchKind) {
	cell := r.index(col, row)
	if cell < 0 || r.solid(r.level.Grid.At(col, row), true) {
		return
	}
	r.perches = append(r.perches, perch{feet: feet, cell: cell, next: r.firstPerch[cell], kind: kind})
	r.firstPerch[cell] = int32(len(r.perches))
}

func (r *Reach) solid(cell content.Cell, breaking bool) bool {
	if cell&content.CellFull == 0 {
		return false
	}
	stack := r.level.Grid.Stack(cell)
	givesWay := breaking && stack.Has(parts.Brick) || r.hero.Smashes && stack.Has(parts.Breakable) || stack.Has(Crumble)
	return !givesWay
}

// addAbilityPerches adds those that a cell has for a hero who swims, kicks off walls or bounces on a blade.
func (r *Reach) addAbilityPerches(col, row int) {
	grid := &r.level.Grid
	cell, box := grid.At(col, row), content.CellBox(col, row)
	stack := grid.Stack(cell)
	beside := fix.Box{Min: box.Min, Max: box.Max.Add(fix.Vec{Y: r.hero.Largest.Y})} // the feet of a body that is level with it
	if stack.Has(parts.Water) {
		r.addArea(fix.Box{Min: beside.Min.Sub(fix.Vec{Y: r.hero.Swim}), Max: beside.Max}, perchLadder)
	}
	if r.hero.Blade != (fix.Box{}) && stack.Has(parts.Breakable) {
		r.bounces = true
		r.addArea(r.bladeOver(box), perchEnemy)
	}
	if r.hero.Kick.Speed == 0 {
		return
	}
	reach := r.hero.Kick.Reach
	wall := func(x fix.Num) {
		r.addArea(fix.Box{Min: fix.Vec{X: x - reach, Y: beside.Min.Y}, Max: fix.Vec{X: x + reach, Y: beside.Max.Y}}, perchLadder)
	}
	full := cell&content.CellFull != 0
	if cell&content.CellShaped != 0 || len(stack.Tiles) > 1 && full && !r.solid(cell, true) {
		r.addArea(beside.Grow(reach), perchLadder)
	}
	if full && !r.solid(grid.At(col-1, row), true) || col == r.col {
		wall(box.Min.X)
	}
	if full && !r.solid(grid.At(col+1, row), true) || col == r.col+r.cols-1 {
		wall(box.Max.X)
	}
}

// bladeOver returns where the feet can be when a downward blow hits a box.
func (r *Reach) bladeOver(box fix.Box) fix.Box {
	blade := r.hero.Blade
	aside := max(blade.Max.X, -blade.Min.X)
	return fix.Box{Min: box.Min.Sub(fix.Vec{X: aside, Y: blade.Max.Y}), Max: box.Max.Add(fix.Vec{X: aside, Y: -blade.Min.Y})}
}

func (r *Reach) addTilePerches(col, row int) {
	grid := &r.level.Grid
	cell, box := grid.At(col, row), content.CellBox(col, row)
	stack := grid.Stack(cell)
	if stack.Has(parts.Ladder) {
		// It can be taken with the head, and climbed to a little above its top.
		r.addPerch(col, row, fix.Box{Min: box.Min.Sub(fix.Vec{Y: r.hero.Climb}), Max: box.Max.Add(fix.Vec{Y: r.hero.Largest.Y})}, perchLadder)
	}
	if cell&content.CellRough != 0 || len(stack.Tiles) > 1 && slices.ContainsFunc([]string{parts.Gem, parts.Brick, parts.Prize, parts.Breakable, Crumble}, stack.Has) {
		// A rough surface, or one that a broken brick may lay bare, is taken to be anywhere in the cell.
		r.rough = true
		r.addPerch(col, row, box, perchGround)
		r.addPerch(col, row-1, box, perchGround)
	} else if cell&(content.CellFull|content.CellLedge) != 0 {
		kind := perchGround
		if r.lavaAtBottom(grid.At(col, row-1)) {
			kind = perchDeadly
		}
		r.addPerch(col, row-1, fix.Box{Min: box.Min, Max: fix.Vec{X: box.Max.X, Y: box.Min.Y}}, kind)
	}
}

// lavaFrom returns the y within a cell from which lava fills it to the bottom, all the way across.
func (r *Reach) lavaFrom(cell content.Cell) fix.Num {
	from := content.TileSide
	stack := r.level.Grid.Stack(cell)
	for i := range stack.Tiles {
		if tile := &stack.Tiles[i]; tile.Role == parts.Lava {
			lowestTop := fix.Num(0)
			for x := range content.TileUnits {
				if lowestTop = max(lowestTop, tile.Shape.Top[x]); tile.Shape.Bottom[x] < content.TileSide {
					lowestTop = content.TileSide
				}
			}
			from = min(from, lowestTop)
		}
	}
	return from
}

func (r *Reach) lavaAtBottom(cell content.Cell) bool {
	return cell&content.CellPassable != 0 && r.lavaFrom(cell) < content.TileSide
}

// AddPlatform lets feet be anywhere in a box, as on a platform that moves at up to the given speed.
func (r *Reach) AddPlatform(feet fix.Box, speed fix.Num) {
	r.platforms, r.fastest = true, max(r.fastest, speed)
	r.addArea(feet, perchGround)
}

// AddWall lets a hero who can kick off walls do so anywhere beside a box.
func (r *Reach) AddWall(box fix.Box) {
	if r.hero.Kick.Speed > 0 {
		box.Max.Y += r.hero.Largest.Y
		r.addArea(box.Grow(r.hero.Kick.Reach), perchLadder)
	}
}

// addArea adds a perch in each cell of a box.
func (r *Reach) addArea(feet fix.Box, kind perchKind) {
	for row := max(content.CellOf(feet.Min.Y-1), r.row); row <= min(content.CellOf(feet.Max.Y-1), r.row+r.rows-1); row++ {
		for col := max(content.CellOf(feet.Min.X), r.col); col <= min(content.CellOf(feet.Max.X), r.col+r.cols-1); col++ {
			cell := content.CellBox(col, row)
			part := fix.Box{
				Min: fix.Vec{X: max(cell.Min.X, feet.Min.X), Y: max(cell.Min.Y, feet.Min.Y)},
				Max: fix.Vec{X: min(cell.Max.X, feet.Max.X), Y: min(cell.Max.Y, feet.Max.Y)},
			}
			r.work += 8
			if r.work < mostReachWork {
				r.addPerch(col, row, part, kind)
			}
		}
	}
}

// AddEnemy adds an enemy to bounce on, which walks and falls from where its body is.
func (r *Reach) AddEnemy(body fix.Box, speed fix.Num) {
	size := body.Size()
	r.enemies, r.bounces, r.enemy.Carried = append(r.enemies, body), true, r.hero.Carried
	r.enemy.Largest = fix.Vec{X: max(r.enemy.Largest.X, size.X), Y: max(r.enemy.Largest.Y, size.Y)}
	r.enemy.Speed, r.enemy.MaxFall = max(r.enemy.Speed, speed), physics.MaxFall
}

// portal puts the feet of a hero who touches a box somewhere else.
type portal struct {
	box        fix.Box
	feet       fix.Vec
	keepsSpeed bool
}

// AddPortal lets a hero who touches a box set out from another place: at rest, as after a checkpoint, or in mid-flight.
func (r *Reach) AddPortal(box fix.Box, feet fix.Vec, keepsSpeed bool) {
	r.portals = append(r.portals, portal{box, feet, keepsSpeed})
}

// Touchable reports, for each target, whether the hero might touch it from a start. It stops as soon as it has
// found enough of them, and then reports true for all. So it does if the work is past its limit.
func (r *Reach) Touchable(start fix.Vec, standing bool, targets []fix.Box, enough int) []bool {
	r.addEnemyPerches()
	depth := fix.Int(r.rows * content.TileUnits)
	jumps := slices.Clip(r.hero.Jumps)
	if r.bounces && (r.rough || r.platforms) {
		// A slope or a platform can raise a bounce that is under way.
		jumps = append(jumps, r.hero.Bounce)
	}
	if r.hero.Kick.Speed > 0 {
		jumps = append(jumps, r.hero.Kick.Arc)
	}
	if out := r.hero.Bounce; r.hero.Swim > 0 { // with the speed that is left on leaving the water
		out.Speed = r.hero.Swim
		jumps = append(jumps, out)
	}
	jump := newEnvelope(&r.hero, jumps, depth, r.rough || r.platforms)
	bounce := newEnvelope(&r.hero, []Arc{r.hero.Bounce}, depth, r.rough || r.platforms)
	first := jump // even from a floor under lava, which has had no tick in which to burn
	if !standing {
		first = newEnvelope(&r.hero, []Arc{{Gravity: r.hero.Bounce.Gravity}}, depth, false)
	}
	// Lava stops the feet only if no tick can carry the whole body past a corner of it.
	stride := fix.Vec{
		X: max(r.hero.Speed+r.hero.Nudge, r.hero.Dash.Speed) + r.fastest + r.hero.Carried,
		Y: max(r.hero.MaxFall, r.hero.Bounce.Speed, r.hero.Climb, r.hero.AirJump.Speed, min(r.hero.Dash.Length, r.hero.Nudge)) + r.fastest,
	}
	for _, arc := range jumps {
		stride.Y = max(stride.Y, arc.Speed+r.fastest)
	}
	t := newTour(r, &r.hero, targets)
	t.avoidsLava = stride.X < r.hero.Size.X && stride.Y < r.hero.Size.Y
	t.flood(r.perchAt(start), first)
	for t.found < enough {
		if len(t.opened) > 0 {
			through := t.opened[0]
			t.opened = t.opened[1:]
			if t.flood(r.perchAt(through.feet), jump); through.keepsSpeed && r.bounces {
				t.flood(r.perchAt(through.feet), bounce)
			}
			continue
		}
		switch p, ok := t.next(); {
		case !ok:
			return t.results(enough)
		case p.kind == perchEnemy:
			t.flood(p, bounce)
		default:
			t.flood(p, jump)
		}
	}
	return t.results(enough)
}

func (t *tour) results(enough int) []bool {
	if t.found >= enough || t.work >= mostReachWork {
		for i := range t.touched {
			t.touched[i] = true
		}
	}
	return t.touched[:t.wanted]
}

// Haunts returns boxes that hold everywhere that the top of an enemy can be. It is for use in place of Touchable.
func (r *Reach) Haunts() (tops []fix.Box) {
	r.addEnemyPerches()
	for _, p := range r.perches {
		if p.kind == perchEnemy {
			top := content.CellBox(r.colRow(p.cell))
			top.Min.Y, top.Max.Y = p.feet.Min.Y, top.Max.Y-r.enemy.Largest.Y
			tops = append(tops, top)
		}
	}
	return tops
}

func (r *Reach) perchAt(feet fix.Vec) perch {
	col := min(max(content.CellOf(feet.X), r.col), r.col+r.cols-1)
	row := min(max(content.CellOf(feet.Y-1), r.row), r.row+r.rows-1)
	return perch{feet: fix.Box{Min: feet, Max: feet}, cell: r.index(col, row), kind: perchStart}
}

// addEnemyPerches follows the enemies as it does the hero, and lets the hero bounce wherever they get to.
func (r *Reach) addEnemyPerches() {
	if len(r.enemies) == 0 {
		return
	}
	t := newTour(r, &r.enemy, nil)
	t.highest = map[int32]fix.Num{}
	fall := newEnvelope(&r.enemy, []Arc{{Gravity: physics.Gravity}}, fix.Int(r.rows*content.TileUnits), false)
	for _, body := range r.enemies {
		t.flood(r.perchAt(body.Feet()), fall)
	}
	for p, ok := t.next(); ok; p, ok = t.next() {
		t.flood(p, fall)
	}
	for i := range r.perches {
		r.perches[i].taken, r.perches[i].flown = false, false
	}
	for cell := range int32(len(r.flooded)) {
		if highest, reached := t.highest[cell]; reached {
			col, row := r.colRow(cell)
			box := content.CellBox(col, row)
			box.Min = fix.Vec{X: box.Min.X - r.enemy.Largest.X/2, Y: highest - r.enemy.Largest.Y}
			box.Max.X += r.enemy.Largest.X / 2
			if r.addPerch(col, row, box, perchEnemy); r.hero.Blade != (fix.Box{}) {
				r.addArea(r.bladeOver(box), perchEnemy)
			}
		}
	}
}
