package arena_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/arena"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/simtest"
)

func TestGoCodeNamesNoEnemy(t *testing.T) {
	tables, _ := filepath.Glob("assets/enemies/*.toml")
	own, _ := filepath.Glob("*.go")
	runner, _ := filepath.Glob("../../behaviour/*.go")
	if len(tables) < 7 || len(runner) == 0 {
		t.Fatalf("found %d tables and %d files", len(tables), len(runner))
	}
	for _, source := range append(own, runner...) {
		code, err := os.ReadFile(source)
		if err != nil {
			t.Fatal(err)
		}
		for _, table := range tables {
			name, _, _ := strings.Cut(strings.TrimSuffix(filepath.Base(table), ".toml"), "-")
			if !strings.HasSuffix(source, "_test.go") && regexp.MustCompile(`(?i)\b`+name).Match(code) {
				t.Errorf("%s names %q", source, name)
			}
		}
	}
}

func TestFlying(t *testing.T) {
	for script, want := range map[string]fix.Vec{
		"right*10":      fix.V(20, 0),
		"up+left*10":    fix.V(-14, -14),
		"down+run*16":   fix.V(0, 14),
		"left+right*10": {},
		"left*60":       fix.V(-38, 0),   // to the wall
		"down*99":       fix.V(0, 104),   // to the bottom of the view
		"right*200":     fix.V(214, 0),   // to the edge of the map
		"left+up*30":    fix.V(-38, -42), // along the wall
	} {
		p := start(t, cells{{10, 6}: 'P', {7, 6}: '#', {7, 5}: '#', {7, 4}: '#'})
		from := p.World.Player().Pos
		if moved := p.Run(script).World.Player().Pos.Sub(from); fix.V(moved.X.Round(), moved.Y.Round()) != want {
			t.Errorf("%s moved it by %v, %v", script, moved.X, moved.Y)
		}
	}
}

func TestAiming(t *testing.T) {
	for script, want := range map[string]int{
		"fire":                           -90,
		"left+down wait*5 fire":          135,
		"aim:168,10+right wait*2 fire":   -91,
		"aim:368,110+fire":               0,
		"aim:368,110+stick:45+left+fire": 45,
	} {
		shot := find(start(t, cells{{10, 6}: 'P'}).Run(script).World, "shot")
		if got := fix.Num(shot.Vel.Angle()).Round(); got != want {
			t.Errorf("%s shot at %d degrees", script, got)
		}
	}
}

func TestWallsStopShotsAndBricksBreak(t *testing.T) {
	p := start(t, cells{{2, 6}: 'P', {5, 6}: 'B', {8, 6}: 'd', {10, 6}: '#', {13, 6}: 'd'}).Run("stick:0+fire*200")
	if p.World.Score() != 100 || p.World.Grid.At(5, 6) != 0 {
		t.Errorf("score %d", p.World.Score())
	}
}

func TestThreeLivesWithSafeSpellsBetween(t *testing.T) {
	p := start(t, cells{{5, 6}: 'P', {6, 6}: 'm'})
	w := p.Until("right", p.World.Harmed).World
	for _, lives := range [][2]string{{"2", "1"}, {"1", "0"}} {
		if safe := status(p.Run("wait*120").World, "lives"); safe != lives[0] || status(p.Run("wait").World, "lives") != lives[1] {
			t.Fatalf("tick %d: lives went from %s to %s", w.Tick(), safe, status(w, "lives"))
		}
	}
	if w.Outcome() != sim.Lost {
		t.Error(w.Outcome())
	}
}

func TestTiles(t *testing.T) {
	p := start(t, cells{{1, 6}: 'P', {2, 6}: '*', {4, 6}: '^', {8, 6}: '~'})
	if w := p.Run("up*3 right*40").World; w.Score() != 100 || status(w, "lives") != "2" {
		t.Errorf("score %d, lives %s", w.Score(), status(w, "lives"))
	}
	if p.Run("right*30").World.Outcome() != sim.Lost {
		t.Error("lava should lose the level, safe or not")
	}
}

func TestTheClock(t *testing.T) {
	level := screen(cells{{5, 6}: 'P'})
	if left := status(level.Start(t, arena.Genre()).Run("wait").World, "ticks-left"); left != "3599" {
		t.Errorf("a map with no time limit has %s ticks left", left)
	}
	level.Properties = map[string]string{"time-limit": "2.5"}
	w := level.Start(t, arena.Genre()).Run("wait*999").World
	if w.Outcome() != sim.Won || w.Tick() != 150 || status(w, "ticks-left") != "0" {
		t.Errorf("%v on tick %d", w.Outcome(), w.Tick())
	}
}

func TestAnEnemyEntersOnItsTickAfterAWarning(t *testing.T) {
	level := screen(cells{{2, 6}: 'P', {12, 6}: 'm'})
	level.Objects['m'] = simtest.Object{Class: "mine", Properties: map[string]string{"at": "100"}}
	p := level.Start(t, arena.Genre())
	marked := func() bool { return simtest.Frame(t, p.World).RGBAAt(198, 104).R > 200 }
	if p.Run("wait*24"); marked() {
		t.Error("the mark shows too soon")
	}
	if w := p.Run("wait*75").World; !marked() || p.Heard("warning") != 1 || strings.Contains(string(w.AppendTrace(nil)), "mine") {
		t.Error("there should be a warning, and no mine yet")
	}
	if mine := find(p.Run("wait").World, "mine"); mine == nil || mine.Feet() != fix.V(200, 112) {
		t.Errorf("on its tick the mine is %+v", mine)
	}
}

func TestQuickKillsBuildTheMultiplier(t *testing.T) {
	p := start(t, cells{{2, 6}: 'P', {6, 6}: 'd', {8, 6}: 'd', {10, 6}: 'd', {2, 2}: 'd'})
	if w := p.Run("stick:0+fire*60").World; w.Score() != 100+200+300 || status(w, "multiplier") != "3" {
		t.Errorf("score %d", w.Score())
	}
	if w := p.Run("wait*180 stick:-90+fire*30").World; w.Score() != 700 || status(w, "multiplier") != "1" {
		t.Errorf("after a pause, score %d", w.Score())
	}
}

func TestFaultyLevelsAreExplained(t *testing.T) {
	slow := screen(cells{{1, 1}: 'P'})
	slow.Properties = map[string]string{"time-limit": "soon"}
	for want, level := range map[string]simtest.Level{
		"has no start":           screen(cells{{1, 1}: 'd'}),
		"second ship":            screen(cells{{1, 1}: 'P', {3, 3}: 'P'}),
		`"time-limit" is "soon"`: slow,
	} {
		if _, err := level.Load(arena.Genre()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	late := screen(cells{{1, 1}: 'P', {3, 3}: 'd'})
	late.Objects['d'] = simtest.Object{Class: "dummy", Properties: map[string]string{"at": "3600"}}
	if warnings := late.Stage(t, arena.Genre()).Warnings; !strings.Contains(warnings.Error(), "the level ends at tick 3600") {
		t.Errorf("warnings: %v", warnings)
	}
}

// crate is a Go actor that can be shot.
type crate struct{ sim.Actor }

func (*crate) Update(*sim.World) {}

func (c *crate) Hurt(w *sim.World, _ int) (int, bool) { return c.Die(w), true }

func (c *crate) Die(w *sim.World) int {
	w.Remove(&c.Actor)
	return 7
}

func TestGoActorsCanBeTargets(t *testing.T) {
	level := screen(cells{{2, 6}: 'P', {6, 6}: 'c'})
	level.Objects['c'] = simtest.Object{Class: "crate"}
	genre := arena.Genre().With(sim.Define("crate", crate{}, sim.Traits{Size: fix.V(8, 8)}))
	if w := level.Start(t, genre).Run("stick:0+fire*30").World; w.Score() != 7 {
		t.Errorf("score %d", w.Score())
	}
}

func TestALargeMapScrolls(t *testing.T) {
	p := simtest.Level{Text: "P" + strings.Repeat(".", 47)}.Start(t, arena.Genre()).Run("right*400")
	if view := p.World.View(); view.Max.X != fix.Int(768) || view.Centre().Y != fix.Int(8) {
		t.Errorf("the view is %v", view)
	}
}
