// Package replay records, stores, verifies and rewinds runs. A run is a function of its content, a seed and the
// inputs, so a [Replay] holds little more than a [Script], with checksums to tell if it no longer gives the same run.
package replay

import (
	"encoding/json"
	"fmt"
	"hash/fnv"
	"maps"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/sim"
)

const (
	heading = "tickcade-replay"
	// format 2 added the line "progress", and buttons of a game's own. A replay that has neither is written as format 1.
	format = 2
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
	// From is how the try began. It may be nil.
	From *sim.Progress
	// Campaign is whether a win leads on to the next level.
	Campaign bool
	// Content is the first level's sim.Stage.ContentHash.
	Content uint64
	// Script numbers its buttons in its own way if it was read from a file; see Script.For.
	Script Script
	Checks []Check // in order of Tick

	file string
}

// Check is the checksum that a run had after a tick.
type Check struct {
	Tick int
	Sum  uint32
}

// checksum sums up what a player can observe of a world: the outcome, the score, the genre's status, the room, the
// variables, and what each actor is and where. It does not depend on how any of that is stored, so it stays the same
// from release to release.
func checksum(w *sim.World) uint32 {
	sum := fnv.New32a()
	fmt.Fprintf(sum, "%v %d\n", w.Outcome(), w.Score())
	for _, figure := range w.Stage.Rules.Status(w) {
		fmt.Fprintf(sum, "%s=%s\n", figure.Name, figure.JSON)
	}
	if w.Room.Index > 0 {
		fmt.Fprintln(sum, w.Room.Name)
	}
	for name, value := range w.Variables() {
		fmt.Fprintln(sum, name, value)
	}
	for _, a := range w.Listed() {
		fmt.Fprintf(sum, "%s %d %d %d\n", w.Kind(a).Name, a.Pos.X, a.Pos.Y, a.Z)
	}
	return sum.Sum32()
}

// Bytes returns the replay as the text of a file.
func (r *Replay) Bytes() []byte {
	from, version := r.From.Clone(), 1
	carry := from.Carry
	from.Carry = nil
	progress, _ := json.Marshal(from) // it holds only numbers and strings
	if len(progress) > len("{}") || r.Script.pressesOwnButtons() || len(r.Flags.Tiles)+len(r.Flags.Classes) > 0 {
		version = format
	}
	text := fmt.Appendf(nil, "%s %d\ngame %q\ngenre %q\nlevel %q\nseed %d\n", heading, version, r.Game, r.Genre, r.Level, r.Seed)
	for _, layer := range r.Flags.Layers {
		text = fmt.Appendf(text, "layer %q\n", layer)
	}
	for _, tiles := range r.Flags.Tiles {
		text = fmt.Appendf(text, "tiles %q\n", tiles)
	}
	for _, class := range r.Flags.Classes {
		text = fmt.Appendf(text, "class %q\n", class)
	}
	if r.Flags.Start != nil {
		text = fmt.Appendf(text, "start %v\n", r.Flags.Start)
	}
	if r.Flags.Finish != nil {
		text = fmt.Appendf(text, "finish %v\n", r.Flags.Finish)
	}
	for _, name := range slices.Sorted(maps.Keys(carry)) {
		text = fmt.Appendf(text, "carry %d %q\n", carry[name], name)
	}
	if len(progress) > len("{}") {
		text = fmt.Appendf(text, "progress %s\n", progress)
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

func (s Script) pressesOwnButtons() bool {
	own := ^sim.Directions
	for _, name := range formatButtons {
		own &^= s.buttonNamed(name)
	}
	return slices.ContainsFunc(s.Steps, func(step Step) bool { return step.Input.Buttons&own != 0 })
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
