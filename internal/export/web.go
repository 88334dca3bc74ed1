package export

import (
	"bytes"
	_ "embed"
	"html/template"
)

var (
	//go:embed page/index.html
	pageTemplate string
	//go:embed page/loader.js
	loader []byte
)

const (
	pageName   = "index.html"
	loaderName = "loader.js"
	bundleName = "game.zip"
)

// pageFiles are those of a site that a game's extras may replace.
var pageFiles = []string{pageName, loaderName}

// CheckWebTarget returns an error unless out, a folder or a .zip, is new, empty or an earlier export.
func CheckWebTarget(out string) error { return Package{receipt: receiptName}.Check(out) }

// NewSite puts a game and its player into a page.
func NewSite(game *Game, player WebPlayer) (Package, error) {
	var page bytes.Buffer
	err := template.Must(template.New(pageName).Parse(pageTemplate)).Execute(&page, struct {
		*Game
		Size  int
		Words pageWords
	}{game, len(player.Wasm) + len(game.Bundle), game.pageWords})
	if err != nil {
		return Package{}, err
	}
	tree := Tree{pageName: page.Bytes(), loaderName: loader, scriptName: player.Script, wasmName: player.Wasm, bundleName: game.Bundle}
	game.addFontLicences(tree)
	return Package{Files: tree, receipt: receiptName}, tree.addExtras(game.Extras, ".", pageFiles...)
}
