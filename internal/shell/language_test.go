package shell

import (
	"fmt"
	"go/scanner"
	"go/token"
	"image"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/internal/texts"
)

func TestEveryWordOfTheMenusIsTranslated(t *testing.T) {
	game := builtIn("skyline")
	known := append(game.MenuTexts(), "Enter", "Esc") // keys
	wording := regexp.MustCompile(`^\P{L}*[A-Z][a-z]+($|\P{L})`)
	for _, name := range slices.Concat(must(filepath.Glob("*.go")), []string{"../saves/fault.go"}) {
		if strings.HasSuffix(name, "_test.go") || strings.HasPrefix(name, "debugtools") { // those are for designers
			continue
		}
		var words scanner.Scanner
		source := must(os.ReadFile(name))
		words.Init(token.NewFileSet().AddFile(name, -1, len(source)), source, nil, 0)
		for _, kind, literal := words.Scan(); kind != token.EOF; _, kind, literal = words.Scan() {
			text, _ := strconv.Unquote(literal)
			begins := func(whole string) bool { return len(text) > 80 && strings.HasPrefix(whole, text) }
			listed := slices.Contains(known, text) || slices.Contains(known, strings.TrimSuffix(text, "…")) || slices.ContainsFunc(known, begins)
			if kind == token.STRING && wording.MatchString(text) && !listed && text != "Tickcade" {
				t.Errorf("%s: %q is not in content/assets/phrases/menus.toml", name, text)
			}
		}
	}
	for _, name := range []string{"skyline", "vesper", "gridlock"} {
		game := builtIn(name)
		all := must(texts.Of(game))
		for _, code := range content.MenuLanguages() {
			language, problems := gfx.LoadLanguage(game.Game, code)
			if missing := texts.Missing(game, all, language.Language); len(problems)+len(missing) > 0 {
				t.Errorf("%s in %s: %v, and it lacks %v", name, code, problems, missing)
			}
			for _, text := range game.MenuTexts() {
				if got := language.Translate(text); language.Font.Missing(got) != nil || strings.Count(got, "{") != strings.Count(text, "{") {
					t.Errorf("%s: %q is %q", code, text, got)
				}
			}
		}
	}
}

// fits checks the menu that is showing, and the words above it.
func (p *player) fits(name string) {
	p.t.Helper()
	s := p.app.(*Shell)
	p.wait(fadeTicks)
	p.look(fmt.Sprint(s.language.Code, "-", p.window.X, "-", s.game.Name, "-", name))
	u, m := s.ui, menuOf(s)
	for i, it := range m.items {
		if m.labels[i] != u.label(it.label) {
			p.t.Errorf("%s: %q is cut to %q", name, u.label(it.label), m.labels[i])
		}
	}
	if !m.box.In(image.Rectangle{Max: u.size}) || m.row < u.lineHeight(m.labels...) {
		p.t.Errorf("%s: the menu is at %v in %v, with rows of %d", name, m.box, u.size, m.row)
	}
	for _, it := range m.items {
		if wide := max(u.widthOf(u.say(it.hint)), u.widthOf(u.say(it.keyHint))); wide > min(u.size.X, leastRoom.X) {
			p.t.Errorf("%s: the hint of %q is %d wide", name, it.label, wide)
		}
	}
}

func TestTranslatedMenusFitTheirPlaces(t *testing.T) {
	for _, name := range []string{"skyline", "vesper", "gridlock"} {
		game := builtIn(name)
		for _, code := range content.MenuLanguages() {
			for _, window := range []image.Point{{}, upright, sideways} {
				t.Run(fmt.Sprint(name, code, window.X), func(t *testing.T) {
					p := newPlayer(t)
					p.window = window
					s := p.start(game, Config{Language: code, Touch: window.X > 0})
					p.fits("title")
					if help := s.screen.(*titleScreen).help; strings.HasSuffix(help[len(help)-1], "…") {
						t.Errorf("the help is cut to %q", help)
					}
					s.showOptions(s.drawBackdrop, s.showTitle)
					p.fits("options")
					showBindings(s, "Keys", &s.controls.keys, &s.store.Options.Keys, pressedKey, s.drawBackdrop, s.showTitle)
					p.fits("keys")
					s.showStereo(s.drawBackdrop, s.showTitle)
					p.fits("stereo")
					s.warnOfFlicker(s.drawBackdrop, s.showTitle, s.showTitle)
					p.fits("flicker")
					if lines := s.screen.(flickerWarning).lines; strings.HasSuffix(lines[len(lines)-1], "…") {
						t.Error("the warning is cut short")
					}
					s.startLevel(must(s.loadScene("")))
					p.wait(fadeTicks)
					p.look(fmt.Sprint(code, "-", window.X, "-", name, "-play"))
					for _, c := range s.handheld.controls {
						if strings.Contains(c.label, "…") {
							t.Errorf("a control is called %q", c.label)
						}
					}
					s.current.pause(false)
					p.fits("pause")
					if s.session.ChoosesLevels() {
						s.showLevels("")
						p.wait(3)
						p.look(fmt.Sprint(code, "-", window.X, "-", name, "-levels"))
					}
				})
			}
		}
	}
}

func TestTranslatedWordsFitTheirPlaces(t *testing.T) {
	game := builtIn("skyline")
	for _, code := range content.MenuLanguages() {
		language, _ := gfx.LoadLanguage(game.Game, code)
		places := map[int][]string{
			78:  {"On", "Off", language.Name},                           // between a setting's arrows
			36:  {"Near", "Middle", "Far"},                              // signs
			80:  {"Score", "Time", "Best", "New record!", "High score"}, // columns of results
			100: {"Press now…", "Watch best run"},                       // a binding, a button
			103: {"Reach the goal", "Find the diamond", "Finish in 120 seconds", "Score 12000"},
			216: {"Win the level before this one to open it.", "Win this level to set a record.", "Won. Can you do better?"},
			250: {"Far should lie deepest, and none look double.", "Choose a mode first, and put on your glasses."},
		}
		for _, mode := range modeLabels {
			places[78] = append(places[78], mode)
		}
		for width, all := range places {
			for _, text := range all {
				if got := language.Font.Measure(language.Phrase(text)).X; got > width {
					t.Errorf("%s: %q is %d wide, in a place of %d", code, language.Phrase(text), got, width)
				}
			}
		}
	}
}

func TestTheLanguageIsTheCommandsThenThePlayersThenTheSystems(t *testing.T) {
	files := smallFiles()
	files["languages/ru.toml"] = &fstest.MapFile{Data: []byte("[text]\n\"Small World\" = \"Мирок\"\n")}
	files["languages/pt_BR.toml"] = &fstest.MapFile{Data: []byte("[text]\n\"Small World\" = \"Mundinho\"\n")}
	game, p := must(openFiles(files)), newPlayer(t)
	expect := func(config Config, title string) {
		t.Helper()
		if got := p.start(game, config).Window().Title; got != title {
			t.Errorf("with %+v the title is %q, not %q", config, got, title)
		}
	}
	expect(Config{SystemLanguages: []string{"de_DE.UTF-8"}}, "Small World")
	expect(Config{SystemLanguages: []string{"de", "pt-PT", "ru"}}, "Mundinho")
	expect(Config{SystemLanguages: []string{"pt"}, Language: "ru"}, "Мирок")
	expect(Config{}, "Small World")
	p.wait(fadeTicks)
	p.choose("Options")
	p.point("Language")
	p.press(device.KeyLeft)
	if got := p.app.Window().Title; got != "Мирок - Настройки" {
		t.Errorf("the title is %q", got)
	}
	if n := testing.AllocsPerRun(3, func() { p.app.Frame(0) }); n > 0 {
		t.Errorf("a frame makes %v allocations", n)
	}
	expect(Config{SystemLanguages: []string{"pt"}}, "Мирок")
	expect(Config{Language: "pt-br"}, "Mundinho")
}
