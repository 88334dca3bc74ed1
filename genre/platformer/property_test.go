package platformer_test

import (
	"flag"
	"fmt"
	"slices"
	"sync"
	"testing"

	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/alloctest"
	"github.com/tickcade/tickcade/internal/course"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/simtest"
)

var jumbles = flag.Uint64("jumbles", 300, "how many random levels each property test tries")

// game lends its cast and sprites to levels that need nothing of their own, which saves loading them each time.
var game = sync.OnceValue(func() *sim.Game {
	stage, err := level{Text: "P"}.Load(genre)
	if err != nil {
		panic(err)
	}
	return stage.Game
})

func stageOf(t *testing.T, l level) *sim.Stage {
	t.Helper()
	stage, err := l.LoadIn(game())
	if err != nil {
		t.Fatal(err)
	}
	return stage
}

func eachJumble(t *testing.T, test func(seed uint64, l level) error) {
	for seed := range *jumbles {
		for _, l := range []level{course.Jumble(seed), course.Playground(seed)} {
			if err := test(seed, l); err != nil {
				t.Fatalf("jumble %d: %v\n%s%v", seed, err, l.Text, l.Objects)
			}
		}
	}
}

func TestBodiesAreNeverInTheGroundAndRestOnIt(t *testing.T) {
	eachJumble(t, func(seed uint64, l level) error {
		w := stageOf(t, l).NewWorld(seed, nil)
		buried := map[sim.Ref]bool{}
		for _, placed := range w.Stage.Rooms[0].Placed() {
			placer := physics.NewPlacer(w.Room.Room)
			buried[placed.Actor.Base().Ref()] = !placer.Clear(placed.Actor.Base().Box())
		}
		for input := range course.MashAll(seed, 900).Inputs() {
			if w.Step(input); w.Outcome() != sim.Playing {
				break
			}
			for a := range w.Actors() {
				if body := sim.As[physics.Body](w, a); body == nil || body.Ghost || buried[a.Ref()] {
					continue
				}
				_, onGround := physics.GroundBelow(w, a.Box(), 0)
				// What stands on a tile learns that it is gone on its next move.
				stale := slices.ContainsFunc(w.Events(), func(e sim.Event) bool { return e.Name == "break" || e.Name == "smash" || e.Name == "crumble" })
				if !physics.Clear(w, a.Box()) && a.Age > 1 || a.Grounded && !stale && (!onGround || a.Vel.Y != 0) {
					return fmt.Errorf("tick %d: %s is at %v with speed %v; grounded %v, on ground %v", w.Tick(), w.Kind(a).Name, a.Pos, a.Vel, a.Grounded, onGround)
				}
			}
		}
		return nil
	})
}

func TestMirroredLevelGivesMirroredPath(t *testing.T) {
	eachJumble(t, func(seed uint64, l level) error {
		w := stageOf(t, l).NewWorld(seed, nil)
		l.Mirrored = true
		mirror := stageOf(t, l).NewWorld(seed, nil)
		width := w.Room.Bounds.Max.X
		reflect := func(box fix.Box) fix.Box {
			box.Min.X, box.Max.X = width-box.Max.X, width-box.Min.X
			return box
		}
		for input := range course.MashAll(seed, 900).Inputs() {
			w.Step(input)
			input.Buttons = input.Buttons&^(sim.Left|sim.Right) | input.Buttons&sim.Left<<1 | input.Buttons&sim.Right>>1
			mirror.Step(input)
			if w.Score() != mirror.Score() || w.Outcome() != mirror.Outcome() || reflect(w.View()) != mirror.View() {
				return fmt.Errorf("tick %d: the score, outcome or view differs", w.Tick())
			}
			for a := range w.Actors() {
				if b := mirror.Get(a.Ref()); b == nil || reflect(a.Box()) != b.Box() {
					return fmt.Errorf("tick %d: %s %+v is not mirrored by %+v", w.Tick(), w.Kind(a).Name, a, b)
				}
			}
		}
		return nil
	})
}

func TestSavingAndRestoringChangesNothing(t *testing.T) {
	eachJumble(t, func(seed uint64, l level) error {
		return simtest.Compare(stageOf(t, l), seed, course.MashAll(seed, 300))
	})
}

// everything is a level with the whole cast, close enough to the start to be at work.
var everything = level{
	Text: `
		Z.......s...........................................
		...............p....................................
		..B?M+m.........A....C.........b....................
		.........**..................----...................
		P..y..H..h.d.g..c..L...w..../\..u...^..............G
		####################################################`,
	Objects: objects{
		'Z': rectangle("planes", 800, 96), 's': object("sun", "patience=30"), 'p': object("plane"), 'm': object("message", "text=Hello"),
		'A': rectangle("pulley", 32, 8, "partner=@C", "rise=1"), 'C': rectangle("pulley", 32, 8), 'b': object("barrel", "every=20"),
		'y': object("mushroom"), 'h': object("heart"), 'd': object("diamond"), 'g': object("gem"), 'c': object("checkpoint"),
		'L': rectangle("lift", 32, 8, "dy=-2"), 'w': object("walker"), 'u': object("hydrant"),
	},
}

func TestWorldsRunInParallel(t *testing.T) {
	stage := stageOf(t, everything)
	var hashes [8]uint64
	var worlds sync.WaitGroup
	for i := range hashes {
		worlds.Go(func() {
			w := stage.NewWorld(1, nil)
			for input := range course.Mash(uint64(i%2), 2000).Inputs() {
				w.Step(input)
			}
			hashes[i] = w.Hash()
		})
	}
	worlds.Wait()
	for i, hash := range hashes {
		equal(t, fmt.Sprint("the hash of world ", i), hash, hashes[i%2])
	}
	equal(t, "different inputs giving different hashes", hashes[0] != hashes[1], true)
}

func TestTickAndFrameAllocateNothing(t *testing.T) {
	stage := stageOf(t, everything)
	renderer, err := gfx.NewRenderer(stage)
	if err != nil {
		t.Fatal(err)
	}
	w, script := stage.NewWorld(1, nil), course.Mash(4, 400)
	start, saved := w.Save(nil), sim.Snapshot(nil)
	equal(t, "allocating in 400 ticks and frames", alloctest.Allocates(func() {
		w.Restore(start)
		for cursor := script.Cursor(); !cursor.Done(); {
			w.Step(cursor.Next())
			renderer.Observe(w)
			renderer.Draw(w)
			renderer.Canvas.Frame(gfx.Stereo{})
			saved = w.Save(saved)
			w.Hash()
		}
	}), false)
}
