package behaviour_test

import (
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/genre/platformer"
	"github.com/tickcade/tickcade/sim"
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

type description struct {
	content.Word
	IsVerb bool
}

func builtInWords(t testing.TB) (all []description) {
	t.Helper()
	folder, err := simtest.Level{Text: "P\n#"}.FS(platformer.Genre())
	glossary := &content.Glossary{}
	if err == nil {
		_, err = sim.Open(content.Folder{FS: folder, Dir: ".", Glossary: glossary}, content.MapFlags{}, platformer.Genre())
	}
	if err != nil {
		t.Fatal(err)
	}
	for _, key := range []string{"verb", "when"} {
		for _, word := range glossary.Words(key) {
			all = append(all, description{word, key == "verb"})
		}
	}
	return all
}

// argumentsIn returns the arguments that some of the manual names, each with the default in brackets after it, or "".
func argumentsIn(text string) map[string]string {
	arguments := map[string]string{}
	for _, found := range regexp.MustCompile("`([a-z-]+)`(?: \\(([^)]*)\\))?").FindAllStringSubmatch(text, -1) {
		arguments[found[1]] = strings.Trim(found[2], "`\"")
	}
	return arguments
}

func TestManualListsEveryWordWithItsArgumentsAndDefaults(t *testing.T) {
	rows := map[bool]map[string]string{true: {}, false: {}} // the last column, of verbs and of conditions
	for isVerb, heading := range map[bool]string{true: "| Verb |", false: "| Condition |"} {
		for _, row := range regexp.MustCompile("(?m)^\\| `([a-z-]+)` \\|.*\\|(.*)\\|$").FindAllStringSubmatch(inManual(t, heading, "\n\n"), -1) {
			rows[isVerb][row[1]] = row[2]
		}
	}
	var ofShooting []string
	for _, row := range regexp.MustCompile(`(?m)^\|[^|]*`).FindAllString(inManual(t, "They all take:", "\n\n#"), -1) {
		ofShooting = slices.AppendSeq(ofShooting, maps.Keys(argumentsIn(row)))
	}
	for _, word := range builtInWords(t) {
		row, listed := rows[word.IsVerb][word.Name]
		if !listed {
			t.Errorf("the manual leaves out %q", word.Name)
		}
		delete(rows[word.IsVerb], word.Name)
		given := argumentsIn(row)
		for _, argument := range word.Arguments {
			value, named := given[argument.Key]
			delete(given, argument.Key)
			switch {
			case word.IsVerb && !named && slices.Contains([]string{"every", "after", "times", "if"}, argument.Key):
			case strings.HasPrefix(row, " `every`") && !named && slices.Contains(ofShooting, argument.Key):
			case !named:
				t.Errorf("%s: the manual leaves out %q", word.Name, argument.Key)
			case strings.Contains(value, " "): // it depends on another argument
			case value != "" && value != argument.Default:
				t.Errorf("%s: the manual has %s = %s, but the default is %s", word.Name, argument.Key, value, argument.Default)
			}
		}
		if len(given) > 0 {
			t.Errorf("%s does not take %v", word.Name, given)
		}
	}
	if len(rows[true])+len(rows[false]) > 0 {
		t.Errorf("there are no such words as %v", rows)
	}
}

func TestManualNamesEveryKeyOfATable(t *testing.T) {
	manual, keys := textOf(t, "../docs/behaviour.md")+textOf(t, "../docs/rules.md"), 0
	sources, _ := filepath.Glob("*.go")
	for _, source := range sources {
		if strings.HasSuffix(source, "_test.go") {
			continue
		}
		for _, read := range regexp.MustCompile(`(?:\.(?:Get|speed|distance|angle|Sound|Sprite)\(|required\(a, )"([a-z-]+)"`).FindAllStringSubmatch(textOf(t, source), -1) {
			if keys++; !strings.Contains(manual, "`"+read[1]+"`") && !strings.Contains(manual, "["+read[1]+".") && !strings.Contains(manual, "["+read[1]+"]") {
				t.Errorf("%s reads the key %q, which the manual leaves out", source, read[1])
			}
		}
	}
	if keys < 40 {
		t.Errorf("found only %d keys, so the pattern no longer fits the code", keys)
	}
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
