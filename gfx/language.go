package gfx

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/files"
	"github.com/tickcade/tickcade/internal/typeface"
)

// Language is a game's words in one language, and the font to draw them in. The zero Language leaves text as it is,
// in the standard font.
type Language struct {
	*content.Language
	Font *Font
}

// LoadLanguage reads a language and its font. The code "" is the language that the game is written in.
// Even with problems, the Language can be used.
func LoadLanguage(game *content.Game, code string) (Language, content.Problems) {
	words, problems := game.Language(cmp.Or(code, game.WrittenIn))
	own, err := loadFace(game.Folder, words)
	problems.Add(err)
	return Language{words, newFont(own, words.Code)}, problems
}

// loadFace returns the glyphs that an export has brought, or else the game's own font, or nil.
func loadFace(folder content.Folder, words *content.Language) (typeface.Face, error) {
	subset := path.Join(folder.Dir, typeface.SubsetDir, words.Code)
	if _, err := fs.Stat(folder.FS, subset); !errors.Is(err, fs.ErrNotExist) {
		if data, err := files.Read(folder.FS, subset); err == nil {
			return typeface.ReadSubset(data)
		}
	}
	setting := words.Font
	if setting.Path == "" {
		return nil, nil
	}
	face, err := typeface.Load(folder.FS, files.Resolve(path.Join(folder.Dir, "game.toml"), setting.Path), setting.Size)
	if err != nil {
		setting.Where.Message = fmt.Sprintf("\"font\": %s: %v", setting.Path, err)
		return nil, setting.Where
	}
	return face, nil
}

// Subset returns what an export needs to draw some characters as this font does, besides the built-in letters.
// It reports whether any of the glyphs are the pixel font's, whose licences must go with them.
func (f *Font) Subset(characters []rune) (data []byte, borrows bool) {
	f = f.orStandard()
	f.mutex.Lock()
	defer f.mutex.Unlock()
	data = typeface.Subset(func(r rune) (typeface.Glyph, bool) {
		g, ok := f.beyondBuiltIn(r)
		if ok && !borrows {
			if borrows = true; f.own != nil {
				_, isOwn := f.own(r)
				borrows = !isOwn
			}
		}
		return g, ok
	}, slices.Compact(slices.Sorted(slices.Values(characters))))
	return data, borrows
}

// Language returns the language in which the world is being drawn.
func (p Painter) Language() Language { return p.renderer.Language }

// Translate returns a text in the player's language; see content.Game.Show. It does not allocate.
func (p Painter) Translate(text string) string { return p.renderer.Language.Translate(text) }
