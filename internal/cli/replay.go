package cli

import (
	"errors"
	"fmt"
	"reflect"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
)

// openReplay reads a replay and opens its level, with its genre and map flags. Flags that say otherwise are refused.
func (in *invocation) openReplay(file string, game gameFlags, level levelFlags) (*replay.Replay, *sim.Stage, error) {
	read, err := readFile(file)
	if err != nil {
		return nil, nil, err
	}
	r, err := replay.Parse(read.Name, read.Data)
	if err != nil {
		return nil, nil, err
	}
	if flag := contradiction(r, game, level); flag != "" {
		return nil, nil, read.Problem(0, "it was recorded with another %s; a replay brings its own, so leave the flag out", flag)
	}
	s, err := in.locate(game)
	if err != nil {
		return nil, nil, err
	}
	s.flags = r.Flags
	name := r.Level
	switch {
	case s.isOneMap():
		s.genre, name = r.Genre, "" // the map may have been renamed
	case s.bareMap != "":
		s.genre = r.Genre
	case s.level != "":
		name = s.level
	}
	opened, err := s.open()
	if err != nil {
		return nil, nil, err
	}
	if r.Genre != "" && r.Genre != opened.Genre {
		return nil, nil, read.Problem(0, "it is a replay of the %s game %q, not of %q; name that game", r.Genre, r.Game, opened.Name)
	}
	stage, err := opened.Stage(levelWith(opened, name))
	if r.Game != opened.Name || stage != nil && r.Level != stage.Name {
		other := read.Problem(0, "it was recorded in level %q of the game %q; name that one if it goes out of step", r.Level, r.Game)
		if err != nil {
			other.Message = fmt.Sprintf("it was recorded in the game %q; name that one", r.Game)
			return nil, nil, append(problemsOf(err), other)
		}
		in.warn(content.Problems{other})
	}
	if err != nil {
		return nil, nil, err
	}
	in.warn(opened.Warnings)
	in.warn(stage.Warnings)
	return r, stage, nil
}

// contradiction names a flag that was given and differs from what the replay brings.
func contradiction(r *replay.Replay, game gameFlags, level levelFlags) string {
	switch {
	case level.Level != "" && level.Level != r.Level:
		return "--level"
	case level.seedOr(r.Seed) != r.Seed:
		return "--seed"
	case game.Genre != "" && content.Normal(game.Genre) != r.Genre:
		return "--genre"
	case game.Layer != nil && !reflect.DeepEqual(game.Layer, r.Flags.Layers):
		return "--layer"
	case game.Tiles != nil && !reflect.DeepEqual(game.Tiles, r.Flags.Tiles):
		return "--tiles"
	case game.Class != nil && !reflect.DeepEqual(game.Class, r.Flags.Classes):
		return "--class"
	case game.Start != nil && !reflect.DeepEqual(game.Start, r.Flags.Start):
		return "--start"
	case game.Finish != nil && !reflect.DeepEqual(game.Finish, r.Flags.Finish):
		return "--finish"
	}
	return ""
}

// replayFault turns a replay's going out of step into the answer no. Other errors pass through.
func replayFault(file string, err error) error {
	if _, ok := errors.AsType[*replay.OutOfStep](err); ok {
		return answerNo{fmt.Errorf("%s: %w", file, err)}
	}
	return err
}
