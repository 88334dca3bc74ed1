package cli

import "github.com/tickcade/tickcade/internal/export"

type exportWebCommand struct {
	exportFlags
	siteFlags
	Port *uint16 `placeholder:"N" help:"The port to serve on. Default: 8060, or any that is free."`
}

func (c *exportWebCommand) Run(in *invocation) error {
	if c.List && c.siteFlags == (siteFlags{}) && c.Port == nil {
		_, err := in.collect(c.exportFlags, "")
		return err
	}
	if err := c.check(c.Port); err != nil {
		return err
	}
	game, err := in.collect(c.exportFlags, c.Out)
	if err != nil {
		return err
	}
	ctx, stop := in.interruptible()
	defer stop()
	player, err := in.players().Web(ctx)
	if err != nil {
		return stopped(ctx, err)
	}
	site, err := export.NewSite(game, player)
	if err != nil {
		return err
	}
	return c.deliver(ctx, in, site, c.Port, "a page with "+contentsOf(game), "playing")
}
