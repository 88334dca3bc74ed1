package replay

import (
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/tickcade/tickcade/content"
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
type Script []Step

// Step is one input, held for some ticks.
type Step struct {
	Input sim.Input
	Ticks int
}

var buttonNames = [...]string{"left", "right", "up", "down", "jump", "run", "fire", "reload"}

// ScriptError is a fault in the text of a script.
type ScriptError struct {
	Number  int    // of the step, from 1
	Line    int    // within the text, from 1
	Step    string // as written
	Message string // the cause and the cure
}

func (e *ScriptError) Error() string {
	return fmt.Sprintf("step %d (%.40q): %s", e.Number, e.Step, e.Message)
}

// ParseScript reads the text of a script. Its error is a *ScriptError.
func ParseScript(text string) (Script, error) {
	var script Script
	var last sim.Input
	number, total := 0, 0
	for line, words := range strings.Split(text, "\n") {
		for word := range strings.FieldsSeq(words) {
			number++
			step, err := parseStep(strings.ToLower(word), last)
			if total += step.Ticks; err == nil && total > MaxTicks {
				err = fmt.Errorf("the script is past the limit of %d ticks; shorten it", MaxTicks)
			}
			if err != nil {
				return nil, &ScriptError{number, line + 1, word, err.Error()}
			}
			last = step.Input
			script = script.Append(step.Input, step.Ticks)
		}
	}
	return script, nil
}

func parseStep(word string, last sim.Input) (Step, error) {
	step := Step{Input: sim.Input{Pointer: last.Pointer, Pointing: last.Pointing}, Ticks: 1}
	parts, count, counted := strings.Cut(word, "*")
	if counted {
		ticks, err := strconv.Atoi(count)
		if err != nil || ticks < 1 || ticks > MaxTicks {
			return step, fmt.Errorf("after \"*\" write a number of ticks from 1 to %d, as in right*30", MaxTicks)
		}
		step.Ticks = ticks
	}
	for part := range strings.SplitSeq(parts, "+") {
		if err := parsePart(part, &step.Input); err != nil {
			return step, err
		}
	}
	return step, nil
}

func parsePart(part string, input *sim.Input) error {
	name, argument, _ := strings.Cut(part, ":")
	switch button := slices.Index(buttonNames[:], part); {
	case button >= 0:
		input.Buttons |= 1 << button
	case part == "wait":
	case part == "aim:none":
		input.Pointer, input.Pointing = fix.Vec{}, false
	case name == "aim":
		across, down, _ := strings.Cut(argument, ",")
		x, xErr := fix.Parse(across)
		y, yErr := fix.Parse(down)
		if xErr != nil || yErr != nil || max(x.Abs(), y.Abs()) > maxAim {
			return fmt.Errorf("write aim:X,Y with numbers from -%v to %v and no spaces, as in aim:160,80, or aim:none", maxAim, maxAim)
		}
		input.Pointer, input.Pointing = fix.Vec{X: x, Y: y}, true
	case name == "stick":
		degrees, err := fix.Parse(argument)
		if err != nil {
			return fmt.Errorf("write stick:DEGREES, as in stick:90")
		}
		input.Stick, input.Aiming = fix.Angle(degrees).Wrap(), true
	case part == "":
		return fmt.Errorf("a button is missing; write buttons joined by \"+\" with no spaces, as in right+jump*10")
	default:
		return fmt.Errorf("unknown button %.40q; %s", part, content.Suggest(part, append(slices.Clone(buttonNames[:]), "wait")))
	}
	return nil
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
	if last := len(s) - 1; last >= 0 && s[last].Input == input {
		s[last].Ticks += ticks
		return s
	}
	return append(s, Step{input, ticks})
}

// Ticks returns the script's length.
func (s Script) Ticks() (ticks int) {
	for _, step := range s {
		ticks += step.Ticks
	}
	return ticks
}

// Cut returns a copy of the script's first ticks.
func (s Script) Cut(ticks int) (cut Script) {
	for _, step := range s {
		if ticks <= 0 {
			break
		}
		cut = append(cut, Step{step.Input, min(step.Ticks, ticks)})
		ticks -= step.Ticks
	}
	return cut
}

// Inputs returns the input of each tick.
func (s Script) Inputs() iter.Seq[sim.Input] {
	return func(yield func(sim.Input) bool) {
		for _, step := range s {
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
	words := make([]string, len(s))
	var last sim.Input
	for i, step := range s {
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
		for button, name := range buttonNames {
			if input.Buttons&(1<<button) != 0 {
				parts = append(parts, name)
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
	rest Script
	used int // ticks of the first step
	last sim.Input
}

// Cursor returns a Cursor at the script's first tick.
func (s Script) Cursor() Cursor { return Cursor{rest: s} }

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
