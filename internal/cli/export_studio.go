package cli

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/tickcade/tickcade/internal/export"
	"github.com/tickcade/tickcade/internal/scaffold"
	"github.com/tickcade/tickcade/internal/typeface"
)

// studioPort is not the preview's, so that a game can be previewed while the studio is served.
const studioPort = 8061

type exportStudioCommand struct {
	Out   string  `short:"o" placeholder:"OUT" help:"The folder to write, or a file that ends in .zip."`
	Serve bool    `help:"Serve it on this computer, until Ctrl-C. With this, -o may be left out."`
	Port  *uint16 `placeholder:"N" help:"The port to serve on. A browser keeps games by port. Default: 8061."`
}

func (c *exportStudioCommand) Run(in *invocation) error {
	switch {
	case in.Source == nil:
		return errors.New("the studio for browsers cannot hold a game's Go code; use the tickcade command")
	case c.Out == "" && !c.Serve:
		return errors.New("where to? Give -o with a folder or a .zip, or --serve to use the studio on this computer")
	case c.Port != nil && !c.Serve:
		return errors.New("--port is for serving; add --serve")
	case c.Out != "":
		if err := export.CheckWebTarget(c.Out); err != nil {
			return err
		}
	}
	borrowed, err := scaffold.Borrowed(in.BuiltIn)
	if err != nil {
		return err
	}
	players, err := in.players()
	if err != nil {
		return err
	}
	ctx, stop := in.interruptible()
	defer stop()
	player, err := players.Web(ctx)
	if err != nil {
		return stopped(ctx, err)
	}
	studio, err := players.Studio(ctx)
	if err != nil {
		return stopped(ctx, err)
	}
	site, err := export.NewStudio(studio, player, borrowed, typeface.PixelFiles())
	if err != nil {
		return err
	}
	if c.Out != "" {
		if err := site.Write(c.Out); err != nil {
			return err
		}
		fmt.Fprintf(in.stdout, "wrote %s: the studio with its starters, %s before compression\n", c.Out, megabytes(site.Files.Size()))
	}
	if !c.Serve {
		return nil
	}
	// On any other port, the games that were made last time would seem to be gone.
	return in.serve(ctx, site, cmp.Or(c.Port, new(uint16(studioPort))), "the studio is")
}
