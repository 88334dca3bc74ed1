package check

import (
	"fmt"
	"path"
	"slices"
	"strings"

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
	}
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
	c.add(rooms[0].Warning("", "there is no goal%s, so the level cannot be won or proved; add an object of class %q, or give --finish COL,ROW", where, goal))
}

// unreachedMaps takes the maps that are no level, nor a room of one. Where a map did not load, nobody can tell.
func (c *checker) unreachedMaps() {
	if c.game.Book.Level != nil {
		return
	}
	unsure := c.unread
	for _, name := range c.game.Maps() {
		relative, _ := c.game.MapPath(name) // it is one of the game's
		file := path.Join(c.folder.Label, relative)
		switch {
		case c.reached[name] || slices.ContainsFunc(c.problems, func(p content.Problem) bool { return p.File == file }):
		case c.game.Listed == nil:
			c.startless(name, file, unsure)
		case !unsure || !c.joinsMaps():
			c.add(warning(c.setting(c.game.Settings.Get("levels"),
				"%s is not in \"levels\", and no level leads to it, so it is never played; add %q to the list, or lead an exit to it", relative, name)))
		}
	}
}

// joinsMaps reports whether any level that loaded has several rooms, so that one which did not may well have.
func (c *checker) joinsMaps() bool { return len(c.reached) > len(c.game.Levels()) }

// startless checks a map that would be a level if it had a start.
func (c *checker) startless(name, file string, unsure bool) {
	c.level(name)
	// The genre's own word on it knows nothing of rooms.
	c.problems = slices.DeleteFunc(c.problems, func(p content.Problem) bool {
		return p.File == file && p.Place == "" && (strings.Contains(p.Message, "no start") || unsure && strings.Contains(p.Message, "no goal"))
	})
	if !unsure {
		c.add(content.Problem{File: file, Message: fmt.Sprintf("it has no start, and no level leads to it; to make it a level, add an object "+
			"of class %q; to make it a room, lead an exit to it, or put it beside another room in a world file", c.game.Book.Player)})
	}
}
