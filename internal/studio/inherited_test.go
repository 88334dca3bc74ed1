package studio_test

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/internal/device"
)

// looks returns the pixels of a control.
func (u *user) looks(name string) string {
	u.t.Helper()
	u.control(name)
	u.moveTo(image.Point{})
	frame, r := u.Frame(0), u.Find(name)
	var pixels []byte
	for y := r.Min.Y; y < r.Max.Y; y++ {
		pixels = append(pixels, frame.Pix[frame.PixOffset(r.Min.X, y):frame.PixOffset(r.Max.X, y)]...)
	}
	return string(pixels)
}

func TestTheMapTabShowsTheRoleThatSettingsGive(t *testing.T) {
	shown := func(role string) string {
		u := editGame(t, newGame(t, "layers.ground = "+role, mapText(flat, start+goal)))
		u.click("Map", "Layer role")
		if !u.Find("choice lava").Empty() {
			t.Error("a role is offered that the settings would override")
		}
		return u.looks("Layer role")
	}
	if shown(`"solid"`) == shown(`"ladder"`) {
		t.Error("two roles look the same")
	}
}

func TestTheProjectsDefaultsAreShownAndFollowed(t *testing.T) {
	dir := newGame(t, "", mapText(flat, start+goal+`<object id="3" type="walker" x="88" y="64"><point/></object>`))
	setSpeed := func(speed string) {
		const project = `{"propertyTypes": [{"type": "class", "name": "walker", "members": [{"name": "speed", "type": "float", "value": %s}]}]}`
		must(t, os.WriteFile(filepath.Join(dir, "g.tiled-project"), fmt.Appendf(nil, project, speed), 0o666))
	}
	shown := func(u *user) string {
		u.click("Objects")
		u.drag(u.cell(5, 3))
		return u.looks("property speed")
	}
	usual := shown(editGame(t, dir))
	setSpeed("2")
	u := editGame(t, dir)
	if shown(u) == usual {
		t.Error("the walker shows the built-in speed")
	}
	u.wantVerdict("beatable")
	setSpeed("9000")
	u.until("the project to be read again", func() bool { return u.titled("not playable") })
}

// The race detector is what makes this a test of the background prover: each edit comes while it is at work on the last.
func TestEditingWhileTheProverWorks(t *testing.T) {
	wall := strings.Repeat("........#...\n", 4)
	u := edit(t, wall+wall+"############", `<object id="1" type="hero" x="24" y="128"><point/></object>
		<object id="2" type="goal" x="160" y="112" width="16" height="16"/><object id="3" type="walker" x="88" y="128"><point/></object>`)
	for round := range 6 {
		u.write("b")
		u.drag(u.cell(round, 0), u.cell(round, 1))
		u.click("Objects")
		u.drag(u.cell(5, 7))
		u.fillIn("property speed", fmt.Sprint(round%3+1))
		u.press(device.KeyRight)
		u.press(device.KeyControl, device.KeyZ)
		u.Frame(0)
		if round%2 == 0 { // so that edits meet the survey too
			u.until("a verdict", func() bool { return !u.titled("proving") })
			u.Frame(0)
			u.saved()
		}
	}
	u.wantVerdict("unbeatable")
	u.write("e")
	u.drag(u.cell(8, 5), u.cell(8, 6), u.cell(8, 7))
	u.wantVerdict("beatable")
}
