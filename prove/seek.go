package prove

import (
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
)

// quest is a search within one room, for something other than a win.
type quest struct {
	judge    func(passed passage) judgement
	patience int // in nodes without getting nearer
	giveUpAt int
	found    bool
	script   replay.Script
}

// judgement is what a quest makes of the state after a move.
type judgement uint8

const (
	onTheWay judgement = iota
	astray
	arrived
)

func judgeBy(isWanted bool) judgement {
	if isWanted {
		return arrived
	}
	return astray
}

// seek searches from where the world stands for a state that judge accepts. judge sees no loss, and no hold.
// If there is none, the script is the closest approach.
func (s *search) seek(guide Guide, patience int, judge func(passed passage) judgement) (script replay.Script, found bool) {
	q := &quest{judge: judge, patience: patience, giveUpAt: s.reached + patience}
	start, own, closest, least := s.start, s.guide, s.closest, s.leastEstimate
	s.quest, s.start, s.guide, s.closest, s.leastEstimate = q, s.world.Save(nil), guide, replay.Script{}, Hopeless
	s.findWin(min(patience/probePatience, 2))
	if !q.found {
		q.script = s.closest
	}
	s.quest, s.start, s.guide, s.closest, s.leastEstimate = nil, start, own, closest, least
	return q.script, q.found
}

// ends reports whether the search goes no further from the world.
func (q *quest) ends(w *sim.World, passed passage, script func() replay.Script) bool {
	if w.Outcome() == sim.Lost || w.Player() == nil {
		return true
	}
	if w.Holding() != nil && passed == noPassage {
		return false
	}
	verdict := q.judge(passed)
	if verdict == arrived {
		q.found, q.script = true, script()
	}
	return verdict != onTheWay || w.Outcome() != sim.Playing
}

func joined(script, more replay.Script) replay.Script {
	for _, step := range more.Steps {
		script = script.Append(step.Input, step.Ticks)
	}
	return script
}
