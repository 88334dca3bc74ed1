package studio_test

import (
	"image/color"
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/genre/platformer"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/internal/project"
	"github.com/tickcade/tickcade/internal/studio"
	"github.com/tickcade/tickcade/sim"
)

const entrance = `<object id="5" name="way in" type="entrance" x="24" y="64"><point/></object>`

func exitTo(room string) string {
	return `<object id="6" type="exit" x="160" y="32" width="16" height="32"><properties>
		<property name="to" value="` + room + `"/><property name="at" value="way in"/></properties></object>`
}

// editRooms opens the first of three rooms in a row. The last has the goal, where the player arrives.
func editRooms(t *testing.T, first string) *user {
	u := &user{dir: newGame(t, "", mapText(flat, first))}
	must(t, os.WriteFile(u.path("two"), []byte(mapText(flat, entrance+exitTo("three"))), 0o666))
	must(t, os.WriteFile(u.path("three"), []byte(mapText(flat, entrance+strings.Replace(goal, "160", "16", 1))), 0o666))
	return editGame(t, u.dir)
}

func TestARoomIsProvedWithItsLevel(t *testing.T) {
	u := editRooms(t, start+exitTo("two"))
	route := func() (pixels int) {
		for row := range 4 {
			pixels += u.count(6, row, color.RGBA{255, 255, 255, 255})
		}
		return pixels
	}
	u.click("Level", "choice three")
	if u.wantVerdict("beatable"); route() > 0 {
		t.Error("the route through another room is drawn in this one")
	}
	u.click("Level", "choice two")
	if u.wantVerdict("beatable"); route() == 0 {
		t.Error("the route through this room is not drawn")
	}
	u.write("v")
	u.drag(u.cell(1, 3))
	u.press(device.KeyDelete) // the entrance, which the first room leads to
	u.wantVerdict("not playable")
	u.click("Undo")
	u.wantVerdict("beatable")

	u.write("b")
	u.drag(u.cell(0, 0))
	u.wantVerdict("beatable")
	must(t, os.WriteFile(u.path("three"), []byte(mapText(flat, goal)), 0o666))
	u.until("another room's change", func() bool { return u.titled("not playable") })
	if u.press(device.KeyControl, device.KeyS); u.onDisk("two").Layers[0].At(0, 0) != 1 {
		t.Error("reading the other room again lost an edit")
	}
}

func TestPlayFromALaterRoom(t *testing.T) {
	u := editRooms(t, start+exitTo("two"))
	u.click("Level", "choice two")
	u.moveTo(u.cell(8, 3))
	if u.write("p"); !u.titled("Esc goes back") {
		t.Fatalf("it is not playing: %q", u.Window().Title)
	}
	// Too short a walk to cross the first room.
	u.holding(func() {
		for range 45 {
			u.tick()
		}
	}, device.KeyRight)
	for range 10 * sim.TicksPerSecond {
		u.tick()
	}
	if u.titled("Esc goes back") {
		t.Error("the goal in the next room was not reached")
	}
}

func TestJoiningRooms(t *testing.T) {
	u := editRooms(t, start)
	u.click("Objects")
	for _, class := range []string{"entrance", "item", "key", "camera", "exit"} {
		u.reveal("class "+class, "class hero")
		u.click("class " + class)
	}
	u.drag(u.cell(10, 2))
	u.fillIn("property to", "tow")
	u.wantVerdict("not playable")
	u.control("object 2 (exit)") // the message
	u.click("list to", "choice two", "list at", "choice way in")
	u.wantVerdict("beatable")
	u.fillIn("property if", "keys >")
	u.wantVerdict("not playable")
	u.wantObjects("1 hero 24,64 0x0", "2 exit 160,32 16x32 to=two at=way in if=keys >")
}

func TestAProblemLeadsToItsRoom(t *testing.T) {
	u := editRooms(t, start+exitTo("two"))
	u.wantVerdict("beatable")
	must(t, os.WriteFile(u.path("two"), []byte(mapText(flat, entrance+exitTo("nowhere"))), 0o666))
	u.until("the message", func() bool { return !u.Find("object 6 (exit)").Empty() })
	if u.click("object 6 (exit)"); !u.titled("two.tmx") || u.Find("property to").Empty() {
		t.Errorf("the exit is not selected: %q", u.Window().Title)
	}
}

func TestAGameOfItsOwnInAnotherStore(t *testing.T) {
	store, onDisk := &project.Memory{}, os.DirFS(newGame(t, `levels = ["one"]`, mapText(flat, start+goal)))
	for _, name := range []string{"game.toml", "levels/one.tmx", "tiles/set.png", "tiles/set.tsx"} {
		data, err := fs.ReadFile(onDisk, name)
		must(t, err)
		must(t, store.WriteFile("game/"+name, data))
	}
	p := project.New(store, "game", "mine")
	u := begin(t, studio.Options{Project: p, Open: func(folder content.Folder) (*sim.Game, error) {
		return sim.Open(folder, content.MapFlags{}, platformer.Genre().WithRole(content.Role{Name: "tar"}, nil))
	}})
	u.wantVerdict("beatable")
	u.click("Map", "Layer role")
	u.reveal("choice tar", "choice none")
	u.click("choice tar", "Level", "choice New level…")
	u.write("next")
	u.press(device.KeyEnter)
	u.wantVerdict("beatable")
	u.click("Save")
	for name, want := range map[string]string{"levels/one.tmx": `class="tar"`, "levels/next.tmx": `"hero"`, "game.toml": `["one", "next"]`} {
		if text, err := p.ReadText(name); !strings.Contains(string(text), want) {
			t.Errorf("%s lacks %s: %s, %v", name, want, text, err)
		}
	}
}
