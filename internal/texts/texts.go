// Package texts lists all that a player of a game reads, and keeps the files of its languages up to date.
package texts

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/sim"
)

// Of loads every level, and lists the game's own texts, each once. The error is that of levels that do not load, whose
// texts may be lacking.
func Of(game *sim.Game) ([]content.Text, error) {
	var problems content.Problems
	for _, level := range game.Levels() {
		stage, err := game.Stage(level)
		if problems.Add(err); err == nil {
			Note(stage)
		}
	}
	return Noted(game), problems.Errors().Err()
}

// Note declares to the game those texts of a level that no loader has.
func Note(stage *sim.Stage) {
	game := stage.Game
	for _, room := range stage.Rooms {
		where := room.Warning("map properties", "")
		switch title := room.Title(); {
		case room.Map == nil || title == "Level "+room.Name: // it was made with a number, so there may be hundreds
			first, rest, _ := strings.Cut(title, ": ")
			pattern, _ := content.PatternOf(first)
			game.Show(where, pattern, rest)
		default:
			game.Show(where, title)
		}
		for _, object := range room.Objects {
			if game.Kind(content.Normal(object.Class)) != nil {
				game.Show(room.Warning(object.Place(), ""), strings.ReplaceAll(object.Properties.Text("text", ""), "\r\n", "\n"))
			}
		}
	}
	if marker, ok := sim.RulesAs[sim.Marker](stage); ok {
		for _, mark := range marker.Marks(stage.NewWorld(1, nil)) {
			pattern, _ := content.PatternOf(mark.Label)
			game.Show(rules(game), pattern)
		}
	}
}

func rules(game *sim.Game) content.Problem {
	return content.Problem{File: game.Folder.Label, Place: "the " + game.Genre + " rules"}
}

// Noted is Of for a game whose levels have been given to Note.
func Noted(game *sim.Game) []content.Text {
	for _, action := range game.Actions {
		game.Show(rules(game), cmp.Or(action.Label, content.SpelledOut(action.Name)))
	}
	game.Show(rules(game), game.Book.Style.Record.Label)
	seen := set(game.MenuTexts())
	return slices.DeleteFunc(game.Shown(), func(t content.Text) bool {
		key := norm.NFC.String(t.Text)
		twice := seen[key]
		seen[key] = true
		return twice || !strings.ContainsFunc(t.Text, func(r rune) bool { return unicode.IsLetter(r) || r > unicode.MaxASCII })
	})
}

func set(texts []string) map[string]bool {
	has := map[string]bool{}
	for _, text := range texts {
		has[norm.NFC.String(text)] = true
	}
	return has
}

// wanted returns what a language has to translate: the game's texts and the menus, but for those that are in it already.
func wanted(game *sim.Game, all []content.Text, language *content.Language) (texts []content.Text) {
	if language.Code != game.WrittenIn {
		texts = slices.Clone(all)
	}
	if content.BestLanguage([]string{content.English}, language.Code) == "" {
		for _, text := range game.MenuTexts() {
			texts = append(texts, content.Text{Text: text})
		}
	}
	return texts
}

// Missing lists what a language has yet to translate. The texts of the menus have no place.
func Missing(game *sim.Game, all []content.Text, language *content.Language) []content.Text {
	return slices.DeleteFunc(wanted(game, all, language), func(t content.Text) bool { return language.Has(t.Text) })
}

// Unused lists the entries of a language's file whose sources the game does not have.
func Unused(game *sim.Game, all []content.Text, language *content.Language) []content.Translation {
	used := set(game.MenuTexts())
	for _, t := range all {
		used[norm.NFC.String(t.Text)] = true
	}
	return slices.DeleteFunc(slices.Clone(language.Entries), func(t content.Translation) bool { return used[norm.NFC.String(t.Source)] })
}
