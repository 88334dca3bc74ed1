package replay_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
)

const reload = sim.Button << 1

var actions = []sim.Action{
	{Name: "run", Button: sim.Button}, {Name: "jump", Button: sim.Jump}, {Name: "fire", Button: sim.Fire}, {Name: "reload", Button: reload},
}

func ExampleParseScript() {
	script, _ := replay.ParseScript("run+right*90 right+run jump*30", actions)
	fmt.Println(script.Ticks(), script.Cut(100))
	// Output: 121 right+run*91 jump*9
}

func scriptOf(t testing.TB, text string) replay.Script {
	t.Helper()
	script, err := replay.ParseScript(text, actions)
	if err != nil {
		t.Fatal(err)
	}
	return script
}

func TestThePointerStaysAndTheStickDoesNot(t *testing.T) {
	script := scriptOf(t, "LEFT*2\taim:-1.5,80+Fire\r\n stick:270\u00a0wait aim:none+reload aim:0,0+up")
	pointer := fix.Vec{X: -fix.One * 3 / 2, Y: fix.Int(80)}
	want := []sim.Input{
		{Buttons: sim.Left}, {Buttons: sim.Left},
		{Buttons: sim.Fire, Pointer: pointer, Pointing: true},
		{Pointer: pointer, Pointing: true, Stick: -90 * fix.Degree, Aiming: true},
		{Pointer: pointer, Pointing: true},
		{Buttons: reload},
		{Buttons: sim.Up, Pointing: true},
	}
	if got := slices.Collect(script.Inputs()); !slices.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
	cursor := script.Cursor()
	for i, input := range append(want, sim.Input{Pointing: true}) {
		if done, got := cursor.Done(), cursor.Next(); got != input || done != (i == len(want)) {
			t.Errorf("tick %d: got %+v, done %v", i+1, got, done)
		}
	}
}

func TestScriptErrors(t *testing.T) {
	for text, want := range map[string]string{
		"jmup": `did you mean "jump"?`, "left,right": "unknown button", "left+": "a button is missing", "*3": "a button is missing",
		"left*": "from 1 to", "left*0": "from 1 to", "left*-2": "from 1 to", "left*1.5": "from 1 to", "left*3+jump": "from 1 to",
		"left*99999999999999999999": "from 1 to", "left*100000000": "past the limit",
		"aim:3": "aim:X,Y", "aim": "aim:X,Y", "aim:nan,1": "aim:X,Y", "aim:100001,0": "aim:X,Y", "stick:up": "stick:DEGREES",
	} {
		_, err := replay.ParseScript("wait wait\n"+text, actions)
		if fault, ok := errors.AsType[*replay.ScriptError](err); !ok || fault.Number != 3 || fault.Line != 2 || fault.Step != text || !strings.Contains(fault.Message, want) {
			t.Errorf("%q: got %v, want %q at step 3", text, err, want)
		}
	}
}

func FuzzScript(f *testing.F) {
	f.Add("right+run*90 aim:160.25,-80+fire stick:-180*3 aim:none wait")
	f.Fuzz(func(t *testing.T, text string) {
		script, err := replay.ParseScript(text, actions)
		if err != nil {
			return
		}
		if again := scriptOf(t, script.String()); !slices.Equal(again.Steps, script.Steps) || script.Ticks() > replay.MaxTicks {
			t.Errorf("%q reads back as %q", script, again)
		}
	})
}

// Whatever a device gives, what is played is what the file will hold.
func FuzzLiveInput(f *testing.F) {
	f.Add(uint8(255), int32(1<<31-1), int32(-1<<31), int32(-180<<12), true, true)
	f.Add(uint8(0), int32(5), int32(5), int32(5), false, false)
	f.Fuzz(func(t *testing.T, buttons uint8, x, y, stick int32, pointing, aiming bool) {
		input := replay.Canonical(sim.Input{Buttons: sim.Buttons(buttons), Pointer: fix.Vec{X: fix.Num(x), Y: fix.Num(y)}, Stick: fix.Angle(stick), Pointing: pointing, Aiming: aiming})
		script := scriptOf(t, "aim:1,1").Append(input, 2)
		if again := scriptOf(t, script.String()); !slices.Equal(again.Steps, script.Steps) {
			t.Errorf("%q reads back as %q", script, again)
		}
	})
}
