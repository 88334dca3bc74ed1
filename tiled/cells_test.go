package tiled_test

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"image"
	"io"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"github.com/tickcade/tickcade/tiled"
)

var compressions = []string{"", "gzip", "zlib", "zstd"}

// pack encodes cells as base64.
func pack(compression string, cells []tiled.GID) string {
	raw := make([]byte, 0, 4*len(cells))
	for _, gid := range cells {
		raw = binary.LittleEndian.AppendUint32(raw, uint32(gid))
	}
	var buf bytes.Buffer
	var w io.WriteCloser
	switch compression {
	case "gzip":
		w = gzip.NewWriter(&buf)
	case "zlib":
		w = zlib.NewWriter(&buf)
	case "zstd":
		w, _ = zstd.NewWriter(&buf)
	default:
		return base64.StdEncoding.EncodeToString(raw)
	}
	_, _ = w.Write(raw)
	w.Close()
	return base64.StdEncoding.EncodeToString(buf.Bytes())
}

func packedLayer(size, compression, data string) string {
	return fmt.Sprintf(`<layer name="Ground" %s><data encoding="base64" compression=%q>`+"\n  %s\n</data></layer>", size, compression, data)
}

func chunk(x, y int, gid tiled.GID) string {
	return fmt.Sprintf(`<chunk x="%d" y="%d" width="1" height="1">%d</chunk>`, x, y, gid)
}

func chunked(chunks ...string) string {
	return `<layer name="Ground"><data encoding="csv">` + strings.Join(chunks, "") + `</data></layer>`
}

func TestEveryEncodingGivesTheSameCells(t *testing.T) {
	want := []tiled.GID{1 | tiled.FlipVertical, 0, 3, 4 | tiled.FlipHorizontal | tiled.FlipVertical | tiled.FlipDiagonal}
	maps := map[string]string{
		"csv":   tmx(finite, fourSet+`<layer><data encoding="csv">1073741825,2147483648,268435459,3758096388</data></layer>`),
		"xml":   tmx(finite, fourSet+`<layer><data> <tile gid="1073741825"/> <tile/><tile gid="3"/><tile gid="3758096388"/></data></layer>`),
		"mixed": tmx(finite, fourSet+`<layer><data><tile gid="1073741825" /><tile gid='0'></tile><!-- --><tile gid="3"/><tile gid="3758096388"/></data></layer>`),
		"array": tmj(`"layers":[{"type":"tilelayer","data":[1073741825,0,3,3758096388]}]`),
	}
	for _, c := range compressions {
		maps["tmx "+c] = tmx(finite, fourSet+strings.Repeat(packedLayer(finite, c, pack(c, want)), 2))
		maps["tmj "+c] = tmj(fmt.Sprintf(`"layers":[{"type":"tilelayer","data":"%s","encoding":"base64","compression":%q}]`,
			strings.ReplaceAll(pack(c, want), "/", `\/`), c))
	}
	for name, text := range maps {
		t.Run(name, func(t *testing.T) {
			layers := loadText(t, text).Layers
			equal(t, "cells", layers[len(layers)-1].Cells, want)
		})
	}
}

func TestInfiniteBoundsAreTheBlocksThatHoldATile(t *testing.T) {
	m := loadText(t, tmx(infinite, fourSet+chunked(chunk(-1, -17, 1), chunk(20, 3, 2), chunk(90000, 0, 0))+chunked(chunk(0, 16, 3))+chunked()))
	equal(t, "map", m.Bounds, image.Rect(-16, -32, 32, 32))
	first := m.Layers[0]
	equal(t, "layer", first.Bounds, image.Rect(-16, -32, 32, 16))
	equal(t, "cells", []tiled.GID{first.At(-1, -17), first.At(20, 3), first.At(0, 0), m.Layers[1].At(0, 16)}, []tiled.GID{1, 2, 0, 3})
	equal(t, "empty layer", m.Layers[2].Bounds, image.Rectangle{})

	twin := loadText(t, tmj(`"infinite":true,"layers":[{"type":"tilelayer","startx":-16,"width":99999,"chunks":[
		{"x":-2,"y":-17,"width":2,"height":1,"data":[0,1]},{"x":20,"y":2,"width":1,"height":2,"data":[0,2]}]}]`))
	equal(t, "JSON", twin.Layers[0].Cells, first.Cells)
}

func BenchmarkLargestLayer(b *testing.B) {
	const size = `width="2048" height="2048"`
	cells := make([]tiled.GID, 2048*2048)
	for i := range cells {
		cells[i] = tiled.GID(i%4 + 1)
	}
	csv := strings.Repeat("1,2,3,4,", len(cells)/4-1) + "1,2,3,4"
	for _, c := range [][2]string{
		{"csv", tmx(size, fourSet+`<layer><data encoding="csv">`+csv+`</data></layer>`)},
		{"json", tmj(`"layers":[{"type":"tilelayer","width":2048,"height":2048,"data":[` + csv + `]}]`)},
		{"base64", tmx(size, fourSet+packedLayer(size, "", pack("", cells)))},
		{"zlib", tmx(size, fourSet+packedLayer(size, "zlib", pack("zlib", cells)))},
	} {
		fsys := folder("map", c[1])
		b.Run(c[0], func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if _, err := tiled.Load(fsys, "map"); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
