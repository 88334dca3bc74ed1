package check

import (
	"fmt"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/texts"
)

// ownLanguage loads the language that the game is written in, and returns its font.
func (c *checker) ownLanguage() *gfx.Font {
	if c.font == nil {
		language, problems := gfx.LoadLanguage(c.game.Game, "")
		c.add(problems)
		c.font = language.Font
	}
	return c.font
}

// languages checks that every text can be drawn, and is translated into each of the game's languages.
// complete says that every level has loaded, so that a text which was not found is not in the game.
func (c *checker) languages(complete bool) {
	all := texts.Noted(c.game)
	c.ownLanguage()
	for _, t := range all {
		// Titles, screens and the properties of objects have been looked at, and told of by their keys.
		if missing := c.undrawable(t.Text); missing != "" && !c.says(missing) {
			t.Where.Message = fmt.Sprintf("%.40q: %s", t.Text, missing)
			c.add(warning(t.Where))
		}
	}
	codes, problems := c.game.Languages()
	c.add(problems)
	for _, code := range codes {
		language, problems := gfx.LoadLanguage(c.game.Game, code)
		if c.add(problems); language.File == nil || problems.Err() != nil {
			continue
		}
		warn := func(line int, format string, args ...any) {
			c.add(warning(language.File.Problem(line, format, args...)))
		}
		lines := map[string]int{}
		if missing := undrawableIn(language.Font, language.Name); missing != "" {
			warn(0, "\"name\": %s", missing)
		}
		for _, entry := range language.Entries {
			if lines[entry.Source] = entry.Line; entry.Text != "" {
				if missing := undrawableIn(language.Font, entry.Text); missing != "" {
					warn(entry.Line, "%s", missing)
				}
			}
		}
		missing := texts.Missing(c.game, all, language.Language)
		for _, t := range missing {
			if line := lines[t.Text]; line > 0 {
				warn(line, "%.60q is not translated; write it between the quotes", t.Text)
			} else if t.Where.File != "" {
				warn(0, "%.60q is not translated; \"export text --language %s\" adds a line for it", t.Text, code)
			}
		}
		if menus := slices.DeleteFunc(missing, func(t content.Text) bool { return t.Where.File != "" || lines[t.Text] > 0 }); len(menus) > 0 {
			warn(0, "%d of the menus' texts, such as %q, are not translated; \"export text --language %s\" adds lines for them", len(menus), menus[0].Text, code)
		}
		for _, entry := range texts.Unused(c.game, all, language.Language) {
			if complete {
				warn(entry.Line, "the game no longer has %.60q; move its translation to the text that has replaced it, and delete this line", entry.Source)
			}
		}
	}
}

func (c *checker) undrawable(text string) string { return undrawableIn(c.ownLanguage(), text) }

// undrawableIn returns the cause and the cure if a font cannot draw some of a text, and otherwise "".
func undrawableIn(font *gfx.Font, text string) string {
	const mostShown = 12
	missing := font.Missing(text)
	if len(missing) == 0 {
		return ""
	}
	shown := fmt.Sprintf("%q", string(missing[:min(len(missing), mostShown)]))
	if len(missing) == 1 {
		shown += fmt.Sprintf(" (%U)", missing[0])
	}
	return "the font cannot draw " + shown + ", so a box shows in its place; use other characters, or name a \"font\" that has them"
}
