package shell

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/sim"
)

// loadLanguages returns the game's languages, its own first, and the one with the code extra if that is another.
func loadLanguages(game *sim.Game, extra string) (all []gfx.Language, err error) {
	var problems content.Problems
	codes, _ := game.Languages() // check tells of files that are not used
	if extra != "" && !slices.Contains(codes, extra) {
		codes = append(codes, extra)
	}
	for _, code := range codes {
		language, faults := gfx.LoadLanguage(game.Game, code)
		all, problems = append(all, language), append(problems, faults.Errors()...)
	}
	return all, problems.Err()
}

// applyLanguage takes the first that the game has of the command's language, the player's and the system's.
func (s *Shell) applyLanguage() {
	var codes []string
	for _, language := range s.art.languages {
		codes = append(codes, language.Code)
	}
	wanted := append([]string{s.config.Language, s.store.Options.Language}, s.config.SystemLanguages...)
	next := s.art.languages[max(slices.Index(codes, content.BestLanguage(codes, wanted...)), 0)]
	if next != s.language {
		s.language = next
		s.barTitle = shortened(next.Font, s.gameTitle(), 136)
		clear(s.art.levels)
	}
}

func (s *Shell) gameTitle() string { return s.language.Translate(s.game.Title) }

// languageItem is the line of the options. changed shows them afresh.
func (s *Shell) languageItem(changed func()) item {
	return item{label: "Language", value: func() string { return s.language.Name }, adjust: func(step int) {
		all := s.art.languages
		next := all[(slices.Index(all, s.language)+step+len(all))%len(all)]
		s.config.Language, s.store.Options.Language = "", next.Code
		s.commit()
		s.applyLanguage()
		changed()
	}}
}

// say translates a text. It does not allocate.
func (u ui) say(text string) string { return u.language.Translate(text) }

// label translates a line of a menu, whose dots at the end only show that it leads to another.
func (u ui) label(text string) string {
	if words, leads := strings.CutSuffix(text, "…"); leads && !u.language.Has(text) {
		return u.say(words) + "…"
	}
	return u.say(text)
}

// midSentence translates a label for use inside a sentence.
func midSentence(language gfx.Language, label string) string {
	if language.Has(label) && content.BestLanguage([]string{"de"}, language.Code) != "" {
		return language.Translate(label) // German's nouns keep their capitals
	}
	return strings.ToLower(language.Translate(label))
}

func (u ui) widthOf(text string) int { return u.language.Font.Measure(text).X }

func (u ui) lineHeight(lines ...string) int { return u.language.Font.LineHeight(lines...) }

func (u ui) shortened(text string, width int) string { return shortened(u.language.Font, text, width) }

// shortened returns as much of text as fits on one line.
func shortened(font *gfx.Font, text string, width int) string {
	text = strings.Join(strings.Fields(text), " ")
	if font.Measure(text).X <= width {
		return text
	}
	return font.Wrap(nil, text, width-font.Measure("…").X-1)[0] + "…"
}

// wrapped translates a text, and returns at most so many lines of it.
func (u ui) wrapped(text string, width, most int) []string {
	if text = strings.TrimSpace(u.say(text)); text == "" {
		return nil
	}
	lines := u.language.Font.Wrap(nil, text, width)
	if len(lines) > most {
		lines[most-1] = u.shortened(lines[most-1]+" "+lines[most]+"…", width)
		lines = lines[:most]
	}
	return lines
}

func labelOf(a sim.Action) string { return cmp.Or(a.Label, content.SpelledOut(a.Name)) }
