package content_test

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/tickcade/tickcade/content"
)

// spriteSheet is a PNG in which a pixel's red is its x and its green is its y.
func spriteSheet(width, height int) *fstest.MapFile {
	img := image.NewNRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			img.SetNRGBA(x, y, color.NRGBA{R: uint8(x), G: uint8(y), A: 255})
		}
	}
	var out bytes.Buffer
	if err := png.Encode(&out, img); err != nil {
		panic(err)
	}
	return &fstest.MapFile{Data: out.Bytes()}
}

var smallSheet, largeSheet = spriteSheet(4, 4), spriteSheet(200, 100)

// spriteFrom loads text as a file in the sprites folder of a game that the user calls "game".
func spriteFrom(name, text string) (*content.Sprite, error) {
	folder := content.Folder{Dir: "home/g", Label: "game", FS: fstest.MapFS{
		"home/g/sprites/" + name:     {Data: []byte(text)},
		"home/g/sprites/sheet.png":   smallSheet,
		"home/g/old art/été.png":     smallSheet,
		"home/g/sprites/large.png":   largeSheet,
		"home/g/sprites/damaged.png": {Data: smallSheet.Data[:50]},
	}}
	file, err := folder.Read("sprites/" + name)
	if err != nil {
		return nil, err
	}
	return content.LoadSprite(file)
}

// describeSprite writes each animation on a line, and each step as frame*ticks@origin with its hitboxes.
func describeSprite(s *content.Sprite) string {
	var lines []string
	for _, a := range s.Animations {
		line := a.Name + map[bool]string{true: " loops:", false: " holds:"}[a.Loop]
		for _, step := range a.Steps {
			line += fmt.Sprintf(" %d*%d@%d,%d", slices.Index(s.Frames, step.Picture), step.Ticks, step.Origin.X, step.Origin.Y)
			for _, h := range step.Hitboxes {
				line += fmt.Sprintf("[%s %v,%v %vx%v]", h.Name, h.Box.Min.X, h.Box.Min.Y, h.Box.Size().X, h.Box.Size().Y)
			}
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

func expectSprite(t *testing.T, name, text, want string) *content.Sprite {
	t.Helper()
	s, err := spriteFrom(name, text)
	if err != nil {
		t.Fatal(err)
	}
	if got := describeSprite(s); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	return s
}

// twoFrames takes nine lines.
const twoFrames = `[palette]
k = "#102030"
"é" = "#ff000080"
[frames]
stand = """
  .ké.
  kkkk
"""
step = "kk"
`

var goodSprites = []struct{ name, text, want string }{
	{"no animations", twoFrames, "default loops: 0*6@2,2 1*6@1,1"},
	{"centred", `anchor = "Centre"` + "\n" + twoFrames, "default loops: 0*6@2,1 1*6@1,0"},
	{"an origin", "origin = [-1, 5]\n" + twoFrames, "default loops: 0*6@-1,5 1*6@-1,5"},
	{"the short form", twoFrames + `
[animations.Walk_Fast]
frames = ["step", "stand"]
ticks = [2, 3]
[animations.die]
frames = ["stand", "stand"]
ticks = 9
loop = false`, "walk-fast loops: 1*2@1,1 0*3@2,2\ndie holds: 0*9@2,2 0*9@2,2"},
	{"the long form", twoFrames + `
[animations.fire]
ticks = 4
steps = [{ frame = "step" }, { frame = "stand", ticks = 15, hitboxes = { Beam = [-400, 1, 816, 4], tip = [0, 0, 1, 1] } }]`,
		"fire loops: 1*4@1,1 0*15@2,2[beam -402,-1 816x4][tip -2,-2 1x1]"},
	{"a whole image", `image = '..\old art\été.png'`, "default loops: 0*6@2,4"},
	{"cut frames come first", "image = \"sheet.png\"\nsize = [4, 2]\n" + twoFrames + "[animations.a]\nframes = [1, \"stand\"]", "a loops: 1*6@2,2 2*6@2,2"},
	{"a byte-order mark and CRLF", "\uFEFF" + strings.ReplaceAll(twoFrames, "\n", "\r\n"), "default loops: 0*6@2,2 1*6@1,1"},
}

func TestSpriteTOML(t *testing.T) {
	for _, c := range goodSprites {
		t.Run(c.name, func(t *testing.T) { expectSprite(t, "a.sprite.toml", c.text, c.want) })
	}
}

func TestSpritePixels(t *testing.T) {
	s, err := spriteFrom("Big Boss.v2.Sprite.TOML", "image = \"sheet.png\"\nsize = [2, 2]\n"+twoFrames+"[particles]\nspeed = 1.5")
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		frame, x int
		want     color.RGBA
	}{
		{1, 0, color.RGBA{2, 0, 0, 255}},
		{2, 1, color.RGBA{1, 2, 0, 255}},
		{4, 0, color.RGBA{}},
		{4, 1, color.RGBA{0x10, 0x20, 0x30, 255}},
		{4, 2, color.RGBA{0x80, 0, 0, 0x80}},
	} {
		if got := s.Frames[c.frame].Image().RGBAAt(c.x, 0); got != c.want {
			t.Errorf("pixel %d of frame %d is %v, want %v", c.x, c.frame, got, c.want)
		}
	}
	if s.Name != "big-boss.v2" || s.Particles.Count != 1 || s.Particles.Speed.String() != "1.5" {
		t.Errorf("got name %q and particles %+v", s.Name, s.Particles)
	}
}

func manyKeys(format string, count int) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format, i)
	}
	return text.String()
}

func TestSpriteTOMLProblems(t *testing.T) {
	const walk = twoFrames + "[animations.walk]\n" // the next line is 11
	edit := func(from, to string) string { return strings.Replace(twoFrames, from, to, 1) }
	for _, c := range []struct {
		text string
		line int
		want string
	}{
		{"", 0, "no pictures"},
		{"version = 2", 1, "update Tickcade"},
		{"\n[frames", 2, "not valid TOML"},
		{"a = " + strings.Repeat("[", 1<<20), 1, "not valid TOML"},
		{"ancor = 1\n" + twoFrames, 1, `did you mean "anchor"?`},
		{"anchor = 'fet'\n" + twoFrames, 1, `did you mean "feet"?`},
		{"origin = [1]\n" + twoFrames, 1, "it needs 2"},
		{"size = [1, 1]\n" + twoFrames, 1, `add an "image"`},
		{"image = 3", 1, "must be text"},
		{"image = 'gone.png'\n[animations.a]\nframes = [7]", 1, "game/sprites/gone.png: no such file"},
		{"image = 'Sheet.png'", 1, "letter case"},
		{"image = 'a.sprite.toml'", 1, "not a PNG"},
		{"image = 'damaged.png'", 1, "damaged"},
		{"image = 'sheet.png'\nsize = [3, 4]", 2, "not a whole number of 3 by 4 frames"},
		{"image = 'sheet.png'\nsize = [8, 8]", 2, "is 4 by 4 pixels"},
		{"image = 'sheet.png'\nsize = [0, 4]", 2, "from 1 to 8192"},
		{"image = 'large.png'\nsize = [1, 1]", 2, "limit of 16384"},
		{"image = 'sheet.png'\n[animations.a]\nframes = [1]", 3, "no frame 1; use a number from 0 to 0"},
		{"image = 'sheet.png'\n[animations.a]\nframes = ['0']", 3, "without quotes"},
		{"frames = [0, 1]", 1, "must be a table"},
		{edit("#102030", "#123"), 2, `"#123" is not a colour`},
		{edit(`"#102030"`, "7"), 2, "must be text"},
		{edit("[frames]", "kk = '#000000'\n[frames]"), 4, "one visible character"},
		{edit("[frames]", "'.' = '#000000'\n[frames]"), 4, "always clear"},
		{edit("kkkk", "kkk"), 7, `row 2 of frame "stand" has 3 letters and the first has 4`},
		{edit("kkkk", "kKkk"), 7, `uses "K", which is not in the [palette]; did you mean "k"?`},
		{edit(".ké.", "kk kk"), 6, `write "." for a clear pixel`},
		{edit(`"kk"`, `"kk\nkz"`), 9, `row 2 of frame "step" uses "z"`},
		{edit(`"kk"`, `""`), 9, "is empty"},
		{edit(`"kk"`, `["kk"]`), 9, "must be text"},
		{edit(`"kk"`, `"`+strings.Repeat("k", 8193)+`"`), 9, "limit of 8192"},
		{"image = 'large.png'\nsize = [2, 1]\n[frames]\n" + manyKeys("f%d = '.'\n", 6400), 6388, "limit of 16384 frames"},
		{twoFrames + "[animations]\nwalk = ['step']", 11, "write [animations.walk]"},
		{walk, 10, "is empty"},
		{walk + "frames = [\n'step',\n'stnad']", 13, `no frame "stnad"; did you mean "stand"?`},
		{walk + "frames = [{ frame = 'step' }]", 11, `put hitboxes in "steps"`},
		{walk + "frames = [0.5]", 11, "whole number"},
		{walk + "frames = ['step']\nticks = 0", 12, "from 1 to 36000"},
		{walk + "frames = ['step']\nticks = [1, 2]", 12, "2 numbers for 1 steps"},
		{walk + "frames = ['step']\nlop = false", 12, `did you mean "loop"?`},
		{walk + "frames = ['step']\nsteps = [{ frame = 'step' }]", 12, "keep one"},
		{walk + "frames = ['step']\n[animations.Walk]\nframes = ['step']", 12, "rename one"},
		{walk + "frames = [" + strings.Repeat("9,", 16385) + "]", 10, "limit of 16384 steps"},
		{walk + "steps = ['step']", 11, `use "frames"`},
		{walk + "steps = [{ ticks = 1 }]", 11, `"frame" is missing`},
		{walk + "steps = [{ frame = 'step', hitbox = {} }]", 11, `did you mean "hitboxes"?`},
		{walk + "steps = [{ frame = 'step', hitboxes = { a = [0, 0, 0, 1] } }]", 11, "[x, y, width, height]"},
		{walk + "steps = [{ frame = 'step', hitboxes = { a = [0, 0, 1] } }]", 11, "it needs 4"},
		{walk + "[[animations.walk.steps]]\nframe = 'step'\n" + manyKeys("hitboxes.h%d = [0, 0, 1, 1]\n", 129), 13, "limit of 128 hitboxes"},
		{twoFrames + "[particles]\ncount = 0", 11, "from 1 to 256"},
	} {
		_, err := spriteFrom("a.sprite.toml", c.text)
		var problems content.Problems
		problems.Add(err)
		if len(problems) != 1 || problems[0].File != "game/sprites/a.sprite.toml" || problems[0].Line != c.line || !strings.Contains(problems[0].Message, c.want) {
			t.Errorf("got %.400v\nwant only one problem, at line %d, that says %q", err, c.line, c.want)
		}
	}
}

func TestSpriteTOMLReportsEveryProblem(t *testing.T) {
	_, err := spriteFrom("a.sprite.toml", "anchor = 1\n[frames]\na = 'x'\n[animations.a]\nframes = ['b']")
	if problems, _ := errors.AsType[content.Problems](err); len(problems) != 3 {
		t.Errorf("got %v, want three problems", err)
	}
}

func FuzzSpriteTOML(f *testing.F) {
	for _, c := range goodSprites {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		s, err := spriteFrom("a.sprite.toml", text)
		if err == nil {
			checkPlayable(t, s)
		} else if !strings.HasPrefix(err.Error(), "game/sprites/a.sprite.toml") {
			t.Errorf("the error does not name the file: %v", err)
		}
	})
}

// checkPlayable checks what the simulation and the renderer rely on.
func checkPlayable(t *testing.T, s *content.Sprite) {
	t.Helper()
	if len(s.Animations) == 0 || slices.Contains(s.Frames, nil) {
		t.Fatal("the sprite lacks an animation or a picture")
	}
	for _, a := range s.Animations {
		ticks := 0
		for i, step := range a.Steps {
			if step.Picture == nil || step.Picture.Size().X < 1 || step.Ticks < 1 {
				t.Fatalf("step %d of %q is %+v", i, a.Name, step)
			}
			for _, hitbox := range step.Hitboxes {
				if size := hitbox.Box.Size(); size.X <= 0 || size.Y <= 0 {
					t.Fatalf("step %d of %q has the hitbox %+v", i, a.Name, hitbox)
				}
			}
			ticks += step.Ticks
		}
		if ticks == 0 || ticks != a.Ticks || s.Find(content.KeyOf(a.Name)) != a {
			t.Fatalf("animation %q is %+v", a.Name, a)
		}
	}
}
