package ui

import (
	_ "embed"
	"image"
	"image/color"
	"strings"
	"sync"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
)

// iconSheet is blocks of icons: a line that names them, then their rows. "#" is ink, and "+" is ink at half strength.
//
//go:embed icons.txt
var iconSheet string

var icons = sync.OnceValue(func() map[string]*content.Picture {
	pictures := map[string]*content.Picture{}
	alpha := map[rune]uint8{'#': 255, '+': 110}
	for block := range strings.SplitSeq(strings.TrimSpace(strings.ReplaceAll(iconSheet, "\r", "")), "\n\n") {
		lines := strings.Split(block, "\n")
		for i, name := range strings.Fields(lines[0]) {
			pixels := image.NewAlpha(image.Rect(0, 0, len(strings.Fields(lines[1])[i]), len(lines)-1))
			for y, line := range lines[1:] {
				for x, mark := range strings.Fields(line)[i] {
					pixels.SetAlpha(x, y, color.Alpha{A: alpha[mark]})
				}
			}
			pictures[name] = content.NewPicture(pixels)
		}
	}
	return pictures
})

// Icon draws a named icon in the middle of r.
func (u *UI) Icon(r image.Rectangle, name string, colour color.NRGBA) {
	if picture := icons()[name]; picture != nil {
		u.Pen.Picture(picture, Centred(r, picture.Size()).Min, gfx.Style{Tint: colour})
	}
}
