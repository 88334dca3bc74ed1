package text

import (
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/studio/tab"
	"github.com/tickcade/tickcade/sim"
)

// pause is how many ticks the files must be left alone before they are checked.
const pause = 24

// checker checks the game in the background whenever the typing pauses, and learns its words on the way.
type checker struct {
	workspace *tab.Workspace
	glossary  content.Glossary

	findings
	checked   int // the revision of the files that the latest check began with, plus 1
	changedAt int // the tick
	running   chan findings
}

type findings struct {
	problems        content.Problems
	variables, maps []string // nil if the game cannot be read
}

// settled reports whether the problems are those of the files as they stand.
func (c *checker) settled() bool {
	return c.running == nil && c.checked == c.workspace.Files.Revision()+1
}

func (c *checker) poll() (news bool) {
	w := c.workspace
	select {
	case found := <-c.running:
		if c.problems, c.running = found.problems, nil; found.variables != nil {
			c.findings = found
		}
		return true
	default:
	}
	if c.running == nil && !c.settled() && (c.checked == 0 || w.UI.Ticks >= c.changedAt+pause) {
		folder, done := w.Files.Snapshot(), make(chan findings, 1)
		folder.Glossary, c.running, c.checked = &c.glossary, done, w.Files.Revision()+1
		go func() {
			game, problems := w.Check(folder)
			done <- findingsOf(game, problems)
		}()
	}
	return false
}

func findingsOf(game *sim.Game, problems content.Problems) (f findings) {
	defer func() { _ = recover() }() // the check has reported a fault in the game's own code
	if f.problems = problems; game == nil {
		return f
	}
	uses := slices.Clone(game.Book.Variables)
	for _, level := range game.Levels() {
		if game.Book.Level != nil {
			break // they have no objects
		}
		if stage, _ := game.Stage(level); stage != nil {
			uses = append(uses, stage.Uses()...)
		}
	}
	names := []string{}
	for _, use := range uses {
		names = append(names, use.Variable)
	}
	for _, action := range game.Actions {
		names = append(names, action.Needs)
	}
	for _, variable := range game.Variables {
		names = append(names, variable.Name)
	}
	slices.Sort(names)
	f.variables, f.maps = slices.DeleteFunc(slices.Compact(names), func(name string) bool { return name == "" }), game.Maps()
	return f
}
