package cli

import (
	"cmp"
	"errors"

	"github.com/tickcade/tickcade/internal/export"
	"github.com/tickcade/tickcade/internal/scaffold"
	"github.com/tickcade/tickcade/internal/typeface"
)

// studioPort is not the preview's, so that a game can be previewed while the studio is served.
const studioPort = 8061

type exportStudioCommand struct {
	siteFlags
	Port *uint16 `placeholder:"N" help:"The port to serve on. A browser keeps games by port. Default: 8061."`
}

func (c *exportStudioCommand) Run(in *invocation) error {
	if in.Source == nil {
		return errors.New("the studio for browsers cannot hold a game's Go code; use the tickcade command")
	}
	if err := c.check(c.Port); err != nil {
		return err
	}
	borrowed, err := scaffold.Borrowed(in.BuiltIn)
	if err != nil {
		return err
	}
	ctx, stop := in.interruptible()
	defer stop()
	player, err := in.players().Web(ctx)
	if err != nil {
		return stopped(ctx, err)
	}
	studio, err := in.players().Studio(ctx)
	if err != nil {
		return stopped(ctx, err)
	}
	site, err := export.NewStudio(studio, player, borrowed, typeface.PixelFiles())
	if err != nil {
		return err
	}
	// On any other port, the games that were made last time would seem to be gone.
	return c.deliver(ctx, in, site, cmp.Or(c.Port, new(uint16(studioPort))), "the studio with its starters", "the studio is")
}
