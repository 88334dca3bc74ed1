package cli

import (
	"errors"
	"reflect"

	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/internal/files"
	"github.com/tickcade/tickcade/internal/project"
	"github.com/tickcade/tickcade/internal/saves"
	"github.com/tickcade/tickcade/internal/shell"
	"github.com/tickcade/tickcade/internal/window"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
)

type playCommand struct {
	gameFlags
	levelFlags
	Record string `placeholder:"FILE" xor:"record" help:"Go straight into the level, and save the try as a replay."`
	Replay string `placeholder:"FILE" xor:"record,watch" help:"Show a replay, which brings its own level, seed and map flags."`
	Watch  bool   `xor:"watch" help:"Reload when a file is saved. Backspace rewinds, F1 shows hitboxes, F2 freezes and F3 steps."`
	stereoFlags
	languageFlag
}

// player is the shell of one game, or the launcher of several.
type player interface {
	device.App
	Close() error
}

func (c *playCommand) Run(in *invocation) error {
	if _, err := c.over(gfx.Stereo{}); err != nil {
		return err
	}
	ctx, stop := in.interruptible()
	defer stop()
	config := shell.Config{Saves: saves.Open, Seed: c.Seed, Stereo: c.Stereo, Depth: c.Depth, Stop: ctx.Done(), Log: in.stderr}
	config.SystemLanguages, config.Screens = systemLanguages(), in.Screens
	switch {
	case namesSound(c.Game):
		return c.playSound(ctx)
	case c.Game == "" && in.Own == nil && len(in.BuiltIn) > 0 && !c.needsGame():
		return c.launch(in, config)
	case c.Replay != "":
		return c.showReplay(in, config)
	}
	return c.play(in, config)
}

// needsGame reports whether a flag was given that means nothing to the launcher.
func (c *playCommand) needsGame() bool {
	return c.Level+c.Record+c.Replay != "" || c.Watch || !reflect.ValueOf(c.mapFlags).IsZero()
}

func (c *playCommand) launch(in *invocation, config shell.Config) error {
	var games []*sim.Game
	for _, folder := range in.BuiltIn {
		game, err := source{folder: folder, genres: in.Genres}.open()
		if err != nil {
			return err
		}
		if config.Language, err = c.codeFor(in, game); err != nil {
			return err
		}
		games = append(games, game)
	}
	return inWindow(shell.NewLauncher(games, config))
}

func (c *playCommand) showReplay(in *invocation, config shell.Config) (err error) {
	if config.Replay, config.Stage, err = in.openReplay(c.Replay, c.gameFlags, c.levelFlags); err != nil {
		return err
	}
	if config.Language, err = c.codeFor(in, config.Stage.Game); err != nil {
		return err
	}
	return replayFault(c.Replay, inWindow(shell.New(config.Stage.Game, config)))
}

func (c *playCommand) play(in *invocation, config shell.Config) error {
	s, err := in.locate(c.gameFlags)
	if err != nil {
		return err
	}
	if err := in.checkOutputs(s, output{c.Record, replayOutput}); err != nil {
		return err
	}
	if c.Watch {
		if s, err = in.onDisk(s); err != nil {
			return err
		}
		watched, err := project.NewNotifier(s.folder.FS, files.DiskRoot)
		if err != nil {
			return err
		}
		defer watched.Close()
		s.folder.FS = watched
		config.Watch = &shell.Watch{Changed: watched.Changed(), Open: s.open}
	}
	stage, err := in.openStage(s, c.Level)
	if err != nil {
		return err
	}
	if config.Language, err = c.codeFor(in, stage.Game); err != nil {
		return err
	}
	if s.levelOr(c.Level) != "" || s.isOneMap() || c.Record != "" || c.Watch {
		config.Stage = stage
	}
	if c.Record != "" {
		config.Record = func(r *replay.Replay) error { return c.saveTry(in, r, stage.Game) }
	}
	return inWindow(shell.New(stage.Game, config))
}

func (c *playCommand) saveTry(in *invocation, try *replay.Replay, game *sim.Game) error {
	kept, err := recording{Replay: try, game: game, serves: func(earlier, now attempt) bool {
		return c.Seed == nil || sameSeed(earlier, now)
	}}.save(c.Record)
	in.warn(kept)
	return err
}

// inWindow runs a player that was made without error.
func inWindow(app player, err error) error {
	if err != nil {
		return err
	}
	err = window.Run(app)
	return errors.Join(err, app.Close())
}
