//go:build !js

package saves

import (
	"errors"
	"io/fs"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/tickcade/tickcade/internal/device"
)

// It goes by the struct, so that an option that is added later cannot be left out of merge.
func TestEachOptionOutlivesAnotherCopysChange(t *testing.T) {
	options := must(parse(must(os.ReadFile("testdata/version-1.json")))).Options
	options.Language = "de" // which that version lacks
	changed := reflect.ValueOf(options)
	for i := range changed.NumField() {
		root, other := t.TempDir(), (i+1)%changed.NumField()
		if reflect.DeepEqual(changed.Field(i).Interface(), reflect.ValueOf(fresh().Options).Field(i).Interface()) {
			t.Fatalf("the fixture leaves %s at its default", changed.Type().Field(i).Name)
		}
		first, second, want := must(OpenIn(root, "game")), must(OpenIn(root, "game")), fresh().Options
		for store, field := range map[*Store]int{first: i, second: other} {
			reflect.ValueOf(&store.Options).Elem().Field(field).Set(changed.Field(field))
			reflect.ValueOf(&want).Elem().Field(field).Set(changed.Field(field))
		}
		commit(t, first)
		commit(t, second)
		commit(t, second)
		if !first.Refresh() || first.Refresh() {
			t.Error("one change was not seen exactly once")
		}
		for _, store := range []*Store{first, second, must(OpenIn(root, "game"))} {
			if diff := cmp.Diff(want, store.Options); diff != "" {
				t.Error(diff)
			}
		}
	}
}

func TestBindingsMergeByAction(t *testing.T) {
	type keys = map[string][]device.Key
	root := t.TempDir()
	first, second := must(OpenIn(root, "game")), must(OpenIn(root, "game"))
	check := func(want keys) {
		t.Helper()
		commit(t, first)
		commit(t, second)
		if diff := cmp.Diff(want, must(OpenIn(root, "game")).Options.Keys); diff != "" {
			t.Error(diff)
		}
	}
	first.Options.Keys, second.Options.Keys = keys{"jump": {device.KeyQ}, "left": {device.KeyE}}, keys{"run": {device.KeyE}}
	check(keys{"jump": {device.KeyQ}, "run": {device.KeyE}})
	second.Options.Keys["jump"] = []device.Key{device.KeyM}
	check(keys{"jump": {device.KeyM}, "run": {device.KeyE}})
	first.Refresh()
	first.Options.Keys = nil // the defaults are restored
	check(nil)
}

func TestCopiesKeepEachOthersGames(t *testing.T) {
	root := t.TempDir()
	first := must(OpenIn(root, "game"))
	shared := first.AddGame(Game{Level: "shared"})
	commit(t, first)
	second, idle := must(OpenIn(root, "game")), must(OpenIn(root, "game"))
	check := func(want ...string) {
		t.Helper()
		for _, store := range []*Store{first, second, idle} {
			commit(t, store)
		}
		var got []string
		for _, game := range must(OpenIn(root, "game")).Games {
			got = append(got, game.Level)
		}
		if slices.Sort(got); !slices.Equal(got, want) {
			t.Errorf("the games are %q, want %q", got, want)
		}
	}
	delete(first.Games, shared)
	delete(second.Games, shared)
	own := first.AddGame(Game{Level: "first"})
	second.AddGame(Game{Level: "second"})
	check("first", "second")
	delete(first.Games, own) // which the others have seen, and must not bring back
	check("second")
}

func TestARisingHighScoreIsWrittenWithNoCommit(t *testing.T) {
	root, _ := shelved(t, `{"version": 1, "options": {"music": 10}}`)
	store := must(OpenIn(root, "game"))
	for score := 1; score <= 500; score++ {
		store.RaiseHighScore(score)
	}
	store.writers.Wait()
	if got := must(OpenIn(root, "game")); got.HighScore != 500 || got.Options.Music != 10 {
		t.Errorf("got %+v", got.Save)
	}
}

// failing is an empty backend that takes nothing.
type failing struct {
	folder
	cause error
}

func (f failing) write(string, []byte) error { return f.cause }

func TestFaultsHavePlainWordsAndKeepTheirCause(t *testing.T) {
	for cause, words := range map[error]string{errFull: "storage is full", errBlocked: "browser blocks", fs.ErrPermission: "cannot be reached"} {
		store := must(open(failing{folder(t.TempDir()), cause}))
		fault, ok := errors.AsType[*Fault](store.Commit())
		if !ok || !strings.Contains(fault.Plain, words) || strings.Contains(fault.Plain, fileName) || !errors.Is(fault, cause) {
			t.Errorf("%v gave %#v", cause, fault)
		}
	}
}
