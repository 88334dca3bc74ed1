package cli

import (
	"os"
	"testing"

	"github.com/tickcade/tickcade/internal/bundle"
	"github.com/tickcade/tickcade/internal/sketch"
	"github.com/tickcade/tickcade/screens"
)

func TestAGameWithErrorsIsNotExported(t *testing.T) {
	inSketch(t, sketch.Files{"enemies/crab.toml": "[state.walk]\ndo = [{ verb = \"wlak\" }]\n"})
	for _, target := range []string{"web", "desktop"} {
		invoke(t, "export "+target+" game -o out").exits(exitNo, "enemies/crab.toml:2", "nothing was exported")
	}
	if _, err := os.Stat("out"); err == nil {
		t.Error("something was written")
	}
}

func TestExportRefusesBadUsage(t *testing.T) {
	inSketch(t, nil)
	invoke(t, "export web game").refuses("-o", "--serve")
	invoke(t, "export web game -o game").refuses("not an earlier export")
	invoke(t, "export web game -o out --port 1").refuses("--serve")
	invoke(t, "export web nowhere -o out").refuses("nowhere")
	invoke(t, "export desktop game -o game/game.toml").refuses("not an earlier export")
	invoke(t, "export desktop game -o out/").refuses("one file")
	invoke(t, "export desktop game -o out --for windos").refuses(`did you mean "windows"?`)
	invoke(t, "export tiled skyline").refuses("built-in")
}

func TestExportListsWhatItShips(t *testing.T) {
	inSketch(t, sketch.Files{"sprites/boss-DRAFT.sprite.toml": dotSprite, "export-extras/legal/LICENCE": "mine", "export-extras/.DS_Store": "",
		"export-extras/legal/LICENCE~": "", "export-extras/thumbs.db": ""})
	leavingAllAlone(t)
	for _, target := range []string{"web", "desktop"} {
		invoke(t, "export "+target+" game --list").exits(0, "packed game/levels/meadow.tmx\n", "\nextra  legal/LICENCE\nunused game/sprites/boss-DRAFT.sprite.toml\n")
		invoke(t, "export "+target+" game -o game/export-extras/out").refuses("goes into each export")
	}
	invoke(t, "export desktop game --for linux -o game/sounds/jump.wav").refuses("reads this as its content")
}

func TestExportTiledUpdatesTheProjectThatTheGameReads(t *testing.T) {
	inSketch(t, sketch.Files{"Mine.TILED-PROJECT": "{}"})
	invoke(t, "export tiled game").exits(0, "wrote game/Mine.TILED-PROJECT")
}

func TestAnExportedGoGameKeepsItsScreens(t *testing.T) {
	packed, err := bundle.Pack(bundle.Manifest{Dir: "game"}, nil)
	if err != nil {
		t.Fatal(err)
	}
	t.Chdir(t.TempDir())
	sketch.Files{"mine": "a player" + string(packed)}.Write(t, ".")
	program := Program{Screens: []screens.Entry{{Label: "Credits"}}}
	done, err := program.adoptExport("mine")
	if err != nil {
		t.Fatal(err)
	}
	defer done()
	if program.exported == nil || len(program.Screens) != 1 {
		t.Errorf("the program is %+v", program)
	}
}
