package studio_test

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/internal/device"
)

// editText opens the starter's game.toml, and waits for the first check.
func editText(t *testing.T) *user {
	u := editFolder(t, starter(t))
	u.click("tab Text")
	u.wantChecked("no errors")
	return u
}

func (u *user) wantChecked(words string) {
	u.t.Helper()
	if u.until("the check", func() bool { return !u.titled("checking") }); !u.titled(words) {
		u.t.Fatalf("the title is %q, not %s", u.Window().Title, words)
	}
}

func (u *user) paste(text string) {
	u.in.Pasted = text
	u.press(device.KeyControl, device.KeyV)
}

func (u *user) savedText(file string) string {
	u.press(device.KeyControl, device.KeyS)
	return filesIn(u.t, u.dir)[file]
}

func (u *user) wantSuggestions(among, notAmong string) {
	u.t.Helper()
	offered := slices.DeleteFunc(u.Controls(), func(name string) bool { return !strings.HasPrefix(name, "suggestion ") })
	for _, word := range strings.Fields(among + " " + notAmong) {
		if slices.Contains(offered, "suggestion "+word) != slices.Contains(strings.Fields(among), word) {
			u.t.Fatalf("%q should have %q and not %q", offered, among, notAmong)
		}
	}
}

func TestTypingKeepsEveryOtherByte(t *testing.T) {
	for name, c := range map[string]struct{ before, after string }{
		"CRLF and a mark": {"\ufeff# a\r\n# b\r\n", "\ufeff# a\r\né界x\r\ny# b\r\n"},
		"mixed endings":   {"# a\n# b\r\n# c\n", "# a\né界x\ny# b\r\n# c\n"},
		"Latin-1":         {"# a\n# \xe9", "# a\né界x\ny# \xe9"},
		"UTF-16":          {"\xff\xfea\x00\n\x00", "\xff\xfea\x00\n\x00\xe9\x00\x4c\x75x\x00\n\x00y\x00"},
	} {
		dir := newGame(t, "", mapText(flat, start+goal))
		must(t, os.WriteFile(filepath.Join(dir, "notes.txt"), []byte(c.before), 0o666))
		u := editGame(t, dir)
		u.wantUndoable(func() {
			u.click("tab Text", "file notes.txt")
			u.press(device.KeyEnd)
			u.press(device.KeyRight)
			u.write("é界z")
			u.press(device.KeyBackspace)
			u.paste("x\r\ny")
		})
		if got := u.savedText("notes.txt"); got != c.after {
			t.Errorf("%s: the file is %q, not %q", name, got, c.after)
		}
	}
}

func TestCompletionFollowsTheDeclarations(t *testing.T) {
	u := editText(t)
	u.press(device.KeyControl, device.KeyEnd)
	u.press(device.KeyControl, device.KeySpace)
	u.wantSuggestions("", "look-ahead title") // it has the first already, and the second is for the top
	u.write("[her")
	u.wantSuggestions("hero", "camera")

	u.click("file enemies/frog.toml")
	u.press(device.KeyControl, device.KeyEnd)
	u.write("do = [{ ver")
	u.press(device.KeyTab)
	u.write(`"sou`)
	u.press(device.KeyEnter)
	u.write(", ")
	u.press(device.KeyControl, device.KeySpace)
	u.wantSuggestions("name", "rise verb")
	u.click("suggestion name")
	u.write(`"ju`)
	u.press(device.KeyTab)
	u.write(`, if = "ke`)
	u.wantSuggestions("keys", "")
	u.press(device.KeyTab)
	u.write(" }]")
	u.press(device.KeyEnter)
	u.write(`[[state.leap.on]]`)
	u.press(device.KeyEnter)
	u.write(`go = "`)
	u.wantSuggestions("sit crouch leap rest", "end")
	u.shoot("completion")
	if got, want := u.savedText("enemies/frog.toml"), `do = [{ verb = "sound", name = "jump", if = "keys" }]`+"\r\n"; !strings.Contains(got, want) {
		t.Errorf("the file is\n%s", got)
	}
}

func TestABrokenGameIsMendedInTheTextTab(t *testing.T) {
	u := editText(t)
	u.write("hearts 3")
	u.wantChecked("has errors")
	u.shoot("error")
	u.click("Play from the start", "choice OK", "tab Level")
	u.click("Check the whole game")
	u.until("the problems", func() bool { return !u.Find("problem 1").Empty() })
	u.shoot("problems")
	if u.click("problem 1"); !u.titled("game.toml*") {
		t.Fatalf("the problem led to %q", u.Window().Title)
	}
	u.click("Undo", "Undo") // a word at a time
	if u.wantChecked("no errors"); u.titled("*") {
		t.Error("the typing was not undone")
	}
}

func TestFilesAreMadeCopiedRenamedAndDeleted(t *testing.T) {
	u := editText(t)
	before := filesIn(t, u.dir)
	u.wantUndoable(func() {
		for _, noun := range []string{"enemy", "thing", "conversation"} {
			u.click("New file", "choice New "+noun+"…")
			for _, name := range []string{"../out", "my-" + noun} {
				u.write(name)
				u.press(device.KeyEnter)
			}
			u.wantChecked("my-" + noun + ".toml* - no errors")
		}
		u.click("New file", "choice New or updated language…")
		u.write("de")
		u.press(device.KeyEnter)
		u.wantChecked("de.toml* - no errors")
		u.shoot("language")
		u.click("Copy a built-in", "choice things/door")
		u.wantChecked("door.toml* - no errors")
		u.click("file enemies/frog.toml", "Rename…")
		u.write("toad")
		u.press(device.KeyEnter)
		u.click("file README.md", "Delete")
	})
	after := filesIn(t, u.dir)
	maps.DeleteFunc(after, func(name, text string) bool {
		same := before[name] == text
		if same {
			delete(before, name)
		}
		return same
	})
	if got := slices.Concat(slices.Sorted(maps.Keys(before)), slices.Sorted(maps.Keys(after))); strings.Join(got, " ") !=
		"README.md enemies/frog.toml enemies/my-enemy.toml enemies/toad.toml languages/de.toml talk/my-conversation.toml things/door.toml things/my-thing.toml" {
		t.Errorf("what went and what came is %q", got)
	}
}

func TestFindGoesThroughTheFiles(t *testing.T) {
	u := editText(t)
	u.press(device.KeyControl, device.KeyF)
	u.write("BAD LUCK")
	u.press(device.KeyEnter)
	u.press(device.KeyControl, device.KeyC)
	if !u.titled("lamplighter.toml") || u.Window().Copied != "Bad luck" {
		t.Fatalf("it found %q in %q", u.Window().Copied, u.Window().Title)
	}
	u.paste("残念 Жаль Κρίμα")
	u.in.Composing = "にほん"
	u.tick()
	if u.shoot("scripts"); u.Window().Caret.Empty() {
		t.Error("the input method is not told of the caret")
	}
}

func TestUndoGoesToTheTabAndTheFile(t *testing.T) {
	u := editText(t)
	u.click("file enemies/frog.toml")
	u.write("#")
	u.click("tab Level", "Level", "choice cellar")
	u.drag(u.cell(4, 4), u.cell(6, 4))
	u.click("Level", "choice hilltop", "tab Text", "file game.toml")
	for _, step := range [][2]string{{"Undo", "cellar.tmx*"}, {"Undo", "frog.toml -"}, {"Redo", "frog.toml*"}, {"Redo", "cellar.tmx*"}} {
		if u.click(step[0]); !u.titled(step[1]) {
			t.Fatalf("%s led to %q, not %s", step[0], u.Window().Title, step[1])
		}
	}
}

func TestTheProverSeesUnsavedText(t *testing.T) {
	u := edit(t, flat, strings.Replace(start, "hero", "captain", 1)+goal)
	u.wantVerdict("not playable")
	u.click("tab Text")
	u.paste(`classes.captain = "hero"`)
	u.click("tab Level")
	u.wantVerdict("beatable")
}
