package check

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/sim"
)

// variableUses gathers where the levels read and set variables. A variable lasts for a level, so what a map reads must
// be set in a level that has the map. Tables and settings serve every level, so any level will do for them.
type variableUses struct {
	uses   []sim.Use // those that have a place, each once
	levels map[sim.Use][]*levelVariables
	inMaps map[sim.Use]bool
	all    levelVariables
	// partial is set if a level is missing from all.
	partial bool
}

// levelVariables is the variables that are read, and those that are set.
type levelVariables struct{ read, set map[string]bool }

func newLevelVariables() levelVariables { return levelVariables{map[string]bool{}, map[string]bool{}} }

func newVariableUses() variableUses {
	return variableUses{levels: map[sim.Use][]*levelVariables{}, inMaps: map[sim.Use]bool{}, all: newLevelVariables()}
}

// like returns the variables that have a use like the given one.
func (v *levelVariables) like(use sim.Use) map[string]bool {
	if use.Sets {
		return v.set
	}
	return v.read
}

// answering returns the variables that are read, for a use that sets one, and the other way round.
func (v *levelVariables) answering(use sim.Use) map[string]bool {
	return v.like(sim.Use{Sets: !use.Sets})
}

// note takes a level, or nil for one that has errors.
func (u *variableUses) note(stage *sim.Stage) {
	if stage == nil {
		u.partial = true
		return
	}
	level, uses, isMap := newLevelVariables(), slices.Clone(stage.Uses()), map[string]bool{}
	for _, room := range stage.Rooms {
		isMap[room.File] = room.Map != nil
	}
	for _, action := range stage.Game.Actions {
		if action.Needs != "" {
			uses = append(uses, sim.Reads(action.Needs)...)
		}
	}
	for _, use := range uses {
		if !use.Incidental {
			level.like(use)[use.Variable], u.all.like(use)[use.Variable] = true, true
		}
		if use.Where.File == "" || use.Incidental && !use.Sets {
			continue
		}
		if u.levels[use] == nil {
			u.uses = append(u.uses, use)
		}
		u.levels[use], u.inMaps[use] = append(u.levels[use], &level), isMap[use.Where.File]
	}
}

// variables warns of each that is read but never set, or set but never read.
func (c *checker) variables() {
	u := &c.uses
	cures := map[sim.Use]string{} // without their places
	for _, use := range u.uses {
		scope := u.levels[use]
		if !u.inMaps[use] {
			if scope = []*levelVariables{&u.all}; u.partial || c.unread {
				continue
			}
		}
		if slices.ContainsFunc(scope, func(level *levelVariables) bool { return level.answering(use)[use.Variable] }) {
			continue
		}
		verb, missing, cure := "reads", "sets", `set it with an object's "sets", or under [variables] in game.toml`
		if use.Sets {
			verb, missing, cure = "sets", "reads", `read it in a condition, such as an object's "if", or remove it`
		}
		plain := sim.Use{Variable: use.Variable, Sets: use.Sets}
		if _, known := cures[plain]; !known {
			if nearest, ok := content.Nearest(use.Variable, slices.Sorted(maps.Keys(u.all.answering(use)))); ok {
				cures[plain] = fmt.Sprintf("did you mean %q?", nearest)
			} else {
				cures[plain] = cure
			}
		}
		problem := warning(use.Where)
		problem.Message = fmt.Sprintf("%q %s %q, which nothing %s; %s", use.Key, verb, use.Variable, missing, cmp.Or(use.Where.Message, cures[plain]))
		if u.all.answering(use)[use.Variable] {
			problem.Message = fmt.Sprintf("%q %s %q, which only another level %s; a variable lasts for one level, so join the two as its rooms, or %s",
				use.Key, verb, use.Variable, missing, cure)
		}
		c.add(problem)
	}
}
