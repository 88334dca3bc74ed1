package tiled

func (l *loader) readLayers(parent *element, m *Map) []*Layer {
	var layers []*Layer
	for _, e := range parent.children {
		if e.isLayer() && l.err == nil {
			layers = append(layers, l.readLayer(e, m))
		}
	}
	return layers
}

func (l *loader) readLayer(e *element, m *Map) *Layer {
	layer := &Layer{
		Kind:       layerKinds[e.name],
		ID:         l.whole(e, "id", 0, 0, maxNumber),
		Name:       e.get("name"),
		Class:      e.get("class"),
		Line:       e.line,
		Appearance: l.readAppearance(e),
		Properties: l.readProperties(e),
	}
	if mode := e.get("mode"); mode != "" && mode != "normal" {
		l.warn(e, "the blend mode %.40q is drawn as normal; set it to Normal in Tiled to see the same there", mode)
	}
	switch layer.Kind {
	case TileLayer:
		l.measureGrid(e, layer, m)
	case ObjectLayer:
		layer.TopDown = e.get("draworder") != "index"
		layer.Colour, _ = parseColour(e.get("color"))
		layer.Objects = l.readObjects(e, m)
	case ImageLayer:
		layer.Image, _ = l.measureImage(e.child("image"))
		layer.RepeatX, layer.RepeatY = l.flag(e, "repeatx", false), l.flag(e, "repeaty", false)
		if e.get("offsetx") == "" && e.get("offsety") == "" { // as Tiled saved it before 0.15
			layer.Offset = Point{l.number(e, "x", 0), l.number(e, "y", 0)}
		}
	case GroupLayer:
		if e.depth > maxNesting {
			l.fail(e, "groups are nested past the limit of %d deep; take some out of their groups", maxNesting)
		}
		layer.Layers = l.readLayers(e, m)
	}
	return layer
}

func (l *loader) readAppearance(e *element) Appearance {
	tint, ok := parseColour(e.get("tintcolor"))
	if !ok {
		tint = plainAppearance().Tint
	}
	return Appearance{
		Visible:  l.flag(e, "visible", true),
		Opacity:  l.opacity(e, 1),
		Tint:     tint,
		Offset:   Point{l.number(e, "offsetx", 0), l.number(e, "offsety", 0)},
		Parallax: Point{l.number(e, "parallaxx", 1), l.number(e, "parallaxy", 1)},
	}
}
