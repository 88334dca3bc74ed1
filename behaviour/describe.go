package behaviour

import (
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/sim"
)

// Description is what a word declares, for the editor's forms and the manual.
type Description struct {
	Name, Help string
	IsVerb     bool
	Powers     sim.Powers
	Arguments  []content.Declaration
}

// Describe lists the words that a game's tables can use: the built-in ones, and those given.
func Describe(game *content.Game, cast []*sim.Kind, setting Setting, words ...Word) (all []Description) {
	l := newLoader(game, cast, setting, words)
	for _, list := range [...][]Word{l.verbs, l.conditions} {
		for _, word := range list {
			arguments := content.Describe(func(item *content.Value) {
				if r := (&reader{loader: l, table: &table{}, spriteFaulty: true}); word.verb != nil {
					r.readVerb(&word, item, &state{})
				} else {
					word.condition(Args{item, r, &state{}, &verb{}})
				}
			})
			all = append(all, Description{word.name, word.help, word.verb != nil, word.powers, arguments})
		}
	}
	return all
}

func addWords(glossary *content.Glossary, all []Description) {
	words := map[bool][]content.Word{}
	for _, d := range all {
		words[d.IsVerb] = append(words[d.IsVerb], content.Word{Name: d.Name, Help: d.Help, Arguments: d.Arguments})
	}
	glossary.SetWords("verb", words[true])
	glossary.SetWords("when", words[false])
	glossary.SetWords("unless", words[false])
}
