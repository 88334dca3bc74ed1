package behaviour_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/genre/arena"
	"github.com/tickcade/tickcade/genre/platformer"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/sim"
)

func TestWrongTablesAreExplained(t *testing.T) {
	const head = "sprite = 'zapper-x'\n[state.move]\n"
	for _, test := range []struct{ table, want string }{
		{head + `do = [{ verb = "hoem", turn = 2 }]`, `:3: unknown verb "hoem"; did you mean "home"?`},
		{head + `do = [{ verb = "home", tunr = 2 }]`, `:3: unknown key "tunr"; did you mean "turn"?`},
		{head + `do = [{ verb = "home", ease = 0 }]`, `:3: "ease" is 0; it must be a whole number from 1`},
		{head + `do = [{ verb = "drift", speed = nan }]`, `:3: "speed" is nan`},
		{head + `do = [{ verb = "ring", every = 0 }]`, `:3: "every" is 0`},
		{head + `do = ["home"]`, `:3: each item of "do" must be in braces`},
		{head + `do = [{ speed = 1 }]`, `:3: "verb" is missing`},
		{head + "do = [\n{ verb = 'brake' },\n{ verb = 'sound', name = 'baem' },\n]", `:5: there is no sound "baem"; did you mean "beam"?`},
		{head + `do = [{ verb = "ring", sprite = "embr" }]`, `:3: there is no sprite "embr"; did you mean "ember"?`},
		{head + `do = [{ verb = "spawn", kind = "mtie" }]`, `:3: there is no kind of actor "mtie"; did you mean "mite"?`},
		{head + `do = [{ verb = "spawn", kind = "ship" }]`, `:3: there is no kind of actor "ship"`},
		{head + `do = [{ verb = "spawn", kind = " " }]`, `:3: "kind" is empty`},
		{head + `do = [{ verb = "spawn" }]`, `:3: "kind" is missing`},
		{head + `on = [{ when = "timr", go = "move" }]`, `:3: unknown condition "timr"; did you mean "timer"?`},
		{head + `on = [{ when = "timer", ticks = [9, 3], go = "move" }]`, `:3: "ticks" runs from 9 down to 3`},
		{head + `on = [{ when = "hit" }]`, `:3: "go" is missing`},
		{head + `on = [{ when = "hit", go = [] }]`, `:3: "go" is empty`},
		{head + "on = [{ when = 'hit', go = 'fier' }]\n[state.fire]", `:3: state "move" goes to "fier", which does not exist; did you mean "fire"?`},
		{head + "\n[state.fire]", `:4: nothing reaches state "fire"`},
		{head + `animation = "mvoe"`, `:3: sprite "zapper-x" has no animation "mvoe"; did you mean "move"?`},
		{"sprite = 'zapper-x'\n[state.zap]\non = [{ when = 'animation-ends', go = 'zap' }]", `:3: state "zap" waits for its animation`},
		{"start = 'mov'\n" + head, `:1: it starts in state "mov"`},
		{"lfie = 3\n" + head, `:1: unknown key "lfie"; did you mean "life"?`},
		{"sprite = 'zaper-x'\n[state.move]", `:1: there is no sprite "zaper-x"`},
		{"sprite = 'mite'", `: the table has 0 states`},
		{head + "do = [" + strings.Repeat("{ verb = 'aim' },", 65) + "]", `:3: "do" is past the limit of 64`},
		{head + "do = [{ verb = ", `:3: this is not valid TOML`},
	} {
		_, err := levelWith(room, test.table).Load(arena.Genre())
		if err == nil || !strings.HasPrefix(err.Error(), "enemies/foe.toml"+test.want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("%s\ngot  %v\nwant one line that starts enemies/foe.toml%s", test.table, err, test.want)
		}
	}
}

func TestNoTableReplacesWhatTheRulesNeed(t *testing.T) {
	for _, name := range []string{"ship", "shot", "bullet"} {
		level := levelWith(room, "sprite = ''\n[state.idle]")
		level.Files["enemies/"+name+".toml"] = "[state.idle]"
		if _, err := level.Load(arena.Genre()); err == nil || !strings.Contains(err.Error(), "rename the file") {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestContentHashFollowsMeaningNotLayout(t *testing.T) {
	hash := func(table string) uint64 { return levelWith(room, table).Stage(t, arena.Genre()).ContentHash() }
	plain := hash("sprite = 'mite'\nlife = 2\n[state.chase]\n")
	if hash("\ufeff# Café.\r\nsprite = \"mite\"\r\n\r\nlife   = 2\r\n[state.chase]\r\n") != plain {
		t.Error("a byte-order mark, CRLF or a comment changed the hash")
	}
	if hash("sprite = 'mite'\nlife = 3\n[state.chase]\n") == plain {
		t.Error("more life left the hash as it was")
	}
}

func TestBuiltInTablesLoadWithoutWarnings(t *testing.T) {
	files := fstest.MapFS{"game.toml": {}, "levels/a.tmx": {}}
	game, err := sim.Open(content.Folder{FS: files, Dir: "."}, content.MapFlags{}, arena.Genre())
	if err != nil || len(game.Warnings) > 0 {
		t.Fatal(err, game.Warnings)
	}
}

// FuzzTable plays whatever loads, in both genres.
func FuzzTable(f *testing.F) {
	// The genres' own art takes too long to load for each try.
	art := &fstest.MapFile{Data: []byte(`
		palette.k = "#000000"
		frames.dot = "kk"
		animations.walk.frames = ["dot"]
		animations.heading.frames = ["dot", "dot"]
		animations.fire.steps = [{ frame = "dot", ticks = 5 }, { frame = "dot", ticks = 5, hitboxes = { beam = [0, 0, 99, 4] } }]`)}
	genres := []sim.Genre{arena.Genre(), platformer.Genre()}
	for i := range genres {
		genres[i].Assets = fstest.MapFS{"assets/sprites/walker.sprite.toml": art, "assets/sprites/bullet.sprite.toml": art}
	}
	f.Add("sprite = 'walker'\nboss = true\n[state.fire]\non = [{ when = 'animation-ends', go = 'fire' }]")
	f.Add(inManual(f, "```toml\n", "```"))
	f.Add(everyWord)
	f.Fuzz(func(t *testing.T, table string) {
		for _, genre := range genres {
			stage, err := levelWith(room, table).Load(genre)
			if err != nil {
				if !strings.HasPrefix(err.Error(), "enemies/foe.toml") {
					t.Fatalf("the error does not name the file: %v", err)
				}
				continue
			}
			w := stage.NewWorld(1, nil)
			for range 60 {
				w.Step(sim.Input{Buttons: sim.Right | sim.Fire})
			}
			renderer, err := gfx.NewRenderer(stage)
			if err != nil {
				t.Fatal(err)
			}
			renderer.Draw(w)
		}
	})
}
