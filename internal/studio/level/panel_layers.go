package level

import (
	"image"
	"slices"
	"strings"

	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/studio/roles"
	"github.com/tickcade/tickcade/internal/ui"
	"github.com/tickcade/tickcade/tiled"
)

// layerList lists the layers, front first.
type layerList struct {
	ui      *ui.UI
	room    *room
	pane    *pane
	toolbox *toolbox

	listed *tiled.Layer // the one that it last scrolled to
}

func (ll *layerList) draw(r image.Rectangle, leaves []tiled.Leaf) {
	u := ll.ui
	row := ll.ui.Heading(&r, "Layers")
	if u.Button(ui.Right(&row, ui.Row), ui.Button{Name: "Delete layer", Icon: "minus", Flat: true, Disabled: ll.toolbox.currentLayer() == nil, Hint: "Delete this layer"}) {
		ll.ui.Say("Deleted the layer %q. Ctrl+Z brings it back.", ll.toolbox.currentLayer().Name)
		ll.room.doc.DeleteLayer(ll.toolbox.currentLayer())
	}
	if add := ui.Right(&row, ui.Row); u.Button(add, ui.Button{Name: "Add layer", Icon: "plus", Flat: true, Hint: "Add a layer in front of this one"}) {
		ll.ui.Menu(add, "", []ui.Choice{{Label: "Tile layer", Run: func() { ll.toolbox.addLayer(tiled.TileLayer) }}, {Label: "Object layer", Run: func() { ll.toolbox.addLayer(tiled.ObjectLayer) }}})
	}
	u.Plate(r, ui.Well)
	if current := ll.toolbox.currentLayer(); current != ll.listed {
		at := len(leaves) - 1 - slices.IndexFunc(leaves, func(l tiled.Leaf) bool { return l.Layer == current })
		u.Reveal("layers", at*ui.Row, (at+1)*ui.Row, r.Dy())
		ll.listed = current
	}
	u.Scroll("layers", r, len(leaves)*ui.Row, func(list image.Rectangle) {
		for _, leaf := range slices.Backward(leaves) {
			ll.row(ui.Top(&list, ui.Row), leaf)
		}
	})
}

func (ll *layerList) row(r image.Rectangle, leaf tiled.Leaf) {
	u, eye, ink := ll.ui, "eye", ui.Ink
	if !ll.pane.shows(leaf) {
		eye, ink = "shut", ui.Dim
	}
	if u.Button(ui.Left(&r, 16), ui.Button{Name: "eye " + leaf.Name, Icon: eye, Flat: true, Hint: "Show or hide it, in the editor only"}) {
		ll.pane.hidden[leaf.Layer] = ll.pane.shows(leaf)
	}
	var path []string
	for _, group := range leaf.Groups {
		path = append(path, group.Name)
	}
	name := strings.Join(append(path, leaf.Name), " / ")
	button := ui.Button{Name: "layer " + leaf.Name, On: leaf.Layer == ll.toolbox.currentLayer(), Flat: true, Hint: "Work on the layer " + name}
	if leaf.Kind == tiled.ImageLayer {
		button.Disabled, button.Hint, ink = true, "A picture; change it in Tiled", ui.Dim
	}
	if u.Button(r, button) {
		ll.toolbox.useLayer(leaf.Layer)
	}
	u.Icon(ui.Left(&r, 16), string(leaf.Kind), ink)
	if role := ll.room.game.LayerRole(leaf); role != nil && leaf.Kind != tiled.ImageLayer {
		u.Label(ui.Right(&r, ui.Width(role.Name)+2*ui.Padding), role.Name, roles.Colour(role), gfx.Centre)
	}
	u.Label(r, name, ink, gfx.Left)
}
