// Package saves keeps a player's options, records and saved games, one save for each game: in the user's configuration folder, or
// in a browser's local storage.
package saves

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/internal/files"
	"github.com/tickcade/tickcade/sim"
)

const format = 2

// The ranges of options.
const (
	MaxVolume    = 100
	CursorSpeeds = 4
)

// Save is all that is kept for one game.
type Save struct {
	Version   int              `json:"version"`
	Options   Options          `json:"options"`
	Briefed   bool             `json:"briefed,omitzero"`
	HighScore int              `json:"high-score,omitzero"`
	Levels    map[string]Level `json:"levels,omitempty"`
	// Games holds those that can be continued, by an ID. One never changes: its next checkpoint replaces it with a new one,
	// so two copies that continue the same game leave one each.
	Games map[string]Game `json:"games,omitempty"`
}

// Game is a level that was left unfinished, as it stood at a checkpoint.
type Game struct {
	Level string `json:"level"`
	// Content is the sim.Stage.ContentHash of the level as it was played.
	Content  uint64       `json:"content,string"`
	When     time.Time    `json:"when"`
	Progress sim.Progress `json:"progress"`
}

// AddGame keeps a game, and returns its ID.
func (s *Save) AddGame(game Game) string {
	id := fmt.Sprintf("%016x", rand.Uint64())
	s.putGame(id, game)
	return id
}

func (s *Save) putGame(id string, game Game) {
	if s.Games == nil {
		s.Games = map[string]Game{}
	}
	s.Games[id] = game
}

// Options is what the player has chosen.
type Options struct {
	Effects         int      `json:"effects"`
	Music           int      `json:"music"`
	FullScreen      bool     `json:"full-screen"`
	ReducedFlashing bool     `json:"reduced-flashing"`
	Ghost           bool     `json:"ghost"`
	CursorSpeed     int      `json:"cursor-speed"` // from 1
	Stereo          gfx.Mode `json:"stereo"`
	Depth           int      `json:"depth"`
	Grey            bool     `json:"greyscale"`
	Swap            bool     `json:"swap-eyes"`
	Language        string   `json:"language,omitempty"` // "" follows the system
	// Keys and Pad hold, by the name of an action, the bindings that are not the default.
	Keys map[string][]device.Key       `json:"keys,omitempty"`
	Pad  map[string][]device.PadButton `json:"pad,omitempty"`
}

// Level is the player's record in a level that they have won.
type Level struct {
	Marks []string `json:"marks,omitempty"`
	Best  Best     `json:"best,omitzero"`
}

// Best is the best run of a level.
type Best struct {
	// Measure and Least are as the genre's sim.Record has them.
	Measure int  `json:"measure"`
	Least   bool `json:"least,omitzero"`
	// Content is the sim.Stage.ContentHash of the level as it was played.
	Content uint64 `json:"content,string"`
	// When is in seconds since 1970.
	When int64 `json:"when"`
	// Replay is the text of the replay of the winning try.
	Replay string `json:"replay,omitempty"`
}

// Beats reports whether b should replace another. Runs of different versions of a level cannot be compared, so of
// those the later stands.
func (b Best) Beats(other Best) bool {
	switch {
	case b == Best{} || other == Best{}:
		return b != Best{}
	case b.Content != other.Content || b.Least != other.Least:
		return b.When >= other.When
	case b.Least:
		return b.Measure < other.Measure
	}
	return b.Measure > other.Measure
}

// Win notes that a level was won, and keeps the better of what it had and what is given.
func (s *Save) Win(name string, won Level) {
	level := s.Levels[name]
	level.Marks = slices.Compact(slices.Sorted(slices.Values(slices.Concat(level.Marks, won.Marks))))
	if won.Best.Beats(level.Best) {
		level.Best = won.Best
	}
	if s.Levels == nil {
		s.Levels = map[string]Level{}
	}
	s.Levels[name] = level
}

func fresh() Save {
	return Save{Version: format, Options: Options{Effects: 80, Music: 70, Ghost: true, CursorSpeed: 2, Depth: gfx.DefaultDepth}}
}

var errNewer = errors.New("it was written by a newer version of the game")

func parse(data []byte) (Save, error) {
	data = files.Text(data)
	var head struct{ Version int }
	if err := json.Unmarshal(data, &head); err != nil {
		return Save{}, fmt.Errorf("it is damaged (%w)", err)
	}
	if head.Version > format {
		return Save{}, errNewer
	}
	save := fresh()
	err := json.Unmarshal(data, &save)
	if err == nil && head.Version == 1 {
		err = save.upgradeFromVersion1(data)
	}
	if err == nil {
		err = save.check(head.Version)
	}
	if err != nil {
		return Save{}, fmt.Errorf("it is damaged (%w)", err)
	}
	return save, nil
}

func (s *Save) check(version int) error {
	o := s.Options
	switch {
	case version < 1:
		return errors.New("it has no version")
	case min(o.Effects, o.Music, o.Depth, o.CursorSpeed-1) < 0,
		max(o.Effects, o.Music) > MaxVolume, o.Depth > gfx.MaxDepth, o.CursorSpeed > CursorSpeeds:
		return errors.New("an option is out of range")
	case s.HighScore < 0:
		return errors.New("the high score is negative")
	}
	for _, game := range s.Games {
		if _, err := game.When.MarshalText(); err != nil { // some dates can be read but not written
			return err
		}
	}
	return nil
}

// upgradeFromVersion1 fills in the measures of a save that had a best run's ticks or its score.
func (s *Save) upgradeFromVersion1(data []byte) error {
	var old struct {
		Levels map[string]struct{ Best struct{ Ticks, Score int } }
	}
	if err := json.Unmarshal(data, &old); err != nil {
		return err
	}
	for name, level := range s.Levels {
		best := old.Levels[name].Best
		if min(best.Ticks, best.Score) < 0 {
			return fmt.Errorf("the record of level %.40q is negative", name)
		}
		level.Best.Measure, level.Best.Least = cmp.Or(best.Ticks, best.Score), best.Ticks > 0
		s.Levels[name] = level
	}
	s.Version = format
	return nil
}
