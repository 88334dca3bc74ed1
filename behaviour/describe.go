package behaviour

import (
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/sim"
)

// addWords tells a glossary what the words that a game's tables can use declare, for the editor's forms and the manual.
func addWords(glossary *content.Glossary, game *content.Game, cast []*sim.Kind, setting Setting, words []Word) {
	l := newLoader(game, cast, setting, words) // of its own, since reading a word may add to it
	conditions := l.describe(l.conditions)
	glossary.SetWords("verb", l.describe(l.verbs))
	glossary.SetWords("when", conditions)
	glossary.SetWords("unless", conditions)
}

func (l *loader) describe(words []Word) (all []content.Word) {
	for _, word := range words {
		arguments := content.Describe(func(item *content.Value) {
			if r := (&reader{loader: l, table: &table{}, spriteFaulty: true}); word.verb != nil {
				r.readVerb(&word, item, &state{})
			} else {
				word.condition(Args{item, r, &state{}, &verb{}})
			}
		})
		all = append(all, content.Word{Name: word.name, Help: word.help, Arguments: arguments})
	}
	return all
}
