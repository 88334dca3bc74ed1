package mapedit

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"image"
	"path"
	"slices"
	"strings"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/project"
	"github.com/tickcade/tickcade/tiled"
)

// Tileset is a tileset's file while EditTileset has it open.
type Tileset struct {
	root node
	err  error
}

// EditTileset changes a tileset's file, which must load, and keeps all else in it as it is.
func EditTileset(p *project.Project, relative string, edit func(*Tileset)) error {
	return editFile(p, relative, func(root node) error {
		t := &Tileset{root: root}
		if strings.HasPrefix(textOf(root, "tiles"), "{") {
			return errOldTileset
		}
		edit(t)
		return t.err
	})
}

var errOldTileset = errors.New("the tileset is in the format of an old Tiled; open it in Tiled 1.5 or later and save it, and then it can be changed here")

// editFile writes a file only if edit changes its tree.
func editFile(p *project.Project, relative string, edit func(root node) error) error {
	file, err := p.Read(relative)
	if err != nil {
		return err
	}
	t, err := parse(file.Data, file.Name)
	if err != nil {
		return err
	}
	unchanged := t.text()
	if err := edit(t.root()); err != nil {
		return content.Problem{File: file.Name, Message: err.Error()}
	}
	return p.Write(relative, changedText(file.Data, unchanged, t.text()))
}

// Grid is how a picture is cut into tiles, in pixels.
type Grid struct {
	Tile            image.Point
	Margin, Spacing int
}

// Count returns how many columns and rows of whole tiles a picture has.
func (g Grid) Count(picture image.Point) image.Point {
	return image.Pt(max(picture.X-g.Margin+g.Spacing, 0)/(g.Tile.X+g.Spacing), max(picture.Y-g.Margin+g.Spacing, 0)/(g.Tile.Y+g.Spacing))
}

// CreateTileset makes a tileset for a picture of some size that lies beside it.
func CreateTileset(p *project.Project, relative, picture string, size image.Point, g Grid) error {
	escaped := func(text string) []byte {
		var out bytes.Buffer
		_ = xml.EscapeText(&out, []byte(text)) // writing to memory cannot fail
		return out.Bytes()
	}
	name, _ := content.Tilesets.Cut(path.Base(relative))
	err := p.Create(relative, fmt.Appendf(nil, `<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="%s">
 <image source="%s" width="%d" height="%d"/>
</tileset>
`, escaped(name), escaped(picture), size.X, size.Y))
	if err != nil {
		return err
	}
	return EditTileset(p, relative, func(t *Tileset) { t.SetGrid(g, size) })
}

// SetGrid cuts the picture, which has some size, anew. What is said of each tile goes, since tiles get other numbers.
func (t *Tileset) SetGrid(g Grid, picture image.Point) {
	count := g.Count(picture)
	t.root.set("tilewidth", number(g.Tile.X))
	t.root.set("tileheight", number(g.Tile.Y))
	for _, gap := range []struct {
		name   string
		pixels int
	}{{"spacing", g.Spacing}, {"margin", g.Margin}} {
		update(t.root, gap.name, whole(t.root, gap.name), gap.pixels, number)
	}
	t.root.set("tilecount", number(count.X*count.Y))
	t.root.set("columns", number(count.X))
	t.clear(t.root, tiles)
	t.clear(t.root, wangSets)
}

func (*Tileset) clear(n node, kind listKind) {
	for _, child := range slices.Backward(n.list(kind)) {
		n.remove(kind, child)
	}
}

// SetFit says whether tiles are drawn at the size of a map's cells, and not at their own.
func (t *Tileset) SetFit(fit bool) {
	if t.root.unset("tilerendersize"); fit {
		t.root.set("tilerendersize", word("grid"))
	}
}

// numbered returns the node of a list that has a number. If there is none, it adds one in its order.
func numbered(parent node, kind listKind, key string, n int) node {
	var before node
	for _, child := range parent.list(kind) {
		if whole(child, key) == n {
			return child
		} else if whole(child, key) < n {
			before = child
		}
	}
	child := add(parent, kind, before)
	child.set(key, number(n))
	return child
}

func add(parent node, kind listKind, after node) node {
	child := parent.blank(xmlTags[kind][0])
	parent.insert(kind, after, child)
	return child
}

// editTile leaves no entry for a tile of which nothing is said.
func (t *Tileset) editTile(id int, edit func(tile node)) {
	tile := numbered(t.root, tiles, "id", id)
	if edit(tile); tile.size() == 1 {
		t.root.remove(tiles, tile)
	}
}

// SetClass sets a tile's class, which is its role. "" is none.
func (t *Tileset) SetClass(id int, class string) {
	t.editTile(id, func(tile node) {
		key := classKeyOf(tile)
		if key == "" && strings.HasPrefix(textOf(t.root, "version"), "1.9") {
			key = "class"
		}
		if class != "" {
			tile.set(cmp.Or(key, "type"), word(class))
			return
		}
		tile.unset("class")
		tile.unset("type")
	})
}

// SetProbability sets how often a tile is chosen, against others that fit as well.
func (t *Tileset) SetProbability(id int, probability float64) {
	t.editTile(id, func(tile node) {
		if tile.set("probability", number(probability)); probability == 1 {
			tile.unset("probability")
		}
	})
}

// SetProperty sets a property of a tile, or removes it if its Value is "".
func (t *Tileset) SetProperty(id int, p tiled.Property) {
	if p.Value != "" {
		if p, t.err = checkProperty(p); t.err != nil {
			return
		}
	}
	t.editTile(id, func(tile node) {
		list := tile.list(properties)
		at := slices.IndexFunc(list, func(n node) bool { return content.SameName(textOf(n, "name"), p.Name) })
		switch {
		case p.Value == "" && at >= 0:
			tile.remove(properties, list[at])
		case at >= 0:
			list[at].setValue(p)
		case p.Value != "":
			n := add(tile, properties, lastOf(list))
			n.set("name", word(p.Name))
			n.setValue(p)
		}
	})
}

// SetShape makes a polygon a tile's only collision shape. With no points, it has none.
func (t *Tileset) SetShape(id int, points []tiled.Point) {
	t.editTile(id, func(tile node) {
		if tile.dropShapes(); points == nil {
			return
		}
		shape := add(tile.addShapes(), objects, nil)
		shape.set("id", number(1))
		shape.set("x", number(0))
		shape.set("y", number(0))
		shape.setShape(tiled.ShapePolygon, points)
	})
}

// SetAnimation sets the frames that a tile shows. With none, it is still.
func (t *Tileset) SetAnimation(id int, animation []tiled.Frame) {
	t.editTile(id, func(tile node) {
		t.clear(tile, frames)
		var last node
		for _, frame := range animation {
			last = add(tile, frames, last)
			last.set("tileid", number(frame.Tile.ID))
			last.set("duration", number(int(frame.Duration.Milliseconds())))
		}
	})
}
