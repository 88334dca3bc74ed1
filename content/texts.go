package content

import (
	"slices"
	"strconv"
	"strings"
	"sync"
)

// Text is something that a player reads.
type Text struct {
	Text  string
	Where Problem // with no message
}

// shownTexts is what loaders have said that a player reads.
type shownTexts struct {
	mutex sync.Mutex
	list  []Text
	seen  map[string]bool
}

// Show declares texts that a player reads, so that they are offered for translation and exported with their glyphs.
// Call it while the game or a level loads, and draw them through gfx.Painter.Translate.
func (g *Game) Show(where Problem, texts ...string) {
	s := &g.shown
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.seen == nil {
		s.seen = map[string]bool{}
	}
	for _, text := range texts {
		if !s.seen[text] {
			s.seen[text], s.list = true, append(s.list, Text{text, where})
		}
	}
}

// ShownText is Value.Text for a text that a player reads; see Show.
func (g *Game) ShownText(v *Value, otherwise string) string {
	text := v.Text(otherwise)
	g.Show(v.Where(), text)
	return text
}

// Shown lists what has been given to Show so far.
func (g *Game) Shown() []Text {
	g.shown.mutex.Lock()
	defer g.shown.mutex.Unlock()
	return slices.Clone(g.shown.list)
}

// SpelledOut makes a title or a label of a name.
func SpelledOut(name string) string {
	if _, err := strconv.Atoi(name); err == nil {
		return "Level " + name
	}
	letters := []rune(strings.NewReplacer("-", " ", "_", " ").Replace(name))
	first := min(len(letters), 1)
	return strings.ToUpper(string(letters[:first])) + string(letters[first:])
}

// Title returns what a player is told that the room is called.
func (r *Room) Title() string { return r.Properties.Text("title", SpelledOut(r.Name)) }

// phrasesFile, among the kit's or a genre's assets, has a key for each text, and under it a list of translations.
const phrasesFile = "phrases/menus.toml"

// MenuLanguages lists the languages that the menus and the genres' words come in, besides English.
func MenuLanguages() []string { return []string{"de", "es", "ru", "ja"} }

type phrase struct {
	source       string
	translations [4]string // in the order of MenuLanguages
}

func (g *Game) builtInPhrases() (phrases []phrase) {
	for _, folder := range slices.Backward(g.builtIn()) {
		file, err := folder.Read(phrasesFile)
		if err != nil {
			continue // it has no words of its own
		}
		top, err := file.TOML(languageFormat)
		if err != nil {
			continue
		}
		for _, v := range top.Fields() {
			p := phrase{source: v.Key}
			for i, item := range v.Items()[:min(len(v.Items()), len(p.translations))] {
				p.translations[i] = item.Text("")
			}
			phrases = append(phrases, p)
		}
	}
	return phrases
}

// MenuTexts lists, in English, the words of the menus, of the web page and of the genre.
func (g *Game) MenuTexts() (texts []string) {
	for _, p := range g.builtInPhrases() {
		texts = append(texts, p.source)
	}
	return texts
}
