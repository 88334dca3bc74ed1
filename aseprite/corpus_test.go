package aseprite_test

import (
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"os"
	"path"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/tickcade/tickcade/aseprite"
)

func corpus(t *testing.T) fs.FS {
	t.Helper()
	dir := os.Getenv("TICKCADE_CORPUS")
	if dir == "" {
		t.Skip("TICKCADE_CORPUS is not set")
	}
	return os.DirFS(dir)
}

func loadFrom(t *testing.T, fsys fs.FS, name string) *aseprite.Sprite {
	t.Helper()
	s, err := aseprite.Load(fsys, name)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func reference(t *testing.T, fsys fs.FS, name string) image.Image {
	t.Helper()
	f, err := fsys.Open(name)
	if err != nil {
		t.Fatal(err)
	}
	defer f.Close()
	img, err := png.Decode(f)
	if err != nil {
		t.Fatal(err)
	}
	return img
}

// difference is the most that a premultiplied channel differs between got and
// the part of want that starts at offset.
func difference(got, want image.Image, offset image.Point) (worst int) {
	for y := range got.Bounds().Dy() {
		for x := range got.Bounds().Dx() {
			var a, b [4]uint32
			a[0], a[1], a[2], a[3] = got.At(got.Bounds().Min.X+x, got.Bounds().Min.Y+y).RGBA()
			b[0], b[1], b[2], b[3] = want.At(offset.X+x, offset.Y+y).RGBA()
			for i := range a {
				worst = max(worst, int(max(a[i], b[i])>>8-min(a[i], b[i])>>8))
			}
		}
	}
	return worst
}

func usedPart(img *image.NRGBA) image.Image {
	var used image.Rectangle
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			if img.NRGBAAt(x, y).A != 0 {
				used = used.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return img.SubImage(used)
}

func TestCorpusMatchesReferences(t *testing.T) {
	fsys := corpus(t)
	manifest, err := fs.ReadFile(fsys, "aseprite/MANIFEST.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range strings.Split(strings.TrimSpace(string(manifest)), "\n")[1:] {
		row := strings.Split(line, "\t")
		file, frameText, referenceName, rect, layerText := row[0], row[1], row[2], row[4], row[5]
		t.Run(file, func(t *testing.T) {
			s := loadFrom(t, fsys, path.Join("aseprite", file))
			if referenceName == "-" {
				for i, frame := range s.Frames {
					if got := s.Image(i).Rect.Size(); got != frame.Size {
						t.Errorf("frame %d is %v, want %v", i, got, frame.Size)
					}
				}
				return
			}
			frame, _ := strconv.Atoi(frameText)
			drawn := s.Image(frame)
			if layer, err := strconv.Atoi(layerText); err == nil {
				drawn = s.LayerImage(frame, layer)
			}
			got, want := image.Image(drawn), reference(t, fsys, path.Join("aseprite", referenceName))
			var offset image.Point
			size := want.Bounds().Size()
			if _, err := fmt.Sscanf(rect, "%d,%d,%d,%d", &offset.X, &offset.Y, &size.X, &size.Y); err == nil && size != drawn.Rect.Size() {
				got = usedPart(drawn)
			}
			if got.Bounds().Size() != size {
				t.Fatalf("size %v, want %v", got.Bounds().Size(), size)
			}
			worst := difference(got, want, offset)
			t.Logf("differs by %d", worst)
			if worst > 3 {
				t.Errorf("differs from %s by %d", referenceName, worst)
			}
		})
	}
}

func TestCorpusReportedCases(t *testing.T) {
	fsys := corpus(t)
	for name, frames := range map[string]int{
		"reported/ase-linked-cels/sprite.aseprite": 4,
		"reported/sheet-merged-frames/sheet.json":  12,
	} {
		s := loadFrom(t, fsys, name)
		if len(s.Frames) != frames {
			t.Fatalf("%s has %d frames, want %d", name, len(s.Frames), frames)
		}
		for i, frame := range s.Frames {
			want := reference(t, fsys, fmt.Sprintf("%s/frame%d.expected.png", path.Dir(name), i))
			if frame.Size != want.Bounds().Size() || difference(s.Image(i), want, image.Point{}) != 0 {
				t.Errorf("%s: frame %d differs", name, i)
			}
			if want := time.Duration(100+10*i) * time.Millisecond; path.Ext(name) == ".json" && frame.Duration != want {
				t.Errorf("%s: frame %d lasts %v, want %v", name, i, frame.Duration, want)
			}
		}
	}
}

func TestCorpusSheetsMatchTheirSprites(t *testing.T) {
	fsys := corpus(t)
	for sheetName, nativeName := range map[string]string{
		"aseprite/ggez-aseprite/boonga.json":            "aseprite/ggez-aseprite/boonga.ase",
		"aseprite/kayahr-aseprite/kayahr.aseprite.json": "aseprite/kayahr-aseprite/kayahr.aseprite",
	} {
		sheet, native := loadFrom(t, fsys, sheetName), loadFrom(t, fsys, nativeName)
		same(t, sheetName+" tags", sheet.Tags, native.Tags)
		for i, frame := range native.Frames {
			same(t, sheetName+" duration", sheet.Frames[i].Duration, frame.Duration)
			same(t, sheetName+" picture", sheet.Image(i), native.Image(i))
		}
	}
}
