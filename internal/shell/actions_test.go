package shell

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/genre/platformer"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
)

// acrobat is a game with three more actions, whose defaults clash with others. It has those whose variables are listed.
func acrobat(variables string) *sim.Game {
	genre, l := platformer.Genre(), house()
	genre.Actions = append(genre.Actions[:2:2],
		sim.Action{Name: "roll", Button: sim.Button << 7, Keys: []string{"Z", "C"}, Pad: []string{"RB"}, Needs: "can-roll"},
		sim.Action{Name: "strike", Button: sim.Button << 8, Keys: []string{"Space", "X"}, Pad: []string{"A"}, Needs: "can-strike"},
		sim.Action{Name: "throw", Button: sim.Button << 9, Keys: []string{"R", "F"}, Pad: []string{"RT"}, Needs: "can-throw"})
	l.Files["game.toml"] += "[variables]\n" + variables
	return gameOf(l, genre)
}

const allAbilities = "can-roll = 1\ncan-strike = 1\ncan-throw = 1\n"

func TestAnActionShowsOnlyIfTheGameCanHaveIt(t *testing.T) {
	for variables, want := range map[string]string{
		"":                "Space: jump • Shift: run",
		"can-throw = 1\n": "Space: jump • F: throw • Shift: run",
		allAbilities:      "Space: jump • C: roll • V: strike • F: throw • Shift: run",
	} {
		p := newPlayer(t)
		s := p.startAt(acrobat(variables), "", Config{})
		p.press(device.KeyP)
		if got := strings.Join(s.screen.(*pauseScreen).help, " • "); got != "Arrows or WASD: move • "+want+" • R: restart • P: pause" {
			t.Errorf("with %q the hints are %q", variables, got)
		}
		p.choose("Options")
		p.choose("Keys…")
		if listed := slices.ContainsFunc(menuOf(s).items, func(it item) bool { return it.label == "Roll" }); listed != (variables == allAbilities) {
			t.Errorf("with %q, Roll is listed: %t", variables, listed)
		}
	}
}

func TestFiveActionsEachHaveTheirOwnKeyPadButtonAndPlace(t *testing.T) {
	for _, window := range []image.Point{upright, sideways} {
		var got *replay.Replay
		p := newPlayer(t)
		p.window = window
		s := p.startAt(acrobat(allAbilities), "", recordingTo(&got))
		for _, a := range s.game.Actions {
			p.press(s.controls.keys[actionOf(a)][0])
		}
		for _, a := range s.game.Actions {
			p.push(s.controls.pad[actionOf(a)][0])
		}
		p.touch(image.Point{}, 1)
		for _, label := range []string{"Jump", "Roll", "Strike", "Throw", "Run"} {
			p.touch(controlNamed(s, label).centre, 1)
		}
		p.look(fmt.Sprint("touch-", window.X, "-five"))
		want := strings.Repeat("jump wait run wait roll wait strike wait throw wait ", 2)
		if want = strings.TrimSpace(want) + "*2 jump roll strike throw run"; s.Close() != nil || got.Script.String() != want {
			t.Errorf("in %v: got %q, want %q", window, got.Script, want)
		}
	}
}
