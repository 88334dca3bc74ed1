package mapedit

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"image"
	"io"
	"slices"
	"strconv"

	"github.com/klauspost/compress/zstd"

	"github.com/tickcade/tickcade/tiled"
)

// cellFormat is how a layer's cells are written.
type cellFormat struct{ encoding, compression string }

func (f cellFormat) base64(g grid) string {
	raw := make([]byte, 0, 4*len(g.cells))
	for _, gid := range g.cells {
		raw = binary.LittleEndian.AppendUint32(raw, uint32(gid))
	}
	var packed bytes.Buffer
	var packer io.WriteCloser
	switch f.compression {
	case "gzip":
		packer = gzip.NewWriter(&packed)
	case "zlib":
		packer = zlib.NewWriter(&packed)
	case "zstd":
		return base64.StdEncoding.EncodeToString(zstd.EncodeTo(nil, raw))
	default:
		return base64.StdEncoding.EncodeToString(raw)
	}
	_, _ = packer.Write(raw) // writing to memory cannot fail
	_ = packer.Close()
	return base64.StdEncoding.EncodeToString(packed.Bytes())
}

// patchCSV replaces the numbers that differ, and so keeps any layout. It returns "" if text does not have now's shape.
func patchCSV(text string, was, now grid) string {
	if was.bounds != now.bounds {
		return ""
	}
	out, count := make([]byte, 0, len(text)), 0
	for i := 0; i < len(text); {
		start := i
		for i < len(text) && text[i]-'0' <= 9 {
			i++
		}
		switch {
		case i == start:
			out = append(out, text[i])
			i++
			continue
		case count >= len(now.cells):
			return ""
		case was.cells[count] == now.cells[count]:
			out = append(out, text[start:i]...)
		default:
			out = strconv.AppendUint(out, uint64(now.cells[count]), 10)
		}
		count++
	}
	if count < len(now.cells) {
		return ""
	}
	return string(out)
}

func writeCSV(g grid, betweenCells, betweenRows string) string {
	var out []byte
	for i, gid := range g.cells {
		if i%g.bounds.Dx() > 0 {
			out = append(out, betweenCells...)
		} else if i > 0 {
			out = append(out, betweenRows...)
		}
		out = strconv.AppendUint(out, uint64(gid), 10)
	}
	return string(out)
}

// writeCells brings a tile layer's node from one set of cells to another.
func (w *writer) writeCells(layer node, was, now grid) {
	data := layer.data()
	if w.Map.Infinite || data.list(chunks) != nil {
		writeChunks(layer, data, was, now)
		return
	}
	data.setCells(was, now, layer.format())
	update(layer, "x", was.bounds.Min.X, now.bounds.Min.X, number)
	update(layer, "y", was.bounds.Min.Y, now.bounds.Min.Y, number)
	update(layer, "width", was.bounds.Dx(), now.bounds.Dx(), number)
	update(layer, "height", was.bounds.Dy(), now.bounds.Dy(), number)
}

// writeChunks rewrites the chunks that differ, drops those that have been emptied, and adds blocks for other tiles.
func writeChunks(layer, data node, was, now grid) {
	format, old := layer.format(), data.list(chunks)
	if old == nil {
		data.dropCells()
	}
	var kept []node
	var covered image.Rectangle
	left := now.cut(now.bounds) // the tiles that are in no chunk yet
	for _, chunk := range old {
		corner := chunkCorner(chunk)
		bounds := image.Rectangle{Min: corner, Max: corner.Add(image.Pt(whole(chunk, "width"), whole(chunk, "height")))}
		if before, after := was.cut(bounds), now.cut(bounds); !before.equal(after) {
			if after.empty() {
				data.remove(chunks, chunk)
				continue
			}
			chunk.setCells(before, after, format)
		}
		kept, covered = append(kept, chunk), covered.Union(bounds)
		bounds = bounds.Intersect(left.bounds)
		for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
			clear(left.row(y, bounds.Min.X, bounds.Max.X))
		}
	}
	var last node
	blocks := blocksAround(left.used())
	for y := blocks.Min.Y; y < blocks.Max.Y; y += blockSide {
		for x := blocks.Min.X; x < blocks.Max.X; x += blockSide {
			bounds := image.Rect(x, y, x+blockSide, y+blockSide)
			if left.cut(bounds).empty() {
				continue
			}
			for ; len(kept) > 0 && comesBefore(chunkCorner(kept[0]), bounds.Min); kept = kept[1:] {
				last = kept[0]
			}
			last, covered = addChunk(data, last, now.cut(bounds), format), covered.Union(bounds)
		}
	}
	if has(layer, "startx") {
		setRectangle(layer, "startx", "starty", blocksAround(covered))
	}
}

func chunkCorner(chunk node) image.Point { return image.Pt(whole(chunk, "x"), whole(chunk, "y")) }

// comesBefore is the order in which Tiled writes chunks.
func comesBefore(a, b image.Point) bool { return a.Y < b.Y || a.Y == b.Y && a.X < b.X }

func addChunk(data, after node, cells grid, format cellFormat) node {
	chunk := data.blank("chunk")
	data.insert(chunks, after, chunk)
	setRectangle(chunk, "x", "y", cells.bounds)
	chunk.setCells(grid{}, cells, format)
	return chunk
}

func setRectangle(n node, x, y string, r image.Rectangle) {
	n.set(x, number(r.Min.X))
	n.set(y, number(r.Min.Y))
	n.set("width", number(r.Dx()))
	n.set("height", number(r.Dy()))
}

// usesTileset reports whether any cell, or any object that no template speaks for, holds a tile of the set.
func usesTileset(m *tiled.Map, set *tiled.Tileset) bool {
	for _, leaf := range m.Leaves() {
		if slices.ContainsFunc(leaf.Objects, func(o *tiled.Object) bool { return o.Template == "" && o.Tile != nil && o.Tile.Tileset == set }) {
			return true
		}
		for _, gid := range leaf.Cells {
			if gid.Unflipped() >= set.FirstGID && m.Tile(gid).Tileset == set {
				return true
			}
		}
	}
	return false
}
