package export

import (
	"strings"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/sim"
)

// pageWords is what a page says before the player runs, in each of the game's languages, its own first.
type pageWords []pageLanguage

type pageLanguage struct {
	Code  string            `json:"code"`
	Words map[string]string `json:"words"` // only those that are translated
}

func pageWordsOf(game *sim.Game) (all pageWords) {
	wanted, page := []string{game.Title, game.Screens.Tagline}, pageTemplate+string(loader)
	for _, text := range game.MenuTexts() {
		if strings.Contains(page, `"`+text+`"`) {
			wanted = append(wanted, text)
		}
	}
	codes, _ := game.Languages()
	for _, code := range codes {
		language, _ := game.Language(code) // it has been checked
		words := map[string]string{}
		for _, text := range wanted {
			if language.Has(text) {
				words[text] = language.Translate(text)
			}
		}
		all = append(all, pageLanguage{code, words})
	}
	return all
}

// Code returns the code of the game's own language.
func (w pageWords) Code() string {
	if len(w) == 0 {
		return content.English
	}
	return w[0].Code
}

// Say returns a text in the game's own language.
func (w pageWords) Say(text string) string {
	if len(w) == 0 || w[0].Words[text] == "" {
		return text
	}
	return w[0].Words[text]
}
