package studio_test

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/internal/autotile"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/tiled"
)

// editFiles edits a game whose level "one" has some objects, and which has other files too.
func editFiles(t *testing.T, settings, objects string, files map[string]string) *user {
	dir := newGame(t, settings, mapText(flat, objects))
	for name, text := range files {
		must(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o777))
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666))
	}
	return editGame(t, dir)
}

func (u *user) wantLevelVerdict(word string) {
	u.t.Helper()
	u.click("tab Level")
	u.wantVerdict(word)
	u.click("tab World")
}

func TestRoomsAreJoinedByEdgesAndByExits(t *testing.T) {
	u := editFiles(t, "", start, map[string]string{"levels/end.tmx": mapText(flat, goal)})
	u.wantUndoable(func() {
		u.click("tab World")
		u.write("nmiddle")
		u.press(device.KeyEnter)
		u.write("0")
		one, added := u.Find("room one"), u.Find("room middle")
		u.drag(middle(added), u.control("room one")) // over it, which is refused
		if u.Find("room middle") != added {
			t.Fatal("a room was dropped on another")
		}
		// To the right of the first, with their feet level, give or take a pixel.
		u.drag(middle(added), middle(added).Add(image.Pt(one.Max.X-added.Min.X+2, one.Max.Y-added.Max.Y-1)))
		u.press(device.KeyControl, device.KeyS)
		placed, err := tiled.LoadWorld(os.DirFS(u.dir), "levels/world.world")
		must(t, err)
		if len(placed) != 2 || placed[1].X-placed[0].X != 12*16 || placed[1].Y+14*16 != placed[0].Y+5*16 || u.Find("room one") != one {
			t.Fatalf("the world has %+v", placed)
		}
		u.control("edge with one")
		u.click("Rooms", "choice end")
		u.until("the finding that no level leads there", func() bool { return !u.Find("finding 1").Empty() })
		u.write("l0")
		u.drag(u.control("room middle"), u.control("room end").Sub(image.Pt(u.Find("room end").Dx()/3, 0)))
		u.control("exit from middle")
		u.control("exit to middle")
		u.click("tab Level")
		u.write("r")
		u.click("Level", "choice middle")
		u.write("0e")
		u.drag(u.cell(0, 12), u.cell(3, 12)) // its floor was a step higher
		u.wantVerdict("beatable")
	})
}

func TestAnExitInTheOpenWaitsForAPress(t *testing.T) {
	u := editFiles(t, "", start, map[string]string{"levels/end.tmx": mapText(flat, goal)})
	u.click("tab World")
	u.write("l0")
	u.drag(u.control("room one"), image.Pt(u.Find("room end").Min.X+2, u.control("room end").Y))
	_, inTheOpen := u.saved().Layers[1].Objects[1].Properties.Get("press")
	_, atTheEdge := u.onDisk("end").Layers[1].Objects[1].Properties.Get("press")
	if !inTheOpen || atTheEdge {
		t.Errorf("whether a press is needed is %v in the open, and %v at the edge", inTheOpen, atTheEdge)
	}
	u.wantLevelVerdict("beatable")
}

func TestOwnAndChosenClassesAreInView(t *testing.T) {
	u := editFiles(t, "", start+goal, map[string]string{"things/zither.toml": "sprite = \"item\"\n[state.idle]\n"})
	u.click("Objects", "class zither")
	u.reveal("class key", "class zither")
	u.click("class key")
	u.drag(u.cell(5, 3))
	u.control("class key")
}

func TestAllThatNamesARoomFollowsIt(t *testing.T) {
	const wayIn = `<object id="5" type="entrance" name="way in" x="24" y="64"><point/></object>`
	files := map[string]string{
		"levels/two.tmx": mapText(flat, wayIn+goal+start), "levels/three.tmx": mapText(flat, start+goal),
		"levels/all.world":   `{"maps": [{"fileName": "two.tmx", "x": 0, "y": 0}], "note": "two"}`,
		"things/portal.toml": "# To two.\r\nsprite = \"switch\"\r\n[state.idle]\r\ndo = [{ verb = \"go\", to = 'Two', at = \"way in\" }] # two\r\n",
	}
	u := editFiles(t, "levels = [\"one\", 'two', \"three\"] # two\n", start+exitTo("two.tmx"), files)
	want := filesIn(t, u.dir)
	change := func(file string, oldNew ...string) { want[file] = strings.NewReplacer(oldNew...).Replace(want[file]) }
	u.wantUndoable(func() {
		u.click("tab World", "Rooms", "choice two", "Rename room")
		u.write("three")
		u.press(device.KeyEnter) // which is taken
		u.write("the cave")
		u.press(device.KeyEnter)
		want["levels/the cave.tmx"] = want["levels/two.tmx"]
		delete(want, "levels/two.tmx")
		change("game.toml", "'two'", "'the cave'")
		change("levels/all.world", "two.tmx", "the cave.tmx")
		change("levels/one.tmx", "two.tmx", "the cave")
		change("things/portal.toml", "'Two'", "'the cave'")
		u.wantSaved(want)

		u.click("Delete room", "choice Delete", "choice OK") // a table leads there
		u.wantSaved(want)
	})
}

func TestDeletingARoomTakesItsExits(t *testing.T) {
	u := editFiles(t, `levels = ["one", "two"]`, start+goal+exitTo("two"), map[string]string{
		"levels/two.tmx": mapText(flat, start), "levels/all.world": `{"maps": [{"fileName": "two.tmx"}]}`,
	})
	u.wantUndoable(func() {
		u.click("tab World", "room two")
		u.press(device.KeyDelete)
		u.click("choice Delete")
		u.wantObjects("1 hero 24,64 0x0", "2 goal 160,48 16x16")
		if got := filesIn(t, u.dir); got["game.toml"] != `levels = ["one"]` || got["levels/all.world"] != `{"maps": []}` || got["levels/two.tmx"] != "" {
			t.Errorf("the files are %q", got)
		}
		u.click("Delete room", "choice Delete", "choice OK") // the last level stays
		u.wantLevelVerdict("beatable")
	})
}

func TestExitsFollowARenamedEntrance(t *testing.T) {
	u := editRooms(t, start+exitTo("two"))
	u.click("Level", "choice two")
	u.write("v")
	u.drag(u.cell(1, 3))
	u.fillIn("Object name", "porch")
	u.wantVerdict("beatable")
	if at, _ := u.saved().Layers[1].Objects[1].Properties.Get("at"); at.Value != "porch" {
		t.Errorf("the exit arrives at %q", at.Value)
	}
}

func TestPastingIntoAnotherRoomBringsItsTileset(t *testing.T) {
	const pulleys = `<object id="7" type="pulley" x="48" y="16" width="16" height="8"><properties><property name="partner" type="object" value="8"/></properties></object>
		<object id="8" type="pulley" x="80" y="16" width="16" height="8"/>`
	u := editFiles(t, "", start+goal+pulleys, map[string]string{"levels/two.tmx": mapText(flat, "")})
	u.paintFromAPicture(autotile.Layouts[4], 0)
	u.drag(u.cell(3, 2), u.cell(5, 2))
	u.write("m")
	u.drag(u.cell(1, 1), u.cell(5, 3))
	u.press(device.KeyControl, device.KeyC)
	u.click("Level", "choice two")
	u.press(device.KeyControl, device.KeyV)
	u.drag(u.cell(7, 1))
	u.wantJoins("two", `
		............
		.......╶─╴..
		............
		............
		############`)
	objects := u.onDisk("two").Layers[1].Objects
	if len(objects) != 2 || objects[0].X != 112 || objects[0].Y != 0 || objects[0].Properties[0].Value != "2" || objects[1].ID != 2 {
		t.Errorf("the pulleys should have come, linked, and the player not: %+v", objects)
	}
}
