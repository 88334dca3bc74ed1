package content_test

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/bmp"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/sketch"
)

func alphaRow(alphas ...uint8) *content.Picture {
	return content.NewPicture(&image.Alpha{Pix: alphas, Stride: len(alphas), Rect: image.Rect(5, 5, 5+len(alphas), 6)})
}

func TestPictureRuns(t *testing.T) {
	p := alphaRow(0, 255, 255, 9, 200, 0, 255)
	if want := []content.Run{{1, 3, true}, {3, 5, false}, {6, 7, true}}; !slices.Equal(p.Runs(0), want) || p.Opaque() {
		t.Errorf("got %v, want %v", p.Runs(0), want)
	}
	if !alphaRow(255, 255).Opaque() {
		t.Error("a solid picture is not opaque")
	}
}

func TestPictureVariants(t *testing.T) {
	p := alphaRow(0, 90, 240)
	for name, pair := range map[string][2]*content.Picture{
		"enlarged": {p.Resampled(image.Pt(6, 1)), alphaRow(0, 0, 90, 90, 240, 240)},
		"shrunk":   {p.Resampled(image.Pt(2, 1)), alphaRow(30, 190)},
	} {
		if got, want := pair[0].Image().Pix, pair[1].Image().Pix; !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", name, got, want)
		}
	}
}

func TestAPictureWithNoPixelsIsRefused(t *testing.T) {
	var empty strings.Builder
	if err := bmp.Encode(&empty, &image.RGBA{}); err != nil {
		t.Fatal(err)
	}
	game, _ := openSketch(sketch.Files{"sky.bmp": empty.String()}, content.MapFlags{})
	if _, err := game.LoadPicture("sky.bmp"); !strings.Contains(fmt.Sprint(err), "sky.bmp: the image has no pixels") {
		t.Error(err)
	}
}
