package cli

import (
	"encoding/json"
	"image"
	_ "image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/games"
	"github.com/tickcade/tickcade/internal/sketch"
)

const (
	meadowRows = `
		..........
		..........
		.P..*...G.
		##########`
	cellarRows = `
		.......
		.P...G.
		#######`
	walledRows = `
		###########
		#....#....#
		#.P..#..G.#
		###########`
	dotSprite = "[palette]\nk = \"#102030\"\nr = \"#ff0000\"\n[frames]\na = \"kk\"\nb = \"\"\"\nrrr\nr.r\n\"\"\"\n"
)

// inSketch moves the test into a new folder that holds a game of two levels, "game".
func inSketch(t *testing.T, more sketch.Files) {
	t.Helper()
	t.Chdir(t.TempDir())
	sketch.Game(sketch.Files{
		"game.toml":         "title = \"Sketch\"\nlevels = [\"meadow\", \"cellar\"]\n",
		"levels/meadow.tmx": sketch.Map(meadowRows),
		"levels/cellar.tmx": sketch.Map(cellarRows),
	}).Write(t, "game")
	more.Write(t, "game")
}

// outcome is what a command did.
type outcome struct {
	t              *testing.T
	args           []string
	code           int
	stdout, stderr string
}

func kitProgram() Program {
	return Program{Name: "tickcade", Genres: games.Genres(), BuiltIn: games.Folders()}
}

// invoke runs a command line of the tickcade binary: the words of line, then more as they are.
func invoke(t *testing.T, line string, more ...string) outcome {
	return invokeIn(t, kitProgram(), line, more...)
}

func invokeIn(t *testing.T, program Program, line string, more ...string) outcome {
	var stdout, stderr strings.Builder
	args := append(strings.Fields(line), more...)
	code := program.Run(t.Context(), args, &stdout, &stderr)
	return outcome{t, args, code, stdout.String(), stderr.String()}
}

// exits requires an exit code, and that each of the texts was printed.
func (o outcome) exits(code int, texts ...string) outcome {
	o.t.Helper()
	if o.code != code {
		o.t.Fatalf("%q: exit %d, want %d\n%s%s", o.args, o.code, code, o.stdout, o.stderr)
	}
	for _, text := range texts {
		if !strings.Contains(filepath.ToSlash(o.stdout+o.stderr), filepath.ToSlash(text)) {
			o.t.Errorf("%q: the output lacks %q\n%s%s", o.args, text, o.stdout, o.stderr)
		}
	}
	return o
}

// refuses requires exit 2, with one line on standard error and nothing else.
func (o outcome) refuses(texts ...string) {
	o.t.Helper()
	if o.exits(exitBad, texts...); o.stdout != "" || strings.Count(o.stderr, "\n") != 1 {
		o.t.Errorf("%q: want one line on standard error, got\n%s%s", o.args, o.stdout, o.stderr)
	}
}

func jsonLines[T any](t *testing.T, text string) (values []T) {
	t.Helper()
	for line := range strings.Lines(text) {
		var value T
		if err := json.Unmarshal([]byte(line), &value); err != nil {
			t.Fatalf("%q: %v", line, err)
		}
		values = append(values, value)
	}
	return values
}

func textOf(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func pictureAt(t *testing.T, path string) image.Image {
	t.Helper()
	picture, _, err := image.Decode(strings.NewReader(textOf(t, path)))
	if err != nil {
		t.Fatalf("%s: %v", path, err)
	}
	return picture
}

func corpusPath(t *testing.T, relative string) string {
	t.Helper()
	corpus := os.Getenv("TICKCADE_CORPUS")
	if corpus == "" {
		t.Skip("TICKCADE_CORPUS is not set")
	}
	return filepath.Join(corpus, relative)
}

// foreignMaps were made for other engines.
var foreignMaps = []struct{ file, flags string }{
	{"arcade/arcade/resources/assets/tiled_maps/level_1.json", "--layer Platforms=solid --layer Coins=gem --layer Bombs=spike --start 2,18 --finish 39,18"},
	{"arcade/arcade/resources/assets/tiled_maps/map_with_ladders.json", "--layer Platforms=solid --layer Ladders=ladder --layer Coins=gem --start 1,15 --finish 17,1"},
	{"bevy_ecs_tiled/assets/demo_platformer/demo.tmx", "--layer Terrain=solid --start -5,3 --finish 14,4"},
	{"arcade/arcade/resources/assets/tiled_maps/level_2.json", "--layer Platforms=solid --start 2,18 --finish 24,6"},
}
