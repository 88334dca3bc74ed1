package parts_test

import (
	"bytes"
	"fmt"
	"image"
	"os"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/genre/arena"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/alloctest"
	"github.com/tickcade/tickcade/internal/check"
	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/simtest"
)

// hudLevel has two keys, three coins, a lamp and a hat in a row, far below the HUD.
func hudLevel(settings string) level {
	return level{
		Text: strings.Repeat("........................ ", 10) + ".P..k.k.c.c.c.l.h.....*G ######################## " +
			strings.Repeat("........................ ", 2),
		Objects: objects{
			'k': object("key"), 'c': object("item", "gives=coins += 1", "sprite=gem"),
			'l': object("item", "gives=lamp"), 'h': object("item", "gives=hat", "sprite=none"),
		},
		Files: files{"game.toml": settings},
	}
}

// collected returns a world in which all of that has been taken.
func collected(t *testing.T, settings string) *sim.World {
	t.Helper()
	p := hudLevel(settings).Start(t, genre)
	return p.Until("right", func() bool { return p.World.Variable("hat") > 0 }).World
}

// differing returns the bounds of the pixels in which two frames differ.
func differing(a, b *image.RGBA) (bounds image.Rectangle) {
	for y := range a.Rect.Dy() {
		for x := range a.Rect.Dx() {
			if a.RGBAAt(x, y) != b.RGBAAt(x, y) {
				bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return bounds
}

const bareHUD = "[hud]\nhearts = false\ngems = false\nscore = false\nclock = false\nkeys = false\nitems = false\n"

// inkOf returns where one entry draws, with a variable "n" at some value.
func inkOf(t *testing.T, n int, entry string) image.Rectangle {
	t.Helper()
	frame := func(settings string) *image.RGBA {
		return simtest.Frame(t, hudLevel(fmt.Sprintf("[variables]\nn = %d\nfour = 4\n%s", n, settings)).Start(t, genre).World)
	}
	return differing(frame(bareHUD), frame(bareHUD+"[hud.n]\n"+entry))
}

const busyHUD = `
[variables]
air = 7
most-air = 10
boss = 30
race = 754

[hud]
clock = false

[hud.hearts]
as = "bar"
icon = "hud:heart"

[hud.score]
label = "Points"

[hud.coins]
icon = "gem"
digits = 3
at = "top-right"
row = 2

[hud.air]
as = "icons"
icon = "hud:diamond"
max = "most-air"
at = "bottom-left"

[hud.boss]
as = "bar"
label = "Warden"
max = 40
width = 100
colour = "#a05ce0"
at = "bottom"

[hud.race]
as = "time"
at = "top"

[hud.hint]
as = "label"
label = "Find the exit"
if = "lamp and keys >= 2"
at = [150, 60]

[hud.stars]
variable = "coins"
max = 5
at = "bottom-right"
`

func TestHowTheHUDLooks(t *testing.T) {
	simtest.Golden(t, collected(t, ""), "testdata/hud-standard.png")
	simtest.Golden(t, collected(t, busyHUD), "testdata/hud-busy.png")
	floor := hudLevel("genre = \"arena\"\n[hud.lives]\nas = \"number\"\n[hud.coins]\nat = \"bottom\"\nlabel = \"Coins\"\n")
	floor.Objects['c'] = object("item", "gives=coins += 1")
	floor.Text = strings.NewReplacer("G", ".", "*", ".").Replace(floor.Text)
	simtest.Golden(t, floor.Start(t, arena.Genre()).Run("right*120").World, "testdata/hud-arena.png")
}

func TestKeysAndItemsShowWhileTheyAreHeld(t *testing.T) {
	secondRow := func(w *sim.World) int { // how far it reaches
		frame := simtest.Frame(t, w)
		blank := image.NewRGBA(frame.Rect)
		copy(blank.Pix, frame.Pix)
		for y := 18; y < 36; y++ {
			for x := range frame.Rect.Dx() {
				blank.SetRGBA(x, y, frame.RGBAAt(frame.Rect.Dx()-1, y))
			}
		}
		return differing(frame, blank).Max.X
	}
	equal(t, "the reach with nothing taken", secondRow(hudLevel("[variables]\nlamp = 1").Start(t, genre).World), 0)

	w := collected(t, "")
	reach := secondRow(w)
	w.SetVariable("hat", 0)
	equal(t, "the reach without the item that has no picture", secondRow(w), reach)
	for _, spent := range []string{"lamp", "coins", "keys"} {
		w.SetVariable(spent, 0)
		if now := secondRow(w); now >= reach {
			t.Errorf("without %s the row reaches %d, and with it %d", spent, now, reach)
		} else {
			reach = now
		}
	}
	equal(t, "the reach with all spent", reach, 0)

	for _, settings := range []string{"[hud]\ncoins = false\nlamp = false\nkeys = false", "[hud]\nitems = false\n[hud.keys]\nat = \"bottom\""} {
		equal(t, "the reach with "+settings, secondRow(collected(t, settings)), 0)
	}
}

func TestAnEntryGoesWhereItIsPut(t *testing.T) {
	for at, corner := range map[string]image.Point{
		`"top-left"`: {8, 7}, `"top"`: {167, 7}, `"Top Right"`: {326, 7}, `"left"`: {8, 104}, `"center"`: {167, 104},
		`"right"`: {326, 104}, `"bottom-left"`: {8, 202}, `"bottom"`: {167, 202}, `"bottom-right"`: {326, 202},
		"[0, 0]": {0, 0}, "[40, 50]": {40, 50}, "\"top\"\nrow = 3": {167, 39}, "\"bottom\"\nrow = 2": {167, 186},
	} {
		equal(t, "a bar at "+at, inkOf(t, 1, "as = \"bar\"\nmax = 2\nat = "+at), image.Rectangle{corner, corner.Add(image.Pt(50, 7))})
	}
}

func TestARowOfIconsCountsAndGivesWayToANumber(t *testing.T) {
	const icons = "as = \"icons\"\nicon = \"hud:heart\"\n"
	for _, c := range []struct {
		n, width int
		keys     string
	}{
		{0, 0, ""}, {-3, 0, ""}, {1, 9, ""}, {3, 31, ""}, {1, 42, "max = 4"}, {9, 42, `max = "four"`},
		{1000, 35, ""}, {2147483647, 71, ""}, {3, 0, `if = "n > four"`}, {5, 53, `if = "n > four"`},
	} {
		equal(t, fmt.Sprint("the width of ", c), inkOf(t, c.n, icons+c.keys).Dx(), c.width)
	}
}

func TestABarIsEmptyOrFullOnlyWhenItIs(t *testing.T) {
	frame := func(n int) *image.RGBA {
		settings := fmt.Sprintf("[variables]\nn = %d\n[hud.n]\nas = \"bar\"\nmax = 2000000000\nat = \"left\"", n)
		return simtest.Frame(t, hudLevel(settings).Start(t, genre).World)
	}
	empty := frame(0)
	for n, filled := range map[int]int{-5: 0, 1: 1, 1000000000: 24, 1999999999: 47, 2000000000: 48, 2147483647: 48} {
		equal(t, fmt.Sprint("the length at ", n), differing(empty, frame(n)).Dx(), filled)
	}
}

func TestTheHUDChangesNoReplay(t *testing.T) {
	variables, _, _ := strings.Cut(busyHUD, "[hud]")
	plain, busy := hudLevel(variables).Stage(t, genre), hudLevel(busyHUD+"[hud.absent]\n").Stage(t, genre)
	equal(t, "the content hash", busy.ContentHash(), plain.ContentHash())
	recorded, err := replay.Parse("won.replay", search(t, plain, prove.Options{}).Replay.Bytes())
	if err != nil {
		t.Fatal(err)
	}
	if w, err := recorded.Verify(busy); err != nil || w.Outcome() != sim.Won || w.Variable("coins") == 0 {
		t.Errorf("the replay does not win with coins: %v", err)
	}
}

func TestAFrameWithAHUDAllocatesNothing(t *testing.T) {
	for _, settings := range []string{"", busyHUD} {
		w := collected(t, settings)
		renderer, err := gfx.NewRenderer(w.Stage)
		if err != nil {
			t.Fatal(err)
		}
		if alloctest.Allocates(func() { renderer.Draw(w) }) {
			t.Errorf("a frame allocates with the settings %q", settings)
		}
	}
}

// problemsOf returns what check says of game.toml, and of variables anywhere.
func problemsOf(t *testing.T, settings string) string {
	t.Helper()
	fsys, err := hudLevel("").FS(genre)
	if err != nil {
		t.Fatal(err)
	}
	fsys.(fstest.MapFS)["game.toml"].Data = []byte(settings)
	folder := content.Folder{FS: fsys, Dir: "."}
	game, err := sim.Open(folder, content.MapFlags{}, genre)
	var lines []string
	for _, problem := range check.Game(folder, game, err) {
		if problem.File == "game.toml" || strings.Contains(problem.Message, "which nothing") {
			lines = append(lines, problem.Error())
		}
	}
	return strings.Join(lines, "\n")
}

func TestWhatTheHUDShowsCountsAsRead(t *testing.T) {
	unread := regexp.MustCompile(`sets "([a-z-]+)", which nothing reads`)
	for settings, want := range map[string]string{"": "coins lamp hat ", busyHUD: "hat ", "[hud]\nkeys = false\nhat = true": "keys coins lamp "} {
		got := ""
		for _, match := range unread.FindAllStringSubmatch(problemsOf(t, settings), -1) {
			if !strings.Contains(got, match[1]) {
				got += match[1] + " "
			}
		}
		equal(t, "what is unread with "+settings, got, want)
	}
}

func TestSlipsInTheHUDAreExplained(t *testing.T) {
	var many bytes.Buffer
	for i := range 70 {
		fmt.Fprintf(&many, "v%d = true\n", i)
	}
	for settings, want := range map[string]string{
		"hud = 3":                            `1: "hud" is a number; it must be a table`,
		"[[hud]]\nshow = \"coins\"":          `1: "hud" is a list; give each entry a table of its own name`,
		"[hud]\nclock = \"no\"":              `2: "clock" in [hud] must be true, false or a table`,
		"[hud]\nmarks = 0":                   `2: "marks" is a number; it must be true or false`,
		"[hud]\nclock = false\nClock = true": `3: "Clock" is set twice`,
		"[hud]\nclok = false":                `2: "hud.clok" reads "clok", which nothing sets; did you mean "clock"?`,
		"[hud]\n" + many.String():            `66: "v64" is past the limit of 64 entries`,
		"[hud.haerts]":                       `1: "hud.haerts" reads "haerts", which nothing sets; did you mean "hearts"?`,
		"[hud.cions]":                        `1: "hud.cions" reads "cions", which nothing sets; did you mean "coins"?`,
		`[hud."2 up"]`:                       `1: "hud.2 up": `,
		"[hud.items]\nas = \"bar\"":          `2: unknown key "as"`,
		"[hud.score]\nas = \"bar\"":          `2: "score" is shown as a bar, which needs "max"`,
	} {
		if got := problemsOf(t, settings); !strings.Contains(got, "game.toml:"+want) {
			t.Errorf("%s: got %s\nwant %s", settings, got, want)
		}
	}
	for key, want := range map[string]string{
		`lable = "x"`:       `unknown key "lable"; did you mean "label"?`,
		`color = "#ffffff"`: `unknown key "color"; did you mean "colour"?`,
		`colour = "red"`:    `"red" is not a colour; write "#rrggbb"`,
		`as = "icon"`:       `"as" cannot be "icon"; did you mean "icons"?`,
		`as = "icons"`:      `"coins" is shown as icons, which needs "icon"`,
		`as = "label"`:      `"coins" is shown as a label, but has none`,
		`at = "topleft"`:    `"at" cannot be "topleft"; did you mean "top-left"?`,
		`at = [400, 10]`:    `"at" is off the screen, which is 384 by 216 units`,
		`at = [4]`:          `"at" has 1 numbers; it needs 2`,
		`row = 0`:           `"row" is 0; it must be a whole number from 1 to 13`,
		`max = 0`:           `"max" is 0; it must be a whole number from 1`,
		`max = "lmap"`:      `"max" reads "lmap", which nothing sets; did you mean "lamp"?`,
		`variable = "lmap"`: `"variable" reads "lmap", which nothing sets; did you mean "lamp"?`,
		`if = "lmap"`:       `"if" reads "lmap", which nothing sets; did you mean "lamp"?`,
		`if = "a && b"`:     `"if": `,
		`width = 20`:        `"width" does nothing while "coins" is shown as "number"; remove it, or write as = "bar"`,
		`icon = "kye"`:      `"icon": there is no sprite "kye"; did you mean "key"?`,
		`icon = "clock"`:    `"icon": there is no sprite "clock"; did you mean "hud:clock"?`,
		`icon = "hud:hart"`: `"icon": the sprite "hud" has no animation "hart"; did you mean "heart"?`,
		`label = "a\nb"`:    `"label" must be one line`,
	} {
		got := problemsOf(t, "[hud.coins]\n"+key)
		if !strings.Contains(got, "game.toml:2: "+want) || strings.Count(got, "game.toml:") != 1 {
			t.Errorf("%s: got %s\nwant only %s", key, got, want)
		}
	}
}

func TestTheManualsHUDsLoad(t *testing.T) {
	manual, err := os.ReadFile("../../docs/hud.md")
	examples := regexp.MustCompile("(?s)```toml\n(.*?)```").FindAllSubmatch(manual, -1)
	if len(examples) == 0 {
		t.Fatal("there are no examples", err)
	}
	for _, example := range examples {
		if warnings := hudLevel(string(example[1])).Stage(t, genre).Game.Warnings; len(warnings) > 0 {
			t.Error(warnings)
		}
	}
}

func TestPointsFloatUpOnlyInAGameThatShowsItsScore(t *testing.T) {
	for settings, want := range map[string]bool{"": true, "[hud]\nscore = false": false} {
		w := level{Text: strings.Repeat(".... ", 8) + "P..G ####", Files: files{"game.toml": settings}}.Start(t, genre).Run("wait").World
		renderer, err := gfx.NewRenderer(w.Stage)
		if err != nil {
			t.Fatal(err)
		}
		frame := func() []byte {
			renderer.Observe(w)
			renderer.Draw(w)
			return bytes.Clone(renderer.Canvas.Frame(gfx.Stereo{}).Pix)
		}
		calm := frame()
		w.Emit(sim.Event{Kind: sim.EventPoints, At: w.Player().Centre(), Amount: 200})
		equal(t, "a number with the settings "+settings, !bytes.Equal(frame(), calm), want)
	}
}
