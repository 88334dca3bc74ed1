package gfx_test

import (
	"fmt"
	"image"

	"github.com/tickcade/tickcade/gfx"
)

func Example() {
	canvas := gfx.NewCanvas(image.Pt(320, 180))
	canvas.Clear(gfx.RGB(0x102040))
	canvas.Pen(0, gfx.Horizon).Disc(image.Pt(160, 60), 24, gfx.RGB(0xfff0c0))
	canvas.Pen(1, 0).Text("Good night", image.Pt(160, 120), gfx.TextStyle{Align: gfx.Centre, Scale: 2})

	frame := canvas.Frame(gfx.Stereo{Mode: gfx.SideBySide, Depth: gfx.DefaultDepth})
	fmt.Println(frame.Bounds(), frame.RGBAAt(156, 60))
	// Output: (0,0)-(640,180) {255 240 192 255}
}

func ExampleWrap() {
	for _, line := range gfx.Wrap(nil, "Hold out until the moon has crossed the sky.", 100) {
		fmt.Println(line)
	}
	// Output:
	// Hold out until the moon
	// has crossed the sky.
}
