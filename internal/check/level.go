package check

import (
	"errors"
	"fmt"
	"image"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/sound"
	"github.com/tickcade/tickcade/tiled"
)

// level checks a level, and returns its stage if it can be played. It looks at the level rather than the stage
// wherever it can, so that one error does not hide the rest.
func (c *checker) level(name string) *sim.Stage {
	load := c.game.Level
	if c.game.Book.Level != nil {
		load = c.game.Book.Level
	}
	level, loadErr := load(name)
	if c.add(loadErr); level == nil {
		c.unread = true
		return nil
	}
	stage, err := c.game.StageOf(level)
	if c.add(err); stage != nil {
		c.add(stage.Warnings)
	}
	c.tune(level)
	if missing := undrawable(level.Properties.Text("title", "")); missing != "" {
		c.add(level.Warning("map properties", "\"title\": %s", missing))
	}
	if level.Map != nil {
		c.goal(level)
		c.mapProperties(level)
		c.objectTexts(level)
		c.scenery(level)
		c.tilesAndLayers(level)
		c.noteLayers(level.Map)
	}
	if loadErr != nil {
		return nil
	}
	return stage
}

func (c *checker) goal(level *content.Level) {
	goal := c.game.Book.Goal
	if goal != "" && c.game.Flags.Finish == nil && !slices.ContainsFunc(level.Objects, func(o content.Object) bool { return content.Normal(o.Class) == goal }) {
		c.add(level.Warning("", "there is no goal, so the level cannot be won or proved; add an object of class %q, or give --finish COL,ROW", goal))
	}
}

func (c *checker) tune(level *content.Level) {
	name, tunes := level.Properties.Text("music", ""), sound.Tunes(c.game.Game)
	c.used[content.Normal(name)] = true
	if name != "" && !slices.Contains(tunes, content.Normal(name)) {
		problem := level.Problem("map properties", "\"music\": there is no tune %q; %s", name, content.Suggest(name, tunes))
		problem.Warning = c.game.Bare // the property may be another engine's
		c.add(problem)
	}
}

func (c *checker) mapProperties(level *content.Level) {
	known := []string{"title", "music", "greyscale"}
	for _, property := range c.game.Book.MapProperties {
		if !slices.Contains(known, property.Name) {
			known = append(known, property.Name)
		}
	}
	for _, fault := range c.unknownProperties(tiled.Properties(level.Properties), known) {
		c.add(level.Warning("map properties", "%s", fault))
	}
}

// objectTexts looks at the properties that end up in sim.Stage.Texts, while it is still known whose they are.
func (c *checker) objectTexts(level *content.Level) {
	for _, object := range level.Objects {
		kind := c.game.Kind(content.Normal(object.Class))
		if kind == nil || len(object.Properties) == 0 {
			continue
		}
		for _, property := range kind.Properties() {
			if property.Type != tiled.TypeString || property.Choices != nil {
				continue
			}
			if missing := undrawable(object.Properties.Text(property.Name, "")); missing != "" {
				c.add(level.Warning(object.Place(), "property %q: %s", property.Name, missing))
			}
		}
	}
}

// undrawable returns the cause and the cure if the font cannot draw some of a text, and otherwise "".
func undrawable(text string) string {
	const mostShown = 12
	missing := gfx.Missing(text)
	if len(missing) == 0 {
		return ""
	}
	shown := fmt.Sprintf("%q", string(missing[:min(len(missing), mostShown)]))
	if len(missing) == 1 {
		shown += fmt.Sprintf(" (%U)", missing[0])
	}
	return "the font cannot draw " + shown + ", so a box shows in its place; use Latin letters, digits and punctuation"
}

func (c *checker) scenery(level *content.Level) {
	_, err := content.NewScene(level.Map, content.SceneOptions{
		TileSize: image.Pt(level.TilePixels, level.TilePixels),
		Level:    level,
		Reserved: 4 * c.spritePixels * int64(level.TilePixels*level.TilePixels) / (content.TileUnits * content.TileUnits),
		Keep:     func(o *tiled.Object) bool { return c.game.Kind(content.Normal(o.Class)) == nil },
	})
	if problem, ok := errors.AsType[content.Problem](err); ok {
		problem.File = level.File
		err = problem
	}
	c.add(err)
}

func (c *checker) noteLayers(m *tiled.Map) {
	for _, leaf := range m.Leaves() {
		for _, layer := range append(slices.Clone(leaf.Groups), leaf.Layer) {
			if leaf.Kind == tiled.TileLayer && !slices.Contains(c.layers, layer.Name) {
				c.layers = append(c.layers, layer.Name)
			}
		}
	}
}

// layerNames looks for names in [layers] that no map has.
func (c *checker) layerNames() {
	if c.unread {
		return
	}
	for _, given := range c.game.Settings.Get("layers").Fields() {
		if !slices.ContainsFunc(c.layers, func(name string) bool { return content.Normal(name) == content.Normal(given.Key) }) {
			c.add(warning(c.setting(given, "no map has a tile layer %q; %s", given.Key, content.Suggest(given.Key, c.layers))))
		}
	}
}
