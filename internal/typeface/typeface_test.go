//go:build !export

package typeface

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/text/encoding/unicode"
)

const (
	textFont = `info face="My Font" size=8 unicode=1
common lineHeight=10 base=8 scaleW=8 scaleH=8 pages=1
page id=0 file="my page.png"
chars count=3
char id=32 x=0 y=0 width=0 height=0 xoffset=0 yoffset=0 xadvance=3 page=0 chnl=15
char id=72 x=0 y=0 width=3 height=7 xoffset=1 yoffset=1 xadvance=5 page=0 chnl=15
char id=1046 x=2 y=2 width=2 height=2 xoffset=0 yoffset=-1 xadvance=4 page=0 chnl=15
`
	xmlFont = `<?xml version="1.0"?>
<font><info face="My Font"/><common lineHeight="10" base="8"/><pages><page id="0" file="my page.png"/></pages>
<chars count="3">
<char id="32" x="0" y="0" width="0" height="0" xoffset="0" yoffset="0" xadvance="3" page="0"/>
<char id="72" x="0" y="0" width="3" height="7" xoffset="1" yoffset="1" xadvance="5" page="0"/>
<char id="1046" x="2" y="2" width="2" height="2" xoffset="0" yoffset="-1" xadvance="4" page="0"/>
</chars></font>`
)

func binaryFont() string {
	data := []byte("BMF\x03")
	block := func(kind byte, body []byte) {
		data = append(binary.LittleEndian.AppendUint32(append(data, kind), uint32(len(body))), body...)
	}
	block(2, []byte{10, 0, 8, 0, 8, 0, 8, 0, 1, 0, 0, 0, 0, 0, 0})
	block(3, []byte("my page.png\x00"))
	characters, _ := binary.Append(nil, binary.LittleEndian, [][10]int16{
		{32, 0, 0, 0, 0, 0, 0, 0, 3, 15 << 8}, {72, 0, 0, 0, 3, 7, 1, 1, 5, 15 << 8}, {1046, 0, 2, 2, 2, 2, 0, -1, 4, 15 << 8},
	})
	block(4, characters)
	return string(data)
}

// page has a bar of ink, 3 by 7.
func page(ink, ground color.Color) []byte {
	picture := image.NewNRGBA(image.Rect(0, 0, 8, 8))
	draw.Draw(picture, picture.Rect, image.NewUniform(ground), image.Point{}, draw.Src)
	draw.Draw(picture, image.Rect(0, 0, 3, 7), image.NewUniform(ink), image.Point{}, draw.Src)
	var file bytes.Buffer
	_ = png.Encode(&file, picture) // to memory
	return file.Bytes()
}

func load(font string, picture []byte, size int) (Face, error) {
	return Load(fstest.MapFS{"fonts/f": {Data: []byte(font)}, "fonts/my page.png": {Data: picture}}, "fonts/f", size)
}

func TestEveryFormOfBMFontGivesTheSameGlyphs(t *testing.T) {
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(textFont)
	for i, font := range []string{textFont, xmlFont, binaryFont(), "\ufeff" + strings.ReplaceAll(textFont, "\n", "\r\n"), utf16} {
		for _, picture := range [][]byte{page(color.White, color.Transparent), page(color.Black, color.Transparent), page(color.White, color.Black)} {
			face, err := load(font, picture, 0)
			if err != nil {
				t.Fatal(i, err)
			}
			var got string
			for _, r := range " HЖx" {
				if g, ok := face(r); ok {
					got += fmt.Sprint(inked(g.Ink), g.Advance, ";")
				}
			}
			if want := "(0,0)-(0,0) 3;(1,0)-(4,7) 5;(0,-2)-(1,0) 4;"; got != want {
				t.Errorf("form %d gives %s, not %s", i, got, want)
			}
		}
	}
}

func TestATallBMFontIsMadeSmaller(t *testing.T) {
	face, err := load(strings.Replace(textFont, "lineHeight=10", "lineHeight=32", 1), page(color.White, color.Transparent), 0)
	if err != nil {
		t.Fatal(err)
	}
	if g, _ := face('H'); inked(g.Ink).Size() != image.Pt(2, 4) || g.Advance != 3 {
		t.Errorf("got %v, %d", inked(g.Ink), g.Advance)
	}
}

func TestOutlinesAreDrawnAtTheSizeAskedFor(t *testing.T) {
	for size, capitals := range map[int]int{0: 8, 20: 15} {
		face, err := load(string(goregular.TTF), nil, size)
		if err != nil {
			t.Fatal(err)
		}
		if got := extent(face, "H"); got.Dy() != capitals || got.Min.Y != (7-capitals)/2 {
			t.Errorf("at %d, a capital covers %v", size, got)
		}
		if _, ok := face('漢'); ok {
			t.Error("it has a glyph that is not in the file")
		}
	}
}

func TestFaultsNameTheirCause(t *testing.T) {
	change := func(from, to string) string { return strings.Replace(textFont, from, to, 1) }
	for _, c := range [][2]string{
		{"", "not a TrueType"}, {"<html>", "not a TrueType"}, {"wOF2....", "WOFF"}, {"BMF\x02", "version 3"},
		{string(goregular.TTF[:len(goregular.TTF)-200]), "cut off"}, {"OTTO", "cut off"}, {"OTTO" + strings.Repeat("\x00", 99), "damaged"},
		{textFont[:len(textFont)-40], "line 7"}, {strings.Split(textFont, "char id=72")[0], "cut off"},
		{xmlFont[:len(xmlFont)-9], "cut off"}, {binaryFont()[:70], "cut off"},
		{change("my page", "other"), `"other.png"`}, {change("width=3", "width=30"), "character 72"}, {change("=10", "=9999"), "limit of 512"},
		{textFont + strings.Repeat("xadvance", mostCharacters), "limit of 65536"}, {strings.Repeat(" ", mostBytes+1), "limit of 32 MiB"},
	} {
		if _, err := load(c[0], page(color.White, color.Black), 0); err == nil || !strings.Contains(err.Error(), c[1]) {
			t.Errorf("%.30q gives %v, not %q", c[0], err, c[1])
		}
	}
}

func TestASubsetHasOnlyWhatWasAskedFor(t *testing.T) {
	data := Subset(Pixel("ja"), []rune("漢😀"))
	face, err := ReadSubset(data)
	if err != nil {
		t.Fatal(err)
	}
	if got := Subset(face, []rune("漢字😀")); !HasGlyphs(got) || !bytes.Equal(got, data) {
		t.Error("the glyphs have changed")
	}
	if _, err := ReadSubset(data[:len(data)-1]); err == nil {
		t.Error("a subset that is cut off is taken")
	}
	if bytes.Equal(Subset(Pixel("zh-cn"), []rune("直骨")), Subset(Pixel("ja"), []rune("直骨"))) {
		t.Error("Chinese has the Japanese forms")
	}
	for code, want := range map[string]string{"zh-hk": traditional, "zh-hant-cn": traditional, "zh-hans-hk": simplified} {
		if got := formsFor(code); got != want {
			t.Errorf("%s has the forms of %s", code, got)
		}
	}
}

// survives checks that whatever a face gives can be exported.
func survives(t *testing.T, face Face, err error) {
	if err == nil {
		if _, err := ReadSubset(Subset(face, []rune(" HaЖ漢"))); err != nil {
			t.Error(err)
		}
	}
}

func FuzzBMFont(f *testing.F) {
	picture := page(color.White, color.Transparent)
	for _, font := range []string{textFont, xmlFont, binaryFont()} {
		f.Add(font)
	}
	f.Fuzz(func(t *testing.T, font string) {
		face, err := load(font, picture, 0)
		survives(t, face, err)
	})
}

// FuzzOutlines overwrites a part of a font, since a whole one is too large to mutate.
func FuzzOutlines(f *testing.F) {
	f.Add(uint32(0), []byte("ttcf"))
	f.Add(uint32(300), []byte{255, 255})
	f.Add(uint32(9000), []byte{127, 255, 0, 1})
	f.Fuzz(func(t *testing.T, at uint32, patch []byte) {
		font := bytes.Clone(goregular.TTF)
		copy(font[at%uint32(len(font)):], patch)
		face, err := load(string(font), nil, 0)
		survives(t, face, err)
	})
}

func FuzzSubset(f *testing.F) {
	f.Add(Subset(Pixel(""), []rune("漢 ")))
	f.Fuzz(func(t *testing.T, data []byte) {
		face, err := ReadSubset(data)
		survives(t, face, err)
	})
}
