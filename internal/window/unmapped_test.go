package window

import (
	"fmt"
	"testing"

	"github.com/tickcade/tickcade/internal/device"
)

func downOn(p *unmappedPad) string {
	var down [device.PadButtonCount]bool
	p.press(&down)
	var names []string
	for button := range device.PadButtonCount {
		if down[button] {
			names = append(names, button.String())
		}
	}
	return fmt.Sprint(names)
}

func TestAnUnmappedPadsButtons(t *testing.T) {
	for _, c := range []struct {
		count, pressed int
		want           string
	}{
		{16, 0, "[A]"}, {16, 9, "[Start]"}, {16, 10, "[]"},
		{16, 12, "[Up]"}, {16, 13, "[Right]"}, {16, 14, "[Down]"}, {16, 15, "[Left]"},
		{14, 10, "[Up]"}, {10, 9, "[Start]"}, {2, 1, "[B]"},
		{12, 8, "[Back]"}, {12, 11, "[Left]"}, // with few buttons, each way is still a button to bind
	} {
		p := unmappedPad{buttons: make([]bool, c.count)}
		if p.buttons[c.pressed] = true; downOn(&p) != c.want {
			t.Errorf("button %d of %d is %s, want %s", c.pressed, c.count, downOn(&p), c.want)
		}
	}
}

func TestAnUnmappedPadsAxes(t *testing.T) {
	const rest = 9.0 / 7
	for _, c := range []struct {
		name  string
		ticks [][2]float64 // the last two axes
		want  string
	}{
		{"a hat at rest", [][2]float64{{0, rest}}, "[]"},
		{"a hat pushed up", [][2]float64{{0, rest}, {0, -1}}, "[Up]"},
		{"a hat pushed down", [][2]float64{{0, rest}, {0, 1.0 / 7}}, "[Down]"},
		{"a hat pushed up and left", [][2]float64{{0, 23.0 / 7}, {0, 1}}, "[Left Up]"},
		{"a cross", [][2]float64{{0, 0}, {1, -1}}, "[Right Up]"},
		{"triggers at rest", [][2]float64{{-1, -1}}, "[]"},
		{"a second stick", [][2]float64{{0, 0}, {0.4, 0}, {1, 0}}, "[]"},
	} {
		var p unmappedPad
		var got string
		for _, last := range c.ticks {
			p.axes = []float64{0, 0, last[0], last[1]}
			got = downOn(&p)
		}
		if got != c.want {
			t.Errorf("%s is %s, want %s", c.name, got, c.want)
		}
	}
}
