package ldtk

import (
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/tickcade/tickcade/internal/files"
)

func (l *loader) readLevel(saved savedLevel, world *World) *Level {
	level := &Level{
		Name: saved.Identifier, IID: saved.IID, World: world, File: l.file,
		Size: image.Pt(int(saved.PxWid), int(saved.PxHei)), Depth: int(saved.WorldDepth), Colour: parseColour(saved.Colour),
	}
	if world.Layout == Free || world.Layout == GridVania {
		level.At = image.Pt(int(saved.WorldX), int(saved.WorldY))
	}
	at := place{file: l.file}.in("level", level.Name)
	l.within(at, "its width", level.Size.X, 1, maxLevelSide)
	l.within(at, "its height", level.Size.Y, 1, maxLevelSide)
	level.Background = l.readBackground(at, saved, level.Size)
	if saved.LayerInstances == nil && saved.ExternalRelPath != "" {
		level.File = files.Resolve(l.file, saved.ExternalRelPath)
		apart := decode[savedLevel](l, level.File, l.read(at, fmt.Sprintf("level file %q: ", saved.ExternalRelPath), level.File))
		saved.LayerInstances, saved.FieldInstances, at.file = apart.LayerInstances, apart.FieldInstances, level.File
	}
	if saved.LayerInstances == nil {
		l.fail(at, "its layers are missing; save the project again from LDtk")
	}
	level.Fields = l.readFields(at, saved.FieldInstances)
	var drawn int64
	for _, saved := range slices.Backward(saved.LayerInstances) {
		layer := l.readLayer(at.in("layer", saved.Identifier), saved, level)
		if level.Layers = append(level.Layers, layer); l.err == nil && layer.Tileset != nil {
			drawn += int64(len(layer.Tiles)) * int64(layer.Tileset.TileSize*layer.Tileset.TileSize)
		}
	}
	if drawn > maxDrawn {
		l.fail(at, "its tiles hold more than the limit of %d pixels; split the level", maxDrawn)
	}
	neighbours := saved.Neighbours
	l.levels[level.IID], l.later = level, append(l.later, func() {
		for _, n := range neighbours {
			if other := l.levels[n.LevelIID]; other != nil {
				level.Neighbours = append(level.Neighbours, Neighbour{other, n.Dir})
			}
		}
	})
	return level
}

func (l *loader) readBackground(at place, saved savedLevel, size image.Point) *Background {
	if saved.BgRelPath == "" || saved.Placing == nil { // LDtk saves no placing for an image that it has lost
		return nil
	}
	p := saved.Placing
	b := &Background{
		Image: l.image(at, files.Resolve(l.file, saved.BgRelPath)), Repeat: saved.BgPos == "Repeat",
		Scale: Factors{p.Scale[0], p.Scale[1]}, At: l.point(at, p.TopLeftPx[0], p.TopLeftPx[1]),
	}
	b.Crop.X, b.Crop.Y, b.Crop.Width, b.Crop.Height = p.CropRect[0], p.CropRect[1], p.CropRect[2], p.CropRect[3]
	if min(b.Scale.X, b.Scale.Y, b.Crop.Width, b.Crop.Height) <= 0 {
		l.fail(at, "its background has no size; choose the image again in LDtk")
	}
	if b.Repeat { // one copy has its own pivot on the level's
		b.At = l.point(at, saved.BgPivotX*(float64(size.X)-b.Crop.Width), saved.BgPivotY*(float64(size.Y)-b.Crop.Height))
	}
	return b
}

// point returns the pixel that a position rounds to.
func (l *loader) point(at place, x, y float64) image.Point {
	if !(max(math.Abs(x), math.Abs(y)) <= maxLevelSide) {
		l.fail(at, "%g,%g lies past the limit of %d pixels from the level's corner; move it nearer", x, y, maxLevelSide)
		return image.Point{}
	}
	return image.Pt(int(math.Ceil(x-0.5)), int(math.Ceil(y-0.5)))
}

func (l *loader) readLayer(at place, saved savedLayer, level *Level) *Layer {
	def := l.layerDefs[saved.LayerDefUID]
	if def == nil {
		l.fail(at, "the project has no definition of it; save the project again from LDtk")
		return nil
	}
	layer := &Layer{
		Name: saved.Identifier, IID: saved.IID, Kind: saved.Kind, GridSize: int(saved.GridSize),
		Size: image.Pt(int(saved.Cols), int(saved.Rows)), Offset: l.point(at, float64(saved.OffsetX), float64(saved.OffsetY)),
		Visible: saved.Visible == nil || *saved.Visible, Opacity: opacity(saved.Opacity),
		Parallax: Factors{min(max(def.ParallaxFactorX, -1), 1), min(max(def.ParallaxFactorY, -1), 1)},
		Scaled:   def.ParallaxScaling && def.ParallaxFactorX != 0,
	}
	l.within(at, "its grid size", layer.GridSize, 1, files.MaxImageSide)
	switch layer.Kind {
	case IntGrid:
		layer.Cells, layer.Values = saved.IntGridCSV, def.values
		l.within(at, "its width in cells", layer.Size.X, 0, maxSide)
		l.within(at, "its height in cells", layer.Size.Y, 0, maxSide)
		if len(layer.Cells) != layer.Size.X*layer.Size.Y {
			l.fail(at, "it has %d values for %d by %d cells; save the project again from LDtk", len(layer.Cells), layer.Size.X, layer.Size.Y)
		}
		l.readTiles(at, layer, saved.TilesetUID, saved.AutoLayerTiles, def)
	case AutoLayer:
		l.readTiles(at, layer, saved.TilesetUID, saved.AutoLayerTiles, def)
	case Tiles:
		l.readTiles(at, layer, saved.TilesetUID, saved.GridTiles, def)
	case Entities:
		for _, entity := range saved.EntityInstances {
			layer.Entities = append(layer.Entities, l.readEntity(at.in("entity", entity.Identifier), entity, level))
		}
	default:
		l.fail(at, "its type, %.40q, is unknown; use IntGrid, Tiles, AutoLayer or Entities", layer.Kind)
	}
	return layer
}

func (l *loader) readTiles(at place, layer *Layer, uid *int32, tiles []savedTile, def *savedLayerDef) {
	if len(tiles) == 0 || uid == nil { // LDtk keeps the tiles of a tileset that has been deleted, and shows none
		return
	}
	set := l.tilesets[*uid]
	if set == nil {
		l.fail(at, "its tileset, number %d, is not in the project; choose one again in LDtk", *uid)
		return
	}
	if set.File != "" {
		set.Image = l.image(place{file: l.file}.in("tileset", set.Name), set.File)
	} else if !l.tried[set] {
		l.tried[set] = true
		l.warn(at, "tileset %.80q has no image file, as LDtk's own icons have none, so its tiles are not drawn; give it one", set.Name)
	}
	// A tile's pivot lies on its cell's, which matters where their sizes differ. LDtk mirrors a tile within its cell.
	slack := float64(layer.GridSize - set.TileSize)
	shift := func(pivot float64, flipped bool) float64 {
		if pivot = min(max(pivot, 0), 1); flipped {
			pivot = 1 - pivot
		}
		return float64(slack * pivot)
	}
	layer.Tileset, layer.Tiles = set, make([]Tile, len(tiles))
	for i, t := range tiles {
		tile := Tile{ID: int(t.T), FlipX: t.F&1 != 0, FlipY: t.F&2 != 0, Opacity: opacity(t.A)}
		tile.From = l.point(at, float64(t.Src[0]), float64(t.Src[1]))
		tile.At = l.point(at, float64(t.Px[0])+shift(def.TilePivotX, tile.FlipX), float64(t.Px[1])+shift(def.TilePivotY, tile.FlipY))
		layer.Tiles[i] = tile
	}
}

func (l *loader) readEntity(at place, saved savedEntity, level *Level) *Entity {
	e := &Entity{Name: saved.Identifier, IID: saved.IID, Level: level, Tags: saved.Tags, At: l.point(at, saved.Px[0], saved.Px[1])}
	corner := l.point(at, saved.Px[0]-float64(saved.Pivot[0]*saved.Width), saved.Px[1]-float64(saved.Pivot[1]*saved.Height))
	e.Rect = image.Rectangle{Min: corner, Max: corner.Add(l.point(at, max(saved.Width, 0), max(saved.Height, 0)))}
	if e.Tile = l.region(at, saved.Tile); e.Tile != nil {
		l.tryImage(e.Tile.Tileset)
	}
	e.Fields, l.entities[e.IID] = l.readFields(at, saved.FieldInstances), e
	return e
}

// tryImage reads the image of a tileset that shows an entity. Such an image often serves only the editor, and a game
// is shipped without it, so a missing one is no error.
func (l *loader) tryImage(set *Tileset) {
	if set.Image != nil || set.File == "" || l.tried[set] || l.err != nil {
		return
	}
	l.tried[set] = true
	if set.Image = l.image(place{file: l.file}.in("tileset", set.Name), set.File); l.err != nil && l.err.cause != nil {
		l.Warnings, l.err = append(l.Warnings, l.err), nil
	}
}

func (l *loader) region(at place, saved *savedRegion) *Region {
	if saved == nil || l.tilesets[saved.TilesetUID] == nil {
		return nil
	}
	corner, size := l.point(at, float64(saved.X), float64(saved.Y)), l.point(at, float64(saved.W), float64(saved.H))
	return &Region{l.tilesets[saved.TilesetUID], image.Rectangle{Min: corner, Max: corner.Add(size)}.Canon()}
}

func (l *loader) readFields(at place, saved []savedField) (fields []Field) {
	for _, f := range saved {
		field, values := Field{Name: f.Identifier}, []json.RawMessage{f.Value}
		var err error
		if field.Type, field.Array = strings.CutPrefix(f.Type, "Array<"); field.Array {
			field.Type, values = strings.TrimSuffix(field.Type, ">"), nil
			err = json.Unmarshal(f.Value, &values)
		}
		values = slices.DeleteFunc(values, func(v json.RawMessage) bool { return len(v) == 0 || string(v) == "null" })
		field.Items = make([]Item, len(values))
		for i := 0; i < len(values) && err == nil; i++ {
			err = l.readItem(at, &field.Items[i], field.Type, values[i])
		}
		if err != nil {
			l.fail(at.in("field", field.Name), "its value is not of the type %.40s; set it again in LDtk", f.Type)
		}
		fields = append(fields, field)
	}
	return fields
}

func (l *loader) readItem(at place, item *Item, kind string, value json.RawMessage) (err error) {
	switch kind {
	case "Int", "Float":
		var n float64
		err = json.Unmarshal(value, &n)
		item.Text = strconv.FormatFloat(n, 'f', -1, 64)
	case "Bool":
		var b bool
		err = json.Unmarshal(value, &b)
		item.Text = strconv.FormatBool(b)
	case "Point":
		var cell struct{ Cx, Cy float64 }
		err = json.Unmarshal(value, &cell)
		item.Cell = l.point(at, cell.Cx, cell.Cy)
	case "Tile":
		var region savedRegion
		err = json.Unmarshal(value, &region)
		item.Tile = l.region(at, &region)
	case "EntityRef":
		var ref struct{ EntityIID string }
		err = json.Unmarshal(value, &ref)
		l.later = append(l.later, func() { item.Entity = l.entities[ref.EntityIID] })
	default:
		if err = json.Unmarshal(value, &item.Text); kind == "FilePath" && item.Text != "" {
			item.Text = files.Resolve(l.file, item.Text)
		}
	}
	return err
}

func opacity(saved *float64) float64 {
	if saved == nil {
		return 1
	}
	return min(max(*saved, 0), 1)
}

// parseColour reads #rrggbb. Anything else is black.
func parseColour(text string) color.NRGBA {
	n, _ := strconv.ParseUint(strings.TrimPrefix(text, "#"), 16, 32)
	return color.NRGBA{uint8(n >> 16), uint8(n >> 8), uint8(n), 255}
}
