// Package browser is the player's side of an exported web page. The page's side is internal/export/page/loader.js.
package browser
