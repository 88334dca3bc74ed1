package replay

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/sim"
)

// formatButtons are words of the format itself, so any script may name them. A game that lacks one ignores it.
var formatButtons = []string{"jump", "run", "fire", "reload"}

var buttonName = regexp.MustCompile(`^[a-z][a-z0-9-]*$`)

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

// ParseScript reads the text of a script for a game that has some actions. Its error is a *ScriptError.
func ParseScript(text string, actions []sim.Action) (Script, error) {
	written, err := ReadScript(text)
	if err != nil {
		return Script{}, err
	}
	return written.For(actions)
}

// For returns a script with its buttons numbered as some actions have them. Its error is a *ScriptError.
func (s Script) For(actions []sim.Action) (Script, error) {
	bound := NewScript(actions)
	known := []string{"wait"}
	for _, b := range bound.buttons {
		known = append(known, b.name)
	}
	for _, b := range s.buttons {
		if fault := b.first; !slices.Contains(known, b.name) && !slices.Contains(formatButtons, b.name) && fault.Number > 0 {
			fault.Message = fmt.Sprintf("unknown button %.40q; %s", b.name, content.Suggest(b.name, known))
			return Script{}, &fault
		}
	}
	for _, step := range s.Steps {
		written := step.Input.Buttons
		step.Input.Buttons = 0
		for _, b := range s.buttons {
			if written&b.button != 0 {
				step.Input.Buttons |= bound.buttonNamed(b.name)
			}
		}
		bound = bound.Append(step.Input, step.Ticks)
	}
	return bound, nil
}

// DeadButtons says where a script, as it was read, first presses each button that does nothing in a level.
// The later levels of a campaign may have any of their game's.
func (s Script) DeadButtons(stage *sim.Stage, campaign bool) (faults []ScriptError) {
	actions := stage.Actions
	if campaign {
		actions = stage.Game.Actions
	}
	var live []string
	for _, b := range NewScript(actions).buttons {
		live = append(live, b.name)
	}
	for _, b := range s.buttons {
		if fault := b.first; fault.Number > 0 && !slices.Contains(live, b.name) {
			fault.Message = fmt.Sprintf("players have no button %q here, so it does nothing; they have %s", b.name, strings.Join(live, ", "))
			faults = append(faults, fault)
		}
	}
	return faults
}

func (s Script) buttonNamed(name string) sim.Buttons {
	if at := slices.IndexFunc(s.buttons, func(b namedButton) bool { return b.name == name }); at >= 0 {
		return s.buttons[at].button
	}
	return 0
}

// ReadScript reads a script before its game is known, and numbers the buttons as it meets them; see [Script.For].
func ReadScript(text string) (Script, error) {
	script := NewScript(nil)
	var last sim.Input
	number, total := 0, 0
	for line, words := range strings.Split(text, "\n") {
		for word := range strings.FieldsSeq(words) {
			number++
			here := ScriptError{Number: number, Line: line + 1, Step: word}
			step, err := script.parseStep(here, last)
			if total += step.Ticks; err == nil && total > MaxTicks {
				err = fmt.Errorf("the script is past the limit of %d ticks; shorten it", MaxTicks)
			}
			if err != nil {
				here.Message = err.Error()
				return Script{}, &here
			}
			last = step.Input
			script = script.Append(step.Input, step.Ticks)
		}
	}
	return script, nil
}

func (s *Script) parseStep(here ScriptError, last sim.Input) (Step, error) {
	step := Step{Input: sim.Input{Pointer: last.Pointer, Pointing: last.Pointing}, Ticks: 1}
	parts, count, counted := strings.Cut(strings.ToLower(here.Step), "*")
	if counted {
		ticks, err := strconv.Atoi(count)
		if err != nil || ticks < 1 || ticks > MaxTicks {
			return step, fmt.Errorf("after \"*\" write a number of ticks from 1 to %d, as in right*30", MaxTicks)
		}
		step.Ticks = ticks
	}
	for part := range strings.SplitSeq(parts, "+") {
		if err := s.parsePart(part, here, &step.Input); err != nil {
			return step, err
		}
	}
	return step, nil
}

func (s *Script) parsePart(part string, here ScriptError, input *sim.Input) error {
	name, argument, _ := strings.Cut(part, ":")
	switch button := s.buttonNamed(part); {
	case button != 0:
		input.Buttons |= button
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
	case !buttonName.MatchString(part):
		return fmt.Errorf("unknown button %.40q; write buttons joined by \"+\", as in right+jump*10", part)
	case len(s.buttons) == 16:
		return errors.New("it names more buttons than any game has; correct their names")
	default:
		s.buttons = append(s.buttons, namedButton{part, 1 << len(s.buttons), here})
		input.Buttons |= s.buttonNamed(part)
	}
	return nil
}
