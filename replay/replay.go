// Package replay records, stores, verifies and rewinds runs. A run is a function of its content, a seed and the
// inputs, so a [Replay] holds little more than a [Script], with checksums to tell if it no longer gives the same run.
package replay

import (
	"fmt"
	"hash/fnv"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/files"
	"github.com/tickcade/tickcade/sim"
)

const (
	heading = "tickcade-replay"
	format  = 1
	// Ending is the usual ending of a replay's file name.
	Ending = ".replay"
)

// Replay is a recorded run.
type Replay struct {
	Game  string
	Genre string
	Level string
	Seed  uint64
	Flags content.MapFlags
	Carry sim.Carry
	// Campaign is whether a win leads on to the next level.
	Campaign bool
	// Content is the first level's sim.Stage.ContentHash.
	Content uint64
	Script  Script
	Checks  []Check // in order of Tick
}

// Check is the Checksum that a run had after a tick.
type Check struct {
	Tick int
	Sum  uint32
}

// Checksum sums up what a player can observe of a world: the outcome, the score, the genre's status, and what each
// actor is and where. It does not depend on how any of that is stored, so it stays the same from release to release.
func Checksum(w *sim.World) uint32 {
	sum := fnv.New32a()
	fmt.Fprintf(sum, "%v %d\n", w.Outcome(), w.Score())
	for _, figure := range w.Stage.Rules.Status(w) {
		fmt.Fprintf(sum, "%s=%s\n", figure.Name, figure.JSON)
	}
	for _, a := range w.Listed() {
		fmt.Fprintf(sum, "%s %d %d %d\n", w.Kind(a).Name, a.Pos.X, a.Pos.Y, a.Z)
	}
	return sum.Sum32()
}

// Bytes returns the replay as the text of a file.
func (r *Replay) Bytes() []byte {
	text := fmt.Appendf(nil, "%s %d\ngame %q\ngenre %q\nlevel %q\nseed %d\n", heading, format, r.Game, r.Genre, r.Level, r.Seed)
	for _, layer := range r.Flags.Layers {
		text = fmt.Appendf(text, "layer %q\n", layer)
	}
	if r.Flags.Start != nil {
		text = fmt.Appendf(text, "start %v\n", r.Flags.Start)
	}
	if r.Flags.Finish != nil {
		text = fmt.Appendf(text, "finish %v\n", r.Flags.Finish)
	}
	for _, name := range slices.Sorted(maps.Keys(r.Carry)) {
		text = fmt.Appendf(text, "carry %d %q\n", r.Carry[name], name)
	}
	if r.Campaign {
		text = append(text, "campaign true\n"...)
	}
	text = fmt.Appendf(text, "content %016x\n", r.Content)
	checks := make([]string, len(r.Checks))
	for i, check := range r.Checks {
		checks[i] = fmt.Sprintf("%d:%08x", check.Tick, check.Sum)
	}
	text = appendWrapped(appendWrapped(text, "inputs", r.Script.words()), "checks", checks)
	return append(text, "end\n"...)
}

func appendWrapped(text []byte, key string, words []string) []byte {
	const width = 100
	for len(words) > 0 {
		start := len(text)
		for text = append(text, key...); len(words) > 0 && len(text)-start < width; words = words[1:] {
			text = append(append(text, ' '), words[0]...)
		}
		text = append(text, '\n')
	}
	return text
}

// Parse reads a replay. Its error is a content.Problem in the file of the given name.
func Parse(name string, data []byte) (*Replay, error) {
	lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(files.Text(data))), "\n")
	fault := func(line int, message string) error { return content.Problem{File: name, Line: line, Message: message} }
	version, isReplay := strings.CutPrefix(strings.TrimSpace(lines[0]), heading+" ")
	if !isReplay {
		return nil, fault(1, "this is not a replay, which starts with \""+heading+"\"; make one with --record")
	}
	if version != strconv.Itoa(format) {
		return nil, fault(1, fmt.Sprintf("replay format %.20q is not one that this program reads (%d); update Tickcade", version, format))
	}
	r := &Replay{}
	inputs := make([]string, len(lines)) // by line, so that a fault in the script knows its line
	ended := false
	for i, line := range lines[1:] {
		key, value, _ := strings.Cut(strings.TrimSpace(line), " ")
		switch {
		case key == "" || key[0] == '#':
		case ended:
			return nil, fault(i+2, "there is text after \"end\"; remove it")
		case key == "end":
			ended = true
		case key == "inputs":
			inputs[i+1] = value
		default:
			if err := r.set(key, strings.TrimSpace(value)); err != nil {
				return nil, fault(i+2, fmt.Sprintf("%.40q: %v; correct the line, or record the replay again", key, err))
			}
		}
	}
	var err error
	if r.Script, err = ParseScript(strings.Join(inputs, "\n")); err != nil {
		return nil, fault(err.(*ScriptError).Line, err.Error()) //nolint:errorlint // ParseScript promises the type
	}
	if !ended {
		return nil, fault(len(lines), "the replay is cut off before its \"end\" line; get a whole copy, or record it again")
	}
	if last := len(r.Checks) - 1; last >= 0 && r.Checks[last].Tick > MaxTicks {
		return nil, fault(0, fmt.Sprintf("a check is past the limit of %d ticks; record the replay again", MaxTicks))
	}
	return r, nil
}

func (r *Replay) set(key, value string) (err error) {
	switch key {
	case "game":
		r.Game, err = unquote(value)
	case "genre":
		r.Genre, err = unquote(value)
	case "level":
		r.Level, err = unquote(value)
	case "seed":
		r.Seed, err = strconv.ParseUint(value, 10, 64)
	case "content":
		r.Content, err = strconv.ParseUint(value, 16, 64)
	case "campaign":
		r.Campaign, err = strconv.ParseBool(value)
	case "start":
		r.Flags.Start = new(content.ColRow)
		return r.Flags.Start.UnmarshalText([]byte(value))
	case "finish":
		r.Flags.Finish = new(content.ColRow)
		return r.Flags.Finish.UnmarshalText([]byte(value))
	case "layer":
		var layer content.LayerRole
		if value, err = unquote(value); err == nil {
			err = layer.UnmarshalText([]byte(value))
		}
		r.Flags.Layers = append(r.Flags.Layers, layer)
		return err
	case "carry":
		err = r.addCarry(value)
	case "checks":
		return r.addChecks(value)
	default:
		return fmt.Errorf("a replay has no such line")
	}
	if err != nil {
		return fmt.Errorf("cannot read %.40q", value)
	}
	return nil
}

func unquote(value string) (string, error) {
	if strings.HasPrefix(value, `"`) {
		return strconv.Unquote(value)
	}
	return value, nil
}

func (r *Replay) addCarry(value string) error {
	number, quoted, _ := strings.Cut(value, " ")
	n, err := strconv.ParseInt(number, 10, 32)
	if err != nil {
		return err
	}
	name, err := unquote(quoted)
	if r.Carry == nil {
		r.Carry = sim.Carry{}
	}
	r.Carry[name] = int(n)
	return err
}

func (r *Replay) addChecks(value string) error {
	for word := range strings.FieldsSeq(value) {
		before, after, _ := strings.Cut(word, ":")
		tick, tickErr := strconv.ParseInt(before, 10, 32)
		sum, sumErr := strconv.ParseUint(after, 16, 32)
		if tickErr != nil || sumErr != nil || tick < 1 || len(r.Checks) > 0 && int(tick) <= r.Checks[len(r.Checks)-1].Tick {
			return fmt.Errorf("%.40q is not TICK:SUM with a tick later than the one before", word)
		}
		r.Checks = append(r.Checks, Check{int(tick), uint32(sum)})
	}
	return nil
}
