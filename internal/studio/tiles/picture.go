package tiles

import (
	"bytes"
	"fmt"
	"image"
	"path"
	"slices"
	"strings"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/autotile"
	"github.com/tickcade/tickcade/internal/mapedit"
	"github.com/tickcade/tickcade/internal/picture"
	"github.com/tickcade/tickcade/internal/studio/tab"
	"github.com/tickcade/tickcade/internal/ui"
)

const folder = "tiles"

// unusedPictures lists those that are no sprite's and have no tileset of their name, the likeliest first.
func (e *Editor) unusedPictures() (found []string) {
	all := e.tileset.Files.List()
	for _, file := range all {
		stem, ok := content.Pictures.Cut(file)
		switch {
		case !ok || path.Dir(file) == content.Sprites.Folder || slices.Contains(all, stem+".tsx") || slices.Contains(all, stem+".tsj"):
		case path.Dir(file) == folder || path.Dir(file) == ".":
			found = slices.Insert(found, 0, file)
		default:
			found = append(found, file)
		}
	}
	return found
}

// Drop implements tab.Tab. It makes a tileset of a picture.
func (e *Editor) Drop(name string, data []byte) bool {
	t := &e.tileset
	stem, ok := content.Pictures.Cut(name)
	if game, _ := t.Game(); !ok || game.Book.Level != nil {
		return false
	}
	file, ending := path.Join(folder, name), name[len(stem):]
	free := tab.FreeName(path.Join(folder, stem), func(stem string) bool { return t.Files.Exists(stem+ending) || t.Files.Exists(stem+".tsx") }) + ending
	old, err := t.Files.Read(file)
	if err != nil {
		e.create(free, data)
		return true
	}
	choices := []ui.Choice{{Label: "Keep both", Run: func() { e.create(free, data) }}, {Label: "Cancel"}}
	text := "The game has " + file + " already."
	was, _ := picture.Size(old.Data)
	if now, err := picture.Size(data); err == nil && now.X == was.X && now.Y >= was.Y && !bytes.Equal(old.Data, data) {
		text += " If this is a new version of it, the tiles keep their roles and their places in the levels."
		choices = slices.Insert(choices, 0, ui.Choice{Label: "Replace", Run: func() { t.UI.Report(t.Files.Write(file, data)) }})
	}
	t.UI.Ask(ui.Dialog{Title: "A picture of that name", Text: text, Choices: choices})
	return true
}

// create makes a tileset beside a picture, and first the picture's file if there is data for it.
func (e *Editor) create(file string, data []byte) {
	t := &e.tileset
	game, _ := t.Game()
	made := strings.TrimSuffix(file, path.Ext(file)) + ".tsx"
	var layout *autotile.Layout
	err := t.Files.History.Try(func() error {
		if data != nil {
			if err := t.Files.Create(file, data); err != nil {
				return err
			}
		}
		read, err := t.Files.Read(file)
		if err != nil {
			return err
		}
		pixels, err := picture.Decode(read.Data)
		if err != nil {
			return fmt.Errorf("%s: %w", path.Base(file), err)
		}
		var grid mapedit.Grid
		grid, layout = guess(pixels)
		if err := checkGrid(grid, pixels.Rect.Size()); err != nil {
			return err
		}
		if err := mapedit.CreateTileset(t.Files.Project, made, path.Base(file), pixels.Rect.Size(), grid); err != nil {
			return err
		}
		return mapedit.EditTileset(t.Files.Project, made, func(f *mapedit.Tileset) { f.SetFit(grid.Tile != mapTileOf(game)) })
	})
	if !t.UI.Complain("No tileset was made", err) {
		e.open(made)
		e.page, e.terrains.recognised = e.pages[0], layout
	}
}

func checkGrid(g mapedit.Grid, picture image.Point) error {
	const mostTiles = 1 << 16
	if g.Tile.X < 1 || g.Tile.Y < 1 || g.Count(picture).X == 0 || g.Count(picture).Y == 0 {
		return fmt.Errorf("no tile of %d × %d fits the picture, which is %d × %d; give a smaller size", g.Tile.X, g.Tile.Y, picture.X, picture.Y)
	}
	if count := g.Count(picture); count.X*count.Y > mostTiles {
		return fmt.Errorf("that would make %d tiles, past the limit of %d; give a larger size, or cut the picture in parts", count.X*count.Y, mostTiles)
	}
	return nil
}
