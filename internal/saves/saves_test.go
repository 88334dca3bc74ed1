//go:build !js

package saves

import (
	"bytes"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/sim"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func commit(t *testing.T, s *Store) {
	t.Helper()
	if err := s.Commit(); err != nil {
		t.Error(err)
	}
}

func shelved(t *testing.T, data string) (root, path string) {
	root = t.TempDir()
	path = filepath.Join(root, "game", fileName)
	if err := os.Mkdir(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(data), 0o644); err != nil {
		t.Fatal(err)
	}
	return root, path
}

func TestEveryVersionLoads(t *testing.T) {
	want := Save{
		Version: 2, Briefed: true, HighScore: 123450,
		Options: Options{
			Effects: 60, Music: 30, FullScreen: true, ReducedFlashing: true, CursorSpeed: 4, Stereo: gfx.RedCyan, Depth: 6, Grey: true, Swap: true,
			Keys: map[string][]device.Key{"jump": {device.KeyQ, device.KeySpace}}, Pad: map[string][]device.PadButton{"run": {device.PadRT}},
		},
		Levels: map[string]Level{
			"arena":    {Best: Best{Measure: 900, Content: 7, When: 1790000000}},
			"rooftops": {[]string{"diamond", "finished"}, Best{Measure: 1234, Least: true, Content: math.MaxUint64, When: 1790000000, Replay: "tickcade-replay 1\nend\n"}},
		},
	}
	loads(t, "testdata/version-1.json", want)
	want.Games = map[string]Game{"00c0ffee00c0ffee": {Level: "rooftops", Content: 9, When: time.Unix(1790000000, 0), Progress: sim.Progress{
		Carry: sim.Carry{"big": 1}, Room: "cellar", Checkpoint: 12, Clock: 3600, Variables: map[string]int{"keys": 2},
		Rooms: map[string]sim.RoomProgress{"rooftops": {Gone: []int{3}, Tiles: []sim.TileChange{{Col: 4, Row: 5, Role: "gem"}}}, "cellar": {}},
	}}}
	loads(t, "testdata/version-2.json", want)
}

func loads(t *testing.T, fixture string, want Save) {
	t.Helper()
	clean := string(must(os.ReadFile(fixture)))
	for _, text := range []string{clean, "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n")} {
		root, _ := shelved(t, text)
		for range 2 { // as it was shipped, then as it is written back
			store := must(OpenIn(root, "game"))
			if diff := cmp.Diff(want, store.Save); diff != "" {
				t.Error(diff)
			}
			commit(t, store)
		}
	}
}

func TestBadSavesAreSetAside(t *testing.T) {
	root, path := shelved(t, "")
	for i, c := range []struct{ text, cause string }{
		{"", "damaged"},
		{`{"version": 1, "high-sc`, "damaged"},
		{`{}`, "no version"},
		{`{"version": 1, "options": {"music": 900}}`, "out of range"},
		{`{"version": 1, "options": {"keys": {"jump": ["Nope"]}}}`, `no key is called "Nope"`},
		{`{"version": 1, "levels": {"a": {"best": {"ticks": -1}}}}`, "negative"},
		{`{"version": 3, "options": "of another shape"}`, "newer version"},
	} {
		if err := os.WriteFile(path, []byte(c.text), 0o644); err != nil {
			t.Fatal(err)
		}
		aside := fmt.Sprintf("save-set-aside-%d.json", i+1)
		store, err := OpenIn(root, "game")
		if err == nil || !strings.Contains(err.Error(), c.cause) || !strings.Contains(err.Error(), aside) {
			t.Errorf("%q: got %v, want %q and %q", c.text, err, c.cause, aside)
		}
		commit(t, store)
		if kept := must(os.ReadFile(filepath.Join(root, "game", aside))); string(kept) != c.text {
			t.Errorf("%q was kept as %q", c.text, kept)
		}
	}
}

func TestDamageWhileRunningLosesNothing(t *testing.T) {
	root, path := shelved(t, `{"version": 1, "high-score": 50, "options": {"music": 10}}`)
	store := must(OpenIn(root, "game"))
	if err := os.WriteFile(path, []byte("junk"), 0o644); err != nil {
		t.Fatal(err)
	}
	if err := store.Commit(); err == nil || !strings.Contains(err.Error(), "save-set-aside-1.json") {
		t.Errorf("got %v", err)
	}
	if again := must(OpenIn(root, "game")); again.HighScore != 50 || again.Options.Music != 10 {
		t.Errorf("got %+v", again.Save)
	}
}

func TestAnUnusableFolderIsReported(t *testing.T) {
	_, path := shelved(t, "a file where the folder should be")
	store, _ := OpenIn(path, "game")
	store.HighScore = 5
	if err := store.Commit(); err == nil || !strings.Contains(err.Error(), "cannot save") || store.HighScore != 5 {
		t.Errorf("got %v, and a high score of %d", err, store.HighScore)
	}
}

func TestRunningCopiesKeepEachOthersRecords(t *testing.T) {
	const copies, wins = 4, 5
	root := t.TempDir()
	var stores []*Store
	for range copies {
		stores = append(stores, must(OpenIn(root, "game")))
	}
	stores[0].Options.Music = 20
	var running sync.WaitGroup
	for i, store := range stores {
		running.Go(func() {
			store.HighScore = 100 - i
			store.Win("shared", Level{[]string{fmt.Sprint(i)}, Best{Measure: 500 - i, Least: true}})
			for n := range wins {
				store.Win(fmt.Sprint(i, "-", n), Level{})
				commit(t, store)
			}
		})
	}
	running.Wait()
	got := must(OpenIn(root, "game"))
	if len(got.Levels) != copies*wins+1 || got.HighScore != 100 || got.Options.Music != 20 {
		t.Errorf("got %+v", got.Save)
	}
	if diff := cmp.Diff(Level{[]string{"0", "1", "2", "3"}, Best{Measure: 497, Least: true}}, got.Levels["shared"]); diff != "" {
		t.Error(diff)
	}
}

func TestWhichRunIsBest(t *testing.T) {
	for _, c := range []struct{ better, worse Best }{
		{Best{Least: true, Measure: 90}, Best{}},
		{Best{Least: true, Measure: 90}, Best{Least: true, Measure: 91, When: 1}},
		{Best{Measure: 91}, Best{Measure: 90, When: 1}},
		{Best{Least: true, Measure: 500, Content: 2, When: 9}, Best{Least: true, Measure: 90, Content: 1, When: 8}},
	} {
		if !c.better.Beats(c.worse) || c.worse.Beats(c.better) {
			t.Errorf("%+v should beat %+v", c.better, c.worse)
		}
	}
}

func TestEveryNameHasItsOwnFolder(t *testing.T) {
	names := []string{"skyline", "Skyline", "", ".", "..", "../out", `..\out`, "/top", "C:", "nul", "a/b", "a-b", "é", "è", "a\x00", strings.Repeat("x", 500)}
	outer := t.TempDir()
	root := filepath.Join(outer, "saves")
	for _, name := range names {
		commit(t, must(OpenIn(root, name)))
	}
	if found := must(filepath.Glob(filepath.Join(root, "*", fileName))); len(found) != len(names) || len(must(os.ReadDir(outer))) != 1 {
		t.Errorf("%d names gave %q", len(names), found)
	}
}

func FuzzSave(f *testing.F) {
	f.Add(must(os.ReadFile("testdata/version-1.json")))
	f.Add(must(os.ReadFile("testdata/version-2.json")))
	f.Add([]byte(`{"version":1,"options":null,"levels":{"":{"marks":null}}}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		save, err := parse(data)
		if err != nil {
			return
		}
		again, err := parse(encode(save))
		if err != nil || !bytes.Equal(encode(again), encode(save)) {
			t.Errorf("a save that loads does not survive being written: %v", err)
		}
	})
}
