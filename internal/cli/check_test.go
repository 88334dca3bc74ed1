package cli

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/games"
	"github.com/tickcade/tickcade/internal/sketch"
	"github.com/tickcade/tickcade/sim"
)

// lists requires that check --json printed these problems and no others. Each is "severity file: part of the rest".
func (o outcome) lists(want ...string) {
	o.t.Helper()
	got := jsonLines[problemLine](o.t, o.stdout)
	for _, wanted := range want {
		head, rest, _ := strings.Cut(wanted, ": ")
		at := slices.IndexFunc(got, func(p problemLine) bool {
			return head == p.Severity+" "+p.File && strings.Contains(fmt.Sprintf("%d: %s: %s", p.Line, p.Place, p.Message), rest)
		})
		if at < 0 {
			o.t.Errorf("not found: %s", wanted)
			continue
		}
		got = slices.Delete(got, at, at+1)
	}
	for _, extra := range got {
		o.t.Errorf("not expected: %+v", extra)
	}
}

type lantern struct{ sim.Actor }

func (*lantern) Update(*sim.World) {}

func TestCheckFindsEveryProblemInOneRun(t *testing.T) {
	inSketch(t, nil)
	sketch.Files{"replays/old.replay": ""}.Write(t, "game")
	invoke(t, "run game --inputs right*200 --record game/replays/meadow.replay").exits(0)
	sketch.Files{
		"game.toml": `title = "Broken 😀"
			levels = ["meadow", "cellar", "bare", "cut", "dark", "attic"]
			colour = "red"
			[hero]
			hearts = "three"
			[layers]
			Gruond = "solid"
			[screens]
			logo = "logo.png"
			backdrop = "tiles/tiles.tsx"
			game-over = "skull"
			speech = "wni"
			ending = "ตอน"`,
		"tiles/tiles.tsx": strings.Replace(sketch.Tileset(`<tile id="8" class="soild"/>`), `"gem"/>`, `"gem">`+sketch.Properties("value=lots")+"</tile>", 1),
		"levels/meadow.tmx": sketch.Map(meadowRows+" oooooooooo", sketch.Properties("music=them", "time-limt=20", "gem-score=many", "title=ขา", "greyscale=perhaps"),
			sketch.Object(10, "wlaker", 3, 2), sketch.Object(11, "pulley", 5, 0), sketch.Object(12, "message", 6, 0, "text=Hi ก"),
			sketch.Object(13, "barrel", 7, 2, "evry=3", "most=few")),
		"levels/cellar.tmx":          sketch.Map("*..G oooo ####", sketch.Object(9, "hero", 1, 2)),
		"levels/bare.tmx":            sketch.Map("... ###"),
		"levels/cut.tmx":             sketch.Map(cellarRows)[:200],
		"levels/dark.tmx":            strings.Replace(sketch.Map(cellarRows), "tiles.tsx", "dark.tsx", 1),
		"levels/spare.tmx":           sketch.Map(cellarRows),
		"sprites/walker.sprite.toml": dotSprite + "[animations.wlak]\nframes = [\"a\"]\n",
		"sprites/gem.sprite.toml":    "[frames]\na = \"z\"\n",
		"sprites/unused.aseprite":    "not one",
		"sounds/jump.sound.toml":     "tones = [",
		"music/waltz.music.toml":     "tempo = = 3",
	}.Write(t, "game")
	program := kitProgram()
	program.Genres[0] = program.Genres[0].With(sim.Define("lantern", lantern{}, sim.Traits{Sounds: []string{"flicker"}, Effects: []string{"smoke"}}))
	invokeIn(t, program, "check game --json").exits(exitNo).lists(
		`warning game/game.toml: 1: : "title": the font cannot draw "😀" (U+1F600)`,
		`error game/game.toml: there is no map "attic"`,
		`warning game/game.toml: levels/spare.tmx is not in "levels"`,
		`error game/game.toml: 3: : unknown key "colour"`,
		`error game/game.toml: 5: : "hearts" is text`,
		`error game/game.toml: 9: : "logo": logo.png: no such file`,
		`error game/game.toml: 10: : "backdrop"`,
		`error game/game.toml: there is no sprite "skull"`,
		`error game/game.toml: there is no sound "wni"; did you mean "win"?`,
		`warning game/game.toml: "ending": the font cannot draw "ตอน"`,
		`warning game/tiles/tiles.tsx: did you mean "solid"?`,
		`error game/tiles/tiles.tsx: "value" is "lots"`,
		`error game/levels/meadow.tmx: there is no tune "them"; did you mean "theme"?`,
		`warning game/levels/meadow.tmx: did you mean "time-limit"?`,
		`error game/levels/meadow.tmx: "gem-score" is "many"`,
		`error game/levels/meadow.tmx: perhaps`,
		`warning game/levels/meadow.tmx: "title": the font cannot draw`,
		`warning game/levels/meadow.tmx: object 10 (wlaker): unknown class "wlaker", so it does nothing; did you mean "walker"?`,
		`error game/levels/meadow.tmx: object 11 (pulley): no partner`,
		`warning game/levels/meadow.tmx: object 12 (message): property "text": the font cannot draw "ก"`,
		`warning game/levels/meadow.tmx: did you mean "every"?`,
		`error game/levels/meadow.tmx: property "most" is "few"`,
		`error game/levels/cellar.tmx: inside a wall`,
		`error game/levels/bare.tmx: no start`,
		`warning game/levels/bare.tmx: no goal`,
		`error game/levels/cut.tmx: `,
		`error game/levels/dark.tmx: dark.tsx`,
		`warning game/sprites/walker.sprite.toml: its picture is 2 by 1 units, but the body of the actor "walker" is 12 by 14`,
		`warning game/sprites/walker.sprite.toml: there is no animation "walk", so "wlak" shows in its place; add it, or rename "wlak"`,
		`error game/sprites/gem.sprite.toml: `,
		`error game/sprites/unused.aseprite: `,
		`error game/sprites: actor "lantern": there is no sprite "lantern"; add sprites/lantern.sprite.toml`,
		`error game/sprites: there is no sprite "smoke"`,
		`error game/sounds: there is no sound "flicker"`,
		`error game/sounds/jump.sound.toml: not valid TOML`,
		`error game/music/waltz.music.toml: not valid TOML`,
		`warning game/replays/old.replay: not a replay`,
	)
}

func TestCheckPassesWithWarningsAlone(t *testing.T) {
	inSketch(t, sketch.Files{"replays/notes.txt": ""})
	invoke(t, "run game --inputs right*200 --record game/replays/meadow.replay").exits(0)
	invoke(t, "check game").exits(0, "no problems")
	invoke(t, "check game --json").exits(0).lists()
	sketch.Files{
		"game.toml":           "[layers]\nGruond = \"solid\"\n",
		"levels/meadow.tmx":   sketch.Map(strings.Replace(meadowRows, "*", "#", 1)),
		"replays/gone.replay": "tickcade-replay 1\nlevel gone\nend\n",
	}.Write(t, "game")
	invoke(t, "check game").exits(0, "warning: game/game.toml:2: no map", "0 errors, 3 warnings")
	invoke(t, "check game --json").exits(0).lists(
		`warning game/game.toml: did you mean "Ground"?`,
		`warning game/replays/meadow.replay: the level can still be won, so record it again`,
		`warning game/replays/gone.replay: not one of the game's levels`)
}

func TestCheckTellsABrokenLevelFromAReplayOutOfStep(t *testing.T) {
	inSketch(t, sketch.Files{"replays/notes.txt": "", "levels/meadow.tmx": sketch.Map("P...G\n#####")})
	invoke(t, "run game --inputs right*200 --record game/replays/meadow.replay").exits(0)
	sketch.Files{"levels/meadow.tmx": sketch.Map("P.#.G\n#####")}.Write(t, "game")
	invoke(t, "check game").exits(0, "out of step", "the level is broken", "the wall at 2,0 is in the way")
}

func TestCheckLooksPastSettingsThatDoNotParse(t *testing.T) {
	inSketch(t, sketch.Files{"game.toml": "title =\u00a0\"A\"", "levels/cellar.tmx": "<map", "sounds/a.wav": "RIFF"})
	invoke(t, "check game --json").exits(exitNo).lists("error game/game.toml: no-break space", "error game/levels/cellar.tmx: ", "error game/sounds/a.wav: ")
}

func TestCheckOneFile(t *testing.T) {
	inSketch(t, sketch.Files{
		"levels/cellar.tmx": sketch.Map("... ###"), "loose/a.tmx": sketch.Map("... ooo"),
		"tiles/odd.tsx": sketch.Tileset(`<tile id="8" class="prize">` + sketch.Properties("item=hart") + "</tile>"),
		"a.sprite.toml": dotSprite, "b.sprite.toml": "[frames", "b.sound.toml": "tones = 3", "b.music.toml": "tempo = 0",
		"b.json": `{"frames": [`, "b.replay": "",
	})
	for _, good := range []string{"game.toml --level meadow", "levels/meadow.tmx", "tiles/tiles.tsx", "a.sprite.toml", "loose/a.tmx --layer Ground=solid --start 0,0 --finish 2,0"} {
		invoke(t, "check game/"+good).exits(0, "no problems")
	}
	for _, bad := range []string{"levels/cellar.tmx", "loose/a.tmx", "tiles/odd.tsx", "b.sprite.toml", "b.sound.toml", "b.music.toml", "b.json", "b.replay"} {
		invoke(t, "check game/"+bad).exits(exitNo, "error: game/"+bad)
	}
}

func TestCheckATableInItsGame(t *testing.T) {
	t.Chdir(t.TempDir())
	sketch.Game(sketch.Files{
		"game.toml": "genre = \"arena\"\n", "levels/a.tmx": sketch.Map("... ###"),
		"enemies/imp.toml": "sprite = \"imp\"\n[state.move]\n",
	}).Write(t, "game")
	invoke(t, "check game/enemies/imp.toml --json").exits(exitNo).lists(`error game/enemies/imp.toml: 1: : there is no sprite "imp"`)
	if all := invoke(t, "check game").exits(exitNo, "levels/a.tmx"); strings.Count(all.stdout, `no sprite "imp"`) != 1 {
		t.Errorf("the missing sprite is not listed once:\n%s", all.stdout)
	}
}

func TestCheckATableThatIsInNoGame(t *testing.T) {
	t.Chdir(t.TempDir())
	sketch.Files{"good.toml": "sprite = \"walker\"\n[state.move]\n", "bad.toml": "sprite = \"walker\"\nlief = 2\n[state.move]\n"}.Write(t, ".")
	invoke(t, "check good.toml").exits(0, "no problems")
	invoke(t, "check bad.toml --json").exits(exitNo).lists(`error bad.toml: 2: : unknown key "lief"`)
}

func TestBuiltInGamesHaveNoProblems(t *testing.T) {
	for _, folder := range games.Folders() {
		invoke(t, "check --json", folder.Label).lists()
	}
}

func TestCheckExplainsAPictureThatWasMeantAsASprite(t *testing.T) {
	inSketch(t, sketch.Files{"sprites/Hero.png": "", "sprites/crab.png": "", "sprites/scraps.png": "", "enemies/crab.toml": "[state.sit]\n"})
	said := invoke(t, "check game").exits(exitDone, `add hero.sprite.toml beside it, with the line image = "Hero.png"`, "add crab.sprite.toml beside it")
	if strings.Contains(said.stdout, "scraps") {
		t.Errorf("a picture that no sprite is named after is none of its business:\n%s", said.stdout)
	}
}
