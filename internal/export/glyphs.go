package export

import (
	"io/fs"
	"os"
	"path"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/files"
	"github.com/tickcade/tickcade/internal/texts"
	"github.com/tickcade/tickcade/internal/typeface"
	"github.com/tickcade/tickcade/internal/usage"
	"github.com/tickcade/tickcade/sim"
)

// fontLicencesName is the file that goes with the pixel font's glyphs, in a bundle and beside a page or a program.
const fontLicencesName = "FONT-LICENSES.txt"

// menuSigns is what the menus and the HUD draw besides their words and ASCII.
const menuSigns = "…•◀▶▲▼★☆→↓"

// subsets returns the glyphs that each of a game's languages needs, by their paths in the game's folder. It reports
// whether some are the pixel font's.
func (s Source) subsets(game *sim.Game, contents Tree) (subsets Tree, borrows bool) {
	var source strings.Builder // what may show in any language
	for r := ' '; r <= '~'; r++ {
		source.WriteRune(r)
	}
	source.WriteString(menuSigns)
	for _, t := range texts.Noted(game) {
		source.WriteString(t.Text + "\n")
	}
	for _, name := range game.Maps() { // saved games are listed by these
		source.WriteString(name + "\n")
	}
	if s.HasCode {
		source.WriteString(undeclaredTexts(contents))
	}
	subsets = Tree{}
	codes, _ := game.Languages()
	for _, code := range codes {
		language, _ := gfx.LoadLanguage(game.Game, code) // it has been checked
		words := []string{source.String(), language.Name}
		for _, entry := range language.Entries {
			words = append(words, entry.Text)
		}
		for _, text := range game.MenuTexts() {
			words = append(words, language.Translate(text))
		}
		text := strings.Join(words, "\n")
		text += norm.NFC.String(text)
		data, borrowed := language.Font.Subset([]rune(text + strings.ToUpper(text) + strings.ToLower(text)))
		if borrows = borrows || borrowed; typeface.HasGlyphs(data) || language.Language.Font.Path != "" {
			subsets[path.Join(typeface.SubsetDir, code)] = data
		}
	}
	return subsets, borrows
}

// undeclaredTexts returns what a game's code may draw of its own accord: all that is in its Go files,
// its maps and its tables.
func undeclaredTexts(contents Tree) string {
	var found strings.Builder
	for name, data := range contents {
		if isText(name) && path.Base(path.Dir(name)) != content.Languages.Folder {
			for literal := range usage.SyntaxOf(name, data).Literals(data) {
				found.WriteString(literal.Value)
			}
		}
	}
	code := os.DirFS(".") // where the player is built
	if _, err := fs.Stat(code, "go.mod"); err != nil {
		return found.String()
	}
	// The build will tell of what cannot be read.
	_ = fs.WalkDir(code, ".", func(name string, entry fs.DirEntry, _ error) error {
		if name != "." && entry.IsDir() {
			if _, err := fs.Stat(code, path.Join(name, "go.mod")); err == nil || entry.Name()[0] == '.' {
				return fs.SkipDir // another module, such as the copy of the kit
			}
		} else if path.Ext(name) == ".go" && !strings.HasSuffix(name, "_test.go") {
			data, _ := files.Read(code, name)
			found.Write(data)
		}
		return nil
	})
	return found.String()
}

// addFontLicences puts the licences at the top of a tree, if the game needs them.
func (g *Game) addFontLicences(tree Tree) {
	if g.fontLicences != nil {
		tree[fontLicencesName] = g.fontLicences
	}
}
