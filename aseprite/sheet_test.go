package aseprite_test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/tickcade/tickcade/aseprite"
)

func pngOf(rows string) *fstest.MapFile {
	var out bytes.Buffer
	if err := png.Encode(&out, paint(rows)); err != nil {
		panic(err)
	}
	return &fstest.MapFile{Data: out.Bytes()}
}

func sheet(json string) fstest.MapFS {
	return fstest.MapFS{"art/s.json": {Data: []byte(json)}, "art/s.png": pngOf("rgb/.w./..."), "été noir/p.png": pngOf("k")}
}

// cell is the start of a frame one pixel in size, from the sheet's top row.
func cell(x int) string { return fmt.Sprintf(`{"frame": {"x": %d, "y": 0, "w": 1, "h": 1}`, x) }

var (
	oneFrame   = `{"frames": [` + cell(0) + `}]`
	twoLayers  = `"meta": {"layers": [{"name": "all"}, {"name": "back"}, {"name": "top (2)", "blendMode": "difference"}]}}`
	namesakes  = `"meta": {"layers": [{"name": "a", "blendMode": "normal"}, {"name": "a"}, {"name": "a", "group": "a", "blendMode": "difference"}]}}`
	splitSheet = `{"frames": {"s (back) 0": ` + cell(0) + `}, "s (back) 1": ` + cell(1) + `}, "s (top (2)) 0": ` + cell(0) + `},
		"s (top (2)) 1": {"frame": {"y": 2, "w": 1, "h": 1}}}, ` + twoLayers
	fullSheet = `{"frames": [` + cell(0) + `, "filename": "first", "duration": 40}, ` + cell(1) + `}], "meta": {
		"layers": [{"name": "back"}],
		"frameTags": [{"name": "a", "from": 0, "to": 1, "direction": "pingpong_reverse", "repeat": "3"}, {"name": "b", "from": 1, "to": 1, "repeat": 2}],
		"slices": [{"name": "s", "keys": [{"frame": 1, "bounds": {"x": 1, "y": 2, "w": 3, "h": 4}, "center": {"x": 1, "y": 1, "w": 1, "h": 1}, "pivot": {"x": -1, "y": 0}}]}]}}`
)

func sheetDrawings() []drawing {
	sheets := [][3]string{
		{"a hash keeps file order, repeated names and merged frames", `{"frames": {"9": ` + cell(2) + `}, "10": ` + cell(0) + `}, "9": ` + cell(2) + `}}}`, "b r b"},
		{"an array", `{"frames": [` + cell(1) + `}, ` + cell(0) + `}]}`, "g r"},
		{"trimmed", `{"frames": [` + cell(1) + `, "spriteSourceSize": {"x": 2, "y": 1, "w": 1, "h": 1}, "sourceSize": {"w": 3, "h": 2}}]}`, ".../..g"},
		{"inner padding", `{"frames": [{"frame": {"w": 3, "h": 3}, "spriteSourceSize": {"w": 1, "h": 1}, "sourceSize": {"w": 1, "h": 1}}]}`, "w"},
		{"split layers", splitSheet, "k g"},
		{"layers of one name", `{"frames": {"s (a) 0": ` + cell(0) + `}, "s (a) 1": ` + cell(1) + `}, "s (a) 0": ` + cell(0) + `},
			"s (a) 1": {"frame": {"y": 2, "w": 1, "h": 1}}}, ` + namesakes, "k g"},
		{"one name and no numbers", `{"frames": {"(a)": ` + cell(0) + `}, "(a)": ` + cell(1) + `}, "(a)": ` + cell(0) + `}, "(a)": ` + cell(1) + `}}, ` + namesakes, "k k"},
		{"one of two namesakes", `{"frames": {"s (a) 0": ` + cell(0) + `}, "s (a) 1": ` + cell(1) + `}}, ` + namesakes, "r g"},
		{"brackets in a title", `{"frames": {"s (copy) 0": ` + cell(0) + `}}, ` + twoLayers, "r"},
		{"a byte-order mark and CRLF", "\uFEFF" + oneFrame + "\r\n}\r\n", "r"},
		{"backslashes and accents", oneFrame + `, "meta": {"image": "..\\été noir\\p.png"}}`, "k"},
		{"a path on the artist's machine", oneFrame + `, "meta": {"image": "C:\\Art\\s.png"}}`, "r"},
	}
	var list []drawing
	for _, s := range sheets {
		list = append(list, drawing{s[0], []byte(s[1]), s[2]})
	}
	return list
}

func TestSheetDrawing(t *testing.T) {
	for _, c := range sheetDrawings() {
		t.Run(c.name, func(t *testing.T) {
			same(t, "frames", allFrames(loadFrom(t, sheet(string(c.file)), "art/s.json")), c.want)
		})
	}
}

func TestSheetDetails(t *testing.T) {
	s := loadFrom(t, sheet(fullSheet), "art/s.json")
	same(t, "name", s.Frames[0].Name, "first")
	same(t, "duration", s.Frames[0].Duration, 40*time.Millisecond)
	same(t, "flattened", s.Flattened, []string{"back"})
	same(t, "tags", s.Tags, []aseprite.Tag{{Name: "a", To: 1, Direction: aseprite.PingPongReverse, Repeat: 3}, {Name: "b", From: 1, To: 1, Repeat: 2}})
	same(t, "slices", s.Slices, []aseprite.Slice{{Name: "s", Keys: []aseprite.SliceKey{
		{Frame: 1, Bounds: image.Rect(1, 2, 4, 6), Centre: image.Rect(1, 1, 2, 2), Pivot: image.Pt(-1, 0), HasPivot: true},
	}}})
}

func TestSheetCelBoundsAreThoseOfItsPixels(t *testing.T) {
	s := loadFrom(t, sheet(`{"frames": [{"frame": {"y": 1, "w": 3, "h": 2}}, {"frame": {"y": 2, "w": 3, "h": 1}}]}`), "art/s.json")
	same(t, "drawn", s.CelBounds(0, 0), image.Rect(1, 0, 2, 1))
	same(t, "clear", s.CelBounds(1, 0), image.Rectangle{})
}

func TestBadSheets(t *testing.T) {
	huge := cell(0) + `, "sourceSize": {"w": 8192, "h": 8192}}`
	for _, c := range [][2]string{
		{"", "line 1: not valid JSON"},
		{"{\n\"frames\": [,\n]}", "line 2: not valid JSON"},
		{`[]`, "expected a JSON object"},
		{`{"layers": []}`, "not a sprite sheet"},
		{`{"frames": 3}`, "neither a hash nor an array"},
		{`{"frames": [{"duration": "long"}]}`, `frame 0: "Duration" cannot be this string`},
		{`{"frames": [` + cell(3) + `}]}`, "outside the image's 3 × 3 pixels"},
		{`{"frames": [` + cell(1<<31-1) + `}]}`, "impossible"},
		{`{"frames": [` + cell(0) + `, "rotated": true}]}`, "without rotation"},
		{`{"frames": [` + cell(0) + `, "duration": -1}]}`, "lasts -1"},
		{`{"frames": [` + cell(0) + `, "sourceSize": {"w": 8193, "h": 1}}]}`, "limit of 8192"},
		{`{"frames": [` + huge + "," + huge + `]}`, "limit of 512 MiB"},
		{`{"frames": [` + strings.Repeat("{},", 65535) + `{}]}`, "limit of 65535 frames"},
		{`{"meta": {"frameTags": [` + strings.Repeat("0,", 5<<20) + `0]}}`, "limit of 512 MiB"},
		{oneFrame + `, "meta": {"image": "gone.png"}}`, "image art/gone.png: no such file"},
		{oneFrame + `, "meta": {"image": "S.png"}}`, "letter case"},
		{oneFrame + `, "meta": {"image": "s.json"}}`, "not a PNG"},
		{strings.Replace(splitSheet, "s (top (2)) 0", "s (back) 2", 1), "without Ignore Empty"},
	} {
		refused(t, sheet(c[0]), "art/s.json", c[1])
	}
}

func TestFaultyTagsAreWarnings(t *testing.T) {
	for _, c := range []struct {
		tag, warning string
		kept         []aseprite.Tag
	}{
		{`"from": 1, "to": 1`, "left out; the other frames were not exported", nil},
		{`"from": -3, "to": -1`, "left out; the other frames were not exported", nil},
		{`"to": 4`, "cut short; the other frames were not exported", []aseprite.Tag{{}}},
		{`"direction": "up"`, "use one of forward", []aseprite.Tag{{}}},
		{`"repeat": "70000"`, "so it loops", []aseprite.Tag{{}}},
		{`"repeat": "often"`, "so it loops", []aseprite.Tag{{}}},
	} {
		s := loadFrom(t, sheet(`{"frames": [`+cell(0)+`}], "meta": {"frameTags": [{`+c.tag+`}]}}`), "art/s.json")
		if same(t, c.tag, s.Tags, c.kept); len(s.Warnings) != 1 || !strings.Contains(s.Warnings[0], c.warning) {
			t.Errorf("%s: the warnings are %q, want %q", c.tag, s.Warnings, c.warning)
		}
	}
	s := load(t, dot.file(frame(0, tags(aseprite.Tag{Direction: 4}, aseprite.Tag{From: 2, To: 3}))))
	same(t, "native tags", s.Tags, []aseprite.Tag{{}})
	same(t, "native warnings", len(s.Warnings), 2)
}
