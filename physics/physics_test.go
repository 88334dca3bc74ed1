package physics_test

import (
	"fmt"
	"log"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/platformer"
	"github.com/tickcade/tickcade/internal/course"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/simtest"
)

// The guarantees about walking, riding and crushing are tested through the platformer, in its own package.

// Ball bounces for ever.
type Ball struct{ physics.Body }

func (b *Ball) Update(w *sim.World) {
	if b.Fall(w).Landed {
		b.Vel.Y = -2 * fix.One
	}
}

func Example() {
	genre := platformer.Genre().With(sim.Define("ball", Ball{}, sim.Traits{Size: fix.V(8, 8)}))
	stage, err := simtest.Level{Text: "..o\nP..\n###", Objects: map[rune]simtest.Object{'o': {Class: "ball"}}}.Load(genre)
	if err != nil {
		log.Fatal(err)
	}
	w := stage.NewWorld(1, nil)
	ball := w.Listed()[1]
	for !ball.Grounded {
		w.Step(sim.Input{})
	}
	fmt.Println("tick", w.Tick(), "feet", ball.Feet().Y, "speed", ball.Vel.Y)
	// Output: tick 11 feet 32 speed -2
}

func TestShortCutChangesNothing(t *testing.T) {
	game := simtest.Level{Text: "P"}.Stage(t, platformer.Genre()).Game
	random := rand.New(rand.NewPCG(1, 1))
	// Half of the numbers are whole, so that edges often meet exactly.
	number := func(low, high fix.Num) fix.Num {
		return (low + fix.Num(random.IntN(int(high-low)))) &^ (fix.Num(random.IntN(2)) * (fix.One - 1))
	}
	taken := 0
	for seed := range uint64(60) {
		stage, err := course.Jumble(seed).LoadIn(game)
		if err != nil {
			t.Fatal(err)
		}
		w, size := stage.NewWorld(seed, nil), stage.Rooms[0].Bounds.Size()
		for range 3000 {
			var b physics.Body
			b.Pos, b.Size = fix.Vec{X: number(0, size.X), Y: number(0, size.Y)}, fix.V(4+random.IntN(20), 4+random.IntN(28))
			if !physics.Clear(w, b.Box()) {
				continue
			}
			if ground, found := physics.GroundBelow(w, b.Box(), fix.Int(12)); found && random.IntN(2) == 0 {
				b.Pos.Y, b.Grounded = ground-b.Size.Y, true
			}
			b.Vel = fix.Vec{X: number(fix.Int(-9), fix.Int(9)), Y: number(fix.Int(-9), fix.Int(9)) * fix.Num(random.IntN(2))}
			quick, slow := b, b
			slow.Vel.Y = min(slow.Vel.Y+physics.Gravity, physics.MaxFall)
			if quick.Fall(w) != slow.MoveAnywhere(w, physics.MoveOptions{}) || quick != slow {
				t.Fatalf("jumble %d: from %+v\na fall gives %+v\nand the long way %+v", seed, b, quick, slow)
			}
			quick, slow = b, b
			if contacts, moved := quick.MoveAmongSquares(w, physics.MoveOptions{}); moved {
				if taken++; contacts != slow.MoveAnywhere(w, physics.MoveOptions{}) || quick != slow {
					t.Fatalf("jumble %d: from %+v\nthe short cut gives %+v\nand the long way  %+v", seed, b, quick, slow)
				}
			}
		}
	}
	if taken < 10000 {
		t.Errorf("the short cut was taken only %d times", taken)
	}
}

func TestOverlapsFindsWhatTryingEveryPairDoes(t *testing.T) {
	w := simtest.Level{Text: "P"}.Stage(t, platformer.Genre()).NewWorld(1, nil)
	random := rand.New(rand.NewPCG(2, 2))
	var actors []*sim.Actor
	for i := range 250 {
		a := w.Spawn("walker", fix.V(random.IntN(400)-200, random.IntN(400)-200))
		a.Size = fix.V(1+random.IntN(32+i%10/9*200), 1+random.IntN(32))
		actors = append(actors, a)
	}
	var overlaps physics.Overlaps
	overlaps.Reset(w)
	for _, a := range actors {
		overlaps.Add(a)
	}
	paired := map[[2]*sim.Actor]int{}
	for a, b := range overlaps.Pairs() {
		paired[[2]*sim.Actor{a, b}]++
		paired[[2]*sim.Actor{b, a}]++
	}
	for _, a := range actors {
		touched := map[*sim.Actor]int{}
		for b := range overlaps.Touching(a.Box()) {
			touched[b]++
		}
		for _, b := range actors {
			want := 0
			if a.Box().Overlaps(b.Box()) {
				want = 1
			}
			if touched[b] != want || a != b && paired[[2]*sim.Actor{a, b}] != want {
				t.Fatalf("%v and %v: touched %d times and paired %d, want %d", a.Box(), b.Box(), touched[b], paired[[2]*sim.Actor{a, b}], want)
			}
		}
	}
}

func TestManyPlatformsCarryAsFewDo(t *testing.T) {
	rideWith := func(others int) (path []fix.Vec) {
		p := simtest.Level{
			Text:    strings.Repeat(strings.Repeat(".", 40)+"\n", 12) + "P\nL\n.\n.\n" + strings.Repeat("o", others),
			Objects: map[rune]simtest.Object{'L': {Class: "lift", Width: 200, Height: 8, Properties: map[string]string{"dx": "20", "dy": "-9", "speed": "3"}}, 'o': {Class: "lift"}},
		}.Start(t, platformer.Genre())
		p.EachTick = func() { path = append(path, p.World.Player().Pos) }
		p.Run("wait*50 right*40 jump*5 wait*300")
		return path
	}
	if few, many := rideWith(1), rideWith(30); len(few) != 395 || fmt.Sprint(few) != fmt.Sprint(many) {
		t.Errorf("the paths differ, or end early: %d and %d ticks", len(few), len(many))
	}
}

func TestFlySlidesAlongWalls(t *testing.T) {
	w := simtest.Level{Text: "P.#\n--#\n..#"}.Stage(t, platformer.Genre()).NewWorld(1, nil)
	stoppedX, stoppedY := physics.Fly(w, w.Player(), fix.V(100, 100))
	if corner := w.Player().Box().Max; !stoppedX || !stoppedY || corner != fix.V(32, 48) {
		t.Errorf("stopped %v and %v, with its corner at %v", stoppedX, stoppedY, corner)
	}
}
