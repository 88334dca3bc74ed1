package aseprite_test

import (
	"bytes"
	"cmp"
	"compress/zlib"
	"encoding/binary"
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	gocmp "github.com/google/go-cmp/cmp"

	"github.com/tickcade/tickcade/aseprite"
)

// Pictures in these tests are rows of letters, with "/" between the rows.
var inks = map[rune]color.NRGBA{
	'.': {},
	'r': {255, 0, 0, 255},
	'g': {0, 255, 0, 255},
	'b': {0, 0, 255, 255},
	'w': {255, 255, 255, 255},
	'k': {0, 0, 0, 255},
}

func paint(rows string) *image.NRGBA {
	lines := strings.Split(rows, "/")
	img := image.NewNRGBA(image.Rect(0, 0, len(lines[0]), len(lines)))
	for y, line := range lines {
		for x, letter := range line {
			img.SetNRGBA(x, y, inks[letter])
		}
	}
	return img
}

func letters(img *image.NRGBA) string {
	rows := make([]string, img.Rect.Dy())
	for y := range rows {
		for x := range img.Rect.Dx() {
			found := '?'
			for letter, ink := range inks {
				if ink == img.NRGBAAt(x, y) {
					found = letter
				}
			}
			rows[y] += string(found)
		}
	}
	return strings.Join(rows, "/")
}

func same[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := gocmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func words(values ...int) (data []byte) {
	for _, v := range values {
		data = binary.LittleEndian.AppendUint16(data, uint16(v))
	}
	return data
}

func dwords(values ...int64) (data []byte) {
	for _, v := range values {
		data = binary.LittleEndian.AppendUint32(data, uint32(v))
	}
	return data
}

func zeros(n int) []byte   { return make([]byte, n) }
func text(s string) []byte { return append(words(len(s)), s...) }

func deflate(data []byte) []byte {
	var out bytes.Buffer
	w := zlib.NewWriter(&out)
	_, _ = w.Write(data) // a buffer takes everything
	w.Close()
	return out.Bytes()
}

// block is a frame or a chunk.
func block(kind int, fields ...[]byte) []byte {
	body := slices.Concat(fields...)
	return slices.Concat(dwords(int64(len(body)+6)), words(kind), body)
}

func frame(milliseconds int, chunks ...[]byte) []byte {
	return block(0xF1FA, words(len(chunks), milliseconds, 0), dwords(int64(len(chunks))), slices.Concat(chunks...))
}

// header describes a file. The zero depth is RGBA.
type header struct {
	w, h, depth, speed int
	flags              int64
	transparent        byte
}

func (h header) file(frames ...[]byte) []byte {
	return block(0xA5E0, words(len(frames), h.w, h.h, cmp.Or(h.depth, 32)), dwords(h.flags), words(h.speed),
		zeros(8), []byte{h.transparent}, zeros(99), slices.Concat(frames...))
}

const (
	group, tiles          = 1, 2
	background, tracing   = 8, 64
	useOpacity, useGroups = 1, 2
)

// layer describes a layer. The zero value is visible and opaque.
type layer struct {
	name               string
	kind, depth, flags int
	hidden             bool
	fade               byte
	blend              aseprite.Blend
}

func (l layer) chunk() []byte {
	if !l.hidden {
		l.flags |= 1
	}
	return block(0x2004, words(l.flags, l.kind, l.depth, 0, 0, int(l.blend)), []byte{255 - l.fade, 0, 0, 0}, text(l.name), dwords(0))
}

// cel places a cel. The zero value is opaque, at the top left of the first layer.
type cel struct {
	layer, x, y, z int
	fade           byte
}

func (c cel) chunk(kind int, body ...[]byte) []byte {
	return block(0x2005, words(c.layer, c.x, c.y), []byte{255 - c.fade}, words(kind, c.z), zeros(5), slices.Concat(body...))
}

func (c cel) pixels(w, h int, pix ...byte) []byte { return c.chunk(2, words(w, h), deflate(pix)) }
func (c cel) link(frame int) []byte               { return c.chunk(1, words(frame)) }

func (c cel) rows(rows string) []byte {
	img := paint(rows)
	return c.chunk(0, words(img.Rect.Dx(), img.Rect.Dy()), img.Pix)
}

const flipX, flipY, flipDiagonal = 1 << 31, 1 << 30, 1 << 29

func (c cel) tilemap(w, h int, cells ...int64) []byte {
	return c.chunk(3, words(w, h, 32), dwords(1<<29-1, flipX, flipY, flipDiagonal), zeros(10), deflate(dwords(cells...)))
}

func tileset(flags, count int64, w, h int, pix []byte) []byte {
	data := deflate(pix)
	return block(0x2023, dwords(0, flags, count), words(w, h, 1), zeros(14), text("set"), dwords(int64(len(data))), data)
}

func palette(first int64, colours string) []byte {
	last := first + int64(len(colours)) - 1
	body := slices.Concat(dwords(last+1, first, last), zeros(8))
	for _, letter := range colours {
		c := inks[letter]
		body = slices.Concat(body, words(1), []byte{c.R, c.G, c.B, c.A}, text("a named colour"))
	}
	return block(0x2019, body)
}

func tags(list ...aseprite.Tag) []byte {
	body := append(words(len(list)), zeros(8)...)
	for _, t := range list {
		body = slices.Concat(body, words(t.From, t.To), []byte{byte(t.Direction)}, words(t.Repeat), zeros(10), text(t.Name))
	}
	return block(0x2018, body)
}

func slice(name string, flags int64, keys ...[]byte) []byte {
	return block(0x2022, dwords(int64(len(keys)), flags, 0), text(name), slices.Concat(keys...))
}

func native(data []byte) fstest.MapFS { return fstest.MapFS{"s.aseprite": {Data: data}} }

func load(t *testing.T, data []byte) *aseprite.Sprite {
	t.Helper()
	return loadFrom(t, native(data), "s.aseprite")
}

func allFrames(s *aseprite.Sprite) string {
	pictures := make([]string, len(s.Frames))
	for i := range pictures {
		pictures[i] = letters(s.Image(i))
	}
	return strings.Join(pictures, " ")
}
