package sim_test

import (
	"encoding/json"
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/parts"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/simtest"
)

// bare is the least that a genre can be: it wakes what is in view and updates everything.
type bare struct{}

func (bare) Start(*sim.World, sim.Carry)    {}
func (bare) Status(*sim.World) []sim.Figure { return []sim.Figure{sim.TextFigure("word", `a "b"`)} }
func (bare) Carry(*sim.World) sim.Carry     { return nil }

func (bare) Step(w *sim.World) {
	w.Wake(w.View())
	w.Update(sim.PhaseCast)
}

const spare = 40

func genreOf(kinds ...*sim.Kind) sim.Genre {
	return sim.Genre{
		Defaults: content.Defaults{Genre: "bare", View: image.Pt(64, 64), Roles: parts.Roles()}, Cast: kinds,
		Open: func(*content.Game, []*sim.Kind) (sim.Rulebook, error) {
			return sim.Rulebook{Spare: spare, Rules: func(*sim.Stage) (sim.Rules, error) { return bare{}, nil }}, nil
		},
	}
}

// amoeba splits, dies and eats tiles at random. The gaps between its fields are padding.
type amoeba struct {
	sim.Actor
	Hungry  bool     `tiled:"hungry"`
	Speed   fix.Num  `tiled:"top-speed,0,8"`
	Count   int8     `tiled:"count"`
	Friend  sim.Ref  `tiled:"friend"`
	Motto   sim.Text `tiled:"motto"`
	Flavour flavour  `tiled:"flavour"`
}

type flavour uint8

func (flavour) Choices() []string { return []string{"plain", "sea-salt"} }

func (a *amoeba) Update(w *sim.World) {
	if !a.Hungry {
		return
	}
	w.RemoveTile(w.Random(8), 1, []string{parts.Gem, parts.Brick, parts.Prize}[w.Random(3)])
	switch w.Random(5) {
	case 0, 1:
		if child := sim.As[amoeba](w, w.Spawn("amoeba", a.Feet())); child != nil {
			child.Hungry, child.Friend = true, a.Ref()
		}
	case 2:
		if a.Ref().ID() > 1 {
			w.Remove(&a.Actor)
		}
	}
}

var pond = genreOf(sim.Define("amoeba", amoeba{}, sim.Traits{Size: fix.V(4, 4), Sleeps: true}))

func pondWith(properties map[string]string) simtest.Level {
	return simtest.Level{Text: "a......b\n*B?*B?*B", Objects: map[rune]simtest.Object{
		'a': {Class: "Amoeba ", Properties: properties}, 'b': {Class: "amoeba"},
	}}
}

var hungry = pondWith(map[string]string{"hungry": "true"})

func TestRestoreGoesBackToAnyTick(t *testing.T) {
	stage := hungry.Stage(t, pond)
	w, other := stage.NewWorld(7, nil), stage.NewWorld(99, nil)
	var saves []sim.Snapshot
	var traces []string
	describe := func(w *sim.World) string { return fmt.Sprint(string(w.AppendTrace(nil)), w.Grid.Cells) }
	for range 60 {
		saves, traces = append(saves, w.Save(nil)), append(traces, describe(w))
		w.Step(sim.Input{})
	}
	if slices.Equal(w.Grid.Cells, stage.Rooms[0].Grid.Cells) {
		t.Fatal("no tile was eaten")
	}
	for i := range 200 {
		tick := i * 37 % 59
		for _, w := range []*sim.World{w, other} {
			w.Restore(saves[tick])
			before := describe(w)
			if w.Step(sim.Input{}); before != traces[tick] || describe(w) != traces[tick+1] {
				t.Fatalf("tick %d differs after a restore", tick)
			}
		}
	}
}

func TestFullWorldRefusesAndIDsAreNeverReused(t *testing.T) {
	w := hungry.Stage(t, pond).NewWorld(1, nil)
	gone, most := map[int]bool{}, 0
	for range 300 {
		var before []sim.Ref
		for a := range w.Actors() {
			if before = append(before, a.Ref()); gone[a.Ref().ID()] {
				t.Fatalf("id %d came back", a.Ref().ID())
			}
		}
		most = max(most, len(before))
		w.Step(sim.Input{})
		for _, ref := range before {
			gone[ref.ID()] = w.Get(ref) == nil
		}
	}
	for w.Spawn("amoeba", fix.Vec{}) != nil { //nolint:revive // filling it is the point
	}
	if alive := len(slices.Collect(w.Actors())); most < spare/2 || alive > spare+1 {
		t.Errorf("%d were alive at most and %d at the end, with room for %d", most, alive, spare+1)
	}
}

func TestSnapshotCostsWhatIsAwake(t *testing.T) {
	crowd := pondWith(nil)
	few := len(crowd.Stage(t, pond).NewWorld(1, nil).Save(nil))
	crowd.Text = "a......" + strings.Repeat("b", 1000)
	if many := len(crowd.Stage(t, pond).NewWorld(1, nil).Save(nil)); many > few+1000/32+1 {
		t.Errorf("a snapshot has %d words with one sleeper and %d with 1,000", few, many)
	}
}

func TestHashIgnoresPaddingAndNothingElse(t *testing.T) {
	w := pondWith(nil).Stage(t, pond).NewWorld(1, nil)
	w.Step(sim.Input{})
	clean, want := w.Save(nil), w.Hash()
	actor := *sim.As[amoeba](w, w.Listed()[0])
	padding := 0
	// The actor is at the end of the snapshot, and its own fields are its last six words and a half.
	for bit := (len(clean) - 7) * 32; bit < len(clean)*32; bit += 8 {
		dirty := slices.Clone(clean)
		dirty[bit/32] ^= 1 << (bit % 32)
		w.Restore(dirty)
		same := *sim.As[amoeba](w, w.Listed()[0]) == actor
		if same != (w.Hash() == want) {
			t.Errorf("bit %d: the actor is the same: %v; the hash is the same: %v", bit, same, !same)
		}
		if same {
			padding++
		}
	}
	if padding != 9 {
		t.Errorf("%d bytes were padding, want 9", padding)
	}
}

func TestRandomNumbersAreFixedAndEven(t *testing.T) {
	w := pondWith(nil).Stage(t, pond).NewWorld(0, nil)
	// The top halves of SplitMix64's published first outputs for seed 0.
	for _, want := range []int{0xe220a839 >> 2, 0x6e789e6a >> 2, 0x06c45d18 >> 2} {
		if got := w.Random(1 << 30); got != want {
			t.Errorf("got %#x, want %#x", got, want)
		}
	}
	var counts [3]int
	for range 3000 {
		counts[w.Between(-1, 1)+1]++
	}
	if slices.Min(counts[:]) < 900 {
		t.Errorf("the counts of -1, 0 and 1 are %v", counts)
	}
}

func TestPropertiesSetFields(t *testing.T) {
	p := pondWith(map[string]string{"Top_Speed": " 1.5", "COUNT": "-3", "friend": "@b", "motto": "Divide", "flavour": "Sea Salt"}).Start(t, pond)
	if woken := len(simtest.All[amoeba](p)); woken != 1 {
		t.Errorf("%d are awake at the start, want only the one that is referred to", woken)
	}
	a := simtest.First[amoeba](p.Run("wait"))
	if a.Speed != fix.One*3/2 || a.Count != -3 || p.World.Get(a.Friend).Feet() != fix.V(120, 16) || p.World.Text(a.Motto) != "Divide" || a.Flavour != 1 {
		t.Errorf("got %+v", a)
	}
}

func TestWrongPropertiesAreAllExplained(t *testing.T) {
	_, err := pondWith(map[string]string{
		"top-speed": "9", "count": "1.5", "friend": "77", "hungry": "very", "flavour": "plane", "awake": "2", "moto": "",
	}).Load(pond)
	for _, want := range []string{
		`levels/level.tmx: object 1 (amoeba): property "top-speed" is "9"; it must be a number from 0 to 8`,
		"whole number from -128 to 127", "must refer to an object", `"very"; it must be true or false`, `"2"; it must be true or false`,
		`did you mean "plain"?`, `did you mean "motto"?`,
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q in\n%v", want, err)
		}
	}
}

type holder[T any] struct {
	sim.Actor
	Inner struct{ Values [2]T }
}

func (*holder[T]) Update(*sim.World) {}

type misplaced struct {
	n int32
	sim.Actor
}

func (m *misplaced) Update(*sim.World) { m.n++ }

func TestDefineNamesTheFieldThatCannotBeSaved(t *testing.T) {
	for cure, kind := range map[string]*sim.Kind{
		"Inner.Values[] is of type int, which cannot be saved alike on every machine; use int32": sim.Define("a", holder[int]{}, sim.Traits{}),
		"use int32":          sim.Define("a", holder[int64]{}, sim.Traits{}),
		"use fix.Num":        sim.Define("a", holder[float32]{}, sim.Traits{}),
		"use sim.Text":       sim.Define("a", holder[string]{}, sim.Traits{}),
		"use an array":       sim.Define("a", holder[[]bool]{}, sim.Traits{}),
		"use a sim.Ref":      sim.Define("a", holder[*amoeba]{}, sim.Traits{}),
		"as its first field": sim.Define("a", misplaced{}, sim.Traits{}),
	} {
		if _, err := (simtest.Level{Text: "."}).Load(genreOf(kind)); err == nil || !strings.Contains(err.Error(), cure) {
			t.Errorf("got %v, want %q", err, cure)
		}
	}
}

func TestHitboxesExistOnlyOnTheirSteps(t *testing.T) {
	level := pondWith(nil)
	level.Files = map[string]string{"sprites/amoeba.sprite.toml": `
		palette = { k = "#000000" }
		frames = { dot = "kkkk" }
		animations.rest = { frames = "dot" }
		animations.sting.steps = [{ frame = "dot", ticks = 2 }, { frame = "dot", ticks = 3, hitboxes = { barb = [4, 0, 10, 1] } }]`}
	p := level.Start(t, pond).Run("wait*5")
	w, a := p.World, &simtest.First[amoeba](p).Actor
	a.Play("sting")
	a.FacingLeft = true
	var seen []string
	for range 6 {
		a.Play("sting")
		seen = append(seen, fmt.Sprint(w.Harmful(a), w.Strikes(a, fix.BoxAt(fix.V(-4, 15), fix.V(1, 1))), w.AnimationEnded(a)))
		p.Run("wait")
	}
	want := []string{"false false false", "false false false", "true true false", "true true false", "true true false", "false false true"}
	if !slices.Equal(seen, want) {
		t.Errorf("harmful, striking and ended are\n%q, want\n%q", seen, want)
	}
}

func TestTraceIsExactJSON(t *testing.T) {
	p := pondWith(nil).Start(t, pond).Run("wait")
	simtest.First[amoeba](p).Pos.X = fix.Int(60000) + 1
	p.World.Sound("ping")
	p.World.Sound("ping")
	line := string(p.World.AppendTrace(nil))
	if !json.Valid([]byte(line)) {
		t.Fatal(line)
	}
	for _, want := range []string{`{"tick":1,`, `"outcome":"playing"`, `"x":60000.000244140625,`, `"sounds":["ping"]`, `"status":{"word":"a \"b\""}`, `{"id":2,"kind":"amoeba"`, `"asleep":true`} {
		if !strings.Contains(line, want) {
			t.Errorf("want %s in %s", want, line)
		}
	}
}

func TestOutcomeAndScoreAreFinal(t *testing.T) {
	w := pondWith(nil).Stage(t, pond).NewWorld(1, &sim.Progress{Carry: sim.Carry{"score": sim.MaxScore - 1}})
	w.AddScore(500)
	w.End(sim.Won)
	w.End(sim.Lost)
	w.AddScore(-9)
	if w.Outcome() != sim.Won || w.Score() != sim.MaxScore {
		t.Errorf("got %v with %d", w.Outcome(), w.Score())
	}
}
