package arena_test

import (
	"strings"
	"testing"

	"github.com/tickcade/tickcade/genre/arena"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/simtest"
)

// cells says what is in some cells of a screen, by column and row.
type cells map[[2]int]byte

// screen returns an empty level of 24 × 14 tiles, but for some cells.
func screen(filled cells) simtest.Level {
	rows := make([][]byte, 14)
	for row := range rows {
		rows[row] = []byte(strings.Repeat(".", 24))
	}
	for at, c := range filled {
		rows[at[1]][at[0]] = c
	}
	var text strings.Builder
	for _, row := range rows {
		text.WriteString(string(row) + "\n")
	}
	return simtest.Level{
		Text: text.String(),
		Objects: map[rune]simtest.Object{
			'X': {Class: "zapper-x"}, 'Y': {Class: "zapper-y"}, 'd': {Class: "dummy"}, 'm': {Class: "mine"},
		},
		Files: map[string]string{
			"enemies/dummy.toml": "sprite = 'pulsar'\ntouch = false\nsize = [8, 8]\n[state.drift]",
			"enemies/mine.toml":  "sprite = 'pulsar'\nlife = 1000\nsize = [16, 16]\n[state.drift]",
		},
	}
}

func start(t *testing.T, filled cells) *simtest.Play {
	t.Helper()
	return screen(filled).Start(t, arena.Genre())
}

// find returns the first actor of a kind, or nil.
func find(w *sim.World, kind string) *sim.Actor {
	for a := range w.Actors() {
		if w.Kind(a).Name == kind {
			return a
		}
	}
	return nil
}

func status(w *sim.World, name string) string {
	for _, figure := range w.Stage.Rules.Status(w) {
		if figure.Name == name {
			return figure.JSON
		}
	}
	return ""
}
