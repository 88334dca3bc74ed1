package cli

import (
	"fmt"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
)

// gameFlags is the GAME argument and the flags that say how to open it. A command embeds it.
type gameFlags struct {
	Game string `arg:"" optional:"" help:"A built-in game's name, a folder with game.toml, a Tiled map or an LDtk project."`
	mapFlags
}

// mapFlags supplies what a map made for another engine lacks.
type mapFlags struct {
	Genre  string               `bare:"" placeholder:"NAME" group:"Maps made for other engines" help:"The rules for a bare map: platformer (the default), adventure or arena."`
	Layer  []content.LayerRole  `sep:"none" placeholder:"NAME=ROLE" group:"Maps made for other engines" help:"Give a role, such as solid, to a layer's tiles or shapes, or to an IntGrid value. Repeatable."`
	Tiles  []content.TileRole   `sep:"none" placeholder:"PROPERTY=ROLE" group:"Maps made for other engines" help:"Give a role to the tiles that have a property, such as collides=solid. Repeatable."`
	Class  []content.ClassAlias `sep:"none" placeholder:"THEIRS=OURS" group:"Maps made for other engines" help:"Take an object's class, name or layer for one of our classes, such as player=hero. Repeatable."`
	Start  *content.ColRow      `placeholder:"COL,ROW" group:"Maps made for other engines" help:"The cell in which the player starts."`
	Finish *content.ColRow      `placeholder:"COL,ROW" group:"Maps made for other engines" help:"The cell that is the goal."`
}

func (f mapFlags) content() content.MapFlags {
	return content.MapFlags{Layers: f.Layer, Tiles: f.Tiles, Classes: f.Class, Start: f.Start, Finish: f.Finish}
}

// levelFlags chooses one level, and its random numbers.
type levelFlags struct {
	Level string  `placeholder:"NAME" help:"A map's file name without its extension, an LDtk level's name, or a level's number. Default: the first."`
	Seed  *uint64 `placeholder:"N" help:"The seed of the random numbers. Default: 1 without a window, random in one."`
}

// seedOr returns the seed that was given, or otherwise.
func (f levelFlags) seedOr(otherwise uint64) uint64 {
	if f.Seed == nil {
		return otherwise
	}
	return *f.Seed
}

// stereoFlags says how to show depth. A flag that was not given is nil.
type stereoFlags struct {
	Stereo *gfx.Mode `placeholder:"MODE" help:"Show depth: off, red-cyan, green-magenta, amber-blue, side-by-side, interlaced or alternate."`
	Depth  *int      `placeholder:"N" help:"How strong the depth is, from 0 to 8. Default: 4."`
}

// over returns a stereo setting with the flags that were given applied to it.
func (f stereoFlags) over(stereo gfx.Stereo) (gfx.Stereo, error) {
	if f.Stereo != nil {
		stereo.Mode = *f.Stereo
	}
	if f.Depth != nil {
		if stereo.Depth = *f.Depth; stereo.Depth < 0 || stereo.Depth > gfx.MaxDepth {
			return stereo, fmt.Errorf("--depth is %d; it must be from 0 to %d", stereo.Depth, gfx.MaxDepth)
		}
	}
	return stereo, nil
}
