package cli

import (
	"context"
	"os"
	"path/filepath"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/export"
	"github.com/tickcade/tickcade/internal/project"
	"github.com/tickcade/tickcade/internal/studio"
	"github.com/tickcade/tickcade/internal/window"
)

type editCommand struct {
	gameFlags
	Level string `placeholder:"NAME" help:"A map's file name without its extension. Default: the first."`
	Seed  uint64 `placeholder:"N" default:"1" help:"The seed of the random numbers, for proving and playing. Default: 1."`
}

// Run opens the studio.
func (c *editCommand) Run(in *invocation) error {
	ctx, stop := in.interruptible()
	defer stop()
	options := studio.Options{Seed: c.Seed, Stop: ctx.Done(), Host: studio.Host{Genres: in.Genres, BuiltIn: in.BuiltIn, Deliver: writeBeside}}
	named := source{genres: in.Genres}
	if c.Game != "" || in.Own != nil {
		var err error
		if named, err = in.locateOnDisk(c.gameFlags); err == nil {
			options.Project, err = project.OnDisk(named.dir)
		}
		if err != nil {
			return err
		}
		options.Open, options.Room = named.openAt, named.levelOr(c.Level)
	}
	options.Export = func(ctx context.Context, folder content.Folder) ([]byte, error) {
		if folder.Dir == named.folder.Dir {
			return in.webZip(ctx, named, folder)
		}
		return in.webZip(ctx, source{genres: in.Genres}, folder) // the flags were for the game that was named
	}
	var games recentGames
	if root, err := os.UserConfigDir(); err == nil { // without it, nothing is remembered
		games.list = filepath.Join(root, "tickcade-studio", "recent.txt")
		options.Drafts, _ = project.OnDisk(filepath.Join(root, "tickcade-studio", "unsaved"))
	}
	if here, err := os.Getwd(); in.Own == nil && err == nil {
		options.Library, options.Note = games, "A new game gets a folder of its own in "+here
	}
	app, err := studio.New(options)
	if err != nil {
		return err
	}
	defer app.Close()
	if in.Own == nil && named.dir != "" && named.bareMap == "" {
		games.remember(named.dir)
	}
	return window.Run(app)
}

func (in *invocation) webZip(ctx context.Context, s source, folder content.Folder) ([]byte, error) {
	game := export.Source{Folder: folder, BareMap: s.bareMap, Open: s.openAt, Genres: in.Genres, HasCode: in.Own != nil}
	return game.WebZip(func() (export.WebPlayer, error) { return in.players().Web(ctx) })
}
