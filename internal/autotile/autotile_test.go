package autotile_test

import (
	"image"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/tickcade/tickcade/internal/autotile"
	"github.com/tickcade/tickcade/tiled"
)

// tileset returns one with a tile for each of some marks. One with none is the first terrain's lone block.
func tileset(kind tiled.TerrainKind, terrains int, all ...tiled.Marks) *tiled.Tileset {
	terrainSet := &tiled.TerrainSet{Kind: kind, Terrains: slices.Repeat([]tiled.Terrain{{Probability: 1}}, terrains), Marks: map[int]tiled.Marks{}}
	set := &tiled.Tileset{FirstGID: 1, TerrainSets: []*tiled.TerrainSet{terrainSet}}
	for id, marks := range all {
		set.Tiles = append(set.Tiles, &tiled.Tile{Tileset: set, ID: id, Probability: 1})
		if terrainSet.Marks[id] = marks; marks == (tiled.Marks{}) {
			terrainSet.Terrains[0].Picture = set.Tiles[id]
		}
	}
	return set
}

// marksOf returns a layout's marks for a terrain that lies on another, or on 0.
func marksOf(layout autotile.Layout, terrain, under uint8) (all []tiled.Marks) {
	for _, marks := range layout.Marks(terrain) {
		for side, mark := range marks {
			if mark == 0 && autotile.Has(layout.Kind, side) {
				marks[side] = under
			}
		}
		all = append(all, marks)
	}
	return all
}

var blob, corners, nine = autotile.Layouts[0], autotile.Layouts[6], autotile.Layouts[8]

type canvas struct {
	tiled.Layer
	*autotile.Tiler
	set *tiled.Tileset
}

const side = 16

func newCanvas(set *tiled.Tileset) *canvas {
	return &canvas{tiled.Layer{Bounds: image.Rect(0, 0, side, side), Cells: make([]tiled.GID, side*side)}, autotile.New([]*tiled.Tileset{set}), set}
}

func (c *canvas) paint(r image.Rectangle, gid tiled.GID) {
	area, tileAt := c.Apply(&c.Layer, c.Bounds, autotile.Solid(r, gid))
	for i := range c.Cells {
		if cell := image.Pt(i%side, i/side); cell.In(area) {
			c.Cells[i] = tileAt(cell)
		}
	}
}

func (c *canvas) marks(x, y int) tiled.Marks {
	return c.set.TerrainSets[0].Marks[int(c.At(x, y).Unflipped())-1]
}

func randomArea(r *rand.Rand) image.Rectangle {
	return image.Rect(0, 0, 1+r.IntN(3), 1+r.IntN(3)).Add(image.Pt(r.IntN(side)-1, r.IntN(side)-1))
}

// wantSeamless checks that neighbours agree on every edge and corner that they share.
func (c *canvas) wantSeamless(t *testing.T) {
	t.Helper()
	seen := map[image.Point]uint8{}
	for i := range c.Cells {
		for s, mark := range c.marks(i%side, i/side) {
			at := image.Pt(i%side, i/side).Mul(2).Add(autotile.Sides[s])
			if other, met := seen[at]; met && other != mark {
				t.Fatalf("cell %d,%d has %d on side %d, where its neighbour has %d", i%side, i/side, mark, s, other)
			}
			seen[at] = mark
		}
	}
}

func TestEveryWholeLayoutPaintsWithoutSeams(t *testing.T) {
	for i, layout := range autotile.Layouts[:7] {
		t.Run(layout.Name, func(t *testing.T) {
			r, c := rand.New(rand.NewPCG(uint64(i), 0)), newCanvas(tileset(layout.Kind, 1, marksOf(layout, 1, 0)...))
			painted := make([]bool, side*side)
			for range 150 {
				area, gid := randomArea(r), c.Brushes()[0].GID*tiled.GID(min(r.IntN(3), 1))
				c.paint(area, gid)
				c.wantSeamless(t)
				for i := range painted {
					if image.Pt(i%side, i/side).In(area) {
						painted[i] = gid != 0
					}
					if layout.Kind != tiled.CornerTerrain && painted[i] != (c.Cells[i] != 0) {
						t.Fatalf("cell %d is not as it was painted", i)
					}
					// Agreeing on a border is not enough: ground must join.
					if right := i + 1; layout.Kind != tiled.CornerTerrain && right%side > 0 && c.Cells[i] != 0 && c.Cells[right] != 0 && c.marks(i%side, i/side)[2] != 1 {
						t.Fatalf("cell %d does not join the next", i)
					}
				}
			}
		})
	}
}

func TestTheLayoutsOf47HaveTheSameTiles(t *testing.T) {
	distinct := func(layout autotile.Layout) []tiled.Marks {
		return slices.Compact(slices.SortedFunc(slices.Values(marksOf(layout, 1, 0)), func(a, b tiled.Marks) int { return slices.Compare(a[:], b[:]) }))
	}
	for _, layout := range autotile.Layouts[:4] {
		if got := distinct(layout); len(got) != 47 || !slices.Equal(got, distinct(blob)) {
			t.Errorf("%s has %d different tiles", layout.Name, len(got))
		}
	}
}

func TestOneTerrainOnAnother(t *testing.T) {
	// Tiles of the first on the second; that with nothing of the first is the second's own.
	c, r := newCanvas(tileset(tiled.MixedTerrain, 2, marksOf(blob, 1, 2)...)), rand.New(rand.NewPCG(1, 0))
	c.paint(c.Bounds, c.Brushes()[1].GID)
	for range 40 {
		c.paint(image.Rect(0, 0, 2, 2).Add(image.Pt(r.IntN(side/2), r.IntN(side/2)).Mul(2)), c.Brushes()[r.IntN(2)].GID)
		c.wantSeamless(t)
	}
}

func TestATransitionGoesThroughAThirdTerrain(t *testing.T) {
	c := newCanvas(tileset(tiled.CornerTerrain, 3, slices.Concat([]tiled.Marks{{0, 1, 0, 1, 0, 1, 0, 1}}, marksOf(corners, 2, 1), marksOf(corners, 3, 1))...))
	c.paint(c.Bounds, c.Brushes()[1].GID)
	c.paint(image.Rect(8, 8, 9, 9), c.Brushes()[2].GID)
	c.wantSeamless(t)
	if got := []uint8{c.marks(8, 8)[1], c.marks(9, 8)[1], c.marks(10, 8)[1]}; !slices.Equal(got, []uint8{3, 1, 2}) {
		t.Errorf("the corners to the right are %v", got)
	}
	before := slices.Clone(c.Cells)
	c.paint(image.Rect(2, 2, 3, 3), 0)
	if before[2*side+2] = 0; !slices.Equal(c.Cells, before) {
		t.Error("a set with no tiles for where it ends changed around an erased cell")
	}
}

func TestAnIncompleteSetGivesTheNearestTile(t *testing.T) {
	c := newCanvas(tileset(nine.Kind, 1, marksOf(nine, 1, 0)...))
	c.paint(image.Rect(2, 2, 5, 3), c.Brushes()[0].GID)
	if got := c.Cells[2*side+2:][:3]; !slices.Equal(got, []tiled.GID{1, 2, 3}) {
		t.Errorf("a thin ledge is %v, and not the block's top row", got)
	}
}

func TestMirroredTilesFillGapsWhereTheTilesetAllows(t *testing.T) {
	set := tileset(tiled.EdgeTerrain, 1, tiled.Marks{2: 1}, tiled.Marks{2: 1, 6: 1})
	set.Transformations.FlipHorizontally = true
	c := newCanvas(set)
	c.paint(image.Rect(2, 2, 5, 3), 1)
	if got := c.Cells[2*side+2:][:3]; !slices.Equal(got, []tiled.GID{1, 2, 1 | tiled.FlipHorizontal}) {
		t.Errorf("the ledge is %v", got)
	}
}

func TestVariantsGoByTheirProbabilitiesAndStay(t *testing.T) {
	full := tiled.Marks{1, 0, 1, 0, 1, 0, 1, 0}
	set := tileset(tiled.EdgeTerrain, 1, full, full, full)
	set.Tiles[1].Probability, set.Tiles[2].Probability = 0.25, 0
	c, count := newCanvas(set), map[tiled.GID]int{}
	c.paint(c.Bounds, 1)
	for _, gid := range c.Cells {
		count[gid]++
	}
	if count[2] < 35 || count[2] > 70 || count[3] != 0 {
		t.Errorf("of 256 cells, about 51 should be of the second tile and none of the third: %v", count)
	}
	c.Cells[40] = 3 // by hand
	before := slices.Clone(c.Cells)
	if c.paint(image.Rect(0, 0, 9, 9), 2); !slices.Equal(c.Cells, before) {
		t.Error("painting over the same terrain changed it")
	}
}

func TestGroundJoinsASlopeButNotACrate(t *testing.T) {
	set := tileset(blob.Kind, 1, marksOf(blob, 1, 0)...)
	slope := &tiled.Tile{Tileset: set, ID: 47, Rect: image.Rect(0, 0, 8, 8), Shapes: []*tiled.Object{{Points: []tiled.Point{{Y: 8}, {X: 8}, {X: 8, Y: 8}}}}}
	set.Tiles = append(set.Tiles, slope, &tiled.Tile{Tileset: set, ID: 48})
	c := newCanvas(set)
	c.paint(image.Rect(0, 8, side, side), 1)
	c.paint(image.Rect(3, 7, 4, 8), 48)
	c.paint(image.Rect(9, 7, 10, 8), 49)
	if c.marks(3, 8)[0] != 1 || c.marks(9, 8)[0] != 0 {
		t.Errorf("the ground is %v under the slope, and %v under the crate", c.marks(3, 8), c.marks(9, 8))
	}
}

func TestTiledsOwnDesert(t *testing.T) {
	corpus := os.Getenv("TICKCADE_CORPUS")
	if corpus == "" {
		t.Skip("TICKCADE_CORPUS is not set")
	}
	m, err := tiled.Load(os.DirFS(filepath.Join(corpus, "tiled")), "tiled/examples/desert.tmx")
	if err != nil {
		t.Fatal(err)
	}
	c, r := newCanvas(m.Tilesets[0]), rand.New(rand.NewPCG(1, 0))
	c.paint(c.Bounds, c.Brushes()[0].GID)
	for range 200 {
		c.paint(randomArea(r), c.Brushes()[r.IntN(4)].GID)
		c.wantSeamless(t)
	}
}
