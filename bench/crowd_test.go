package bench

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/platformer"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/simtest"
	"github.com/tickcade/tickcade/tiled"
)

const (
	crowdCols, crowdRows = 1024, 64
	crowdTicks           = 600
)

func crowdSolid(x, y int) bool {
	return x == 0 || x == crowdCols-1 || y == crowdRows-1 ||
		y%8 == 7 && (x+5*(y/8))%32 < 28 ||
		x%32 == 16 && (y%8 == 5 || y%8 == 6)
}

// crowdStart returns the top left of walker i, in units.
func crowdStart(i int) (x, y int, goesRight bool) {
	k := 2473 * i % 7936
	return 16*(16+k/8) + 1 + i%3, 16*(8*(k%8)+2) + 1, i/8%2 == 0
}

// crowdResult is the final sum of 4 × (x + y), and the overlapping pairs added up over all ticks.
type crowdResult struct{ sum, pairs int }

// kitCrowd is the crowd as the platformer's own walkers, in a level with a hero, a camera and all the rest of a tick.
type kitCrowd struct {
	world *sim.World
	start sim.Snapshot
}

func newKitCrowd(t testing.TB, walkers int) *kitCrowd {
	var text strings.Builder
	for y := range crowdRows {
		for x := range crowdCols {
			switch {
			case crowdSolid(x, y):
				text.WriteByte('#')
			case x == 1 && y == 6:
				text.WriteByte('P')
			default:
				text.WriteByte('.')
			}
		}
		text.WriteByte('\n')
	}
	empty := simtest.Level{Text: text.String()}.Stage(t, platformer.Genre())
	level := *empty.Rooms[0].Room
	for i := range walkers {
		x, y, goesRight := crowdStart(i)
		properties := content.Properties{{Name: "speed", Value: "0.75"}, {Name: "awake", Value: "true"}}
		if goesRight {
			properties = append(properties, tiled.Property{Name: "direction", Value: "right"})
		}
		level.Objects = append(level.Objects, content.Object{ID: i + 2, Class: "walker", Box: fix.BoxAt(fix.V(x, y), fix.V(12, 14)), Properties: properties})
	}
	stage, err := empty.Game.StageOf([]*content.Room{&level})
	if err != nil {
		t.Fatal(err)
	}
	world := stage.NewWorld(1, nil)
	return &kitCrowd{world, world.Save(nil)}
}

func (c *kitCrowd) run(countPairs bool) (result crowdResult) {
	w := c.world
	w.Restore(c.start)
	overlaps := sim.Scratch[physics.Overlaps](w)
	for range crowdTicks {
		w.Step(sim.Input{})
		if countPairs {
			overlaps.Reset(w)
			for a := range w.InPhase(sim.PhaseCast) {
				overlaps.Add(a)
			}
			for range overlaps.Pairs() {
				result.pairs++
			}
		}
	}
	for a := range w.InPhase(sim.PhaseCast) {
		result.sum += int((a.Pos.X + a.Pos.Y) / (fix.One / 4))
	}
	return result
}

// plainWalker measures in quarters of a unit.
type plainWalker struct{ x, y, vx, vy int32 }

const (
	plainWidth, plainHeight = 12 * 4, 14 * 4
	plainTileShift          = 6
	plainBucketShift        = 7
	plainBucketCols         = crowdCols/2 + 2
)

// plainCrowd is the crowd as a bare loop over a dense grid.
type plainCrowd struct {
	solid          []bool
	start, walkers []plainWalker
	heads, next    []int32
}

func newPlainCrowd(walkers int) *plainCrowd {
	c := &plainCrowd{solid: make([]bool, crowdCols*crowdRows), heads: make([]int32, plainBucketCols*(crowdRows/2+2)), next: make([]int32, walkers)}
	for i := range c.solid {
		c.solid[i] = crowdSolid(i%crowdCols, i/crowdCols)
	}
	for i := range walkers {
		x, y, goesRight := crowdStart(i)
		walker := plainWalker{x: int32(4 * x), y: int32(4 * y), vx: -3}
		if goesRight {
			walker.vx = 3
		}
		c.start = append(c.start, walker)
	}
	c.walkers = slices.Clone(c.start)
	return c
}

func (c *plainCrowd) at(x, y int32) bool {
	return c.solid[y>>plainTileShift*crowdCols+x>>plainTileShift]
}

func (c *plainCrowd) run(countPairs bool) (result crowdResult) {
	copy(c.walkers, c.start)
	for range crowdTicks {
		for i := range c.walkers {
			k := &c.walkers[i]
			k.vy = min(k.vy+1, 16)
			k.x += k.vx
			if right := k.x + plainWidth - 1; k.vx > 0 && (c.at(right, k.y) || c.at(right, k.y+plainHeight-1)) {
				k.x, k.vx = right>>plainTileShift<<plainTileShift-plainWidth, -k.vx
			} else if k.vx < 0 && (c.at(k.x, k.y) || c.at(k.x, k.y+plainHeight-1)) {
				k.x, k.vx = (k.x>>plainTileShift+1)<<plainTileShift, -k.vx
			}
			k.y += k.vy
			if feet := k.y + plainHeight - 1; c.at(k.x, feet) || c.at(k.x+plainWidth-1, feet) {
				k.y, k.vy = feet>>plainTileShift<<plainTileShift-plainHeight, 0
			}
		}
		if countPairs {
			result.pairs += c.pairs()
		}
	}
	for _, k := range c.walkers {
		result.sum += int(k.x + k.y)
	}
	return result
}

func (k *plainWalker) bucket() int32 {
	return (k.y>>plainBucketShift+1)*plainBucketCols + k.x>>plainBucketShift + 1
}

// pairs tries each walker against the earlier ones in the buckets around it.
func (c *plainCrowd) pairs() (pairs int) {
	for i := range c.walkers {
		k := &c.walkers[i]
		home := k.bucket()
		for row := home - plainBucketCols; row <= home+plainBucketCols; row += plainBucketCols {
			for _, head := range c.heads[row-1 : row+2] {
				for j := head; j != 0; j = c.next[j-1] {
					if o := &c.walkers[j-1]; k.x < o.x+plainWidth && o.x < k.x+plainWidth && k.y < o.y+plainHeight && o.y < k.y+plainHeight {
						pairs++
					}
				}
			}
		}
		c.next[i], c.heads[home] = c.heads[home], int32(i+1)
	}
	for i := range c.walkers {
		c.heads[c.walkers[i].bucket()] = 0
	}
	return pairs
}

func TestCrowdReachesItsFigures(t *testing.T) {
	for walkers, want := range map[int]crowdResult{20: {715989, 0}, 1000: {35430807, 40827}, 10000: {354770314, 5712589}} {
		if got := newPlainCrowd(walkers).run(true); got != want {
			t.Errorf("%d plain walkers: got %+v, want %+v", walkers, got, want)
		}
		if got := newKitCrowd(t, walkers).run(true); got != want {
			t.Errorf("%d walkers of the kit: got %+v, want %+v", walkers, got, want)
		}
	}
}

func benchmarkCrowd(b *testing.B, walkers int, countPairs bool, run func(bool) crowdResult) {
	for b.Loop() {
		run(countPairs)
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*walkers*crowdTicks), "ns/walker-tick")
}

func BenchmarkCrowd(b *testing.B) {
	const walkers = 1000
	for _, work := range []string{"tiles", "pairs"} {
		b.Run(work, func(b *testing.B) {
			b.Run("kit", func(b *testing.B) { benchmarkCrowd(b, walkers, work == "pairs", newKitCrowd(b, walkers).run) })
			b.Run("plain", func(b *testing.B) { benchmarkCrowd(b, walkers, work == "pairs", newPlainCrowd(walkers).run) })
		})
	}
}

func BenchmarkWalkers(b *testing.B) {
	for _, walkers := range []int{1000, 10000} {
		b.Run(fmt.Sprint(walkers), func(b *testing.B) { benchmarkCrowd(b, walkers, false, newKitCrowd(b, walkers).run) })
	}
}
