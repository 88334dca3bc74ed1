package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/sim"
)

// languageFlag chooses the language of what is shown.
type languageFlag struct {
	Language string `placeholder:"CODE" help:"Show the texts in a language, such as de, es, ru or ja."`
}

// codeFor returns the code of the game's language that the flag asks for, or "" if it was not given.
func (f languageFlag) codeFor(in *invocation, game *sim.Game) (string, error) {
	if f.Language == "" {
		return "", nil
	}
	codes, _ := game.Languages()
	if code := content.BestLanguage(codes, f.Language); code != "" {
		return code, nil
	}
	if in.exported == nil { // an export has glyphs only for the game's own languages
		codes = slices.Concat(codes, content.MenuLanguages(), []string{content.English})
	}
	if code := content.BestLanguage(codes, f.Language); code != "" {
		return code, nil
	}
	return "", fmt.Errorf("--language is %q, which %s lacks; choose one of %s", f.Language, game.Title,
		strings.Join(slices.Compact(slices.Sorted(slices.Values(codes))), ", "))
}
