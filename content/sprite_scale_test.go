package content_test

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/sketch"
)

func TestScale(t *testing.T) {
	s := expectSprite(t, "a.sprite.toml", `image = "large.png"
		size = [100, 100]
		scale = 0.125
		animations.hit.steps = [{ frame = 1, hitboxes = { blade = [50, 20, 40, 4] } }]`, "hit loops: 1*6@6,13[blade 0,-10 5x0.5]")
	if size := s.Frames[0].Size(); size != image.Pt(13, 13) {
		t.Errorf("a frame is %v", size)
	}
	if got := s.Frames[0].Resampled(image.Pt(100, 100)).Image().RGBAAt(41, 3); got.R != 41 || got.G != 3 {
		t.Errorf("at its own size, the picture has lost its detail: %v", got)
	}
	expectSprite(t, "a.sprite.toml", "scale = 3\n"+twoFrames, "default loops: 0*6@6,6 1*6@3,3")
	if _, err := spriteFrom("a.sprite.toml", "scale = 0\n"+twoFrames); !strings.Contains(fmt.Sprint(err), `:1: "scale" is 0; it must be from`) {
		t.Error(err)
	}
}

func TestAFaultyFrameOfAScaledSpriteIsReported(t *testing.T) {
	if _, err := spriteFrom("a.sprite.toml", "scale = 2\nframes.a = 'k'"); !strings.Contains(fmt.Sprint(err), `:2: row 1 of frame "a" uses "k"`) {
		t.Error(err)
	}
}

func TestScaleOfAnAsepriteFile(t *testing.T) {
	game, _ := openSketch(sketch.Files{"art/k.aseprite": knightFile(t), "sprites/k.sprite.toml": "image = '../art/k.aseprite'\nscale = 2"}, content.MapFlags{})
	s, err := game.Sprite("k")
	if err != nil {
		t.Fatal(err)
	}
	if got, _, _ := strings.Cut(describeSprite(s), "\n"); got != "walk loops: 0*6@2,4[body -2,-4 4x4] 1*4@2,4[body -2,-4 4x4]" {
		t.Error(got)
	}
}

func TestFaultyTagsAreOnlyWarnings(t *testing.T) {
	for _, c := range [][3]string{
		{`{"name": "a"}, {"name": "A", "from": 1, "to": 1}`, "a loops: 0*6", `tag "A": another tag has the same name`},
		{`{"name": "a", "repeat": "65535"}`, "a loops: 0*6", "limit of 16384 steps, so it loops"},
		{`{"name": "a", "from": 5, "to": 6}`, "default loops: 0*6", "were not exported"},
	} {
		s, err := spriteFrom("sheet.json", sheetOf(`"frameTags": [`+c[0]+`]`, 100, 100))
		if err != nil {
			t.Fatal(err)
		}
		if len(s.Animations) != 1 || !strings.HasPrefix(describeSprite(s), c[1]) || len(s.Warnings) != 1 || !strings.Contains(s.Warnings[0].Message, c[2]) {
			t.Errorf("%s: got %s with %v", c[0], describeSprite(s), s.Warnings)
		}
	}
}
