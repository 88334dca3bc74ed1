package cli

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"time"

	"github.com/tickcade/tickcade/internal/export"
)

// previewPort is tried first, because a browser keeps saves by port.
const previewPort = 8060

type exportWebCommand struct {
	exportFlags
	Out   string  `short:"o" placeholder:"OUT" help:"The folder to write, or a file that ends in .zip."`
	Serve bool    `help:"Preview it on this computer, until Ctrl-C. With this, -o may be left out."`
	Port  *uint16 `placeholder:"N" help:"The port of the preview. Default: 8060, or any that is free."`
}

func (c *exportWebCommand) Run(in *invocation) error {
	switch {
	case c.Out == "" && !c.Serve && !c.List:
		return errors.New("where to? Give -o with a folder or a .zip, or --serve to preview the game")
	case c.Port != nil && !c.Serve:
		return errors.New("--port is for the preview; add --serve")
	case c.Out != "":
		if err := export.CheckWebTarget(c.Out); err != nil {
			return err
		}
	}
	game, err := in.collect(c.exportFlags, c.Out)
	if err != nil || c.Out == "" && !c.Serve {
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
	site, err := export.NewSite(game, player)
	if err != nil {
		return err
	}
	if c.Out != "" {
		if err := site.Write(c.Out); err != nil {
			return err
		}
		fmt.Fprintf(in.stdout, "wrote %s: a page with %s, %s before compression\n", c.Out, contentsOf(game), megabytes(site.Files.Size()))
	}
	if !c.Serve {
		return nil
	}
	return in.serve(ctx, site, c.Port, "playing")
}

func (in *invocation) serve(ctx context.Context, site http.Handler, port *uint16, news string) error {
	listener, err := listen(port)
	if err != nil {
		return fmt.Errorf("cannot serve the preview (%w); choose another --port", err)
	}
	server := &http.Server{Handler: site, ReadHeaderTimeout: time.Minute}
	context.AfterFunc(ctx, func() { server.Close() })
	fmt.Fprintf(in.stdout, "%s at http://%s/ until Ctrl-C\n", news, listener.Addr())
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

func listen(port *uint16) (net.Listener, error) {
	at := func(port uint16) (net.Listener, error) { return net.Listen("tcp", fmt.Sprintf("127.0.0.1:%d", port)) }
	if port != nil {
		return at(*port)
	}
	if listener, err := at(previewPort); err == nil {
		return listener, nil
	}
	return at(0)
}
