package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/kit"
	"github.com/tickcade/tickcade/internal/scaffold"
)

type newCommand struct {
	Dir   string `arg:"" help:"The folder to make. The game is named after it."`
	Genre string `default:"platformer" placeholder:"NAME" help:"platformer (the default), adventure, arena or gallery."`
	Go    bool   `help:"Make it a Go module, with an actor of its own and a test."`

	CopyKit bool `help:"With --go, put a copy of Tickcade in the module even if Go could fetch it."`
}

func (c *newCommand) Run(in *invocation) error {
	names := genreNames(in.Genres)
	genre := slices.Index(names, content.Normal(c.Genre))
	if genre < 0 {
		return fmt.Errorf("--genre: unknown genre %q; %s", c.Genre, content.Suggest(c.Genre, names))
	}
	if info, err := os.Stat(c.Dir); c.Dir == "" || err == nil && !info.IsDir() {
		return fmt.Errorf("%q cannot be the game's folder; choose a name that no file has", c.Dir)
	}
	if isGameDir(c.Dir) {
		return fmt.Errorf("%s: there is a game here already, and it is never overwritten; choose another folder", filepath.Join(c.Dir, settingsFile))
	}
	absolute, err := filepath.Abs(c.Dir)
	if err != nil {
		return err
	}
	plan := scaffold.Plan{Folder: filepath.Base(absolute), Genre: in.Genres[genre], BuiltIn: in.BuiltIn}
	next := in.Name + " play ."
	if c.CopyKit && !c.Go {
		return errors.New("--copy-kit is for a game in Go; add --go")
	}
	if c.Go {
		if !c.CopyKit {
			plan.Download = kitDownload()
		}
		if plan.Source, next = in.Source, "go run ."; in.Source == nil {
			return errors.New("--go: this program does not carry the kit's source; use the tickcade command")
		}
	}
	_, stop := in.interruptible() // half a game would be in the way of the next try
	defer stop()
	files, err := plan.Files()
	if err == nil {
		err = kit.WriteNew(c.Dir, files)
	}
	if err != nil {
		return err
	}
	fmt.Fprintf(in.stdout, "made %q in %s\nIn that folder, \"%s\" plays it, and README.md says what else you can do.\n", plan.Title(), c.Dir, next)
	return nil
}
