package cli

import (
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/project"
	"github.com/tickcade/tickcade/internal/studio"
	"github.com/tickcade/tickcade/internal/window"
	"github.com/tickcade/tickcade/sim"
)

type editCommand struct {
	gameFlags
	Level string `placeholder:"NAME" help:"A map's file name without its extension, or an LDtk level's name. Default: the first."`
	Seed  uint64 `placeholder:"N" default:"1" help:"The seed of the random numbers, for proving and playing. Default: 1."`
}

// Run opens the level editor.
func (c *editCommand) Run(in *invocation) error {
	s, err := in.locate(c.gameFlags)
	if err == nil {
		s, err = in.onDisk(s)
	}
	if err != nil {
		return err
	}
	ctx, stop := in.interruptible()
	defer stop()
	p, err := project.OnDisk(s.dir)
	if err != nil {
		return err
	}
	open := func(folder content.Folder) (*sim.Game, error) {
		s.folder = folder
		return s.open()
	}
	app, err := studio.New(studio.Options{Project: p, Open: open, Room: s.levelOr(c.Level), Seed: c.Seed, Stop: ctx.Done()})
	if err != nil {
		return err
	}
	defer app.Close()
	return window.Run(app)
}
