package cli

import (
	"os"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/games"
	"github.com/tickcade/tickcade/internal/sketch"
)

func TestHelpAndVersion(t *testing.T) {
	invoke(t, "--help").exits(0, "render", "check")
	invoke(t, "help run").exits(0, "tickcade run <game> [flags]", "--inputs")
	invoke(t, "--version").exits(0, "tickcade ")
}

func TestBadInputGivesOneMessage(t *testing.T) {
	meadow := sketch.Map(meadowRows)
	inSketch(t, sketch.Files{
		"odd/no-image.tmx": strings.Replace(meadow, "tiles.tsx", "lost.tsx", 1),
		"tiles/lost.tsx":   strings.Replace(sketch.Tileset(), "tiles.png", "lost.png", 1),
		"odd/case.tmx":     strings.Replace(meadow, "tiles.tsx", "Tiles.tsx", 1),
		"odd/cut.tmx":      meadow[:len(meadow)/2],
		"odd/empty.tmx":    "",
		"odd/tile.tmx":     strings.Replace(meadow, ">0,", ">999,", 1),
		"odd/no-start.tmx": sketch.Map("... ###", sketch.Object(1, "lamp-post", 1, 0)),
		"odd/cut.replay":   "tickcade-replay 1\ninputs right*3\n",
	})
	for _, c := range []struct{ line, want string }{
		{"run game/odd/no-image.tmx --ticks 1", "lost.png"},
		{"run game/odd/cut.tmx --ticks 1", "game/odd/cut.tmx:"},
		{"run game/odd/empty.tmx --ticks 1", "game/odd/empty.tmx"},
		{"run game/odd/tile.tmx --ticks 1", "999"},
		{"run game/odd/no-start.tmx --ticks 1", "--start COL,ROW"},
		{"run game --inputs rihgt*3", `--inputs: step 1 ("rihgt*3"): unknown button "rihgt"; did you mean "right"?`},
		{"run game --replay game/odd/cut.replay", "cut off"},
		{"run game --replay game/game.toml", "not a replay"},
		{"run game --replay lost.replay", "lost.replay: no such file"},
		{"run game", "--inputs, --replay or --ticks"},
		{"run game --inputs left --replay x", "can't be used together"},
		{"run game --ticks -1", "--ticks is -1"},
		{"run game --ticks 1 --depth 9", "from 0 to 8"},
		{"run game --ticks 1 --stereo red-cyna", "red-cyan"},
		{"run game --ticks 1 --level celar", `did you mean "cellar"?`},
		{"run game --ticks 1 --layer Gruond=solid", `did you mean "Ground"?`},
		{"run game --ticks 1 --layer Ground=soild", `did you mean "solid"?`},
		{"run game --ticks 1 --start 4", "COL,ROW"},
		{"run game --ticks 1 --start -5,3", "cell -5,3 is outside the map"},
		{"run game --ticks 1 --start 1,3", "inside a wall"},
		{"run game --ticks 1 --genre arena", "its genre is platformer"},
		{"run game --ticks 1 --genre arnea", `did you mean "arena"?`},
		{"run game --ticks 1 --shot --json", "a file's name was expected"},
		{"run game --ticks 1 --shot a --gif a", "this one file"},
		{"run game --ticks 1 --shot game", "cannot write"},
		{"run game --ticks 99999999 --record nowhere/a.replay", "nowhere/a.replay: cannot write"},
		{"run game/odd --ticks 1", "not a game"},
		{"run gridlok --ticks 1", `did you mean "gridlock"?`},
		{"run lost.tmx --ticks 1", "lost.tmx: no such file"},
		{"run", "<game>"},
		{"rnu game", `did you mean "run"?`},
		{"render game/odd/cut.tmx -o a.png", "game/odd/cut.tmx:"},
		{"render game/tiles/tiles.tsx -o a.png", "this is a tileset"},
		{"render game/levels/meadow.tmx", "--output"},
		{"check lost", "lost: no such"},
		{"check game/tiles/tiles.png", "not a kind of file"},
	} {
		invoke(t, c.line).refuses(c.want)
	}
	if _, err := os.Stat("GAME"); err != nil { // where letter case matters
		invoke(t, "run game/odd/case.tmx --ticks 1").refuses("letter case")
		invoke(t, "run Game --ticks 1").refuses("letter case")
	}
	if left, _ := os.ReadDir("."); len(left) != 1 {
		t.Errorf("refused commands left files behind: %v", left)
	}
}

func TestWaysToNameAGame(t *testing.T) {
	inSketch(t, sketch.Files{
		"game.toml":        "levels = [\"meadow\", \"cellar\"]\n[hero]\nhearts = 5\n",
		"levels/draft.tmx": sketch.Map(cellarRows),
		"loose/alone.tmx":  sketch.Map(cellarRows),
		"loose/fight.tmx":  sketch.Map("##### #.S.# #####"),
	})
	for _, c := range []struct{ game, level, status string }{
		{"game", "meadow", `"hearts":5`},
		{"game/game.toml", "meadow", `"hearts":5`},
		{"game --level cellar", "cellar", `"hearts":5`},
		{"game/levels/cellar.tmx", "cellar", `"hearts":5`},
		{"game/levels/draft.tmx", "draft", `"hearts":5`},
		{"game/loose/alone.tmx", "alone", `"hearts":3`},
		{"game/loose/fight.tmx --genre arena", "fight", `"lives"`},
	} {
		invoke(t, "run --ticks 1 --json "+c.game).exits(0, `"level":"`+c.level+`"`, c.status)
	}
	t.Chdir("game/levels")
	invoke(t, "run cellar.tmx --ticks 1 --json").exits(0, `"hearts":5`)
}

func TestAGameOnDiskComesBeforeABuiltInOne(t *testing.T) {
	inSketch(t, nil)
	sketch.Files{"notes.txt": ""}.Write(t, "gridlock")
	invoke(t, "run gridlock --ticks 1 --json").exits(0, `"kind":"ship"`)
	sketch.Game(sketch.Files{"levels/mine.tmx": sketch.Map(cellarRows)}).Write(t, "gridlock")
	invoke(t, "run gridlock --ticks 1").exits(0, "mine: ")
}

func TestAGoGameNeedsNoGameArgument(t *testing.T) {
	t.Chdir(t.TempDir())
	own := content.Folder{FS: sketch.Game(sketch.Files{"levels/meadow.tmx": sketch.Map(meadowRows)}).FS(), Dir: ".", Label: "."}
	program := Program{Name: "mine", Genres: games.Genres()[:1], Own: &own, OwnDir: "."}
	invokeIn(t, program, "run --inputs right*200").exits(0, "meadow: won")
	invokeIn(t, program, "check").exits(0, "no problems")
	invokeIn(t, program, "run gridlock --ticks 1").refuses("unexpected argument", `"mine run --help"`)
	if help := invokeIn(t, program, "run --help").exits(0, "mine run [flags]"); strings.Contains(help.stdout, "--genre") {
		t.Errorf("the help offers --genre:\n%s", help.stdout)
	}
	invokeIn(t, Program{Name: "mine", Own: &content.Folder{}}, "check").refuses("Files")
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const settings = "title = \"Café\"\n[hero]\nwalk-speed = 2\n"
	level := sketch.Map(meadowRows, sketch.Properties("title=Pré"))
	windows := func(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") }
	play := func(t *testing.T, dir string, changed sketch.Files) (trace, shot string) {
		t.Chdir(t.TempDir())
		sketch.Game(sketch.Files{"game.toml": settings, "levels/pré vert.tmx": level, "sprites/goal.sprite.toml": dotSprite}).Write(t, dir)
		changed.Write(t, dir)
		trace = invoke(t, "run --inputs right*50 --trace - --shot a.png --record a.replay --level", "pré vert", dir).exits(0).stdout
		sketch.Files{"b.replay": windows(textOf(t, "a.replay"))}.Write(t, ".")
		if again := invoke(t, "run --replay b.replay --trace -", dir).exits(0); again.stdout != trace || again.stderr != "" {
			t.Errorf("a replay saved on Windows plays differently\n%s", again.stderr)
		}
		if checked := invoke(t, "check", dir).exits(0); strings.Contains(checked.stdout, "font") {
			t.Errorf("text was misread:\n%s", checked.stdout)
		}
		return trace, textOf(t, "a.png")
	}
	wantTrace, wantShot := play(t, "game", nil)
	for name, changed := range map[string]sketch.Files{
		"mark and CRLF": {"game.toml": windows(settings), "levels/pré vert.tmx": windows(level), "tiles/tiles.tsx": windows(sketch.Tileset()), "sprites/goal.sprite.toml": windows(dotSprite)},
		"Latin-1":       {"levels/pré vert.tmx": strings.NewReplacer("UTF-8", "ISO-8859-1", "é", "\xe9").Replace(level)},
		"backslashes":   {"levels/pré vert.tmx": strings.Replace(level, "../tiles/", `..\tiles\`, 1)},
		"letter case":   {"levels/pré vert.tmx": strings.Replace(level, `"hero"`, `" Hero"`, 1), "tiles/tiles.tsx": strings.Replace(sketch.Tileset(), "solid", "SOLID", 1), "game.toml": strings.Replace(settings, "walk-speed", "Walk_Speed", 1)},
		"litter":        {"levels/._pré vert.tmx": "\x00\x05", "levels/.DS_Store": "\x00", "levels/pré vert.tmx~": "<", "sprites/Thumbs.db": "\x00"},
	} {
		t.Run(name, func(t *testing.T) {
			if trace, shot := play(t, "Mes jeux, été", changed); trace != wantTrace || shot != wantShot {
				t.Error("the game plays or looks different")
			}
		})
	}
}

// The manual must name every command, and under its heading or among the shared flags, every flag.
func TestTheManualIsComplete(t *testing.T) {
	sections := map[string]string{}
	for section := range strings.SplitSeq(textOf(t, "../../docs/commands.md"), "\n## ") {
		heading, _, _ := strings.Cut(section, "\n")
		sections[strings.Trim(heading, "`\r")] = section
	}
	parser, err := kitProgram().parser()
	if err != nil {
		t.Fatal(err)
	}
	for _, command := range parser.Model.Leaves(true) {
		name, _, _ := strings.Cut(command.Path(), " ")
		if sections[name] == "" {
			t.Errorf("docs/commands.md has no section for %s", name)
		}
		for _, flag := range command.Flags {
			text := sections[name] + sections["Shared flags"]
			if !flag.Hidden && !strings.Contains(text, "`--"+flag.Name+" ") && !strings.Contains(text, "`--"+flag.Name+"`") {
				t.Errorf("docs/commands.md lacks %s --%s", name, flag.Name)
			}
		}
	}
}

func TestAMapsFlagNeedsAGame(t *testing.T) {
	for _, flag := range []string{"--layer a=solid", "--tiles a=solid", "--class a=hero", "--start 1,1", "--finish 1,1", "--genre arena"} {
		invoke(t, "play "+flag).refuses("which game?")
	}
}
