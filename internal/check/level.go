package check

import (
	"fmt"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/sim"
)

// level checks a level, and returns its stage if it can be played. It looks at the rooms rather than the stage
// wherever it can, so that one error does not hide the rest.
func (c *checker) level(name string) *sim.Stage {
	rooms, loadErr := c.game.Rooms(name)
	if c.add(loadErr); rooms == nil {
		c.reached[name], c.unread = true, true
		return nil
	}
	stage, err := c.game.StageOf(rooms)
	if c.add(err); stage != nil {
		c.add(stage.Warnings)
		c.ownSprites(stage)
		if rules, ok := sim.RulesAs[sim.Adviser](stage); ok {
			c.add(rules.Advice())
		}
	}
	c.joinsMaps = c.joinsMaps || len(rooms) > 1
	for _, room := range rooms {
		c.room(room)
	}
	if loadErr != nil {
		c.unread = true
		return nil
	}
	c.goal(rooms)
	c.uses.note(stage)
	return stage
}

// ownSprites looks at the sprites that objects wear in place of their kinds'.
func (c *checker) ownSprites(stage *sim.Stage) {
	for _, room := range stage.Rooms {
		for _, placed := range room.Placed() {
			if placed.Sprite != nil && !placed.Kind.Zone { // whose size is the object's
				c.proportion(placed.Sprite, placed.Kind)
			}
		}
	}
}

func (c *checker) goal(rooms []*content.Room) {
	goal := c.game.Book.Goal
	if goal == "" || c.game.Flags.Finish != nil || rooms[0].Map == nil {
		return
	}
	wins := func(object content.Object) bool {
		kind := c.game.Kind(content.Normal(object.Class))
		return kind != nil && (kind.Name == goal || kind.Powers.Declared() != sim.Anything && kind.Powers.May(sim.Wins))
	}
	if slices.ContainsFunc(rooms, func(room *content.Room) bool { return slices.ContainsFunc(room.Objects, wins) }) {
		return
	}
	where := ""
	if len(rooms) > 1 {
		where = fmt.Sprintf(" in any of its %d rooms", len(rooms))
	}
	c.add(rooms[0].Warning("", "there is no goal%s, so the level cannot be won or proved; %sadd an object of class %q, or give --finish COL,ROW",
		where, content.ProposeClass(rooms, goal, "goal", goal, "exit", "end", "flag", "door"), goal))
}

// unreachedMaps warns of the maps that are no level, nor a room of one.
func (c *checker) unreachedMaps() {
	// In a game of rooms, a map that did not load may be what leads to the others.
	if c.game.Book.Level != nil || c.unread && (c.game.Listed == nil || c.joinsMaps) {
		return
	}
	for _, name := range c.game.Maps() {
		relative, _ := c.game.MapPath(name) // it is one of the game's
		switch {
		case c.reached[name]:
		case c.game.Listed == nil && c.game.LDtkLevel(name) != nil:
			c.misnamed(relative, "level %q has no start, and no other leads to it, so it is never played; add an entity named %q, "+
				"lead an exit to it, or put it beside another level", name, c.game.Book.Player)
		case c.game.Listed == nil:
			c.misnamed(relative, "it has no start, and no level leads to it, so it is never played; to make it a level, add an object of "+
				"class %q; to make it a room, lead an exit to it, or put it beside another room in a world file", c.game.Book.Player)
		default:
			c.add(warning(c.setting(c.game.Settings.Get("levels"),
				"%s is not in \"levels\", and no level leads to it, so it is never played; add %q to the list, or lead an exit to it", relative, name)))
		}
	}
}
