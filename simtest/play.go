package simtest

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
)

// Play is a world under test. When the test fails, it logs the level with the path that the player took.
type Play struct {
	World *sim.World
	// EachTick, if set, is called after every tick.
	EachTick func()

	t        testing.TB
	rows     [][]rune
	mirrored bool
	path     []fix.Vec
	sounds   []string
}

// Start starts the level.
func (l Level) Start(t testing.TB, genre sim.Genre) *Play {
	t.Helper()
	p := Start(t, l.Stage(t, genre), l.Seed)
	p.rows, p.mirrored = l.rows(), l.Mirrored
	return p
}

// BothWays runs a test on the level as it is written and on its mirror image.
func (l Level) BothWays(t *testing.T, genre sim.Genre, test func(t *testing.T, p *Play)) {
	t.Helper()
	for _, name := range []string{"as written", "mirrored"} {
		t.Run(name, func(t *testing.T) { test(t, l.Start(t, genre)) })
		l.Mirrored = !l.Mirrored
	}
}

// Start starts any stage.
func Start(t testing.TB, stage *sim.Stage, seed uint64) *Play {
	p := &Play{World: stage.NewWorld(seed, nil), t: t}
	t.Cleanup(func() {
		if t.Failed() {
			t.Log("\n" + p.String())
		}
	})
	return p
}

// Run plays a script, such as "right*30 right+jump*20". It stops early on the tick that the level is won or lost.
func (p *Play) Run(script string) *Play {
	p.t.Helper()
	if p.mirrored {
		script = otherSide.Replace(script)
	}
	for input := range parse(p.t, script).Inputs() {
		if p.World.Outcome() != sim.Playing {
			break
		}
		p.World.Step(input)
		if player := p.World.Player(); player != nil {
			p.path = append(p.path, player.Centre())
		}
		for _, event := range p.World.Events() {
			if event.Kind == sim.EventSound {
				p.sounds = append(p.sounds, event.Name)
			}
		}
		if p.EachTick != nil {
			p.EachTick()
		}
	}
	return p
}

// Until plays a script again and again until done is true. The test fails if that takes more than a minute of play.
func (p *Play) Until(script string, done func() bool) *Play {
	p.t.Helper()
	for start := p.World.Tick(); !done(); p.Run(script) {
		if p.World.Tick()-start > 60*sim.TicksPerSecond || p.World.Outcome() != sim.Playing {
			p.t.Fatalf("still waiting at tick %d, with the level %v", p.World.Tick(), p.World.Outcome())
		}
	}
	return p
}

func parse(t testing.TB, script string) replay.Script {
	t.Helper()
	parsed, err := replay.ParseScript(script)
	if err != nil {
		t.Fatal(err)
	}
	return parsed
}

// Forward returns the plain count 1, or -1 in a mirrored level: the direction that is written as right.
func (p *Play) Forward() fix.Num {
	if p.mirrored {
		return -1
	}
	return 1
}

// Heard returns how many times a sound has been played.
func (p *Play) Heard(sound string) (times int) {
	for _, name := range p.sounds {
		if name == sound {
			times++
		}
	}
	return times
}

// All returns the actors of type T that are awake, in order of ID.
func All[T any](p *Play) (all []*T) {
	actors := slices.Collect(p.World.Actors())
	slices.SortFunc(actors, func(a, b *sim.Actor) int { return a.Ref().ID() - b.Ref().ID() })
	for _, a := range actors {
		if whole := sim.As[T](p.World, a); whole != nil {
			all = append(all, whole)
		}
	}
	return all
}

// First returns the first of All. The test fails if there is none.
func First[T any](p *Play) *T {
	p.t.Helper()
	all := All[T](p)
	if len(all) == 0 {
		p.t.Fatalf("no %T is awake at tick %d", *new(T), p.World.Tick())
	}
	return all[0]
}

// EndsOnMark fails the test unless the middle of the player is in a cell that the level's text marks with x.
func (p *Play) EndsOnMark() {
	p.t.Helper()
	if player := p.World.Player(); player == nil || letterAt(p.rows, player.Centre()) == nil || *letterAt(p.rows, player.Centre()) != 'x' {
		p.t.Errorf("the player did not end on an x")
	}
}

func letterAt(rows [][]rune, at fix.Vec) *rune {
	col, row := content.CellOf(at.X), content.CellOf(at.Y)
	if row < 0 || row >= len(rows) || col < 0 || col >= len(rows[row]) {
		return nil
	}
	return &rows[row][col]
}

// String returns the level with the player's path as "o" and their last place as "@", then how things stand.
func (p *Play) String() string {
	rows := make([][]rune, len(p.rows))
	for i, row := range p.rows {
		rows[i] = slices.Clone(row)
	}
	for i, at := range p.path {
		if letter := letterAt(rows, at); letter != nil && i == len(p.path)-1 {
			*letter = '@'
		} else if letter != nil && *letter == '.' {
			*letter = 'o'
		}
	}
	var text strings.Builder
	for _, row := range rows {
		fmt.Fprintln(&text, string(row))
	}
	fmt.Fprintf(&text, "tick %d, %v", p.World.Tick(), p.World.Outcome())
	if player := p.World.Player(); player != nil {
		fmt.Fprintf(&text, "; the player is at %v with speed %v, in state %s", player.Pos, player.Vel, p.World.State(player))
	}
	return text.String()
}
