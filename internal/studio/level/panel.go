package level

import (
	"image"

	"github.com/tickcade/tickcade/internal/ui"
)

// sidePanel holds the tabs over the list of layers.
type sidePanel struct {
	ui          *ui.UI
	room        *room
	toolbox     *toolbox
	palette     *palette
	objectPanel *objectPanel
	mapPanel    *mapPanel
	layerList   *layerList
}

// sideTab is a page of the side panel.
type sideTab uint8

const (
	tilesTab sideTab = iota
	objectsTab
	mapTab
)

var tabs = [...]ui.Button{
	tilesTab:   {Label: "Tiles", Hint: "Choose tiles to paint with"},
	objectsTab: {Label: "Objects", Hint: "Place objects, and set their properties"},
	mapTab:     {Label: "Map", Hint: "The map's size and properties, and the layer's"},
}

func (sp *sidePanel) draw(r image.Rectangle) {
	u := sp.ui
	u.Pen.Fill(r, ui.Panel)
	r.Min.X, r.Max.X = r.Min.X+ui.Padding, r.Max.X-ui.Padding
	strip := ui.Top(&r, ui.Row+2)
	u.Plate(strip, ui.Well)
	for i, button := range tabs {
		button.On, button.Flat = sp.toolbox.tab == sideTab(i), true
		if !u.Button(ui.Left(&strip, strip.Dx()/(len(tabs)-i)), button) {
			continue
		}
		if sideTab(i) == tilesTab && !sp.toolbox.tool.forTiles() {
			sp.toolbox.choose(brushTool)
		} else if sideTab(i) == objectsTab && sp.toolbox.tool.forTiles() {
			sp.toolbox.choose(selectTool)
		}
		sp.toolbox.tab = sideTab(i)
	}
	ui.Top(&r, ui.Padding)
	leaves := sp.room.doc.Map.Leaves()
	sp.layerList.draw(ui.Bottom(&r, (1+min(max(len(leaves), 2), r.Dy()/4/ui.Row-1))*ui.Row+ui.Padding), leaves)
	[...]func(image.Rectangle){tilesTab: sp.palette.draw, objectsTab: sp.objectPanel.draw, mapTab: sp.mapPanel.draw}[sp.toolbox.tab](r)
}
