package replay

import (
	"fmt"
	"iter"
	"strconv"
	"strings"

	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/sim"
)

// MaxTicks is the longest that a script may be: a little over 19 days.
const MaxTicks = 100_000_000

// maxAim keeps a pointer's place, and sums made with it, within a fix.Num.
const maxAim = 100_000 * fix.One

// Script is what is pressed on each tick of a run.
//
// As text it is steps separated by white space. A step is buttons joined by "+", then "*TICKS" unless that is 1:
// "right+run*90 right+run+jump*30 wait*10". "aim:X,Y" puts the pointer in the view, where it stays until "aim:none",
// and "stick:DEGREES" holds the aiming stick for the step.
type Script struct {
	Steps   []Step
	buttons []namedButton
}

type namedButton struct {
	name   string
	button sim.Buttons
	first  ScriptError // where a text first names it
}

// NewScript returns an empty script for a game that has some actions.
func NewScript(actions []sim.Action) (s Script) {
	for i, name := range sim.DirectionNames() {
		s.buttons = append(s.buttons, namedButton{name: name, button: sim.Left << i})
	}
	for _, action := range actions {
		s.buttons = append(s.buttons, namedButton{name: action.Name, button: action.Button})
	}
	return s
}

// Step is one input, held for some ticks.
type Step struct {
	Input sim.Input
	Ticks int
}

// Canonical returns an input as a script would hold it. Live input goes through it, so that what is played is what
// is recorded.
func Canonical(input sim.Input) sim.Input {
	kept := sim.Input{Buttons: input.Buttons, Pointing: input.Pointing, Aiming: input.Aiming}
	if input.Pointing {
		kept.Pointer = fix.Vec{X: input.Pointer.X.Clamp(-maxAim, maxAim), Y: input.Pointer.Y.Clamp(-maxAim, maxAim)}
	}
	if input.Aiming {
		kept.Stick = input.Stick.Wrap()
	}
	return kept
}

// Append returns the script with an input held for some more ticks. Like the built-in append, it may change s.
func (s Script) Append(input sim.Input, ticks int) Script {
	if last := len(s.Steps) - 1; last >= 0 && s.Steps[last].Input == input {
		s.Steps[last].Ticks += ticks
	} else {
		s.Steps = append(s.Steps, Step{input, ticks})
	}
	return s
}

// Ticks returns the script's length.
func (s Script) Ticks() (ticks int) {
	for _, step := range s.Steps {
		ticks += step.Ticks
	}
	return ticks
}

// Cut returns a copy of the script's first ticks.
func (s Script) Cut(ticks int) Script {
	cut := Script{buttons: s.buttons}
	for _, step := range s.Steps {
		if ticks <= 0 {
			break
		}
		cut = cut.Append(step.Input, min(step.Ticks, ticks))
		ticks -= step.Ticks
	}
	return cut
}

// Inputs returns the input of each tick.
func (s Script) Inputs() iter.Seq[sim.Input] {
	return func(yield func(sim.Input) bool) {
		for _, step := range s.Steps {
			for range step.Ticks {
				if !yield(step.Input) {
					return
				}
			}
		}
	}
}

// String returns the script as text that ParseScript reads back exactly.
func (s Script) String() string { return strings.Join(s.words(), " ") }

func (s Script) words() []string {
	words := make([]string, len(s.Steps))
	var last sim.Input
	for i, step := range s.Steps {
		var parts []string
		input := step.Input
		if input.Pointing && (!last.Pointing || input.Pointer != last.Pointer) {
			parts = append(parts, fmt.Sprintf("aim:%v,%v", input.Pointer.X, input.Pointer.Y))
		} else if last.Pointing && !input.Pointing {
			parts = append(parts, "aim:none")
		}
		if input.Aiming {
			parts = append(parts, fmt.Sprintf("stick:%v", fix.Num(input.Stick)))
		}
		for _, b := range s.buttons {
			if input.Buttons&b.button != 0 {
				parts = append(parts, b.name)
			}
		}
		if words[i] = strings.Join(parts, "+"); words[i] == "" {
			words[i] = "wait"
		}
		if step.Ticks != 1 {
			words[i] += "*" + strconv.Itoa(step.Ticks)
		}
		last = input
	}
	return words
}

// Cursor reads a script a tick at a time.
type Cursor struct {
	rest []Step
	used int // ticks of the first step
	last sim.Input
}

// Cursor returns a Cursor at the script's first tick.
func (s Script) Cursor() Cursor { return Cursor{rest: s.Steps} }

// Done reports whether the script has run out.
func (c *Cursor) Done() bool { return len(c.rest) == 0 }

// Next returns the next tick's input. After the script's end nothing is pressed, and the pointer stays where it was.
func (c *Cursor) Next() sim.Input {
	if c.Done() {
		return sim.Input{Pointer: c.last.Pointer, Pointing: c.last.Pointing}
	}
	c.last = c.rest[0].Input
	if c.used++; c.used >= c.rest[0].Ticks {
		c.rest, c.used = c.rest[1:], 0
	}
	return c.last
}
