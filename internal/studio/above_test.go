package studio_test

import (
	"bytes"
	"image"
	"testing"

	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/internal/ui"
)

const (
	adventureGame = "genre = \"adventure\"\nlevels = [\"one\"]"
	walled        = `
		############
		#..........#
		#..........#
		#..........#
		############`
)

// editWalled edits a game of two rooms that have walls all round. The goal is in the room "end".
func editWalled(t *testing.T, settings, objects string) *user {
	return editFiles(t, settings, "", map[string]string{"levels/one.tmx": mapText(walled, start+objects), "levels/end.tmx": mapText(walled, goal)})
}

func TestAnExitThatIsDraggedToAWallStandsBesideIt(t *testing.T) {
	for settings, want := range map[string]string{
		adventureGame:      "2 exit 160,32 16x16 to=end at=to-one",
		`levels = ["one"]`: "2 exit 160,32 16x32 press=true to=end at=to-one",
	} {
		u := editWalled(t, settings, "")
		u.click("tab World")
		u.write("l0")
		u.drag(image.Pt(u.Find("room one").Max.X-2, u.control("room one").Y), image.Pt(u.control("room end").X, u.Find("room end").Min.Y+2))
		u.wantObjects("1 hero 24,64 0x0", want)
		u.wantLevelVerdict("beatable")
	}
}

func TestPlayFromAWallStartsBesideIt(t *testing.T) {
	for _, settings := range []string{adventureGame, `levels = ["one"]`} {
		u := editWalled(t, settings, "")
		for _, wall := range []image.Point{u.cell(0, 2), u.cell(5, 0)} {
			u.moveTo(wall)
			if u.write("p"); !u.titled("Esc goes back") {
				t.Fatalf("%s: the title is %q", settings, u.Window().Title)
			}
			u.press(device.KeyEscape)
		}
	}
}

func TestRoomsThatTouchAtAWallAreNotCalledJoined(t *testing.T) {
	u := editWalled(t, adventureGame, "")
	u.click("tab World")
	u.write("0")
	u.drag(u.control("room end"), u.control("room one").Add(image.Pt(u.Find("room one").Dx(), 0)))
	u.control("wall against one")
	for room, col := range map[string]int{"one": 11, "end": 0} {
		u.click("tab Level", "Level", "choice "+room)
		u.write("e")
		u.drag(u.cell(col, 2))
	}
	u.click("tab World", "room end")
	u.control("edge with one")
}

func TestFromAboveThingsGoByCells(t *testing.T) {
	u := editWalled(t, adventureGame, `<object id="3" type="block" x="72" y="32"><point/></object>`)
	u.click("Objects")
	u.drag(u.cell(4, 1), u.cell(4, 2).Add(image.Pt(u.FindCell(4, 2).Dx()*2/3, 0)))
	u.press(device.KeyRight)
	u.reveal("class door", "class exit")
	u.click("class door")
	u.drag(u.cell(8, 1), u.cell(9, 1))
	u.wantObjects("1 hero 24,64 0x0", "3 block 104,48 0x0", "4 door 128,16 32x16")
}

func TestAnUnseenExitIsLabelledInItsOwnPlace(t *testing.T) {
	u := editWalled(t, adventureGame, `<object id="3" type="exit" x="96" y="16" width="16" height="16">
		<properties><property name="to" value="end"/><property name="sprite" value="none"/></properties></object>`)
	u.write("v")
	if own, below := u.shows(u.FindCell(6, 1), ui.Ink), u.shows(u.FindCell(6, 2), ui.Ink); !own || below {
		t.Errorf("whether it is labelled is %v in its cell, and %v below, where an entrance often is", own, below)
	}
}

func TestABlockOffTheGridIsDrawnInItsCell(t *testing.T) {
	look := func(class, place string) []byte {
		u := editWalled(t, adventureGame, `<object id="3" type="`+class+`" `+place+`><point/></object>`)
		var pixels []byte
		around, frame := u.FindCell(5, 1).Union(u.FindCell(7, 3)), u.Frame(0)
		for y := around.Min.Y; y < around.Max.Y; y++ {
			pixels = append(pixels, frame.Pix[frame.PixOffset(around.Min.X, y):frame.PixOffset(around.Max.X, y)]...)
		}
		return pixels
	}
	for class, snaps := range map[string]bool{"block": true, "plate": true, "key": false} {
		want := look(class, `x="104" y="48"`)
		for _, place := range []string{`x="96" y="32.2"`, `x="111.8" y="41"`} {
			if bytes.Equal(look(class, place), want) != snaps {
				t.Errorf("a %s at %s should be drawn in the middle of its cell: %t", class, place, snaps)
			}
		}
	}
}
