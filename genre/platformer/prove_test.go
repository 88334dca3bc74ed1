package platformer_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/platformer"
	"github.com/tickcade/tickcade/internal/course"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/tiled"
)

// budget is about what five seconds allow, in a measure that is the same on every machine.
const budget = 1_500_000

func verdictOf(t *testing.T, stage *sim.Stage, options prove.Options) prove.Result {
	t.Helper()
	if options.Nodes == 0 {
		options.Nodes = budget
	}
	result, err := prove.Level(t.Context(), stage, options)
	if err != nil {
		t.Fatal(err)
	}
	t.Logf("%s in %d ticks, %d nodes, %v", result.Verdict, result.Ticks, result.Nodes, result.Elapsed)
	if result.Verdict == prove.Beatable {
		if w, err := result.Replay.Verify(stage); err != nil || w.Outcome() != sim.Won {
			t.Errorf("the replay does not win: %v", err)
		}
	}
	return result
}

func mirror(m *tiled.Map) {
	width := float64(m.Width * m.TileWidth)
	for _, leaf := range m.Leaves() {
		for row := range slices.Chunk(leaf.Cells, m.Width) {
			slices.Reverse(row)
			for i, gid := range row {
				if gid != 0 {
					row[i] ^= tiled.FlipHorizontal
				}
			}
		}
		for _, o := range leaf.Objects {
			o.X = width - o.X - o.Width
			for i, p := range o.Properties {
				if p.Name == "dx" {
					o.Properties[i].Value = strings.TrimPrefix("-"+p.Value, "--")
				}
			}
			if o.Class == "walker" {
				o.Properties = append(o.Properties, tiled.Property{Name: "direction", Value: "right"})
			}
		}
	}
}

func TestLevelsWithKnownVerdicts(t *testing.T) {
	corpus := os.Getenv("TICKCADE_CORPUS")
	if corpus == "" {
		t.Skip("TICKCADE_CORPUS is not set")
	}
	folder, err := content.DiskFolder(filepath.Join(corpus, "levels"))
	if err != nil {
		t.Fatal(err)
	}
	list, err := folder.Read("VERDICTS.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for row := range slices.Chunk(strings.Fields(string(list.Data))[2:], 2) {
		for _, mirrored := range []bool{false, true} {
			t.Run(fmt.Sprint(row[0], " mirrored=", mirrored), func(t *testing.T) {
				m, err := folder.LoadMap(row[0])
				if err != nil {
					t.Fatal(err)
				}
				if mirrored {
					mirror(m)
				}
				level, err := game().RoomOf(row[0], m)
				if err != nil {
					t.Fatal(err)
				}
				stage, err := game().StageOf([]*content.Room{level})
				if err != nil {
					t.Fatal(err)
				}
				equal(t, "the verdict", verdictOf(t, stage, prove.Options{}).Verdict, prove.Verdict(row[1]))
			})
		}
	}
}

// spring, key and door are actors that the kit knows nothing about.
type (
	spring struct{ sim.Actor }
	key    struct{ sim.Actor }
	door   struct{ physics.Platform }
	lever  struct {
		sim.Actor
		Gate  sim.Ref `tiled:"gate"`
		pulls int32
	}
)

func (*spring) Update(*sim.World) {}
func (*key) Update(*sim.World)    {}
func (*door) Update(*sim.World)   {}

func (*spring) Touch(_ *sim.World, hero *platformer.Hero) { hero.Launch(7 * fix.One) }

func (k *key) Touch(w *sim.World, _ *platformer.Hero) {
	for a := range w.Actors() {
		if sim.As[door](w, a) != nil {
			w.Remove(a)
		}
	}
	w.Remove(&k.Actor)
}

func (l *lever) Update(w *sim.World) {
	if gate := w.Get(l.Gate); l.pulls > 0 {
		gate.Pos.Y = gate.Pos.Y.Toward(fix.Int(-200), fix.One)
	}
}

func (l *lever) Touch(w *sim.World, _ *platformer.Hero) {
	if w.Pressed(sim.Up) {
		l.pulls = 1
	}
}

func genreWithStrangers() sim.Genre {
	small := sim.Traits{Size: fix.V(12, 8), Sprite: sim.NoSprite}
	return genre.With(
		sim.Define("spring", spring{}, small), sim.Define("key", key{}, small), sim.Define("lever", lever{}, small),
		sim.Define("door", door{physics.Platform{Solid: true}}, sim.Traits{Zone: true, Phase: sim.PhasePlatform, Sprite: sim.NoSprite}),
	)
}

func sky(rows int) string { return strings.Repeat(".\n", rows) }

func rows(count int, row string) string { return strings.Repeat(row+"\n", count) }

func run(length int, letter string) string { return strings.Repeat(letter, length) }

func TestVerdicts(t *testing.T) {
	cast := objects{
		's': object("spring"), 'k': object("key"), 'D': rectangle("door", 16, 16*8), 'v': object("lever", "gate=@D"),
		'w': object("walker", "careful=true"), 'm': object("mushroom", "speed=0"), 'd': object("diamond"), 'p': object("plane"),
		'A': rectangle("lift", 32, 8, "dx=14", "speed=0.75"), 'C': rectangle("lift", 32, 8, "dx=-14", "speed=1"),
		'E': rectangle("lift", 32, 8, "dy=-14"), 'F': rectangle("lift", 32, 8, "dx=-40", "speed=0.25"),
		'I': rectangle("lift", 32, 8, "dx=16", "dy=-12", "speed=2"), 'J': rectangle("lift", 32, 8, "dx=3"),
		'K': rectangle("lift", 48, 8, "dx=-20", "speed=1.25"), 'N': rectangle("lift", 48, 8, "dx=16", "speed=1.25"),
		'Q': rectangle("pulley", 48, 8, "partner=@R", "rise=12"), 'R': rectangle("pulley", 48, 8, "rise=12"),
	}
	wall := func(height int, things string) string {
		return sky(7) + run(19, ".") + "G\n" + rows(height-1, run(16, ".")+"####") + things + run(16-len(things), ".") + "####\n" + run(20, "#")
	}
	gap := func(width int, fill, bed string) string {
		return sky(8) + "P" + run(10+width, ".") + "G\n" + run(10, "#") + run(width, fill) + "##\n" + run(10, "#") + run(width, bed) + "##"
	}
	for _, c := range []struct {
		name    string
		want    prove.Verdict
		options prove.Options
		text    string
	}{
		{"the highest wall", prove.Beatable, prove.Options{}, wall(5, "P")},
		{"a wall one tile higher", prove.Unbeatable, prove.Options{}, wall(6, "P")},
		{"that wall with a walker", prove.Unbeatable, prove.Options{}, wall(6, "P....w")},
		{"the widest gap", prove.Beatable, prove.Options{}, gap(10, ".", ".")},
		{"a gap two tiles wider", prove.Unbeatable, prove.Options{}, gap(12, ".", ".")},
		{"a lake of lava", prove.Unbeatable, prove.Options{}, gap(14, "~", "#")},
		{"a bed of spikes", prove.Beatable, prove.Options{}, gap(24, "^", "#")},
		{"that bed unhurt", prove.Unknown, prove.Options{Goal: prove.NoDamage, Nodes: 50_000}, gap(24, "^", "#")},
		{"a lift that goes nowhere useful", prove.Unbeatable, prove.Options{}, wall(9, "P.J")},
		{"a wall and a plane", prove.Unbeatable, prove.Options{}, wall(9, "P.....p")},
		{"a wall and a useless custom", prove.Unknown, prove.Options{Nodes: 50_000}, wall(9, "P.k")},
		{"a spring", prove.Beatable, prove.Options{}, wall(11, "P.....s")},
		{"a key far from its door", prove.Beatable, prove.Options{},
			run(70, ".") + "D\n" + sky(2) + "k\n---\n" + sky(2) + run(60, ".") + "P..............G\n" + run(76, "#")},
		{"a lever that wants a press", prove.Beatable, prove.Options{},
			run(25, ".") + "D\n" + sky(6) + "..v...........P..............G\n" + run(30, "#")},
		{"a bounce on a walker", prove.Beatable, prove.Options{},
			sky(8) + "P" + run(18, ".") + "w" + run(9, ".") + "G\n" + run(10, "#") + run(8, ".") + "^^^" + run(7, ".") + "##\n" + run(18, ".") + "###"},
		{"bricks to break with a mushroom", prove.Beatable, prove.Options{}, `
			..............................
			..............................
			...........................G..
			########################BB####
			..............................
			...M..........................
			..............................
			.....................#######..
			....................P.........
			##############################`},
		{"those bricks with no mushroom", prove.Unbeatable, prove.Options{}, sky(2) + "....G\n##BB#\n.....\n.....\n.P...\n#####"},
		{"a drop through ledges", prove.Beatable, prove.Options{}, "...\n.P.\n---\n...\n---\n...\n..G\n###"},
		{"two lifts to change between", prove.Beatable, prove.Options{},
			sky(8) + "P" + run(44, ".") + "G\n######A" + run(31, ".") + "C...####\n" + sky(2)},
		{"two lifts that meet only every fourth lap", prove.Beatable, prove.Options{Nodes: 50_000},
			sky(8) + "P" + run(53, ".") + "G\n#########" + run(21, ".") + "K...N" + run(18, ".") + "###\n" + sky(2)},
		{"a ferry and then an elevator", prove.Beatable, prove.Options{},
			sky(3) + run(29, ".") + "G\n" + rows(14, run(27, ".")+"###") + "P" + run(26, ".") + "###\n#####A" + run(18, ".") + "E..###\n" + sky(2)},
		{"a slow ferry that starts far away", prove.Beatable, prove.Options{},
			sky(8) + "P" + run(48, ".") + "G\n#####" + run(40, ".") + "F.###\n" + sky(2)},
		{"a diagonal lift", prove.Beatable, prove.Options{},
			sky(3) + run(27, ".") + "G\n" + run(25, ".") + "###\n" + sky(10) + "P\n####.I\n" + sky(2)},
		{"a pulley to wind up", prove.Beatable, prove.Options{},
			sky(8) + run(15, ".") + "G\n" + rows(7, run(14, ".")+"##") + "P" + run(13, ".") + "##\n####.Q....R...##\n" + sky(9)},
		{"every gem", prove.Beatable, prove.Options{Goal: "gems"}, `
			*.....................*.......
			---........?.........---......
			..............................
			.....---......................
			..............P.....*.........
			#########..##########H###.....
			*....................H.......G
			##############################`},
		{"a gem out of reach", prove.Unbeatable, prove.Options{Goal: "gems"}, ".*.\n" + sky(7) + "P*G\n###"},
		{"a diamond the other way", prove.Beatable, prove.Options{Goal: "diamond"}, sky(3) + "d" + run(50, ".") + "PG\n" + run(53, "#")},
		{"a diamond walled in", prove.Unbeatable, prove.Options{Goal: "diamond"}, "###...\n#d#.PG\n######"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			level{Text: c.text, Objects: cast}.BothWays(t, genreWithStrangers(), func(t *testing.T, p *play) {
				equal(t, "the verdict", verdictOf(t, p.World.Stage, c.options).Verdict, c.want)
			})
		})
	}
}

// refutes reports whether a goal at a place, as small as can be, is said to be out of reach.
func refutes(t *testing.T, stage *sim.Stage, goal fix.Vec) bool {
	t.Helper()
	level := *stage.Rooms[0].Room
	level.Objects = append(slices.Clone(level.Objects), content.Object{ID: 999, Class: "goal", Box: fix.BoxAt(goal, fix.Vec{X: 1, Y: 1})})
	stage, err := stage.Game.StageOf([]*content.Room{&level})
	if err != nil {
		t.Fatal(err)
	}
	return stage.Rules.(prove.Refuter).Refute(prove.Request{Goal: prove.Finish, Start: stage.NewWorld(0, nil)}).Reason != ""
}

// TestUnbeatableIsNeverWrong puts the goal wherever random play has got to.
func TestUnbeatableIsNeverWrong(t *testing.T) {
	refuted := 0
	eachJumble(t, func(seed uint64, l level) error {
		stage := stageOf(t, l)
		for _, goal := range furthestPlaces(stage, seed) {
			if refutes(t, stage, goal) {
				return fmt.Errorf("the hero touched %v, which is said to be out of reach", goal)
			}
		}
		if refutes(t, stage, fix.V(8, 8)) || refutes(t, stage, fix.Vec{X: stage.Rooms[0].Bounds.Max.X - fix.One, Y: fix.One}) {
			refuted++
		}
		return nil
	})
	if refuted < int(*jumbles)/20 {
		t.Errorf("a top corner was out of reach in only %d levels, so this test shows little", refuted)
	}
}

// furthestPlaces plays random inputs from wherever is new, and returns the body's furthest point in eight directions.
func furthestPlaces(stage *sim.Stage, seed uint64) (places [8]fix.Vec) {
	ways := [8][2]fix.Num{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}
	w := stage.NewWorld(seed, nil)
	for i := range places {
		places[i] = w.Player().Centre()
	}
	starts, seen := []sim.Snapshot{w.Save(nil)}, map[[2]int]bool{}
	for try := range uint64(40) {
		w.Restore(starts[len(starts)-1-int(try*7919)%min(len(starts), 12)])
		for input := range course.MashAll(seed<<8|try, 120).Inputs() {
			if w.Step(input); w.Outcome() != sim.Playing {
				break
			}
			box := w.Player().Box()
			for i, way := range ways {
				corner := box.Centre().Add(fix.Vec{X: way[0] * (box.Size().X/2 - 1), Y: way[1] * (box.Size().Y/2 - 1)})
				if gain := corner.Sub(places[i]); way[0]*gain.X+way[1]*gain.Y > 0 {
					places[i] = corner
				}
			}
			if cell := [2]int{content.CellOf(box.Min.X), content.CellOf(box.Max.Y)}; !seen[cell] && w.Player().Grounded {
				seen[cell], starts = true, append(starts, w.Save(nil))
			}
		}
	}
	return places
}

func TestAMazeOfGemsIsToured(t *testing.T) {
	corpus := os.Getenv("TICKCADE_CORPUS")
	if corpus == "" {
		t.Skip("TICKCADE_CORPUS is not set")
	}
	for _, maze := range []string{"gems-maze-120", "gems-maze-300"} {
		folder, err := content.DiskFolder(filepath.Join(corpus, "hard", maze))
		if err != nil {
			t.Fatal(err)
		}
		game, err := sim.Open(folder, content.MapFlags{}, genre)
		if err != nil {
			t.Fatal(err)
		}
		stage, err := game.Stage("")
		if err != nil {
			t.Fatal(err)
		}
		equal(t, maze, verdictOf(t, stage, prove.Options{Goal: "gems", Nodes: 400_000}).Verdict, prove.Beatable)
	}
}
