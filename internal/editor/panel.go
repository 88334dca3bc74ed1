package editor

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/editor/ui"
	"github.com/tickcade/tickcade/tiled"
)

const padding = 4

// tab is a page of the side panel.
type tab uint8

const (
	tilesTab tab = iota
	objectsTab
	mapTab
)

var tabs = [...]ui.Button{
	tilesTab:   {Label: "Tiles", Hint: "Choose tiles to paint with"},
	objectsTab: {Label: "Objects", Hint: "Place objects, and set their properties"},
	mapTab:     {Label: "Map", Hint: "The map's size and properties, and the layer's"},
}

func (e *Editor) sidePanel(r image.Rectangle) {
	u := &e.ui
	u.Pen.Fill(r, ui.Panel)
	r.Min.X, r.Max.X = r.Min.X+padding, r.Max.X-padding
	strip := ui.Top(&r, ui.Row+2)
	u.Plate(strip, ui.Well)
	for i, button := range tabs {
		button.On, button.Flat = e.tab == tab(i), true
		if !u.Button(ui.Left(&strip, strip.Dx()/(len(tabs)-i)), button) {
			continue
		}
		if tab(i) == tilesTab && !e.tool.forTiles() {
			e.choose(brushTool)
		} else if tab(i) == objectsTab && e.tool.forTiles() {
			e.choose(selectTool)
		}
		e.tab = tab(i)
	}
	ui.Top(&r, padding)
	leaves := e.doc.Map.Leaves()
	e.layerList(ui.Bottom(&r, (1+min(max(len(leaves), 2), r.Dy()/4/ui.Row-1))*ui.Row+padding), leaves)
	[...]func(image.Rectangle){tilesTab: e.palette, objectsTab: e.objectPanel, mapTab: e.mapPanel}[e.tab](r)
}

// heading cuts a section's title from the top of r, and returns its row for buttons.
func (e *Editor) heading(r *image.Rectangle, title string) image.Rectangle {
	ui.Top(r, 2)
	row := ui.Top(r, ui.Row)
	ui.Top(r, 1)
	e.ui.Label(row, title, ui.Accent, gfx.Left)
	return row
}

// currentLayer returns the layer that the tool works on, or nil.
func (e *Editor) currentLayer() *tiled.Layer {
	if e.tool.forTiles() {
		return e.tileLayer
	}
	return e.objectLayer
}

var layerNames = map[tiled.LayerKind]string{tiled.TileLayer: "tiles", tiled.ObjectLayer: "objects"}

func (e *Editor) layerList(r image.Rectangle, leaves []tiled.Leaf) {
	u := &e.ui
	row := e.heading(&r, "Layers")
	if u.Button(ui.Right(&row, ui.Row), ui.Button{Name: "Delete layer", Icon: "minus", Flat: true, Disabled: e.currentLayer() == nil, Hint: "Delete this layer"}) {
		e.say("Deleted the layer %q. Ctrl+Z brings it back.", e.currentLayer().Name)
		e.doc.DeleteLayer(e.currentLayer())
	}
	if add := ui.Right(&row, ui.Row); u.Button(add, ui.Button{Name: "Add layer", Icon: "plus", Flat: true, Hint: "Add a layer in front of this one"}) {
		e.menu(add, "", []choice{{"Tile layer", func() { e.addLayer(tiled.TileLayer) }}, {"Object layer", func() { e.addLayer(tiled.ObjectLayer) }}})
	}
	u.Plate(r, ui.Well)
	if current := e.currentLayer(); current != e.listed {
		at := len(leaves) - 1 - slices.IndexFunc(leaves, func(l tiled.Leaf) bool { return l.Layer == current })
		u.Reveal("layers", at*ui.Row, (at+1)*ui.Row, r.Dy())
		e.listed = current
	}
	u.Scroll("layers", r, len(leaves)*ui.Row, func(list image.Rectangle) {
		for _, leaf := range slices.Backward(leaves) {
			e.layerRow(ui.Top(&list, ui.Row), leaf)
		}
	})
}

func (e *Editor) layerRow(r image.Rectangle, leaf tiled.Leaf) {
	u, eye, ink := &e.ui, "eye", ui.Ink
	if !e.shows(leaf) {
		eye, ink = "shut", ui.Dim
	}
	if u.Button(ui.Left(&r, 16), ui.Button{Name: "eye " + leaf.Name, Icon: eye, Flat: true, Hint: "Show or hide it, in the editor only"}) {
		e.hidden[leaf.Layer] = e.shows(leaf)
	}
	var path []string
	for _, group := range leaf.Groups {
		path = append(path, group.Name)
	}
	name := strings.Join(append(path, leaf.Name), " / ")
	button := ui.Button{Name: "layer " + leaf.Name, On: leaf.Layer == e.currentLayer(), Flat: true, Hint: "Work on the layer " + name}
	if leaf.Kind == tiled.ImageLayer {
		button.Disabled, button.Hint, ink = true, "A picture; change it in Tiled", ui.Dim
	}
	if u.Button(r, button) {
		e.useLayer(leaf.Layer)
	}
	u.Icon(ui.Left(&r, 16), string(leaf.Kind), ink)
	if role := e.game.LayerRole(leaf); role != nil && leaf.Kind == tiled.TileLayer {
		u.Label(ui.Right(&r, ui.Width(role.Name)+2*padding), role.Name, roleColour(role), gfx.Centre)
	}
	u.Label(r, name, ink, gfx.Left)
}

func (e *Editor) useLayer(layer *tiled.Layer) {
	tab, forTiles := e.tab, layer.Kind == tiled.TileLayer
	if forTiles {
		e.tileLayer = layer
	} else {
		e.objectLayer = layer
	}
	if forTiles && !e.tool.forTiles() {
		e.choose(brushTool)
	} else if !forTiles && e.tool.forTiles() {
		e.choose(selectTool)
	}
	if tab == mapTab { // which shows the layer's settings
		e.tab = tab
	}
}

func (e *Editor) addLayer(kind tiled.LayerKind) {
	name, leaves := layerNames[kind], e.doc.Map.Leaves()
	for n := 2; slices.ContainsFunc(leaves, func(l tiled.Leaf) bool { return content.Normal(l.Name) == content.Normal(name) }); n++ {
		name = fmt.Sprint(layerNames[kind], " ", n)
	}
	if layer, err := e.doc.AddLayer(kind, name, e.currentLayer()); !e.report(err) {
		e.useLayer(layer)
	}
}

// castLayer returns the layer that holds the player, or else the front one with objects, or nil.
func (e *Editor) castLayer() (layer *tiled.Layer) {
	player := e.player()
	for _, leaf := range e.doc.Map.Leaves() {
		if slices.Contains(leaf.Objects, player) {
			return leaf.Layer
		}
		if leaf.Kind == tiled.ObjectLayer {
			layer = leaf.Layer
		}
	}
	return layer
}
