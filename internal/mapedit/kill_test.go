package mapedit_test

import (
	"bufio"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/internal/mapedit"
	"github.com/tickcade/tickcade/tiled"
)

const victimVariable = "MAPEDIT_TEST_SAVE_FOR_EVER"

// saveForEver is the process that gets killed. Its saves alternate between two versions of the map.
func saveForEver(t *testing.T, d *mapedit.Document) {
	put(t, d, 0, 0, 1)
	fmt.Println("saving")
	for range 1000 {
		for _, step := range []func(){d.Undo, d.Redo} {
			save(t, d)
			step()
		}
	}
}

func TestKilledDuringSave(t *testing.T) {
	if path := os.Getenv(victimVariable); path != "" {
		saveForEver(t, open(t, path))
		return
	}
	d := open(t, write(t, sampleXML))
	must(t, d.Resize(image.Rect(0, 0, 400, 200), nil))
	save(t, d)
	older := text(t, d)
	put(t, d, 0, 0, tiled.GID(1))
	newer, dir := text(t, d), filepath.Dir(pathOf(d))

	// A temporary file that is left behind shows that the kill came in the middle of a save.
	leftBehind := func() []string {
		names, _ := filepath.Glob(filepath.Join(dir, ".*.tmp"))
		return names
	}
	for tries := 0; len(leftBehind()) < 3; tries++ {
		if tries == 200 {
			t.Fatal("no kill came in the middle of a save")
		}
		must(t, os.WriteFile(pathOf(d), []byte(older), 0o666))
		before := len(leftBehind())
		victim := exec.Command(os.Args[0], "-test.run=^TestKilledDuringSave$")
		victim.Env = append(os.Environ(), victimVariable+"="+pathOf(d))
		output, err := victim.StdoutPipe()
		must(t, err)
		must(t, victim.Start())
		line, _ := bufio.NewReader(output).ReadString('\n')
		for looks := 0; looks < 100_000 && len(leftBehind()) == before; looks++ {
			if info, err := os.Stat(pathOf(d)); err != nil || info.Size() != int64(len(older)) {
				break // the map itself is being written
			}
		}
		must(t, victim.Process.Kill())
		_ = victim.Wait()
		found, err := os.ReadFile(pathOf(d))
		if !strings.HasPrefix(line, "saving") || err != nil || string(found) != older && string(found) != newer {
			t.Fatalf("the process said %q and left %d bytes of %d: %v", line, len(found), len(older), err)
		}
	}
}
