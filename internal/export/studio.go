package export

import (
	"bytes"
	_ "embed" // the page
	"fmt"
	"maps"

	"github.com/tickcade/tickcade/internal/bundle"
	"github.com/tickcade/tickcade/internal/typeface"
)

var (
	//go:embed page/studio.html
	studioPage []byte
	//go:embed page/studio.js
	studioScript []byte
)

const studioName = "studio.wasm"

// NewStudio puts the studio for browsers into a page, with the player that it exports games with, the files that its
// starters borrow from the built-in games, and the pixel font.
func NewStudio(studio []byte, player WebPlayer, borrowed, font Tree) (Package, error) {
	starters, err := bundle.Zip(borrowed, "")
	page := bytes.Replace(studioPage, []byte("SIZE"), fmt.Append(nil, len(studio)+len(starters)), 1)
	tree := Tree{
		pageName: page, loaderName: loader, "studio.js": studioScript, "starters.zip": starters,
		studioName: studio, wasmName: player.Wasm, scriptName: player.Script,
		fontLicencesName: []byte(typeface.Licences),
	}
	maps.Copy(tree, font)
	return Package{Files: tree, receipt: receiptName}, err
}

// WebZip checks a game and returns it for the web, as "export web" would write it to a .zip. If the game has errors, the
// error is its content.Problems.
func (s Source) WebZip(fetch func() (WebPlayer, error)) ([]byte, error) {
	game, problems, err := s.Collect()
	if problems.Err() != nil {
		return nil, problems
	}
	if err != nil {
		return nil, err
	}
	player, err := fetch()
	if err != nil {
		return nil, err
	}
	site, err := NewSite(game, player)
	if err != nil {
		return nil, err
	}
	return site.zip()
}
