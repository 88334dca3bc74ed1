package content_test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"runtime"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/sketch"
)

func TestTooManyLargeSpritesAreRefusedUnread(t *testing.T) {
	var picture bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&picture, image.NewGray(image.Rect(0, 0, 4096, 4096))); err != nil {
		t.Fatal(err)
	}
	files := sketch.Files{"sprites/big.png": picture.String()}
	for i := range 10 {
		files[fmt.Sprintf("sprites/s%d.sprite.toml", i)] = `image = "big.png"`
	}
	game, _ := openSketch(files, content.MapFlags{})
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := game.Sprite("s0")
	runtime.ReadMemStats(&after)
	if spent := after.TotalAlloc - before.TotalAlloc; err == nil || !strings.Contains(err.Error(), "my/sprites: together the sprites") || spent > 16<<20 {
		t.Errorf("got %v after %d bytes", err, spent)
	}
}

func TestPeekingKeepsNoSprite(t *testing.T) {
	game, _ := openSketch(nil, content.MapFlags{})
	peeked, _ := game.PeekSprite("marks")
	kept, _ := game.Sprite("marks")
	if again, _ := game.PeekSprite("marks"); peeked == nil || peeked == kept || again != kept {
		t.Errorf("peeked at %p, kept %p, then peeked at %p", peeked, kept, again)
	}
}
