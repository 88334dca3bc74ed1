package logic

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// maxLength is how many characters a condition, or a list of changes, may have.
const maxLength = 1000

const namePattern = `[\pL_][\pL\pM\pN_]*(?:-[\pL\pM\pN_]+)*`

var (
	wholeName = regexp.MustCompile(`^` + namePattern + `$`)
	anyWord   = regexp.MustCompile(namePattern + `|[-+=!<>]=|-?[0-9][0-9.]*|&&|\|\||[^\s\pZ]`)
	keywords  = []string{"and", "or", "not", "true", "false"}
)

// Name returns the form in which a variable's name is compared: letter case is ignored, and "_" is the same as "-".
// The error says why the text cannot be a name.
func Name(text string) (string, error) {
	name := strings.ToLower(norm.NFC.String(strings.TrimSpace(text)))
	if slices.Contains(keywords, name) {
		return "", fmt.Errorf("%q is a word of conditions, so no variable can have that name; choose another", name)
	}
	if !wholeName.MatchString(name) {
		return "", fmt.Errorf("%.40q cannot name a variable; start with a letter, and go on with letters, digits and dashes, as in boss-dead", text)
	}
	return strings.ReplaceAll(name, "_", "-"), nil
}

// word is a name, a number or a sign in a text.
type word struct {
	text string // in lower case; "" at the end
	at   int    // in characters, from 1
}

func split(text string) ([]word, error) {
	if len(text) > utf8.UTFMax*maxLength || utf8.RuneCountInString(text) > maxLength {
		return nil, fmt.Errorf("it is past the limit of %d characters; keep part of it in a variable of its own", maxLength)
	}
	var words []word
	for _, span := range anyWord.FindAllStringIndex(text, -1) {
		words = append(words, word{strings.ToLower(text[span[0]:span[1]]), utf8.RuneCountInString(text[:span[0]]) + 1})
	}
	return append(words, word{}), nil
}
