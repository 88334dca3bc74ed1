package aseprite_test

import (
	"bytes"
	"flag"
	"image"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/tickcade/tickcade/aseprite"
)

var update = flag.Bool("update", false, "write testdata/knight.aseprite")

var (
	plain   = layer{name: "art"}.chunk()
	dot     = header{w: 1, h: 1}
	strip   = header{w: 3, h: 1}
	indexed = header{w: 3, h: 1, depth: 8, transparent: 1}
)

type drawing struct {
	name string
	file []byte
	want string // every frame, with spaces between
}

func drawings() []drawing {
	turned := func(flags int64) []byte {
		return header{w: 2, h: 2}.file(frame(0, tileset(6, 2, 2, 2, paint("kk/kk/rg/bw").Pix), layer{kind: tiles}.chunk(), cel{}.tilemap(1, 1, 1|flags)))
	}
	return []drawing{
		{"a cel is clipped to the canvas", header{w: 2, h: 2}.file(frame(0, plain, cel{x: -1, y: 1}.rows("rgbw/kkkk"))), "../gb"},
		{"compressed pixels", strip.file(frame(0, plain, cel{}.pixels(3, 1, paint("r.b").Pix...))), "r.b"},
		{"greyscale", header{w: 3, h: 1, depth: 16}.file(frame(0, plain, cel{}.pixels(3, 1, 255, 255, 9, 0, 0, 255))), "w.k"},
		{"greyscale has no hue to blend", header{w: 1, h: 1, depth: 16}.file(frame(0, plain, layer{blend: aseprite.Hue}.chunk(),
			cel{}.pixels(1, 1, 0, 255), cel{layer: 1}.pixels(1, 1, 255, 255))), "w"},
		{"the transparent index", indexed.file(frame(0, palette(0, "rgb"), plain, cel{}.pixels(3, 1, 0, 1, 2))), "r.b"},
		{"a background has no transparent index", indexed.file(frame(0, palette(0, "rgb"), layer{flags: background}.chunk(), cel{}.pixels(3, 1, 0, 1, 2))), "rgb"},
		{"an index past the palette is clear", indexed.file(frame(0, palette(0, "r"), plain, cel{}.pixels(3, 1, 0, 9, 255))), "r.."},
		{"a palette changes from its frame on", indexed.file(frame(0, palette(0, "rgb"), plain, cel{}.pixels(3, 1, 0, 1, 2)),
			frame(0, palette(2, "w"), cel{}.link(0)), frame(0, cel{}.link(1))), "r.b r.w r.w"},
		{"an old palette skips from its last packet", indexed.file(frame(0, block(4, words(2), []byte{0, 1, 255, 0, 0, 1, 1, 0, 0, 255}), plain, cel{}.pixels(3, 1, 0, 1, 2))), "r.b"},
		{"a six-bit palette", indexed.file(frame(0, block(0x11, words(1), []byte{0, 1, 63, 63, 63}), plain, cel{}.pixels(1, 1, 0))), "w.."},
		{"a new palette beats an old one", indexed.file(frame(0, palette(0, "g"), block(4, words(1), []byte{0, 1, 255, 0, 0}), plain, cel{}.pixels(1, 1, 0))), "g.."},
		{"linked cels", dot.file(frame(0, plain, cel{}.rows("r")), frame(0, cel{}.rows("g")), frame(0), frame(0, cel{}.link(0))), "r g . r"},
		{"hidden and reference layers", strip.file(frame(0, plain, layer{hidden: true}.chunk(), layer{flags: tracing}.chunk(),
			cel{}.rows("rrr"), cel{layer: 1}.rows("g"), cel{layer: 2, x: 1}.rows("b"))), "rrr"},
		{"a hidden group hides all below it", strip.file(frame(0, layer{kind: group, hidden: true}.chunk(), layer{kind: group, depth: 1}.chunk(), layer{depth: 2}.chunk(), plain,
			cel{layer: 2}.rows("rrr"), cel{layer: 3}.rows("g"))), "g.."},
		{"layers are drawn in order, whatever the cels' order", dot.file(frame(0, plain, plain, cel{layer: 1}.rows("g"), cel{}.rows("r"))), "g"},
		{"a z-index passes that many layers", strip.file(frame(0, plain, plain, plain, cel{z: 1}.rows("rrr"), cel{layer: 1}.rows("gg"), cel{layer: 2}.rows("b")),
			frame(0, cel{}.link(0), cel{layer: 1}.link(0), cel{layer: 2, z: -2}.link(0))), "brr ggr"},
		{"a z-index counts groups", dot.file(frame(0, plain, layer{kind: group}.chunk(), layer{depth: 1}.chunk(), cel{z: 1}.rows("r"), cel{layer: 2}.rows("g"))), "g"},
		{"nothing goes behind the background", dot.file(frame(0, layer{flags: background}.chunk(), plain, cel{}.rows("r"), cel{layer: 1, z: -5}.rows("g"))), "g"},
		{"layer opacity needs its flag", dot.file(frame(0, layer{fade: 255}.chunk(), cel{}.rows("r"))), "r"},
		{"layer opacity", header{w: 1, h: 1, flags: useOpacity}.file(frame(0, layer{fade: 255}.chunk(), cel{}.rows("r"))), "."},
		{"cel opacity", dot.file(frame(0, plain, cel{fade: 255}.rows("r"))), "."},
		{"group opacity needs its flag", header{w: 1, h: 1, flags: useOpacity}.file(frame(0, layer{kind: group, fade: 255}.chunk(), layer{depth: 1}.chunk(), cel{layer: 1}.rows("r"))), "r"},
		{"a group is blended as one layer", header{w: 1, h: 1, flags: useOpacity | useGroups}.file(frame(0, plain,
			layer{kind: group, blend: aseprite.Difference}.chunk(), layer{depth: 1, blend: aseprite.Multiply}.chunk(), cel{}.rows("r"), cel{layer: 2}.rows("r"))), "k"},
		{"unknown chunks are skipped", dot.file(frame(0, block(0x7777, zeros(9)), plain, cel{}.rows("r"))), "r"},
		{"a tile", turned(0), "rg/bw"},
		{"a tile flipped across", turned(flipX), "gr/wb"},
		{"a tile flipped down", turned(flipY), "bw/rg"},
		{"a tile flipped diagonally", turned(flipDiagonal), "rb/gw"},
		{"a tile turned clockwise", turned(flipDiagonal | flipX), "br/wg"},
		{"tile 0 and missing tiles are empty", strip.file(frame(0, tileset(6, 2, 1, 1, paint("r/g").Pix), layer{kind: tiles}.chunk(), cel{}.tilemap(3, 1, 0, 1, 2))), ".g."},
		{"old tilesets use tile 0", strip.file(frame(0, tileset(2, 2, 1, 1, paint("r/g").Pix), layer{kind: tiles}.chunk(), cel{}.tilemap(3, 1, 0, 1, -1))), "rg."},
		{"an oblong tile flipped diagonally is cut", strip.file(frame(0, tileset(2, 1, 3, 1, paint("rgb").Pix), layer{kind: tiles}.chunk(), cel{}.tilemap(1, 1, flipDiagonal))), "r.."},
	}
}

func TestDrawing(t *testing.T) {
	for _, c := range drawings() {
		t.Run(c.name, func(t *testing.T) { same(t, "frames", allFrames(load(t, c.file)), c.want) })
	}
}

// knight has a sword that hurts on one frame, and most other things a game uses.
func knight() []byte {
	const ninePatch, pivot = 1, 2
	return header{w: 4, h: 2, speed: 70}.file(
		frame(100, plain, layer{name: "hidden boxes", kind: group}.chunk(), layer{name: "hitbox:Sword", depth: 1}.chunk(),
			tags(aseprite.Tag{Name: "Walk", To: 1}, aseprite.Tag{Name: "swing", From: 1, To: 3, Direction: aseprite.PingPong, Repeat: 2}),
			slice("body", ninePatch|pivot, dwords(3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0), dwords(0, 0, 0, 2, 2, 0, 1, 1, 1, 1, 2)),
			cel{}.rows("b/b")),
		frame(0, cel{x: 1}.rows("b/b")),
		frame(50, cel{}.rows("bww/b.."), cel{layer: 2, x: 1}.rows("rrrr")),
		frame(200, cel{}.link(0)),
	)
}

func TestKnightFixture(t *testing.T) {
	const name = "testdata/knight.aseprite"
	if *update {
		if err := os.WriteFile(name, knight(), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if kept, err := os.ReadFile(name); err != nil || !bytes.Equal(kept, knight()) {
		t.Errorf("%s is not what knight builds (%v); run this test with -update", name, err)
	}
}

func TestLayersAndCels(t *testing.T) {
	s := load(t, knight())
	same(t, "parents", []int{s.Layers[0].Parent, s.Layers[1].Parent, s.Layers[2].Parent}, []int{-1, -1, 1})
	same(t, "bounds past the canvas", s.CelBounds(2, 2), image.Rect(1, 0, 5, 1))
	same(t, "bounds with no cel", s.CelBounds(1, 2), image.Rectangle{})
	same(t, "every layer", letters(s.Image(2)), "brrr/b...")
	s.Layers[1].Visible = false
	same(t, "a group hidden", letters(s.Image(2)), "bww./b...")
	same(t, "the group alone", letters(s.LayerImage(2, 1)), ".rrr/....")
	same(t, "a layer alone", letters(s.LayerImage(2, 2)), ".rrr/....")
}

func TestDurationFallsBackOnTheHeader(t *testing.T) {
	s := load(t, knight())
	same(t, "own", s.Frames[0].Duration, 100*time.Millisecond)
	same(t, "header's", s.Frames[1].Duration, 70*time.Millisecond)
}

func TestSliceKeyLastsUntilTheNext(t *testing.T) {
	body := load(t, knight()).Slices[0]
	want := aseprite.SliceKey{Bounds: image.Rect(0, 0, 2, 2), Centre: image.Rect(0, 1, 1, 2), Pivot: image.Pt(1, 2), HasPivot: true}
	for frame, present := range map[int]bool{-1: false, 0: true, 2: true, 3: false, 4: false} {
		if key, ok := body.At(frame); ok != present || ok && key != want {
			t.Errorf("frame %d has %+v, %v", frame, key, ok)
		}
	}
}

func TestTags(t *testing.T) {
	same(t, "tags", load(t, knight()).Tags[1], aseprite.Tag{Name: "swing", From: 1, To: 3, Direction: aseprite.PingPong, Repeat: 2})
	same(t, "a tag past the end", load(t, dot.file(frame(0, tags(aseprite.Tag{To: 5})))).Tags[0].To, 0)
	for _, c := range []struct {
		direction  aseprite.Direction
		to, repeat int
		want       []int
	}{
		{aseprite.Forward, 3, 0, []int{1, 2, 3}},
		{aseprite.Forward, 2, 2, []int{1, 2, 1, 2}},
		{aseprite.Reverse, 3, 2, []int{3, 2, 1, 3, 2, 1}},
		{aseprite.PingPong, 3, 0, []int{1, 2, 3, 2}},
		{aseprite.PingPong, 3, 1, []int{1, 2, 3}},
		{aseprite.PingPong, 3, 3, []int{1, 2, 3, 2, 1, 2, 3}},
		{aseprite.PingPong, 2, 0, []int{1, 2}},
		{aseprite.PingPong, 1, 0, []int{1}},
		{aseprite.PingPong, 1, 2, []int{1, 1}},
		{aseprite.PingPongReverse, 3, 0, []int{3, 2, 1, 2}},
		{aseprite.PingPongReverse, 3, 2, []int{3, 2, 1, 2, 3}},
	} {
		tag := aseprite.Tag{From: 1, To: c.to, Direction: c.direction, Repeat: c.repeat}
		if got := slices.Collect(tag.Frames()); !slices.Equal(got, c.want) {
			t.Errorf("%+v plays %v, want %v", tag, got, c.want)
		}
	}
}
