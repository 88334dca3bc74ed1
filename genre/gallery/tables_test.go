package gallery

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/sim"
)

var wrongTables = []struct{ file, text, want string }{
	{"guns", "[pistol]\nclip = 0", `mine/guns.toml:2: "clip" is 0; it must be a whole number from 1 to 99`},
	{"guns", "\n[pistol]\npower = 2", `mine/guns.toml:2: "clip" is missing; add it`},
	{"guns", "[pistol]\nclip = 6\npowr = 2", `mine/guns.toml:3: unknown key "powr"; did you mean "power"?`},
	{"guns", "[pistol]\nclip = 6\nloaded = 7", `mine/guns.toml:3: "loaded" is 7; it must be a whole number from 0 to 6`},
	{"guns", "[pistol]\nclip = 6\nsound = \"rifel\"", `mine/guns.toml:3: there is no sound "rifel"; did you mean "rifle"?`},
	{"guns", "[crossbow]\nclip = 1\nsound = \"rifle\"", `mine/guns.toml:1: there is no sprite "crossbow"; make one, or set "sprite" to another`},
	{"guns", "[pistol]\nclip = 1\nsprite = \"bat\"", `mine/guns.toml:3: the sprite "bat" has no animation "icon"; add one to built-in gallery/sprites/bat.sprite.toml`},
	{"guns", "clip = 6", `mine/guns.toml:1: "clip" belongs to no gun; put it under a heading such as [my-gun]`},
	{"guns", "", `mine/guns.toml: there are no guns; add one`},
	{"guns", "[pistol]\nclip = 6\n[Pistol]\nclip = 6", `mine/guns.toml:3: there are two guns called "pistol"; rename one`},
	{"guns", "[\"a/b\"]\nclip = 6", `mine/guns.toml:1: "a/b" cannot name a gun; use the letters`},
	{"guns", "version = 2", `mine/guns.toml:1: format version 2 is newer than this program reads (1); update Tickcade`},
	{"guns", "[pistol\n", `mine/guns.toml:1: this is not valid TOML`},
	{"creatures", "[bat]\nsize = [8, 8]\nbehaviour = \"spor\"", `mine/creatures.toml:3: there is no behaviour "spor"; did you mean "spore"?`},
	{"creatures", "[bat]\nsize = { near = [8, 8], far = [4, 4] }", `mine/creatures.toml:2: "middle" is missing; add it`},
	{"creatures", "[bat]\nsize = [8, 500]", `mine/creatures.toml:2: "size" is 500; it must be a whole number from 2 to 120`},
	{"creatures", "[moon]\nsize = [8, 8]", `mine/creatures.toml:1: "moon" is the name of an actor that is not a creature; choose another`},
	{"nights", "[[night]]\ncreatures = { bta = 1 }", `mine/nights.toml:2: there is no creature "bta" in creatures.toml; did you mean "bat"?`},
	{"nights", "[[night]]\ncreatures = { bat = 1, Bat = 2 }", `mine/nights.toml:2: "Bat" is set twice; remove one`},
	{"nights", "[[night]]\ncreatures = {}\n\n[[night]]\nspeed = 1", `mine/nights.toml:4: "creatures" is missing; add it`},
	{"nights", "[[night]]\ncreatures = {}\nmoon-speed = 0", `mine/nights.toml:3: "moon-speed" is 0; it must be from 1 to 240`},
	{"nights", "[[night]]\ncreatures = {}\nsky = \"mists\"", `mine/nights.toml:3: there is no sky picture "mists"; did you mean "mist"?`},
	{"nights", "[[night]]\ncreatures = {}\nmusic = \"them\"", `mine/nights.toml:3: there is no tune "them"; did you mean "theme"?`},
	{"nights", "nights = 3", `mine/nights.toml: there are no nights; add one under the heading [[night]]`},
	{"nights", "night = 3", `mine/nights.toml:1: a night must be a table; start each with the heading [[night]]`},
	{"nights", "nights = 99\nwave.creatures.bat = 3\n[[night]]\ncreatures = {}", `mine/nights.toml:1: one night would have 295 creatures, past the limit of 256; have fewer`},
	{"nights", "[late-wave]\nspeed = 0.1\n[[night]]\ncreatures = {}", `mine/nights.toml:1: "from" is missing; add it`},
	{"nights", "[late-wave]\nfrom = 1\n[[night]]\ncreatures = {}", `mine/nights.toml:2: "from" is 1; it must be a whole number from 2 to 999`},
	{"nights", "late-wave = 3\n[[night]]\ncreatures = {}", `mine/nights.toml:1: "late-wave" is a number; it must be a table`},
	{"nights", "nights = 99\nlate-wave = { from = 3, creatures.bat = 3 }\n[[night]]\ncreatures = {}", `mine/nights.toml:1: one night would have 292 creatures`},
	{"scenery", "[[perspective]]\nz = 9\nspeed = 1\nsize = \"far\"\nin-sky = { clod = 1 }", `mine/scenery.toml:5: there is no sprite "clod"; did you mean "cloud"?`},
	{"scenery", "[[perspective]]\nz = 9\nspeed = 1\nsize = \"neer\"\nin-sky = { cloud = 1 }", `mine/scenery.toml:4: there is no cloud picture "neer"; did you mean "near"?`},
	{"scenery", "perspective = [\n{ z = 9, speed = 1, size = \"far\" },\n{ z = 90, speed = 1, size = \"far\" }]", `mine/scenery.toml:3: this row is farther than the one before; list the rows from far to near`},
	{"game", "\nview = [256, 224]", `mine/game.toml:2: the panel and the field do not fit in this view; make it at least [320, 192]`},
}

func TestWrongTables(t *testing.T) {
	for _, c := range wrongTables {
		if _, err := openFiles(Genre(), c.file+".toml", c.text); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s.toml:\n%s\n got %v\nwant %s", c.file, c.text, err, c.want)
		}
	}
}

func TestTooManyGuns(t *testing.T) {
	var guns strings.Builder
	for i := range mostGuns + 1 {
		fmt.Fprintf(&guns, "gun-%d = { clip = 1, sprite = \"rifle\", sound = \"rifle\" }\n", i)
	}
	if _, err := openFiles(Genre(), "guns.toml", guns.String()); err == nil || err.Error() != "mine/guns.toml:17: a game can have at most 16 guns; remove this one" {
		t.Error(err)
	}
}

func TestADesignerAddsAGunACreatureAndANight(t *testing.T) {
	game := must(openFiles(Genre(),
		"guns.toml", "\ufeff[Blunder_Buss]\r\nclip = 1\r\nloaded = 1\r\npower = 7\r\nsprite = \"shotgun\"\r\nsound = \"rifle\"\r\n",
		"creatures.toml", "[duchess]\nbehaviour = \"countess\"\nsprite = \"big-bat\"\nsound = \"bat\"\nsize = [20, 20]\nlife = 9",
		"nights.toml", "[[night]]\ntitle = \"Été\"\ncreatures = { duchess = 1 }"))
	s := begin(t, must(game.Stage("")), 1, nil)
	line := s.shoot(s.await("duchess"), 0)
	if duchess, _ := line.find("duchess"); duchess.Life != 2 || line.Status.Gun != "blunder-buss" || !line.heard("rifle") {
		t.Errorf("%+v", line)
	}
	if properties := s.world.Stage.Rooms[0].Properties; properties.Text("title", "") != "Night 1: Été" || properties.Text("music", "") != "theme" {
		t.Error(properties)
	}
}

func TestTheContentHashIgnoresLayoutAndScenery(t *testing.T) {
	hash := func(files ...string) uint64 { return must(must(openFiles(Genre(), files...)).Stage("")).ContentHash() }
	plain := hash("guns.toml", "[pistol]\nclip = 6")
	if hash("guns.toml", "# Mine.\n[pistol]\nclip=6\n", "scenery.toml", "") != plain {
		t.Error("a comment or the scenery changed the hash")
	}
	if hash("guns.toml", "[pistol]\nclip = 7") == plain {
		t.Error("a larger clip did not change the hash")
	}
}

// FuzzTables checks that any text in any table is either refused with a Problem, or makes a game that plays and draws.
func FuzzTables(f *testing.F) {
	files := []string{"guns", "creatures", "nights", "scenery"}
	for i, file := range files {
		f.Add(uint8(i), string(must(assets.ReadFile("assets/"+file+".toml"))))
		for _, c := range wrongTables {
			if c.file == file {
				f.Add(uint8(i), c.text)
			}
		}
	}
	f.Fuzz(func(t *testing.T, file uint8, text string) {
		game, err := openFiles(Genre(), files[int(file)%len(files)]+".toml", text)
		if err != nil {
			if problems, ok := errors.AsType[content.Problems](err); !ok || problems[0].File == "" {
				t.Fatalf("%v names no file", err)
			}
			return
		}
		stage := must(game.Stage(game.Levels()[len(game.Levels())-1]))
		w, renderer, player := stage.NewWorld(1, nil), must(gfx.NewRenderer(stage)), newPerson(1, typical)
		for w.Tick() < 600 && w.Outcome() == sim.Playing {
			w.Step(player.input(w))
		}
		renderer.Draw(w)
	})
}
