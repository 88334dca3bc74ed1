package content_test

import (
	"fmt"
	"testing/fstest"

	"github.com/tickcade/tickcade/content"
)

// A genre reads its own keys straight through, and Done then lists all that was wrong.
func ExampleOpen() {
	files := fstest.MapFS{"game.toml": {Data: []byte("title = \"Moth\"\nlifes = 5\n")}}
	game, err := content.Open(content.Folder{FS: files, Dir: "."}, content.MapFlags{}, content.Defaults{Genre: "maze"})
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(game.Title, game.Settings.Get("lives").Int(3, 1, 9))
	fmt.Println(game.Settings.Done())
	// Output:
	// Moth 3
	// game.toml:2: unknown key "lifes"; did you mean "lives"?
}
