package sim

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/tickcade/tickcade/fix"
)

// Listed returns the actors that a trace lists, asleep or awake, in order of ID. It allocates.
func (w *World) Listed() []*Actor {
	actors := slices.AppendSeq(slices.Collect(w.Actors()), w.Sleepers())
	actors = slices.DeleteFunc(actors, func(a *Actor) bool { return w.Kind(a).Unlisted })
	slices.SortFunc(actors, func(a, b *Actor) int { return a.ref.ID() - b.ref.ID() })
	return actors
}

// traceBase is what the earlier levels of a campaign have used up. It is no part of a world's state.
type traceBase struct{ ticks, ids int64 }

// ContinueTrace makes the world's trace count its ticks and actors on from those of the level before it, so that a
// campaign repeats neither.
func (w *World) ContinueTrace(before *World) {
	w.traced = traceBase{before.traced.ticks + int64(before.Tick()), before.traced.ids + int64(before.head.nextID) - 1}
}

// AppendTrace appends one line of JSON, without its line end, that describes the world after its last tick.
func (w *World) AppendTrace(line []byte) []byte {
	line = fmt.Appendf(line, `{"tick":%d,"hash":"%016x","outcome":"%v","score":%d,"level":%s,"room":%s,"view":{`,
		w.traced.ticks+int64(w.Tick()), w.Hash(), w.Outcome(), w.Score(), jsonText(w.Stage.Name), jsonText(w.Room.Name))
	line = append(appendBox(line, w.View()), `},"status":{`...)
	line = append(appendFigures(line, w.Stage.Rules.Status(w)), `},"variables":{`...)
	for name, value := range w.Variables() {
		line = fmt.Appendf(separate(line), "%s:%d", jsonText(name), value)
	}
	line = append(line, `},"sounds":[`...)
	for _, event := range w.events {
		if event.Kind == EventSound {
			line = append(separate(line), jsonText(event.Name)...)
		}
	}
	line = append(line, `],"actors":[`...)
	for _, a := range w.Listed() {
		line = fmt.Appendf(separate(line), `{"id":%d,"kind":%s,`, w.traced.ids+int64(a.ref.id), jsonText(w.Kind(a).Name))
		line = appendNum(appendNum(appendBox(line, a.Box()), "vx", a.Vel.X), "vy", a.Vel.Y)
		line = fmt.Appendf(line, `,"z":%d,"grounded":%t,"state":%s,"harmful":%t`, a.Z, a.Grounded, jsonText(w.State(a)), w.Harmful(a))
		if !w.Alive(a) {
			line = append(line, `,"asleep":true`...)
		}
		if reporter, ok := w.Behaviour(a).(Reporter); ok {
			line = appendFigures(line, reporter.Report(w))
		}
		line = append(line, '}')
	}
	return append(line, "]}"...)
}

// separate adds a comma unless the next value is the first of its list or object.
func separate(line []byte) []byte {
	if last := line[len(line)-1]; last != '{' && last != '[' && last != ',' {
		return append(line, ',')
	}
	return line
}

func appendNum(line []byte, key string, n fix.Num) []byte {
	number, _ := n.MarshalJSON() // never fails
	return fmt.Appendf(separate(line), `"%s":%s`, key, number)
}

func appendBox(line []byte, box fix.Box) []byte {
	line = appendNum(appendNum(line, "x", box.Min.X), "y", box.Min.Y)
	return appendNum(appendNum(line, "w", box.Size().X), "h", box.Size().Y)
}

func appendFigures(line []byte, figures []Figure) []byte {
	for _, figure := range figures {
		line = fmt.Appendf(separate(line), "%s:%s", jsonText(figure.Name), figure.JSON)
	}
	return line
}

func jsonText(text string) string {
	quoted, _ := json.Marshal(text) // a string always encodes
	return string(quoted)
}
