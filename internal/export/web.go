package export

import (
	"bytes"
	"crypto/sha256"
	_ "embed" // the page
	"fmt"
	"html/template"
	"io/fs"
	"regexp"

	"github.com/tickcade/tickcade/internal/files"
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

// Site is a game for the web.
type Site struct{ Package }

// CheckWebTarget returns an error unless out, a folder or a .zip, is new, empty or an earlier export.
func CheckWebTarget(out string) error { return Package{receipt: receiptName}.Check(out) }

// NewSite puts a game and its player into a page.
func NewSite(game *Game, player WebPlayer) (Site, error) {
	var page bytes.Buffer
	err := template.Must(template.New(pageName).Parse(pageTemplate)).Execute(&page, struct {
		*Game
		Size  int
		Words pageWords
	}{game, len(player.Wasm) + len(game.Bundle), game.pageWords})
	if err != nil {
		return Site{}, err
	}
	tree := Tree{pageName: page.Bytes(), loaderName: loader, scriptName: player.Script, wasmName: player.Wasm, bundleName: game.Bundle}
	game.addFontLicences(tree)
	return Site{Package{Files: tree, receipt: receiptName}}, tree.addExtras(game.Extras, ".", pageFiles...)
}

// The first release wrote no receipt. These are the sums of its loader, and of its page less what a game put in it.
var (
	firstReleaseSums = map[string]string{
		loaderName: "d3de337587c31f136911466403a428d95409fe14b1b2729a61221e4abe5cd050",
		pageName:   "a7e9e25ac302e17be5325bb8db7c45f6f2c0ca12b94d2796414c2aebec94c8bf",
	}
	gameWords = regexp.MustCompile(`<meta name="description" content="[^"]*">\n|(<title>|<h1>|role="status">)[^<]*|max="\d+"`)
)

// firstReleaseReceipt returns the receipt that a site of the first release would have, or nil if it is none.
func firstReleaseReceipt(site fs.FS) receipt {
	if page, _ := files.Read(site, pageName); !bytes.Contains(page, []byte(`<meta name="generator" content="Tickcade">`)) {
		return nil
	}
	r := receipt{}
	for _, name := range []string{pageName, loaderName, scriptName, wasmName, bundleName} {
		data, err := files.Read(site, name)
		if want := firstReleaseSums[name]; err == nil && (want == "" || want == fmt.Sprintf("%x", sha256.Sum256(gameWords.ReplaceAll(data, nil)))) {
			r[receiptLine(name, data)] = true
		}
	}
	return r
}
