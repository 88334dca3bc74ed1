package gallery

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
)

const vesperDir = "../../games/vesper"

var openVesper = sync.OnceValues(func() (*sim.Game, error) {
	return sim.Open(content.Folder{FS: os.DirFS(vesperDir), Dir: ".", Label: "vesper"}, content.MapFlags{}, Genre())
})

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func vesperNight(number int) *sim.Stage { return must(must(openVesper()).Stage(fmt.Sprint(number))) }

// openFiles opens a game made of pairs of a file's name and its text.
func openFiles(genre sim.Genre, pairs ...string) (*sim.Game, error) {
	folder := fstest.MapFS{"game.toml": {}}
	for pair := range slices.Chunk(pairs, 2) {
		folder[pair[0]] = &fstest.MapFile{Data: []byte(pair[1])}
	}
	return sim.Open(content.Folder{FS: folder, Dir: ".", Label: "mine"}, content.MapFlags{}, genre)
}

func vesperFile(name string) string { return string(must(os.ReadFile(vesperDir + "/" + name))) }

// nightOf returns a long night with Vesper's guns, and only the given ones of its creatures.
func nightOf(creatures string) *sim.Stage {
	return must(must(openFiles(Genre(), "guns.toml", vesperFile("guns.toml"), "creatures.toml", vesperFile("creatures.toml"),
		"nights.toml", "[[night]]\nmoon-speed = 1\ncreatures = { "+creatures+" }")).Stage(""))
}

// trace is a line of a trace. The tests watch a world through it, as a user's script would.
type trace struct {
	Tick, Score int
	Outcome     string
	Sounds      []string
	Status      status
	Actors      []traced
}

type status struct {
	Night, Life, Parts, Loaded, Reserve int
	Gun                                 string
}

type traced struct {
	ID, Z, Life        int
	Kind, State        string
	X, Y, W, H, VX, VY float64
	Harmful            bool
}

func (a traced) middle() (x, y float64) { return a.X + a.W/2, a.Y + a.H/2 }

func (a traced) overlaps(b traced) bool {
	return a.X < b.X+b.W && b.X < a.X+a.W && a.Y < b.Y+b.H && b.Y < a.Y+a.H
}

func (t trace) heard(sound string) bool { return slices.Contains(t.Sounds, sound) }

func (t trace) find(kind string) (traced, bool) {
	for _, a := range t.Actors {
		if a.Kind == kind {
			return a, true
		}
	}
	return traced{}, false
}

// session is a world being played by a test.
type session struct {
	*testing.T
	world *sim.World
}

func begin(t *testing.T, stage *sim.Stage, seed uint64, carry sim.Carry) session {
	return session{t, stage.NewWorld(seed, &sim.Progress{Carry: carry})}
}

func (s session) look() (line trace) {
	s.Helper()
	if err := json.Unmarshal(s.world.AppendTrace(nil), &line); err != nil {
		s.Fatal(err)
	}
	return line
}

func (s session) play(script string, args ...any) trace {
	for input := range must(replay.ParseScript(fmt.Sprintf(script, args...), s.world.Stage.Game.Actions)).Inputs() {
		s.world.Step(input)
	}
	return s.look()
}

func (s session) wait() trace {
	s.world.Step(sim.Input{})
	return s.look()
}

// await waits, for at least a tick, until there is an actor of a kind.
func (s session) await(kind string) traced {
	s.Helper()
	for range 3000 {
		s.world.Step(sim.Input{})
		for a := range s.world.Actors() {
			if s.world.Kind(a).Name == kind {
				found, _ := s.look().find(kind)
				return found
			}
		}
	}
	s.Fatalf("no %s came", kind)
	return traced{}
}

// shoot fires for one tick at a place that is across from the middle of an actor.
func (s session) shoot(a traced, across float64) trace {
	x, y := a.middle()
	return s.play("aim:%f,%f+fire", x+across, y)
}
