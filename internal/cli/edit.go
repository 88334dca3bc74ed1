package cli

import (
	"github.com/tickcade/tickcade/internal/editor"
	"github.com/tickcade/tickcade/internal/window"
)

type editCommand struct {
	gameFlags
	Level string `placeholder:"NAME" help:"A map's file name without its extension. Default: the first."`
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
	app, err := editor.New(editor.Options{Dir: s.dir, Open: s.open, Level: s.levelOr(c.Level), Seed: c.Seed, Stop: ctx.Done()})
	if err != nil {
		return err
	}
	defer app.Close()
	return window.Run(app)
}
