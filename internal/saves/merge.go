package saves

import (
	"maps"
	"slices"
)

// merge takes in what another running copy has kept. Last is the save as this copy last saw it kept: each option and
// game that it has changed since stands, and the rest follow the other copy.
func (s *Save) merge(other, last Save) {
	s.Briefed, s.HighScore = s.Briefed || other.Briefed, max(s.HighScore, other.HighScore)
	for name, level := range other.Levels {
		s.Win(name, level)
	}
	s.mergeGames(other.Games, last.Games)
	mine, base, theirs := &s.Options, last.Options, other.Options
	follow(&mine.Effects, base.Effects, theirs.Effects)
	follow(&mine.Music, base.Music, theirs.Music)
	follow(&mine.FullScreen, base.FullScreen, theirs.FullScreen)
	follow(&mine.ReducedFlashing, base.ReducedFlashing, theirs.ReducedFlashing)
	follow(&mine.Ghost, base.Ghost, theirs.Ghost)
	follow(&mine.CursorSpeed, base.CursorSpeed, theirs.CursorSpeed)
	follow(&mine.Stereo, base.Stereo, theirs.Stereo)
	follow(&mine.Depth, base.Depth, theirs.Depth)
	follow(&mine.Grey, base.Grey, theirs.Grey)
	follow(&mine.Swap, base.Swap, theirs.Swap)
	follow(&mine.Language, base.Language, theirs.Language)
	mine.Keys = mergeBindings(mine.Keys, base.Keys, theirs.Keys)
	mine.Pad = mergeBindings(mine.Pad, base.Pad, theirs.Pad)
}

func (s *Save) mergeGames(theirs, base map[string]Game) {
	for id := range base {
		if _, kept := theirs[id]; !kept {
			delete(s.Games, id)
		}
	}
	for id, game := range theirs {
		if _, known := base[id]; !known {
			s.putGame(id, game)
		}
	}
}

func follow[T comparable](mine *T, base, theirs T) {
	if *mine == base {
		*mine = theirs
	}
}

// mergeBindings goes action by action. A key that both copies have just given away does what this one chose.
func mergeBindings[T comparable](mine, base, theirs map[string][]T) map[string][]T {
	merged := map[string][]T{}
	var taken []T
	for action, keys := range mine {
		if !slices.Equal(keys, base[action]) {
			merged[action], taken = keys, append(taken, keys...)
		}
	}
	for action, keys := range theirs {
		free := slices.DeleteFunc(slices.Clone(keys), func(key T) bool { return slices.Contains(taken, key) })
		if len(free) > 0 && slices.Equal(mine[action], base[action]) {
			merged[action] = free
		}
	}
	if len(merged) == 0 {
		return nil
	}
	return merged
}

// snapshot returns what merge needs of a save, in a copy that later changes leave alone.
func (s *Save) snapshot() Save {
	o := s.Options
	o.Keys, o.Pad = maps.Clone(o.Keys), maps.Clone(o.Pad)
	return Save{Options: o, Games: maps.Clone(s.Games)}
}
