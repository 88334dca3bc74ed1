package tickcade

import "github.com/tickcade/tickcade/internal/browser"

// Main plays the game in a page that "export web" has written. The page brings the game's files, and there are no
// commands.
func Main(game Game) { browser.Play(game.genres(), game.Screens...) }
