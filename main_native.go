//go:build !js

package tickcade

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/tickcade/tickcade/internal/cli"
)

// Main runs the command on the program's command line and exits. The commands are those of the tickcade binary,
// without their GAME argument. With no command, it plays the game.
func Main(game Game) {
	folder := game.folder()
	program := cli.Program{
		Name:    strings.TrimSuffix(filepath.Base(os.Args[0]), ".exe"),
		Genres:  game.genres(),
		Screens: game.Screens,
		Own:     &folder,
		OwnDir:  filepath.FromSlash(folder.Dir),
	}
	program.Main()
}
