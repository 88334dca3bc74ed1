package bench

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"math/rand/v2"
	"testing"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/tiled"
)

const (
	frameTile    = 16
	frameKinds   = 16 // different tiles, and different sprites
	frameColumns = 128
	frameRows    = 14
	frameScrolls = 512
)

var frameSize = image.Pt(384, 216)

// frameScene is three tile layers, 100%, 50% and 25% full, behind 1,000 masked sprites.
type frameScene struct {
	cells   [3][]tiled.GID
	tiles   *image.RGBA // in one row
	sprites [frameKinds]*image.RGBA
	places  [1000]image.Point

	scene    *gfx.Scene
	pictures [frameKinds]*content.Picture
	canvas   *gfx.Canvas
	screen   *image.RGBA
}

func newFrameScene(tb testing.TB) *frameScene {
	random := rand.New(rand.NewPCG(1, 2))
	colour := func() color.RGBA {
		return color.RGBA{uint8(random.Uint32()), uint8(random.Uint32()), uint8(random.Uint32()), 255}
	}
	s := &frameScene{canvas: gfx.NewCanvas(frameSize), screen: image.NewRGBA(image.Rectangle{Max: frameSize})}
	s.tiles = image.NewRGBA(image.Rect(0, 0, frameKinds*frameTile, frameTile))
	sheet := &tiled.Image{Pixels: (*image.NRGBA)(s.tiles)} // opaque, so the two forms are the same
	set := &tiled.Tileset{FirstGID: 1, Image: sheet}
	for kind := range frameKinds {
		set.Tiles = append(set.Tiles, &tiled.Tile{Tileset: set, ID: kind, Image: sheet, Rect: image.Rect(kind*frameTile, 0, (kind+1)*frameTile, frameTile)})
		s.sprites[kind] = image.NewRGBA(image.Rect(0, 0, frameTile, frameTile))
		for i := range frameTile * frameTile {
			x, y := i%frameTile, i/frameTile
			s.tiles.SetRGBA(kind*frameTile+x, y, colour())
			// A round body, with a gap between its legs.
			if dx, dy := 2*x-15, 2*y-15; dx*dx+dy*dy < 256 && (y < 11 || dx*dx > 9) {
				s.sprites[kind].SetRGBA(x, y, colour())
			}
		}
		s.pictures[kind] = content.NewPicture(s.sprites[kind])
	}
	for i := range s.places {
		s.places[i] = image.Pt(random.IntN(frameSize.X), random.IntN(frameSize.Y)-frameTile/2)
	}
	m := &tiled.Map{TileWidth: frameTile, TileHeight: frameTile, Bounds: image.Rect(0, 0, frameColumns, frameRows), Tilesets: []*tiled.Tileset{set}}
	for layer := range s.cells {
		s.cells[layer] = make([]tiled.GID, frameColumns*frameRows)
		for i := range s.cells[layer] {
			if random.IntN(1<<layer) == 0 {
				s.cells[layer][i] = tiled.GID(1 + random.IntN(frameKinds))
			}
		}
		m.Layers = append(m.Layers, &tiled.Layer{
			Kind: tiled.TileLayer, Bounds: m.Bounds, Cells: s.cells[layer],
			Appearance: tiled.Appearance{Visible: true, Opacity: 1, Tint: gfx.RGB(0xffffff)},
		})
	}
	var err error
	if s.scene, err = gfx.NewScene(m, gfx.SceneOptions{}); err != nil {
		tb.Fatal(err)
	}
	return s
}

func (s *frameScene) spriteAt(i, tick int) image.Point {
	return image.Pt((s.places[i].X+tick)%frameSize.X-frameTile/2, s.places[i].Y)
}

func (s *frameScene) kit(tick int, stereo gfx.Stereo) *image.RGBA {
	s.canvas.Clear(gfx.RGB(0))
	for i, layer := range s.scene.Layers {
		s.canvas.Pen(i, uint8(240-80*i)).Layer(s.scene, layer, image.Pt(-tick%frameScrolls*(i+1), 0), tick)
	}
	for i := range s.places {
		s.canvas.Pen(len(s.scene.Layers), uint8(i%64)).Picture(s.pictures[i%frameKinds], s.spriteAt(i, tick), gfx.Style{})
	}
	return s.canvas.Frame(stereo)
}

func (s *frameScene) plain(tick int) *image.RGBA {
	tile := image.Rect(0, 0, frameTile, frameTile)
	for layer, cells := range s.cells {
		scroll := tick % frameScrolls * (layer + 1)
		for row := range frameRows {
			for col := scroll / frameTile; col*frameTile < scroll+frameSize.X; col++ {
				if gid := int(cells[row*frameColumns+col]); gid != 0 {
					at := image.Pt(col*frameTile-scroll, row*frameTile)
					draw.Draw(s.screen, tile.Add(at), s.tiles, image.Pt((gid-1)*frameTile, 0), draw.Over)
				}
			}
		}
	}
	for i := range s.places {
		draw.Draw(s.screen, tile.Add(s.spriteAt(i, tick)), s.sprites[i%frameKinds], image.Point{}, draw.Over)
	}
	return s.screen
}

func TestFrameSidesDrawTheSamePixels(t *testing.T) {
	s := newFrameScene(t)
	for tick := 0; tick < frameScrolls; tick += 37 {
		if !bytes.Equal(s.kit(tick, gfx.Stereo{}).Pix, s.plain(tick).Pix) {
			t.Fatalf("the frames differ on tick %d", tick)
		}
	}
}

// BenchmarkFrame's target: kit costs at most a third of plain.
func BenchmarkFrame(b *testing.B) {
	s := newFrameScene(b)
	b.Run("kit", func(b *testing.B) {
		for tick := 0; b.Loop(); tick++ {
			s.kit(tick, gfx.Stereo{})
		}
	})
	b.Run("plain", func(b *testing.B) {
		for tick := 0; b.Loop(); tick++ {
			s.plain(tick)
		}
	})
}
