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
	game     *Game
	room     *Room
	grid     *Grid
	problems *Problems
	shapes   map[shapeKey][]piece
	alike    map[RoleTile]*RoleTile
	piled    map[pile]Cell
	large    []largeTile
	pieces   int // that have been cut or spread

	filled    int                // columns of cells, by drawn shapes
	strip     []Shape            // a shape for each row, while one column of cells is cut
	drawnTops map[cellRole]Shape // what drawn shapes whose role has a Top fill
}

type shapeKey struct {
	gid  tiled.GID
	role *Role
}

type pile struct {
	under Cell
	tile  *RoleTile
}

func (r *Room) buildGrid(game *Game, shapes []drawnShape, problems *Problems) {
	bounds := r.Map.Bounds
	r.Grid = Grid{Col: bounds.Min.X, Row: bounds.Min.Y, Cols: bounds.Dx(), Rows: bounds.Dy(), Stacks: make([]Stack, 1)}
	r.Grid.Cells = make([]Cell, bounds.Dx()*bounds.Dy())
	r.Grid.spans = map[cellRole][]int{}
	b := gridBuilder{
		game: game, room: r, grid: &r.Grid, problems: problems,
		shapes: map[shapeKey][]piece{}, alike: map[RoleTile]*RoleTile{}, piled: map[pile]Cell{},
		strip: make([]Shape, bounds.Dy()), drawnTops: map[cellRole]Shape{},
	}
	for _, leaf := range r.Map.Leaves() {
		if leaf.Kind == tiled.TileLayer {
			b.addLayer(leaf)
		}
	}
	if b.pieces > maxSpread {
		problems.Add(r.Problem("", "tiles that are larger than the grid pass the limit of %d cells covered; paint fewer, or make them scenery", maxSpread))
		return
	}
	r.homes = map[*tiled.Object]cellRole{}
	for i := range shapes {
		if b.addShape(&shapes[i]); b.filled > maxSpread*TileUnits {
			problems.Add(r.Problem("", "objects with roles pass the limit of %d cells covered; draw fewer or smaller ones", maxSpread))
			return
		}
	}
	b.spread()
	b.addTops()
	b.addSquares()
	if len(r.Grid.Stacks) > maxStacks {
		problems.Add(r.Problem("", "past the limit of %d different piles of tiles with roles; give roles to fewer layers", maxStacks))
	}
}

func (b *gridBuilder) addLayer(leaf tiled.Leaf) {
	role, shift := b.room.LayerRole(leaf), b.room.LayerShift(leaf)
	warned := false
	var lastGID tiled.GID
	var tile *tilePieces
	tiles := map[tiled.GID]*tilePieces{}
	area := leaf.Bounds.Intersect(b.room.Map.Bounds.Sub(shift))
	for row := area.Min.Y; row < area.Max.Y; row++ {
		start := (row-leaf.Bounds.Min.Y)*leaf.Bounds.Dx() + area.Min.X - leaf.Bounds.Min.X
		for i, gid := range leaf.Cells[start : start+area.Dx()] {
			if gid == 0 {
				continue
			}
			col := area.Min.X + i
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
	m := b.room.Map
	whole := tiled.Point{X: float64(shift.X * m.TileWidth), Y: float64(shift.Y * m.TileHeight)}
	if leaf.Offset != whole || leaf.Parallax != (tiled.Point{X: 1, Y: 1}) {
		b.problems.Add(b.room.Warning(LayerPlace(leaf.Layer),
			"its tiles have roles, but act where the grid is, not where its offset or parallax draws them; "+
				"offset it by whole tiles and set its parallax to 1, or use tiles with no class"))
	}
}

// cutTile returns what a tile does on a layer, or nil for scenery.
func (b *gridBuilder) cutTile(gid tiled.GID, leaf tiled.Leaf, layerRole *Role) *tilePieces {
	tile := b.room.Map.Tile(gid)
	role := b.room.TileRole(tile, layerRole)
	if !b.room.isKind(tile.Class) { // whose name is no slip, however like a role's
		role = b.game.Folder.roleOf(tile, b.room.Naming, layerRole, b.problems)
	}
	_, own := b.room.ownRole(tile.Class, tile.Properties)
	if !own && Normal(tile.Class) != "" && !b.game.Bare {
		b.room.Unknown = fmt.Sprintf("the tile class %q", tile.Class)
	}
	if role == nil {
		return nil
	}
	made, key, cut := b.readTile(tile, leaf, role), shapeKey{gid, role}, new(tilePieces)
	if role.Number.Sideways && gid&tiled.FlipHorizontal != 0 {
		made.Number = -made.Number
	}
	if role.Choice.Turns {
		made.Choice = flippedWay(made.Choice, gid)
	}
	if _, known := b.shapes[key]; !known {
		b.shapes[key] = b.cutShape(newTileShape(b.room.Map, gid, own), role)
	}
	for _, piece := range b.shapes[key] {
		if piece.offset == (image.Point{}) {
			made.Shape = piece.shape
		} else if piece.shape != (Shape{}) {
			cut.others = append(cut.others, piece)
		}
	}
	cut.home = b.shared(made)
	return cut
}

// readTile reads a tile's properties, with those that it takes from its layer and its class.
func (b *gridBuilder) readTile(tile *tiled.Tile, leaf tiled.Leaf, role *Role) RoleTile {
	return role.read(b.room.Classes.tileProperties(tile, leaf, role), func(name, fault string) {
		if _, own := Properties(tile.Properties).Get(name); own {
			b.problems.Add(b.game.Folder.tileProblem(tile, fault))
		} else {
			b.problems.Add(b.room.Problem(LayerPlace(leaf.Layer), "%s; correct it on the layer, its group or the class in the Tiled project", fault))
		}
	})
}

func (b *gridBuilder) cutShape(shape tileShape, role *Role) (pieces []piece) {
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
	if role.Collision == BlocksAbove {
		openInnerLedges(pieces)
	}
	return pieces
}

func (b *gridBuilder) pileOn(under Cell, tile *RoleTile) Cell {
	cell, known := b.piled[pile{under, tile}]
	if !known && len(b.grid.Stacks) <= maxStacks {
		tiles := b.grid.Stack(under).Tiles
		cell = under
		// Two of a thing to take are worth twice as much.
		if role := b.room.Roles.Named(tile.Role); role.Removable && role.Collision == Passable || !slices.Contains(tiles, *tile) {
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
	stack, flags := Stack{Tiles: tiles}, Cell(0)
	for i := range tiles {
		role := b.room.Roles.Named(tiles[i].Role)
		switch role.Collision {
		case BlocksAll:
			stack.Solid.add(&tiles[i].Shape)
		case BlocksAbove:
			stack.Ledge.add(&tiles[i].Shape)
		case Passable:
			flags = CellPassable
		}
		if role.Removable && stack.Tile(role.Name) == &tiles[i] && len(b.grid.Stacks) <= maxStacks {
			stack.without = append(stack.without, remainder{role.Name, b.newCell(withoutRole(tiles, role))})
		}
	}
	b.grid.Stacks = append(b.grid.Stacks, stack)
	return Cell(len(b.grid.Stacks)-1)<<cellFlagBits | flags | stack.shapeFlags()
}

func (s *Stack) shapeFlags() (flags Cell) {
	if s.Solid == fullShape() {
		return CellFull
	}
	if s.Solid != (Shape{}) {
		flags |= CellShaped | CellRough
	}
	if s.Ledge != (Shape{}) {
		flags |= CellLedge
		if s.Ledge.Top != (Shape{}).Top || slices.Contains(s.Ledge.Bottom[:], 0) {
			flags |= CellRough
		}
	}
	return flags
}

func withoutRole(tiles []RoleTile, role *Role) (left []RoleTile) {
	for _, tile := range tiles {
		if tile.Role != role.Name {
			left = append(left, tile)
		} else if role.Leaves != "" {
			left = append(left, RoleTile{Role: role.Leaves, Shape: tile.Shape})
		}
	}
	return left
}

// addTops puts each role's Top on every column of its tiles.
func (b *gridBuilder) addTops() {
	g := b.grid
	for _, role := range b.room.Roles {
		if role.Top == "" || !slices.ContainsFunc(g.Stacks, func(s Stack) bool { return s.Has(role.Name) }) {
			continue
		}
		top := &RoleTile{Role: role.Top, Shape: fullShape()}
		for i := range g.Cells {
			if g.Stack(g.Cells[i]).Has(role.Name) && (i < g.Cols || !g.Stack(g.Cells[i-g.Cols]).Has(role.Name)) {
				made := top
				if shape, drawn := b.drawnTops[cellRole{i, role.Name}]; drawn {
					made = b.shared(RoleTile{Role: role.Top, Shape: shape})
				}
				if topped := b.pileOn(g.Cells[i], made); i < g.Cols {
					b.room.edgeTops = append(b.room.edgeTops, edgeTop{i, role.Name, topped})
				} else {
					g.Cells[i] = topped
				}
			}
		}
	}
}

// edgeTop is what a cell of a map's top row becomes if its column of a role that has a Top proves to end there.
type edgeTop struct {
	index  int
	role   string
	topped Cell
}

// Among returns the room as it is among others: a ladder that ends at its top row, under one of them, has a top. It may
// be a copy.
func (r *Room) Among(others []*Room) *Room {
	joined := r
	for _, top := range r.edgeTops {
		above := r.Grid.CellAt(top.index).Add(r.Origin).Sub(image.Pt(0, 1))
		if !slices.ContainsFunc(others, func(o *Room) bool {
			at := above.Sub(o.Origin)
			return above.In(o.CellsInWorld()) && r.Touches(o) && !o.Grid.Stack(o.Grid.At(at.X, at.Y)).Has(top.role)
		}) {
			continue
		}
		if joined == r {
			joined = new(*r)
			joined.Grid.Cells = slices.Clone(r.Grid.Cells)
		}
		joined.Grid.Cells[top.index] = top.topped
	}
	return joined
}

// addSquares makes the cells that a world can set, since a tick cannot.
func (b *gridBuilder) addSquares() {
	b.grid.squares = map[string]Cell{}
	for _, role := range b.room.Roles {
		tile := role.read(nil, nil)
		tile.Shape = fullShape()
		b.grid.squares[role.Name] = b.newCell([]RoleTile{tile})
	}
}
