package simtest_test

import (
	"fmt"
	"log"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/platformer"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/simtest"
)

// Leaky counts in a package variable, which no snapshot holds.
type Leaky struct {
	sim.Actor
	Seen [2]int32
}

var leaked int32

func (l *Leaky) Update(*sim.World) {
	leaked++
	l.Seen[1] = leaked
}

func ExampleCompare() {
	leaked = 0
	genre := platformer.Genre().With(sim.Define("leaky", Leaky{}, sim.Traits{}))
	stage, err := simtest.Level{Text: "Pl\n##", Objects: map[rune]simtest.Object{'l': {Class: "leaky"}}}.Load(genre)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(simtest.Compare(stage, 1, replay.Script{}.Append(sim.Input{}, 5)))
	// Output: played a second time, the run differs at tick 1: actor 2 (leaky) has Seen[1] = 1 in one world and 6 in the other
}

// hoarder keeps state in its world's scratch memory, so that only a restore shows it up.
type hoarder struct{ sim.Actor }

func (h *hoarder) Update(w *sim.World) {
	steps := sim.Scratch[fix.Num](w)
	*steps += fix.One
	h.Pos.Y = *steps
}

func TestCompareCatchesStateThatSurvivesARestore(t *testing.T) {
	genre := platformer.Genre().With(sim.Define("hoarder", hoarder{}, sim.Traits{}))
	stage := simtest.Level{Text: "Ph\n##", Objects: map[rune]simtest.Object{'h': {Class: "hoarder"}}}.Stage(t, genre)
	want := "saved and restored on every tick, the run differs at tick 1: actor 2 (hoarder) has Pos.Y = 1 in one world and 2 in the other"
	if err := simtest.Compare(stage, 1, replay.Script{}.Append(sim.Input{}, 5)); err == nil || err.Error() != want {
		t.Errorf("got %v", err)
	}
}

// spy is a test that notes its failures instead of failing.
type spy struct {
	testing.TB
	failures []string
}

func (s *spy) Errorf(format string, args ...any) {
	s.failures = append(s.failures, fmt.Sprintf(format, args...))
}
func (s *spy) Fatalf(format string, args ...any) { s.Errorf(format, args...) }

func TestFailureShowsThePath(t *testing.T) {
	s := &spy{TB: t}
	p := simtest.Level{Text: "P...#x\n######", Mirrored: true}.Start(s, platformer.Genre())
	p.Run("right*90").EndsOnMark()
	if len(s.failures) != 1 || !strings.HasPrefix(p.String(), "x#@ooP\n######\ntick 90") {
		t.Errorf("failures %q, with\n%v", s.failures, p)
	}
}

func TestGoldenFrames(t *testing.T) {
	path, s := filepath.Join(t.TempDir(), "golden", "start.png"), &spy{TB: t}
	p := simtest.Level{Text: "P...\n####"}.Start(t, platformer.Genre())
	t.Setenv("TICKCADE_UPDATE", "1")
	simtest.Golden(t, p.World, path)
	t.Setenv("TICKCADE_UPDATE", "")
	simtest.Golden(t, p.World, path)
	if simtest.Golden(s, p.Run("right*20").World, path); len(s.failures) == 0 {
		t.Error("a different frame passed")
	}
}
