package content

import (
	"fmt"
	"image"
	"slices"

	"github.com/tickcade/tickcade/tiled"
)

// maxStacks bounds the memory that a map can ask for by piling different tiles on one another.
const maxStacks = 1 << 17

// gridBuilder piles the role tiles of each layer into a Grid, sharing one Stack among cells that are alike.
type gridBuilder struct {
	folder   Folder
	level    *Level
	grid     *Grid
	problems *Problems
	shapes   map[shapeKey][]piece
	alike    map[RoleTile]*RoleTile
	piled    map[pile]Cell
	large    []largeTile
	pieces   int // that have been cut or spread
}

type shapeKey struct {
	gid  tiled.GID
	role Role
}

type pile struct {
	under Cell
	tile  *RoleTile
}

func (l *Level) buildGrid(folder Folder, problems *Problems) {
	bounds := l.Map.Bounds
	l.Grid = Grid{Col: bounds.Min.X, Row: bounds.Min.Y, Cols: bounds.Dx(), Rows: bounds.Dy(), Stacks: make([]Stack, 1)}
	l.Grid.Cells = make([]Cell, bounds.Dx()*bounds.Dy())
	l.Grid.spans = map[cellRole][]int{}
	b := gridBuilder{
		folder: folder, level: l, grid: &l.Grid, problems: problems,
		shapes: map[shapeKey][]piece{}, alike: map[RoleTile]*RoleTile{}, piled: map[pile]Cell{},
	}
	for _, leaf := range l.Map.Leaves() {
		if leaf.Kind == tiled.TileLayer {
			b.addLayer(leaf)
		}
	}
	if b.pieces > maxSpread {
		problems.Add(l.Problem("", "tiles that are larger than the grid pass the limit of %d cells covered; paint fewer, or make them scenery", maxSpread))
		return
	}
	b.spread()
	b.capLadders()
	if len(l.Grid.Stacks) > maxStacks {
		problems.Add(l.Problem("", "past the limit of %d different piles of tiles with roles; give roles to fewer layers", maxStacks))
	}
	for i, cell := range l.Grid.Cells {
		if stack := l.Grid.Stack(cell); stack.Roles&Changing != 0 {
			l.Grid.count(i, stack)
		}
	}
}

func (g *Grid) count(index int, stack *Stack) {
	for _, role := range changingRoles {
		if stack.Roles&role != 0 {
			g.Changes++
		}
	}
	if stack.Roles&Gem != 0 && g.IsHome(index, Gem) {
		g.Gems++
	}
	if stack.Item() == "gem" && g.IsHome(index, Prize) {
		g.Gems++
	}
}

// Item returns what the stack's prize gives, or "" if it has none.
func (s *Stack) Item() string {
	for i := range s.Tiles {
		if s.Tiles[i].Role == Prize {
			return s.Tiles[i].Item
		}
	}
	return ""
}

func (b *gridBuilder) addLayer(leaf tiled.Leaf) {
	role, shift := b.level.LayerRole(leaf), b.level.LayerShift(leaf)
	warned := false
	var lastGID tiled.GID
	var tile *tilePieces
	tiles := map[tiled.GID]*tilePieces{}
	area := leaf.Bounds.Intersect(b.level.Map.Bounds.Sub(shift))
	for row := area.Min.Y; row < area.Max.Y; row++ {
		for col := area.Min.X; col < area.Max.X; col++ {
			gid := leaf.At(col, row)
			if gid == 0 {
				continue
			}
			if gid != lastGID {
				var known bool
				if tile, known = tiles[gid]; !known {
					tile = b.cutTile(gid, leaf, role)
					tiles[gid] = tile
				}
				lastGID = gid
			}
			if tile == nil {
				continue
			}
			cell := &b.grid.Cells[b.grid.Index(col+shift.X, row+shift.Y)]
			*cell = b.pileOn(*cell, tile.home)
			if len(tile.others) > 0 && b.pieces <= maxSpread {
				b.large, b.pieces = append(b.large, largeTile{image.Pt(col, row).Add(shift), tile}), b.pieces+len(tile.others)
			}
			if !warned {
				b.warnOfOffset(leaf, shift)
				warned = true
			}
		}
	}
}

func (b *gridBuilder) warnOfOffset(leaf tiled.Leaf, shift image.Point) {
	m := b.level.Map
	whole := tiled.Point{X: float64(shift.X * m.TileWidth), Y: float64(shift.Y * m.TileHeight)}
	if leaf.Offset != whole || leaf.Parallax != (tiled.Point{X: 1, Y: 1}) {
		b.problems.Add(b.level.Warning(fmt.Sprintf("layer %q", leaf.Name),
			"its tiles have roles, but act where the grid is, not where its offset or parallax draws them; "+
				"offset it by whole tiles and set its parallax to 1, or use tiles with no class"))
	}
}

// cutTile returns what a tile does on a layer, or nil for scenery.
func (b *gridBuilder) cutTile(gid tiled.GID, leaf tiled.Leaf, layerRole Role) *tilePieces {
	tile := b.level.Map.Tile(gid)
	made := b.folder.readTile(tile, layerRole, b.problems)
	if made == nil {
		return nil
	}
	if made.Role&(Gem|Prize) != 0 {
		b.inherit(made, tile, leaf)
	}
	key, cut := shapeKey{gid, made.Role}, new(tilePieces)
	if _, known := b.shapes[key]; !known {
		_, own := tileRole(tile, layerRole)
		b.shapes[key] = b.cutShape(newTileShape(b.level.Map, gid, own), made.Role)
	}
	for _, piece := range b.shapes[key] {
		if piece.offset == (image.Point{}) {
			made.Shape = piece.shape
		} else if piece.shape != (Shape{}) {
			cut.others = append(cut.others, piece)
		}
	}
	cut.home = b.shared(*made)
	return cut
}

// inherit gives a gem or a prize what it takes from its layer and its class.
func (b *gridBuilder) inherit(made *RoleTile, tile *tiled.Tile, leaf tiled.Leaf) {
	classes := b.level.Classes
	made.readGift(classes.tileProperties(tile, leaf), func(name, fault string) {
		if _, own := Properties(tile.Properties).Get(name); own {
			b.problems.Add(b.folder.tileProblem(tile, fault))
		} else {
			b.problems.Add(b.level.Problem(layerPlace(leaf.Layer), "%s; correct it on the layer, its group or the class in the Tiled project", fault))
		}
	})
}

func (b *gridBuilder) cutShape(shape tileShape, role Role) (pieces []piece) {
	const cost = 32 // to cut a piece takes this many times as long as to spread one
	if b.pieces += cost * min(shape.cells.Dx()*shape.cells.Dy()-1, maxSpread); b.pieces > maxSpread {
		b.pieces = maxSpread + 1
		return nil
	}
	for y := shape.cells.Min.Y; y < shape.cells.Max.Y; y++ {
		for x := shape.cells.Min.X; x < shape.cells.Max.X; x++ {
			pieces = append(pieces, piece{image.Pt(x, y), shape.in(image.Pt(x, y))})
		}
	}
	if role == OneWay {
		openInnerLedges(pieces)
	}
	return pieces
}

func (b *gridBuilder) pileOn(under Cell, tile *RoleTile) Cell {
	cell, known := b.piled[pile{under, tile}]
	if !known && len(b.grid.Stacks) <= maxStacks {
		tiles := b.grid.Stack(under).Tiles
		cell = under
		if tile.Role == Gem || !slices.Contains(tiles, *tile) {
			cell = b.newCell(append(slices.Clone(tiles), *tile))
		}
		b.piled[pile{under, tile}] = cell
	}
	return cell
}

func (b *gridBuilder) newCell(tiles []RoleTile) Cell {
	if len(tiles) == 0 {
		return 0
	}
	stack := Stack{Tiles: tiles}
	for i := range tiles {
		stack.Roles |= tiles[i].Role
		if tiles[i].Role&Blocking != 0 {
			stack.Solid.add(&tiles[i].Shape)
		} else if tiles[i].Role == OneWay {
			stack.Ledge.add(&tiles[i].Shape)
		}
	}
	index := len(b.grid.Stacks)
	cell := Cell(index)<<cellFlagBits | stack.flags()
	b.grid.Stacks = append(b.grid.Stacks, stack)
	for i, role := range changingRoles {
		left := cell
		if stack.Roles&role != 0 {
			left = b.newCell(withoutRole(tiles, role))
		}
		b.grid.Stacks[index].without[i] = left
	}
	return cell
}

func (s *Stack) flags() (flags Cell) {
	if s.Solid == fullShape() {
		flags |= CellFull
	} else {
		if s.Solid != (Shape{}) {
			flags |= CellShaped | CellRough
		}
		if s.Ledge != (Shape{}) {
			flags |= CellLedge
			if s.Ledge.Top != (Shape{}).Top || slices.Contains(s.Ledge.Bottom[:], 0) {
				flags |= CellRough
			}
		}
	}
	if s.Roles&Ladder != 0 {
		flags |= CellLadder
	}
	if s.Roles&(Gem|Spike|Lava) != 0 {
		flags |= CellTouch
	}
	return flags
}

func withoutRole(tiles []RoleTile, role Role) (left []RoleTile) {
	for _, tile := range tiles {
		if tile.Role != role {
			left = append(left, tile)
		} else if role == Prize {
			left = append(left, RoleTile{Role: Solid, Shape: tile.Shape})
		}
	}
	return left
}

// capLadders puts a ledge on the top of each ladder, so that it can be stood on.
func (b *gridBuilder) capLadders() {
	top := &RoleTile{Role: OneWay, Shape: fullShape()}
	for i, cell := range b.grid.Cells {
		if above := i - b.grid.Cols; cell&CellLadder != 0 && above >= 0 && b.grid.Cells[above]&CellLadder == 0 {
			b.grid.Cells[i] = b.pileOn(cell, top)
		}
	}
}
