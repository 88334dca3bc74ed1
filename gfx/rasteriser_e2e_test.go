//go:build e2e

package gfx_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
	"os"
	"os/exec"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/tiled"
)

func TestRandomMapsMatchTmxrasterizer(t *testing.T) {
	for seed := range uint64(100) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			files, dir := mapMaker{rand.New(rand.NewPCG(seed, 0))}.files(t), t.TempDir()
			if err := os.CopyFS(dir, files); err != nil {
				t.Fatal(err)
			}
			command := exec.Command("tmxrasterizer", "--no-smoothing", "map.tmx", "want.png")
			command.Dir, command.Env = dir, append(os.Environ(), "QT_QPA_PLATFORM=offscreen")
			if output, err := command.CombinedOutput(); err != nil {
				t.Fatalf("%v: %s", err, output)
			}
			t.Logf("%s", files["map.tmx"].Data)
			m, err := tiled.Load(files, "map.tmx")
			if err != nil {
				t.Fatal(err)
			}
			got, err := gfx.RenderMap(m, gfx.MapOptions{})
			if err != nil {
				t.Fatal(err)
			}
			wantNear(t, got, readPNG(t, os.DirFS(dir), "want.png"))
		})
	}
}

type mapMaker struct{ *rand.Rand }

func (m mapMaker) pick(choices ...string) string { return choices[m.IntN(len(choices))] }

func (m mapMaker) files(t *testing.T) fstest.MapFS {
	tile := image.Pt(3+m.IntN(8), 3+m.IntN(8))
	sheet := image.NewNRGBA(image.Rect(0, 0, 2*tile.X, 2*tile.Y))
	for i := range sheet.Rect.Dx() * sheet.Rect.Dy() {
		alpha := []uint8{0, 100, 255, 255}[m.IntN(4)]
		sheet.SetNRGBA(i%sheet.Rect.Dx(), i/sheet.Rect.Dx(), color.NRGBA{uint8(m.Uint32()), uint8(m.Uint32()), uint8(m.Uint32()), alpha})
	}
	var picture bytes.Buffer
	if err := png.Encode(&picture, sheet); err != nil {
		t.Fatal(err)
	}
	infinite := m.IntN(3) / 2
	text := fmt.Sprintf(`<map orientation="orthogonal" renderorder=%q infinite="%d" width="4" height="3" tilewidth="6" tileheight="5">
<tileset firstgid="1" name="t" tilewidth="%d" tileheight="%d"><tileoffset x="%d" y="%d"/><image source="t.png"/>
<tile id="3"><animation><frame tileid="1" duration="100"/><frame tileid="2" duration="100"/></animation></tile></tileset>
%s<group %s>%s</group></map>`, m.pick("right-down", "right-up", "left-down", "left-up"), infinite,
		tile.X, tile.Y, m.IntN(7)-3, m.IntN(7)-3, m.layer(infinite == 1), m.look(), m.layer(infinite == 1))
	return fstest.MapFS{"map.tmx": {Data: []byte(text)}, "t.png": {Data: picture.Bytes()}}
}

func (m mapMaker) look() string {
	// No sum of these ends in a half, where tmxrasterizer smears a mirrored tile by a pixel and we do not.
	offsets := []string{"0", "0", "3", "-7", "0.4", "-2.3", "1.4", "-4.85"}
	return fmt.Sprintf(`offsetx=%q offsety=%q opacity=%q %s`, m.pick(offsets...), m.pick(offsets...),
		m.pick("1", "1", "0.5", "0.83"), m.pick("", "", `tintcolor="#ff8040"`, `tintcolor="#c080ff20"`))
}

func (m mapMaker) layer(infinite bool) string {
	if m.IntN(3) == 0 {
		return fmt.Sprintf(`<imagelayer %s repeatx="%d" repeaty="%d"><image source="t.png"/></imagelayer>`+"\n", m.look(), m.IntN(2), m.IntN(2))
	}
	var cells []string
	for range 12 {
		cells = append(cells, fmt.Sprint((1+m.Uint32N(4)|m.Uint32N(8)<<29)*min(m.Uint32N(4), 1)))
	}
	data := strings.Join(cells, ",")
	if infinite {
		data = fmt.Sprintf(`<chunk x="%d" y="%d" width="4" height="3">%s</chunk>`, m.IntN(40)-20, m.IntN(40)-20, data)
	}
	return fmt.Sprintf(`<layer width="4" height="3" %s><data encoding="csv">%s</data></layer>`+"\n", m.look(), data)
}
