package content_test

import (
	"fmt"
	"image/color"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/content"
)

func knightFile(t *testing.T) string {
	t.Helper()
	data, err := os.ReadFile("../aseprite/testdata/knight.aseprite")
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestSpriteFromAseprite(t *testing.T) {
	s := expectSprite(t, "knight.ASE", knightFile(t), "walk loops: 0*6@1,2[body -1,-2 2x2] 1*4@1,2[body -1,-2 2x2]\n"+
		"swing holds: 1*4@1,2[body -1,-2 2x2] 2*3@1,2[sword 0,-2 4x1][body -1,-2 2x2] 3*12@2,2 "+
		"2*3@1,2[sword 0,-2 4x1][body -1,-2 2x2] 1*4@1,2[body -1,-2 2x2]")
	if got := s.Frames[2].Image().RGBAAt(1, 0); got != (color.RGBA{255, 255, 255, 255}) {
		t.Errorf("the pixel under the hitbox layer is %v, want white", got)
	}
}

func TestHitboxGroupNamesItsMembers(t *testing.T) {
	// The names keep their lengths, so that the file stays whole.
	renamed := strings.NewReplacer("hidden boxes", "hitbox:Blade", "hitbox:Sword", "plain member").Replace(knightFile(t))
	s, err := spriteFrom("knight.aseprite", renamed)
	if err != nil {
		t.Fatal(err)
	}
	if got := describeSprite(s); !strings.Contains(got, " 2*3@1,2[blade 0,-2 4x1][body") || s.Frames[2].Image().RGBAAt(3, 0).A != 0 {
		t.Errorf("the group is drawn, or gives no hitbox:\n%s", got)
	}
}

// sheetOf is a sheet with a frame of 4 by 4 pixels for each duration.
func sheetOf(meta string, milliseconds ...int) string {
	var frames []string
	for _, duration := range milliseconds {
		frames = append(frames, fmt.Sprintf(`{"frame": {"w": 4, "h": 4}, "duration": %d}`, duration))
	}
	return `{"frames": [` + strings.Join(frames, ",") + `], "meta": {` + meta + `}}`
}

func sliceOf(name string, keys ...string) string {
	return fmt.Sprintf(`{"name": %q, "keys": [%s]}`, name, strings.Join(keys, ","))
}

func withSlices(list ...string) string { return `"slices": [` + strings.Join(list, ",") + `]` }

func TestSpriteFromSheet(t *testing.T) {
	const (
		square  = `{"frame": 0, "bounds": {"x": 1, "y": 0, "w": 2, "h": 2}}`
		pivoted = `{"frame": 0, "bounds": {"x": 1, "y": 1, "w": 1, "h": 1}, "pivot": {"x": 2, "y": 2}}`
		second  = `{"frame": 1, "bounds": {"w": 1, "h": 1}}`
	)
	for _, c := range []struct{ name, text, want string }{
		{"no tags", sheetOf("", 100, 50), "default loops: 0*6@2,4 1*3@2,4"},
		{"rounding does not add up", sheetOf("", 40, 40, 40, 40, 40), "default loops: 0*2@2,4 1*3@2,4 2*2@2,4 3*3@2,4 4*2@2,4"},
		{"frames between ticks are left out", sheetOf("", 5, 95, 5), "default loops: 1*6@2,4"},
		{"a loop is never empty", sheetOf("", 1, 1), "default loops: 1*1@2,4"},
		{"a held frame is kept", sheetOf(`"frameTags": [{"name": "a", "to": 1, "repeat": "1"}]`, 100, 1), "a holds: 0*6@2,4 1*1@2,4"},
		{"a brief hitbox is kept and paid for", sheetOf(withSlices(sliceOf("hit", second, `{"frame": 2}`)), 100, 1, 99),
			"default loops: 0*6@2,4 1*1@2,4[hit -2,-4 1x1] 2*5@2,4"},
		{"directions", sheetOf(`"frameTags": [{"name": "Back", "to": 1, "direction": "reverse"}, {"name": "b", "to": 2, "direction": "pingpong"}]`, 50, 50, 50),
			"back loops: 1*3@2,4 0*3@2,4\nb loops: 0*3@2,4 1*3@2,4 2*3@2,4 1*3@2,4"},
		{"a key lasts until the next", sheetOf(withSlices(sliceOf("Hitbox: Big Jab", second, `{"frame": 3}`)), 50, 50, 50, 50),
			"default loops: 0*3@2,4 1*3@2,4[big-jab -2,-4 1x1] 2*3@2,4[big-jab -2,-4 1x1] 3*3@2,4"},
		{"a pivot", sheetOf(withSlices(sliceOf("body", pivoted)), 50), "default loops: 0*3@3,3[body -2,-2 1x1]"},
		{"an origin slice beats a pivot", sheetOf(withSlices(sliceOf("body", pivoted), sliceOf("Origin", square)), 50), "default loops: 0*3@2,1[body -1,0 1x1]"},
		{"an origin slice's own pivot", sheetOf(withSlices(sliceOf("origin", pivoted)), 50), "default loops: 0*3@3,3"},
		{"a centre slice", sheetOf(withSlices(sliceOf("centre", second)), 50, 50), "default loops: 0*3@2,2 1*3@0,0"},
		{"a hitbox layer", `{"frames": {"s (art) 0": {"frame": {"w": 4, "h": 4}},
			"s (hitbox:jab) 0": {"frame": {"w": 1, "h": 2}, "spriteSourceSize": {"x": 3, "w": 1, "h": 2}, "sourceSize": {"w": 4, "h": 4}}},
			"meta": {"layers": [{"name": "art"}, {"name": "hitbox:jab"}]}}`, "default loops: 0*6@2,4[jab 1,-4 1x2]"},
	} {
		t.Run(c.name, func(t *testing.T) {
			if s := expectSprite(t, "sheet.json", c.text, c.want); s.Centred != (c.name == "a centre slice") {
				t.Errorf("Centred is %v", s.Centred)
			}
		})
	}
}

func TestSpriteFromAsepriteProblems(t *testing.T) {
	for _, c := range [][3]string{
		{"a.ase", "words", "not an Aseprite file"},
		{"a.ase", strings.Replace(knightFile(t), "hitbox:Sword", "hitbox:     ", 1), "layer \"hitbox:     \" does not name its hitbox"},
		{"a.json", sheetOf("", 1), "game/sprites/a.png: no such file"},
		{"sheet.json", sheetOf(`"layers": [{"name": "hitbox:a"}]`, 1), `layer "hitbox:a" was merged`},
		{"sheet.json", sheetOf("", 600001), `tag "default": frame 0 lasts past the limit of 600 seconds`},
		{"sheet.json", sheetOf("", make([]int, 16385)...), "16385 frames are past the limit"},
		{"sheet.json", sheetOf(withSlices(slices.Repeat([]string{"{}"}, 129)...), 1), "129 slices and hitbox layers are past the limit"},
		{"sheet.json", sheetOf(withSlices(sliceOf("a", `{"bounds": {"w": 9000, "h": 1}}`)), 1), `frame 0: hitbox "a" is past the limit`},
		{"sheet.json", sheetOf(withSlices(sliceOf("origin", `{"bounds": {"x": 9000, "w": 1, "h": 1}}`)), 1), "frame 0: the origin is past the limit"},
	} {
		want := "game/sprites/" + c[0] + ": " + c[2]
		if _, err := spriteFrom(c[0], c[1]); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestCorpusSpritesArePlayable(t *testing.T) {
	dir := os.Getenv("TICKCADE_CORPUS")
	if dir == "" {
		t.Skip("TICKCADE_CORPUS is not set")
	}
	folder := content.Folder{FS: os.DirFS(dir), Dir: "."}
	names, _ := fs.Glob(folder.FS, "aseprite/*/*")
	names = slices.DeleteFunc(names, func(name string) bool {
		return !slices.Contains([]string{".ase", ".aseprite", ".json"}, path.Ext(name))
	})
	if len(names) == 0 {
		t.Fatal("the corpus has no sprites")
	}
	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			file, err := folder.Read(name)
			if err != nil {
				t.Fatal(err)
			}
			s, err := content.LoadSprite(file)
			if err != nil {
				t.Fatal(err)
			}
			checkPlayable(t, s)
		})
	}
}
