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
	rows     map[string][][]rune // by room
	mirrored bool
	path     []footprint
	sounds   []string
}

type footprint struct {
	room *sim.Room
	at   fix.Vec
}

// Start starts the level.
func (l Level) Start(t testing.TB, genre sim.Genre) *Play {
	t.Helper()
	p := Start(t, l.Stage(t, genre), l.Seed)
	p.rows, p.mirrored = map[string][][]rune{}, l.Mirrored
	for name, room := range l.allRooms() {
		p.rows[name] = room.rows()
	}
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
	for input := range parse(p.t, p.World.Stage, script).Inputs() {
		if p.World.Outcome() != sim.Playing {
			break
		}
		if p.World.Step(input); p.World.Fault() != nil {
			p.t.Fatal(p.World.Fault())
		}
		if player := p.World.Player(); player != nil {
			p.path = append(p.path, footprint{p.World.Room, player.Centre()})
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

func parse(t testing.TB, stage *sim.Stage, script string) replay.Script {
	t.Helper()
	parsed, err := replay.ParseScript(script, stage.Game.Actions)
	if err != nil {
		t.Fatal(err)
	}
	return parsed
}

// Forward returns 1, or -1 in a mirrored level: the direction that is written as right.
func (p *Play) Forward() fix.Sign {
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
	rows := p.rows[p.World.Room.Name]
	if player := p.World.Player(); player == nil || letterAt(rows, player.Centre()) == nil || *letterAt(rows, player.Centre()) != 'x' {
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

// String returns the room in play with the player's path as "o" and their last place as "@", then how things stand.
func (p *Play) String() string {
	var rows [][]rune
	for _, row := range p.rows[p.World.Room.Name] {
		rows = append(rows, slices.Clone(row))
	}
	for i, step := range p.path {
		switch letter := letterAt(rows, step.at); {
		case letter == nil || step.room != p.World.Room:
		case i == len(p.path)-1:
			*letter = '@'
		case *letter == '.':
			*letter = 'o'
		}
	}
	var text strings.Builder
	for _, row := range rows {
		fmt.Fprintln(&text, string(row))
	}
	fmt.Fprintf(&text, "tick %d in room %q, %v", p.World.Tick(), p.World.Room.Name, p.World.Outcome())
	if player := p.World.Player(); player != nil {
		fmt.Fprintf(&text, "; the player is at %v with speed %v, in state %s", player.Pos, player.Vel, p.World.State(player))
	}
	return text.String()
}
