package studio_test

import (
	"os"
	"testing"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/examples/genre/mine"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/internal/project"
	"github.com/tickcade/tickcade/internal/studio"
	"github.com/tickcade/tickcade/sim"
)

func TestAGenreFromOutsideTheKitIsEditedInItsOwnTerms(t *testing.T) {
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS("../../examples/genre/game")))
	folder, err := content.DiskFolder(dir)
	must(t, err)
	p, err := project.OnDisk(dir)
	must(t, err)
	open := func(folder content.Folder) (*sim.Game, error) {
		return sim.Open(folder, content.MapFlags{}, mine.Genre())
	}
	u := begin(t, studio.Options{Project: p, Seed: 1, Open: open})
	u.wantVerdict("beatable")
	u.click("layer Walls", "tile 2")
	u.drag(u.cell(10, 5))
	u.wantVerdict("beatable") // by digging once more
	u.press(device.KeyControl, device.KeyS)
	game, err := open(folder)
	must(t, err)
	room, err := game.Room("shaft")
	if must(t, err); !room.Grid.Stack(room.Grid.At(10, 5)).Has("rock") {
		t.Error("the painted tile is no rock")
	}
	if u.click("Objects"); u.Find("class miner").Empty() || !u.Find("class hero").Empty() {
		t.Error("the classes are not the genre's own")
	}
}
