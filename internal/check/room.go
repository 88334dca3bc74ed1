package check

import (
	"errors"
	"image"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/sound"
	"github.com/tickcade/tickcade/tiled"
)

// room checks what can be told of a room without the rest of its level. It does so once, however many levels have it.
func (c *checker) room(room *content.Room) {
	if c.reached[room.Name] {
		return
	}
	c.reached[room.Name] = true
	c.tune(room)
	if missing := c.undrawable(room.Properties.Text("title", "")); missing != "" {
		c.add(room.Warning("map properties", "\"title\": %s", missing))
	}
	if room.Map != nil {
		c.mapProperties(room)
		c.objectTexts(room)
		c.scenery(room)
		c.tilesAndLayers(room)
		c.names.Add(room)
	}
}

func (c *checker) tune(room *content.Room) {
	name, tunes := room.Properties.Text("music", ""), sound.Tunes(c.game.Game)
	c.used[content.Normal(name)] = true
	if name != "" && !slices.Contains(tunes, content.Normal(name)) {
		problem := room.Problem("map properties", "\"music\": there is no tune %q; %s", name, content.Suggest(name, tunes))
		problem.Warning = c.game.Bare // the property may be another engine's
		c.add(problem)
	}
}

func (c *checker) mapProperties(room *content.Room) {
	var known []string
	for _, property := range c.game.MapProperties() {
		known = append(known, property.Name)
	}
	for _, fault := range c.unknownProperties(tiled.Properties(room.Properties), known) {
		c.add(room.Warning("map properties", "%s", fault))
	}
}

// objectTexts looks at the properties of objects that a player may be shown.
func (c *checker) objectTexts(room *content.Room) {
	for _, object := range room.Objects {
		kind := c.game.Kind(content.Normal(object.Class))
		if kind == nil || len(object.Properties) == 0 {
			continue
		}
		for _, property := range kind.Properties() {
			text := object.Properties.Text(property.Name, "")
			c.used[content.Normal(text)] = true // a table may take a sprite, a sound or a tune from any of its properties
			if missing := c.undrawable(text); missing != "" && isShown(property) && property.Name != "sprite" {
				c.add(room.Warning(object.Place(), "property %q: %s", property.Name, missing))
			}
		}
	}
}

func isShown(property sim.Property) bool {
	return property.Type == tiled.TypeString && property.Choices == nil && property.Meaning == sim.Plain
}

func (c *checker) scenery(room *content.Room) {
	_, err := gfx.NewScene(room.Map, gfx.SceneOptions{
		TileSize: image.Pt(room.TilePixels, room.TilePixels),
		Room:     room,
		Reserved: 4 * c.spritePixels * int64(room.TilePixels*room.TilePixels) / (content.TileUnits * content.TileUnits),
		Keep:     room.IsScenery,
	})
	if problem, ok := errors.AsType[content.Problem](err); ok {
		problem.File = room.File
		err = problem
	}
	c.add(err)
}

// naming looks for names in [layers], [tiles] and [classes] that no map has.
func (c *checker) naming() {
	look := func(table string, lacks func(name string) string) {
		for _, given := range c.game.Settings.Get(table).Fields() {
			if fault := lacks(given.Key); fault != "" && !c.unread {
				c.add(warning(c.setting(given, "no map has a %s", fault)))
			}
		}
	}
	look("layers", c.names.LacksLayer)
	look("tiles", c.names.LacksProperty)
	look("classes", c.names.LacksClass)
	for _, given := range c.game.Settings.Get("classes").Fields() {
		if fault := c.game.UnknownClass(given.Text(content.Scenery)); fault != "" {
			c.add(warning(c.setting(given, "%s", fault)))
		}
	}
}
