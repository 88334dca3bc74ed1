package studio_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/internal/device"
)

func TestAnLDtkLevelIsShownAndNotWritten(t *testing.T) {
	dir := t.TempDir()
	file := filepath.Join(dir, "levels", "caves.ldtk")
	must(t, os.CopyFS(filepath.Dir(file), os.DirFS("../../ldtk/testdata")))
	must(t, os.WriteFile(filepath.Join(dir, "game.toml"), []byte("layers.rock = 'solid'\nclasses = { Player = 'hero', Finish = 'goal' }"), 0o666))
	before, err := os.ReadFile(file)
	must(t, err)
	u := editGame(t, dir)
	u.wantVerdict("beatable")

	u.drag(u.cell(4, 0), u.cell(4, 1), u.cell(4, 2))
	u.write("v")
	u.drag(u.cell(1, 2), u.cell(2, 1))
	u.press(device.KeyDelete)
	u.press(device.KeyControl, device.KeyS)
	if after, _ := os.ReadFile(file); string(after) != string(before) || u.titled("*") {
		t.Fatalf("the level has changed; the title is %q", u.Window().Title)
	}
	u.wantVerdict("beatable")

	must(t, os.WriteFile(file, []byte(strings.Replace(string(before), `"Player"`, `"Nobody!"`, 1)), 0o666))
	u.until("the saved project", func() bool { return !u.titled("beatable") && !u.titled("proving") })
}
