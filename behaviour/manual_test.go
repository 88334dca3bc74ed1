package behaviour_test

import (
	"os"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/genre/platformer"
	"github.com/tickcade/tickcade/simtest"
)

func textOf(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

// inManual returns what lies between two marks in the manual.
func inManual(t testing.TB, from, to string) string {
	t.Helper()
	_, rest, found := strings.Cut(textOf(t, "../docs/behaviour.md"), from)
	if !found {
		t.Fatalf("the manual has no %q", from)
	}
	text, _, _ := strings.Cut(rest, to)
	return text
}

func TestManualShowsTheTestedVerb(t *testing.T) {
	if code := inManual(t, "```go\n", "```"); !strings.Contains(textOf(t, "example_test.go"), code) {
		t.Errorf("the manual's verb is not that of ExampleVerb:\n%s", code)
	}
}

func spitterLevel(table string) simtest.Level {
	return simtest.Level{
		Text: `
			................
			................
			................
			P..........s....
			########.#####..`,
		Objects: map[rune]simtest.Object{'s': {Class: "spitter"}},
		Files:   map[string]string{"enemies/spitter.toml": table},
	}
}

func TestManualsSpitterPacesAndThenHitsTheHero(t *testing.T) {
	level := spitterLevel(inManual(t, "```toml\n", "```"))
	p := level.Start(t, platformer.Genre()).Run("wait*600")
	w := p.World
	if e := foe(w); e == nil || !e.Grounded || e.State(w) != "walk" || w.Harmed() {
		t.Fatal("left alone, it should keep to its ledge")
	}
	p.Until("right", func() bool { return w.Player().Centre().X.Floor() > 90 })
	p.Until("wait", w.Harmed)
	if foe(w).Box().Overlaps(w.Player().Box()) {
		t.Error("the hero was hurt by its body, not by a shot")
	}
	simtest.Deterministic(t, w.Stage, 3, "right*80 wait*300")
}

func TestManualsErrorIsReal(t *testing.T) {
	_, err := spitterLevel(strings.Replace(inManual(t, "```toml\n", "```"), `go = "spit"`, `go = "spti"`, 1)).Load(platformer.Genre())
	if want := strings.TrimSpace(inManual(t, "its line:\n\n```", "```")); err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}
