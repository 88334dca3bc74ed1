package studio_test

import (
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/internal/ui"
	"github.com/tickcade/tickcade/tiled"
)

const leverAndGate = `<object id="3" type="switch" x="56" y="64"><point/><properties><property name="variable" value="lever"/></properties></object>
	<object id="4" type="gate" x="128" y="0" width="16" height="64"/>`

func TestAConditionIsBuiltInAFormAndNamesAreCompleted(t *testing.T) {
	u := edit(t, flat, start+strings.Replace(goal, "160", "96", 1)+leverAndGate)
	property := func(object int, name string) string {
		p, _ := u.saved().Layers[1].Objects[object].Properties.Get(name)
		return p.Value
	}
	u.write("v")
	u.drag(u.cell(8, 2))
	u.until("a verdict", func() bool { return !u.titled("proving") })
	u.click("form open")
	u.write("le")
	u.press(device.KeyTab)
	u.click("Add line")
	u.write("9 lives")
	u.click("choice OK") // which is no name, so the form stays
	u.click("variable 2")
	u.write("coins")
	u.click(">= 2", "any holds", "value 2")
	u.write("3")
	u.press(device.KeyEnter)
	if got := property(3, "open"); got != "lever or coins >= 3" {
		t.Fatalf("the condition is %q", got)
	}
	u.click("form open", "off 1", "remove 2", "choice OK")
	if got := property(3, "open"); got != "not lever" {
		t.Fatalf("the condition is %q", got)
	}
	u.click("property open")
	u.write("(a or b) and l")
	u.click("offer lever")
	u.press(device.KeyEnter)
	if u.click("form open"); property(3, "open") != "(a or b) and lever" || !u.Find("choice OK").Empty() {
		t.Errorf("the form should leave %q alone", property(3, "open"))
	}
}

func TestALineLeadsFromWhatSetsAVariableToWhatReadsIt(t *testing.T) {
	u := edit(t, flat, start+goal+strings.Replace(leverAndGate, `height="64"/>`, `height="64"><properties><property name="open" value="lever"/></properties></object>`, 1))
	u.wantVerdict("beatable")
	between := func() (pixels []uint8) {
		u.moveTo(image.Pt(1, 1))
		r := u.FindCell(6, 1).Union(u.FindCell(6, 3))
		for y := r.Min.Y; y < r.Max.Y; y++ {
			pixels = append(pixels, u.Frame(0).RGBAAt(r.Min.X+4, y).G)
		}
		return pixels
	}
	u.write("t")
	with := between()
	if u.write("w"); slices.Equal(with, between()) {
		t.Error("no line crosses the cells between the switch and the gate")
	}
	u.click("tab World", "page Variables")
	u.until("the variable", func() bool { return !u.Find("variable lever").Empty() })
	u.click("variable lever", "   read by gate 4 in one")
	u.control("property open") // the Level tab has the gate selected
}

func TestPolygonsAndPaths(t *testing.T) {
	u := edit(t, "............\n............\n............\n............\n##.........#", start+goal)
	corner := func(col, row int) image.Point { return u.FindCell(col, row).Min }
	clicks := func(points ...image.Point) {
		for _, at := range points {
			u.drag(at)
		}
	}
	u.write("n")
	clicks(corner(2, 4), corner(11, 4), corner(7, 1))
	u.dragWith(device.MouseRight, corner(7, 1))
	clicks(corner(11, 5), corner(2, 4))
	u.drag(corner(2, 4).Add(corner(11, 5)).Div(2), corner(2, 4).Add(corner(11, 5)).Div(2).Add(image.Pt(0, u.FindCell(0, 0).Dy()/2)))
	u.write("h")
	clicks(corner(3, 2), corner(5, 1), corner(7, 2))
	u.press(device.KeyEnter)
	u.dragWith(device.MouseRight, corner(5, 1))
	u.drag(corner(7, 2), corner(8, 2))

	objects := u.saved().Layers[1].Objects
	if o := objects[2]; o.Class != "solid" || o.Shape != tiled.ShapePolygon || !slices.Equal(o.Points, []tiled.Point{{X: 72, Y: 16}, {}, {X: 144}, {X: 144, Y: 16}}) {
		t.Errorf("the polygon is %+v", o)
	}
	if o := objects[3]; o.Name != "path" || o.Shape != tiled.ShapePolyline || o.X != 48 || !slices.Equal(o.Points, []tiled.Point{{}, {X: 80}}) {
		t.Errorf("the path is %+v", o)
	}
	u.wantVerdict("beatable")
}

func TestADoorsLabelIsNotWrittenOnThatOfAnExitBesideIt(t *testing.T) {
	const door = `<object id="3" type="door" x="96" y="32" width="16" height="32"/>`
	const exit = `<object id="4" type="exit" x="80" y="32" width="16" height="32"><properties><property name="to" value="one"/></properties></object>`
	// written counts the pixels of words on the floor, before and after the door is selected.
	written := func(objects string) (pixels [2]int) {
		u := edit(t, flat+strings.Repeat(" ############", 3), start+goal+objects)
		u.until("a verdict", func() bool { return !u.titled("proving") })
		u.write("tv")
		for i := range pixels {
			u.moveTo(image.Pt(1, 1))
			floor, frame := u.FindCell(0, 4).Union(u.FindCell(11, 7)).Inset(3), u.Frame(0)
			for y := floor.Min.Y; y < floor.Max.Y; y++ {
				for x := floor.Min.X; x < floor.Max.X; x++ {
					if frame.RGBAAt(x, y) == color.RGBA(ui.Ink) {
						pixels[i]++
					}
				}
			}
			u.drag(u.cell(6, 3))
		}
		return pixels
	}
	alone, both := written(door), written(door+exit)
	if alone[1] == 0 || both[0] == 0 || both[1] != both[0]+alone[1] {
		t.Errorf("the door's label has %d pixels and the exit's %d, but together they have %d", alone[1], both[0], both[1])
	}
}
