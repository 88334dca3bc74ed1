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

// siteFlags say where an export for browsers goes. A command embeds it.
type siteFlags struct {
	Out   string `short:"o" placeholder:"OUT" help:"The folder to write, or a file that ends in .zip."`
	Serve bool   `help:"Serve it on this computer, until Ctrl-C. With this, -o may be left out."`
}

func (f siteFlags) check(port *uint16) error {
	switch {
	case port != nil && !f.Serve:
		return errors.New("--port is for serving; add --serve")
	case f.Out != "":
		return export.CheckWebTarget(f.Out)
	case !f.Serve:
		return errors.New("where to? Give -o with a folder or a .zip, or --serve to try it on this computer")
	}
	return nil
}

// deliver writes a site, serves it, or both. The two texts say what was written, and begin the line with its address.
func (f siteFlags) deliver(ctx context.Context, in *invocation, site export.Package, port *uint16, written, served string) error {
	if f.Out != "" {
		if err := site.Write(f.Out); err != nil {
			return err
		}
		fmt.Fprintf(in.stdout, "wrote %s: %s, %s before compression\n", f.Out, written, megabytes(site.Files.Size()))
	}
	if !f.Serve {
		return nil
	}
	listener, err := listen(port)
	if err != nil {
		return fmt.Errorf("cannot serve it (%w); choose another --port", err)
	}
	server := &http.Server{Handler: site, ReadHeaderTimeout: time.Minute}
	context.AfterFunc(ctx, func() { server.Close() })
	fmt.Fprintf(in.stdout, "%s at http://%s/ until Ctrl-C\n", served, listener.Addr())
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
