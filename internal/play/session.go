// Package play is a player's way through a game: their tries, what follows what, their records and their saved games.
// It draws nothing and reads no device.
package play

import (
	"math/rand/v2"

	"github.com/tickcade/tickcade/internal/saves"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
)

// Config says how a Session plays. Its functions may be nil.
type Config struct {
	// Seed is that of every try. If it is nil, each has a random one.
	Seed *uint64
	// Designing opens all levels and lets a try be rewound. Records last only for the session, and no game is saved.
	Designing bool
	// OneLevel keeps a campaign from going on to its next level.
	OneLevel bool
	// Record is given each try that began in RecordLevel and is worth keeping, when it ends or is left.
	Record      func(*replay.Replay) error
	RecordLevel string
	// Synced is called whenever the store has been written or has taken in another copy's changes, with any trouble.
	Synced func(error)
	// Report is given any other trouble that play survives.
	Report func(error)
}

// Session is one player at one game.
type Session struct {
	// Game may be replaced by a newer reading of its files, between tries.
	Game *sim.Game

	config Config
	store  *saves.Store
	// records is the store's save or, where records must not count, one that is thrown away.
	records  *saves.Save
	recorder recorder
	current  *Try
	// ownHighScore is what the campaign under way has raised the high score to, or 0.
	ownHighScore int
}

// NewSession returns a session that keeps what it has to in a store. Call Abandon when it is over.
func NewSession(game *sim.Game, store *saves.Store, config Config) *Session {
	for _, tell := range []*func(error){&config.Synced, &config.Report} {
		if *tell == nil {
			*tell = func(error) {}
		}
	}
	s := &Session{Game: game, config: config, store: store, records: &store.Save}
	if s.recorder = (recorder{write: config.Record, level: config.RecordLevel}); game.Bare || config.Designing {
		s.records = new(saves.Save)
	}
	return s
}

// Commit writes the store.
func (s *Session) Commit() { s.config.Synced(s.store.Commit()) }

// Refresh takes in what other running copies have saved, and reports whether there may be news.
func (s *Session) Refresh() bool {
	changed := s.store.Refresh()
	if changed {
		s.config.Synced(nil)
	}
	return changed
}

// Abandon keeps what there is to keep of the try that is under way, if one is.
func (s *Session) Abandon() {
	if t := s.current; t != nil {
		s.current = nil
		s.Flush()
		s.record(t)
	}
}

// Briefed reports whether the player has been told the game's story.
func (s *Session) Briefed() bool { return s.records.Briefed }

// NoteBriefed makes Briefed true from now on.
func (s *Session) NoteBriefed() {
	s.records.Briefed = true
	s.Commit()
}

// ChoosesLevels reports whether the player picks a level, and does not always begin with the first.
func (s *Session) ChoosesLevels() bool { return !s.campaign() && len(s.Game.Levels()) > 1 }

func (s *Session) campaign() bool { return s.Game.Book.Style.Campaign }

// lasting reports whether records and games outlive the session.
func (s *Session) lasting() bool { return s.records == &s.store.Save }

func (s *Session) seed() uint64 {
	if s.config.Seed != nil {
		return *s.config.Seed
	}
	return uint64(rand.Uint32())
}
