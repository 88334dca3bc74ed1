package play

import (
	"cmp"
	"slices"
	"time"

	"github.com/tickcade/tickcade/internal/saves"
	"github.com/tickcade/tickcade/sim"
)

// SavedGame is a game that can be continued.
type SavedGame struct {
	saves.Game
	id string
}

// Fit is how well a saved game suits the game's files as they are now.
type Fit uint8

// The fits. With each, the player keeps all that they had.
const (
	Unchanged      Fit = iota
	LevelEdited        // play resumes at the checkpoint all the same
	CheckpointGone     // play resumes at the start
)

// SavedGames lists those that can be continued, the latest first.
func (s *Session) SavedGames() (games []SavedGame) {
	for id, game := range s.records.Games {
		games = append(games, SavedGame{game, id})
	}
	slices.SortFunc(games, func(a, b SavedGame) int { return cmp.Or(b.When.Compare(a.When), cmp.Compare(a.id, b.id)) })
	return games
}

// SavedGamesIn lists those that starting a level afresh would take the place of.
func (s *Session) SavedGamesIn(level string) []SavedGame {
	return slices.DeleteFunc(s.SavedGames(), func(g SavedGame) bool { return s.ChoosesLevels() && s.LevelOf(g) != level })
}

// LevelOf returns the level in which a game continues: its own or, if that has gone, the one that has its room, or "" for
// the first.
func (s *Session) LevelOf(g SavedGame) string {
	if slices.Contains(s.Game.Levels(), g.Level) {
		return g.Level
	}
	if level := s.Game.LevelOf(g.Progress.Room); level != "" || !slices.Contains(s.Game.Maps(), g.Level) {
		return level
	}
	return g.Level // a map that is no level, which the player went straight into
}

// Fit says how the game suits the stage of its level.
func (g SavedGame) Fit(stage *sim.Stage) Fit {
	switch {
	case !stage.CanResume(&g.Progress):
		return CheckpointGone
	case stage.ContentHash() != g.Content:
		return LevelEdited
	}
	return Unchanged
}

// Continue starts a try from a saved game, on the stage of its level.
func (s *Session) Continue(stage *sim.Stage, g SavedGame) *Try {
	t := s.begin(stage, &g.Progress)
	t.savedAs, s.ownHighScore = g.id, 0
	return t
}

// Discard forgets some saved games for good.
func (s *Session) Discard(games []SavedGame) {
	for _, g := range games {
		delete(s.records.Games, g.id)
	}
	s.Commit()
}

// SavedGames lists the one that the try has saved or was continued from, if it is still kept.
func (t *Try) SavedGames() []SavedGame {
	return slices.DeleteFunc(t.session.SavedGames(), func(g SavedGame) bool { return g.id != t.savedAs })
}

// saveGame keeps the try as it stood at its last checkpoint, in place of what it kept before.
func (t *Try) saveGame() {
	s, stage := t.session, t.World().Stage
	if !s.lasting() || len(stage.Rooms) == 1 && t.savedAs == "" {
		return
	}
	delete(s.records.Games, t.savedAs)
	t.savedAs = s.records.AddGame(saves.Game{Level: stage.Name, Content: stage.ContentHash(), When: time.Now().UTC(), Progress: *t.run.Saved()})
	s.Commit()
}
