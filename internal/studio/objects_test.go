package studio_test

import (
	"image"
	"testing"

	"github.com/tickcade/tickcade/internal/device"
)

func TestObjectTools(t *testing.T) {
	const hero, flag = "1 hero 24,64 0x0", "2 goal 160,48 16x16"
	pulleys := func(u *user) {
		u.click("class pulley")
		u.drag(u.cell(2, 1))
		u.drag(u.cell(7, 1))
	}
	for _, c := range []struct {
		name string
		do   func(u *user)
		want []string
	}{
		{"place, with properties", func(u *user) {
			u.click("class walker")
			u.drag(u.cell(5, 3))
			u.fillIn("property speed", "fast") // refused
			u.fillIn("property speed", "1.5")
			u.click("property direction", "choice right", "property careful", "property awake", "reset awake")
		}, []string{hero, flag, "3 walker 88,64 0x0 speed=1.5 direction=right careful=true"}},
		{"typing is not taken for keys, and ends with a click", func(u *user) {
			u.click("class message")
			u.drag(u.cell(3, 3))
			u.write("v")
			u.click("property text")
			u.write("Hop, béx")
			u.press(device.KeyLeft)
			u.press(device.KeyBackspace)
			u.drag(u.cell(1, 3))
		}, []string{hero, flag, "3 message 56,64 0x0 text=Hop, bx"}},
		{"drag out a platform", func(u *user) { u.click("class lift"); u.drag(u.cell(6, 1), u.cell(3, 1)) }, []string{hero, flag, "3 lift 48,16 64x8"}},
		{"a second start moves the first", func(u *user) { u.click("class hero"); u.drag(u.cell(4, 2)) }, []string{"1 hero 72,48 0x0", flag}},
		{"move and nudge", func(u *user) { u.drag(u.cell(1, 3), u.cell(5, 0), u.cell(3, 2)); u.press(device.KeyLeft) }, []string{"1 hero 48,48 0x0", flag}},
		{"move several", func(u *user) { u.drag(u.cell(0, 1), u.cell(11, 4)); u.drag(u.cell(10, 3), u.cell(10, 2)) },
			[]string{"1 hero 24,48 0x0", "2 goal 160,32 16x16"}},
		{"resize by a handle", func(u *user) {
			u.drag(u.cell(10, 3))
			grip := image.Pt(-2, -2)
			u.drag(u.FindCell(10, 3).Min.Add(grip), u.FindCell(9, 1).Min.Add(grip))
		}, []string{hero, "2 goal 144,16 32x48"}},
		{"resize and change class in the panel", func(u *user) {
			u.drag(u.cell(10, 3))
			u.fillIn("Width", "24")
			u.fillIn("X", "100.5")
			u.click("Class", "choice lift")
		}, []string{hero, "2 lift 100.5,48 24x16"}},
		{"duplicate and delete", func(u *user) {
			u.drag(u.cell(10, 3))
			u.press(device.KeyControl, device.KeyD)
			u.drag(u.cell(1, 3))
			u.press(device.KeyDelete)
		}, []string{flag, "3 goal 176,48 16x16"}},
		{"a second click reaches what is underneath", func(u *user) {
			u.click("class gem")
			u.drag(u.cell(10, 3))
			u.write("v")
			u.drag(u.cell(10, 3))
			u.click("Delete objects")
		}, []string{hero, "3 gem 168,64 0x0"}},
		{"link with the tool", func(u *user) {
			pulleys(u)
			u.wantVerdict("not playable")
			u.write("l")
			u.drag(u.cell(3, 1).Sub(image.Pt(0, 4)), u.cell(8, 1).Sub(image.Pt(0, 4)))
			u.wantVerdict("beatable")
		}, []string{hero, flag, "3 pulley 32,16 48x8 partner=4", "4 pulley 112,16 48x8"}},
		{"go to an error, and link from the panel", func(u *user) {
			pulleys(u)
			u.wantVerdict("not playable")
			u.click("object 3 (pulley)", "property partner")
			u.drag(u.cell(8, 1).Sub(image.Pt(0, 4)))
		}, []string{hero, flag, "3 pulley 32,16 48x8 partner=4", "4 pulley 112,16 48x8"}},
		{"undo takes the selection with it", func(u *user) {
			u.click("class walker")
			u.drag(u.cell(5, 3))
			u.click("Undo")
			u.press(device.KeyDelete)
			u.press(device.KeyRight)
		}, []string{hero, flag}},
	} {
		t.Run(c.name, func(t *testing.T) {
			u := edit(t, flat, start+goal)
			u.click("Objects")
			c.do(u)
			u.wantObjects(c.want...)
		})
	}
}

func TestMapProperties(t *testing.T) {
	u := edit(t, flat, start+goal)
	u.click("Map")
	u.fillIn("property time-limit", "30")
	u.click("property music", "choice theme", "property greyscale", "Add property")
	u.write("author")
	u.press(device.KeyEnter)
	u.click("property author")
	u.write("me") // saving takes what is being typed
	var got string
	for _, p := range u.saved().Properties {
		got += p.Name + ":" + string(p.Type) + "=" + p.Value + " "
	}
	if want := "time-limit:float=30 music:string=theme greyscale:bool=true author:string=me "; got != want {
		t.Errorf("the properties are %q, not %q", got, want)
	}
}
