package tiles

import (
	"image"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/mapedit"
	"github.com/tickcade/tickcade/tiled"
)

// guessed counts the different sheets of square tiles in a folder's tilesets, and those whose grid is guessed right.
func guessed(t *testing.T, dir string) (right, all int) {
	fsys, seen := os.DirFS(dir), map[string]bool{}
	_ = fs.WalkDir(fsys, ".", func(name string, _ fs.DirEntry, _ error) error {
		var sets []*tiled.Tileset
		if content.Tilesets.Matches(name) {
			if set, err := tiled.LoadTileset(fsys, name); err == nil {
				sets = append(sets, set)
			}
		}
		for _, set := range sets {
			if set.Image == nil || set.TileWidth != set.TileHeight || len(set.Tiles) < 4 || seen[string(set.Image.Pixels.Pix)] {
				continue
			}
			seen[string(set.Image.Pixels.Pix)], all = true, all+1
			got, _ := guess(set.Image.Pixels)
			want := mapedit.Grid{Tile: image.Pt(set.TileWidth, set.TileHeight), Margin: set.Margin, Spacing: set.Spacing}
			if got == want {
				right++
			} else {
				t.Logf("%s: %v, and not %v", name, got, want)
			}
		}
		return nil
	})
	t.Logf("%d of %d", right, all)
	return right, all
}

// A sheet of large props has few seams to go by.
func TestMostGridsOfTheGamesAreGuessed(t *testing.T) {
	if right, all := guessed(t, "../../../games"); right*5 < all*4 || all == 0 {
		t.Errorf("only %d of %d", right, all)
	}
}

func TestMostGridsOfTheCorpusAreGuessed(t *testing.T) {
	corpus := os.Getenv("TICKCADE_CORPUS")
	if corpus == "" {
		t.Skip("TICKCADE_CORPUS is not set")
	}
	if right, all := guessed(t, filepath.Join(corpus, "tiled")); right*3 < all*2 || all == 0 {
		t.Errorf("only %d of %d", right, all)
	}
}
