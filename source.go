//go:build !js

package tickcade

import (
	"embed"
	"io/fs"
)

//go:embed LICENSE go.mod go.sum *.go
//go:embed aseprite behaviour content ebitenview fix genre gfx internal ldtk logic physics prove refute replay screens sim simtest sound tiled
var source embed.FS

// Source returns the kit's own source code, from which the tickcade command makes Go games and builds players.
// A program that does not call Source does not contain it.
func Source() fs.FS { return source }
