package tiled

// Before Tiled 1.2, JSON kept properties and tiles in objects, by name and by
// id. The types of properties, and the properties of tiles, lay in further
// objects beside those.

// oldMember reads an object of that format, and reports whether key names one.
func (c *jsonCursor) oldMember(e *element, key string) bool {
	switch key {
	case "properties":
		c.oldValues(e, "property")
	case "propertytypes":
		c.oldValues(e, "oldtype")
	case "tiles":
		for id := range c.entries() {
			c.setAttribute(c.element(e, "tile"), "id", id)
		}
	case "tileproperties":
		c.oldTileValues(e, "property")
	case "tilepropertytypes":
		c.oldTileValues(e, "oldtype")
	default:
		return false
	}
	return true
}

func (c *jsonCursor) oldValues(parent *element, kind string) {
	for name := range c.entries() {
		e := c.newElement(&c.source, parent, kind)
		c.setAttribute(e, "name", name)
		c.value(e)
	}
}

func (c *jsonCursor) oldTileValues(tileset *element, kind string) {
	for id := range c.entries() {
		e := c.newElement(&c.source, tileset, "oldtile")
		c.setAttribute(e, "id", id)
		c.oldValues(e, kind)
	}
}

// joinOldMembers gives tiles their properties, and properties their types.
func (c *jsonCursor) joinOldMembers(e *element) {
	c.joinOldTypes(e)
	if e.child("oldtile") == nil {
		return
	}
	tiles := map[string]*element{}
	for tile := range e.each("tile") {
		tiles[tile.get("id")] = tile
	}
	for part := range e.each("oldtile") {
		if tile := tiles[part.get("id")]; tile != nil {
			tile.children = append(tile.children, part.children...)
		} else {
			part.name, tiles[part.get("id")] = "tile", part
		}
	}
	for tile := range e.each("tile") {
		c.joinOldTypes(tile)
	}
}

func (c *jsonCursor) joinOldTypes(e *element) {
	if e.child("oldtype") == nil {
		return
	}
	types := map[string]string{}
	for kind := range e.each("oldtype") {
		types[kind.get("name")] = kind.get("value")
	}
	for property := range e.each("property") {
		c.setAttribute(property, "type", types[property.get("name")])
	}
}
