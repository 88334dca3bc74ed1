package play

import (
	"slices"
	"time"

	"github.com/tickcade/tickcade/internal/saves"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
)

// Standing is how the player stands in a level.
type Standing struct {
	Level     string
	Won, Open bool
	// Best is the record as the player reads it, or "".
	Best string
	// Watchable is set if the best run has a replay.
	Watchable bool
}

// Result is how a level ended. It is taken on the tick of the end, before the world plays on.
type Result struct {
	Won            bool
	Score, Measure int
	// NewRecord is set if it beat an earlier run.
	NewRecord bool
	// Marks is those of a level that was won, as earned in any run. NewMarks names the ones first earned in this.
	Marks    []sim.Mark
	NewMarks []string
}

// Record returns what the player tries to beat.
func (s *Session) Record() sim.Record {
	if style := s.Game.Book.Style; !style.Campaign || !style.Record.Least {
		return style.Record
	}
	return sim.BestScore()
}

// ShowsRecord reports whether the game lets the player see it.
func (s *Session) ShowsRecord() bool { return s.Game.Book.Style.Shows(s.Record().Name) }

// Standings lists the game's levels. Winning one opens the next.
func (s *Session) Standings() (all []Standing) {
	open := true
	for _, name := range s.Game.Levels() {
		level, won := s.records.Levels[name]
		all = append(all, Standing{name, won, open || won || s.config.Designing, s.Best(name), level.Best.Replay != ""})
		open = won
	}
	return all
}

// LevelAfter returns the level that follows one, or "".
func (s *Session) LevelAfter(level string) string {
	levels := s.Game.Levels()
	if at := slices.Index(levels, level); at >= 0 && at+1 < len(levels) {
		return levels[at+1]
	}
	return ""
}

// Best returns a level's record as the player reads it, or "" if it has none to show.
func (s *Session) Best(level string) string {
	if best := s.records.Levels[level].Best; best != (saves.Best{}) && s.ShowsRecord() {
		return s.Record().Text(best.Measure)
	}
	return ""
}

// BestReplay returns the player's best run of a level, or nil if there is none of the level as it is now.
func (s *Session) BestReplay(stage *sim.Stage) *replay.Replay {
	r, err := replay.Parse("", []byte(s.records.Levels[stage.Name].Best.Replay))
	if err != nil || r.Content != stage.ContentHash() {
		return nil
	}
	return r
}

// Totals sums the records of all levels, and counts their marks.
func (s *Session) Totals() (measure, marks int) {
	for _, name := range s.Game.Levels() {
		level := s.records.Levels[name]
		measure, marks = measure+level.Best.Measure, marks+len(level.Marks)
	}
	return measure, marks
}

// MarksOf returns a level's marks as a world has earned them.
func MarksOf(w *sim.World) []sim.Mark {
	if marker, ok := sim.RulesAs[sim.Marker](w.Stage); ok {
		return marker.Marks(w)
	}
	return nil
}

// Earned returns a level's marks as the player has earned them in any run.
func (s *Session) Earned(level string, marks []sim.Mark) []sim.Mark {
	marks = slices.Clone(marks)
	for i := range marks {
		marks[i].Earned = slices.Contains(s.records.Levels[level].Marks, marks[i].Name)
	}
	return marks
}

// keepWin notes a level's record and marks, in the records and in the try's Result.
func (s *Session) keepWin(t *Try) {
	w, result := t.World(), t.Result
	won := saves.Level{Best: saves.Best{Measure: result.Measure, Least: s.Record().Least, Content: w.Stage.ContentHash(), When: time.Now().Unix()}}
	s.Refresh()
	before := s.records.Levels[w.Stage.Name]
	if won.Best.Beats(before.Best) {
		result.NewRecord = before.Best != saves.Best{}
		if r, err := t.run.Replay(); err == nil && !t.teleported {
			won.Best.Replay = string(r.Bytes())
		}
	}
	marks := MarksOf(w)
	for _, m := range marks {
		if m.Earned && !slices.Contains(before.Marks, m.Name) {
			result.NewMarks = append(result.NewMarks, m.Name)
		}
	}
	won.Marks = result.NewMarks
	s.records.Win(w.Stage.Name, won)
	result.Marks = s.Earned(w.Stage.Name, marks)
}

// HighScore returns the record of the whole campaign, or 0.
func (s *Session) HighScore() int { return s.records.HighScore }

// followHighScore keeps a campaign's record as it is set, since a page or a window can go with no warning.
func (s *Session) followHighScore(w *sim.World) {
	if !s.campaign() {
		return
	}
	switch measure := s.Record().Of(w); {
	case measure <= s.records.HighScore:
	case !s.lasting():
		s.records.HighScore, s.ownHighScore = measure, measure
	default:
		if s.Refresh(); measure > s.store.HighScore {
			s.store.RaiseHighScore(measure)
			s.ownHighScore = measure
		}
	}
}

// Flush makes sure of a high score that the campaign under way has set. Play can go on.
func (s *Session) Flush() {
	if s.ownHighScore > 0 {
		s.Commit()
	}
}

// HoldsHighScore reports whether the latest campaign set the high score, and no other copy has since passed it.
func (s *Session) HoldsHighScore() bool {
	s.Refresh()
	return s.ownHighScore > 0 && s.ownHighScore == s.records.HighScore
}
