//go:build e2e

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// TestAGameIsMadeFromAPictureAndWon uses every tab of the studio in a browser, and then plays what it has downloaded.
func TestAGameIsMadeFromAPictureAndWon(t *testing.T) {
	m := openStudio(t)
	m.resize(640, 360) // the same layout, and a quarter of the pixels to draw without a graphics card
	m.settle()
	m.newGame("platformer", "quarry")
	m.startAShortLevel()
	starter := m.stored()
	m.paintWithAPicture()
	m.addARule()
	m.lockTheGoal()
	m.control("audit clear")
	m.keepPicture("clear")

	m.click("tab Sprite", "colour #fff07a")
	m.drag(m.within("Frame", 0.1, 0.1), m.within("Frame", 0.9, 0.1))
	m.click("tab Sound", "preset Coin", "Export for the web", "choice OK")
	site := unzipped(t, m.downloaded("quarry-web.zip"))
	game := unzipped(t, filepath.Join(site, "game.zip"))
	exported := func(file string) string {
		text, err := os.ReadFile(filepath.Join(game, "files", "quarry", file))
		mustEdit(t, err)
		return string(text)
	}
	for _, file := range []string{"sprites/hero.sprite.toml", "sounds/jump.sound.toml"} {
		if was := starter["games/quarry/"+file]; was == "" || exported(file) == was {
			t.Errorf("%s is not the starter's, changed", file)
		}
	}
	if set := exported("tiles/tutorial-rock.tsx"); !strings.Contains(set, `"spike"`) || !strings.Contains(set, "<wangset ") {
		t.Errorf("the tileset is\n%s", set)
	}
	winTheCrag(openTab(t, host(t, site)))
}

// startAShortLevel leaves the game with one level, of one screen, which even a slow machine soon audits.
func (m *maker) startAShortLevel() {
	m.click("Level", "choice New level…")
	m.enter("crag")
	m.write("v0")
	m.drag(m.cell(69, 11), m.cell(21, 11)) // the goal
	m.click("Map", "Resize")
	m.enter("24")
	m.click("tab Text")
	m.chord("f")
	m.enter(`"meadow", "hilltop", `)
	m.press("Backspace")
}

func (m *maker) paintWithAPicture() {
	sheet, err := filepath.Abs("../docs/images/tutorial-rock.png")
	m.must(err)
	m.drop(sheet)
	m.click("page Roles", "role spike", "tile 13", "Paint a level with these tiles")
	m.write("0f")
	m.drag(m.cell(5, 12))
	m.write("r")
	m.drag(m.cell(11, 0), m.cell(13, 9)) // a wall, with a gap at its foot
}

func (m *maker) addARule() {
	m.click("tab Text", "New file", "choice New thing…")
	m.enter("charm")
	m.chord("a")
	for _, line := range []string{
		`sprite = "item"`,
		`state.waiting.on = [{ when = "entered", go = "wishing" }]`,
		`state.wishing.do = [{ verb = "set", change = "wishes = 3" }]`,
	} {
		m.insert(line)
		m.press("Enter")
	}
}

// lockTheGoal puts a door in the wall's gap, and before it the way to a second room, which has the key and the charm.
func (m *maker) lockTheGoal() {
	m.click("tab World")
	m.write("n")
	m.enter("vault")
	m.write("l0")
	m.drag(m.within("room crag", 11.5/24, 0.8), m.within("room vault", 0.5/24, 0.8))
	m.click("tab Level", "Level", "choice vault", "Objects")
	m.place("charm", 8, 11)
	m.place("key", 16, 11)
	m.click("Level", "choice crag")
	m.place("door", 12, 10)
}

func (m *maker) place(class string, col, row int) {
	m.t.Helper()
	m.scrollTo("class "+class, "classes")
	m.click("class " + class)
	m.drag(m.cell(col, row))
}

// winTheCrag runs from wall to wall, so that it does not matter how long a key is held.
func winTheCrag(b *tab) {
	b.play(b.key("Enter"))
	b.hold(b.key("ArrowRight"), "the door", func(_, now scene) bool {
		x, _, _ := now.find("hero")
		return x > 11*16
	})
	b.keepPicture("door")
	b.hold(b.key("ArrowUp"), "the vault", func(_, now scene) bool { return now.Room == "vault" })
	b.hold(b.key("ArrowRight"), "the key", func(_, now scene) bool { return now.Variables["keys"] == 1 })
	if wishes := b.scene().Variables["wishes"]; wishes != 3 {
		b.t.Errorf("the charm has given %d wishes", wishes)
	}
	b.hold(b.key("ArrowLeft"), "the way back", func(_, now scene) bool { return now.Room == "crag" })
	defer b.key("ArrowRight")()()
	b.waitForTitle("Level clear!")
}
