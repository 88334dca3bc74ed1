package aseprite_test

import (
	"errors"
	"io/fs"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/aseprite"
)

// refused checks that a file is an error, and that finding out took little memory.
func refused(t *testing.T, fsys fs.FS, name, want string) {
	t.Helper()
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := aseprite.Load(fsys, name)
	runtime.ReadMemStats(&after)
	if err == nil || !strings.HasPrefix(err.Error(), name+": ") || !strings.Contains(err.Error(), want) {
		t.Errorf("got error %v, want one that names %s and says %q", err, name, want)
	}
	if spent := (after.TotalAlloc - before.TotalAlloc) >> 20; spent > 64 {
		t.Errorf("refusing with %q allocated %d MiB", want, spent)
	}
}

func TestDamagedFiles(t *testing.T) {
	badChecksum := cel{}.pixels(1, 1, 1, 2, 3, 4)
	badChecksum[len(badChecksum)-1]++
	tilemapLayer := layer{kind: tiles}.chunk()
	for want, file := range map[string][]byte{
		"not an Aseprite file":           pngOf("r").Data,
		"no frames":                      dot.file(),
		"promises 9 frames":              dot.file(make([][]byte, 9)...),
		"unknown colour depth 24":        header{w: 1, h: 1, depth: 24}.file(frame(0)),
		"the canvas is 0 × 1":            header{h: 1}.file(frame(0)),
		"frame 1: no frame starts":       dot.file(frame(0), block(1, zeros(10))),
		"ends sooner":                    dot.file(frame(0, dwords(0, 0))),
		"unknown blend mode 19":          dot.file(frame(0, layer{blend: 19}.chunk())),
		"unknown layer type 3":           dot.file(frame(0, layer{kind: 3}.chunk())),
		"unknown cel type 4":             dot.file(frame(0, plain, cel{}.chunk(4))),
		"group that does not exist":      dot.file(frame(0, plain, layer{depth: 1}.chunk())),
		"a cel is on layer 1":            dot.file(frame(0, plain, cel{layer: 1}.rows("r"))),
		"two cels":                       dot.file(frame(0, plain, cel{}.rows("r"), cel{}.rows("r"))),
		`"art": its cel is linked to fr`: dot.file(frame(0, plain, cel{}.link(0))),
		"unexpected EOF":                 dot.file(frame(0, plain, cel{}.pixels(1, 1, 1, 2))),
		"checksum":                       dot.file(frame(0, plain, badChecksum)),
		"more than the 4 bytes":          dot.file(frame(0, plain, cel{}.pixels(1, 1, zeros(1<<20)...))),
		"no tileset":                     dot.file(frame(0, tilemapLayer, cel{}.tilemap(1, 1, 0))),
		"in another file":                dot.file(frame(0, tileset(1, 1, 1, 1, nil))),
		"impossible":                     dot.file(frame(0, slice("s", 0, dwords(0, 0, 0, -1, 1)))),
	} {
		refused(t, native(file), "s.aseprite", want)
	}
}

func TestLimits(t *testing.T) {
	var nested [][]byte
	for depth := range 34 {
		nested = append(nested, layer{kind: group, depth: depth}.chunk())
	}
	// Each cel is honest, and could be inflated if the sum were not checked first.
	bigCel := cel{}.pixels(2048, 1024, zeros(8<<20)...)
	bomb := append([][]byte{frame(0, plain)}, slices.Repeat([][]byte{frame(0, bigCel)}, 65)...)

	var cels, links [][]byte
	for i := range 256 {
		cels = append(cels, layer{kind: tiles}.chunk(), cel{layer: i}.tilemap(1, 1, 0))
		links = append(links, cel{layer: i}.link(0))
	}
	cels = slices.Insert(cels, 0, tileset(2, 1, 1024, 1024, zeros(4<<20)))
	slow := append([][]byte{frame(0, cels...)}, slices.Repeat([][]byte{frame(0, links...)}, 4)...)

	for _, c := range []struct {
		want string
		file []byte
	}{
		{"limit of 8192", header{w: 8193, h: 1}.file(frame(0))},
		{"limit of 8192", dot.file(frame(0, plain, cel{}.pixels(65535, 65535)))},
		{"limit of 8192", dot.file(frame(0, tileset(2, 0, 8192, 8192, nil), layer{kind: tiles}.chunk(), cel{}.tilemap(65535, 65535)))},
		{"limit of 256 layers", dot.file(frame(0, slices.Repeat([][]byte{plain}, 257)...))},
		{"limit of 32 deep", dot.file(frame(0, nested...))},
		{"limit of 65536 slices", dot.file(frame(0, slices.Repeat([][]byte{slice("", 0)}, 65537)...))},
		{"limit of 512 MiB", header{w: 8192, h: 8192}.file(frame(0), frame(0), frame(0))},
		{"limit of 512 MiB", header{w: 4096, h: 4096, flags: useGroups}.file(frame(0, nested[:9]...))},
		{"limit of 512 MiB", dot.file(bomb...)},
		{"limit of 512 MiB", dot.file(frame(0, tileset(2, 1<<32-1, 8192, 8192, nil)))},
		{"limit of 512 MiB", dot.file(frame(0, block(0x2022, dwords(1<<32-1, 0, 0), text(""))))},
		{"pixels to blend", header{w: 1024, h: 1024}.file(slow...)},
		{"cannot hold", dot.file(frame(0, plain, cel{}.pixels(8192, 8192)))},
		{"ends sooner", dot.file(frame(0, plain, cel{}.chunk(0, words(8192, 8192))))},
		{"ends sooner", dot.file(frame(0, block(0x2019, dwords(0, 0, 1<<32-1, 0, 0))))},
	} {
		refused(t, native(c.file), "s.aseprite", c.want)
	}
}

func TestEveryTruncationIsRefused(t *testing.T) {
	whole := knight()
	for length := range whole {
		if _, err := aseprite.Load(native(whole[:length]), "s.aseprite"); err == nil {
			t.Fatalf("the first %d of %d bytes load", length, len(whole))
		}
	}
}

func TestMissingFile(t *testing.T) {
	if _, err := aseprite.Load(native(nil), "other.ase"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("got %v, want fs.ErrNotExist", err)
	}
}
