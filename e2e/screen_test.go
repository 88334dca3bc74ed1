//go:build e2e

package e2e

import (
	endian "encoding/binary"
	"fmt"
	"image"
	"image/color"
	"os"
	"strings"
)

// bounds returns where the window is on the display.
func (p *program) bounds() image.Rectangle {
	p.t.Helper()
	var id, x, y, width, height int
	geometry := strings.Join(strings.Fields(p.xdotool("getwindowgeometry", "--shell", p.window)), " ")
	if _, err := fmt.Sscanf(geometry, "WINDOW=%d X=%d Y=%d WIDTH=%d HEIGHT=%d", &id, &x, &y, &width, &height); err != nil {
		p.t.Fatalf("%q: %v", geometry, err)
	}
	return image.Rect(x, y, x+width, y+height)
}

// screenshot returns what the window shows, from the XWD file in which Xvfb keeps its screen.
func (p *program) screenshot() *image.RGBA {
	p.t.Helper()
	const headerSize, width, height, bytesPerLine, colours, colourSize = 0, 4, 5, 12, 19, 12
	data, err := os.ReadFile(p.screen)
	if err != nil {
		p.t.Fatal(err)
	}
	field := func(i int) int { return int(endian.BigEndian.Uint32(data[4*i:])) }
	pixels, stride := data[field(headerSize)+field(colours)*colourSize:], field(bytesPerLine)
	area := p.bounds().Intersect(image.Rect(0, 0, field(width), field(height)))
	shot := image.NewRGBA(area.Sub(area.Min))
	for y := range area.Dy() {
		for x := range area.Dx() {
			bgr := pixels[(area.Min.Y+y)*stride+4*(area.Min.X+x):]
			shot.SetRGBA(x, y, color.RGBA{R: bgr[2], G: bgr[1], B: bgr[0], A: 255})
		}
	}
	return shot
}
