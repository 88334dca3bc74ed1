// Package cli is the commands. Each is a struct of flags in a file of its own, with a method Run(*invocation) error
// and a line in commands.
package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"io/fs"
	"os"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/bundle"
	"github.com/tickcade/tickcade/internal/kit"
	"github.com/tickcade/tickcade/screens"
	"github.com/tickcade/tickcade/sim"
)

// commands lists the commands in the order of the help.
type commands struct {
	Play   playCommand   `cmd:"" help:"Play in a window. With no game, choose one of those built in. A sound's or a tune's file is played by itself."`
	Run    runCommand    `cmd:"" help:"Play without a window or sound device, as fast as possible."`
	Prove  proveCommand  `cmd:"" help:"Search for a win, to show that levels can be beaten and how fast."`
	Audit  auditCommand  `cmd:"" help:"Find softlocks, the slack of each jump, and the items that can be skipped."`
	Check  checkCommand  `cmd:"" help:"Load a game or one of its files, and list every problem."`
	Render renderCommand `cmd:"" help:"Draw a whole map, or a frame of a sprite, at its own size; or write a sound as a WAV."`
	Edit   editCommand   `cmd:"" help:"Open the studio, in which a whole game is made. With no game, start one or choose a recent one."`
	New    newCommand    `cmd:"" help:"Make a small, complete game to start from."`
	Copy   copyCommand   `cmd:"" help:"Copy a built-in table, sprite, sound or tune into a game, to edit it."`
	Export exportCommand `cmd:"" help:"Write something to hand to players."`

	Version kong.VersionFlag `help:"Show the version."`
}

// Program is a binary that has the commands.
type Program struct {
	Name    string           // what the user types
	Genres  []sim.Genre      // the first is the default
	BuiltIn []content.Folder // games that GAME may name, by their Label
	// Own is the game of a binary that has just one. Its commands take no GAME.
	Own *content.Folder
	// OwnDir is where the sources of Own may be on disk, or "".
	OwnDir string
	// Source is the kit's source, for new Go games and for building players; nil in a binary that has its own game.
	Source fs.FS
	// Screens is those that Own adds to the menus.
	Screens []screens.Entry

	exported *bundle.Bundle // the game that the program was exported with, which is then Own
}

func (p Program) runAndExit() {
	os.Exit(p.Run(context.Background(), os.Args[1:], os.Stdout, os.Stderr))
}

// Run runs the command that args name, and returns the exit code. With no command it plays.
func (p Program) Run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	self, _ := os.Executable() // a program that cannot find itself has no game or players there
	done, err := p.adoptExport(self)
	p.Genres = slices.Clone(p.Genres)
	for i := range p.Genres {
		p.Genres[i].Stock = p.Own == nil
	}
	in := &invocation{Program: p, self: self, ctx: ctx, stdout: stdout, stderr: stderr}
	if err != nil {
		return in.exitCode(err)
	}
	defer done()
	if len(p.Genres) == 0 || p.Own != nil && p.Own.FS == nil {
		return in.exitCode(fmt.Errorf("%s: the game lacks its Files or its Genres; set both in the tickcade.Game", p.Name))
	}
	answered := false // by --help or --version
	parser, err := p.parser(kong.Writers(stdout, stderr), kong.Exit(func(int) { answered = true }))
	if err != nil {
		return in.exitCode(err)
	}
	parsed, err := parser.Parse(p.withCommand(args))
	switch {
	case answered:
		return exitDone
	case err != nil:
		return in.exitCode(fmt.Errorf("%s: %w; see \"%s --help\"", p.Name, err, commandOf(parser, args)))
	}
	return in.exitCode(parsed.RunNode(parsed.Selected(), in))
}

func (p Program) parser(options ...kong.Option) (*kong.Kong, error) {
	return kong.New(&commands{}, append(options,
		kong.Name(p.Name),
		kong.Description("Retro 2D action games that can be replayed, tested and proved beatable. With no command, it plays."),
		kong.Vars{"version": "tickcade " + kitVersion(), "goals": goalsHelp(p.Genres)},
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.WithHyphenPrefixedParameters(true), // --start -5,3
		kong.PostBuild(p.fitArguments),
	)...)
}

// fitArguments takes GAME and --genre away from the commands of a binary that has its own game.
func (p Program) fitArguments(parser *kong.Kong) error {
	parser.Model.Children = slices.DeleteFunc(parser.Model.Children, func(command *kong.Node) bool { return p.lacks(command.Name) })
	for _, command := range parser.Model.Leaves(false) {
		if p.Own != nil {
			command.Positional = slices.DeleteFunc(command.Positional, func(arg *kong.Value) bool { return arg.Name == "game" })
			command.Flags = slices.DeleteFunc(command.Flags, func(flag *kong.Flag) bool { return flag.Tag.Has("bare") })
			continue
		}
		for _, arg := range command.Positional {
			if arg.Name == "path" || arg.Name == "game" && command.Name != "play" && command.Name != "edit" {
				arg.Required, arg.Tag.Optional = true, false
			}
		}
	}
	return nil
}

// withCommand supplies the command that is left out of "mygame" and "mygame --level 2", and takes "help" for --help.
func (p Program) withCommand(args []string) []string {
	switch {
	case len(args) == 0:
		return []string{"play"}
	case args[0] == "help":
		return append(slices.Clone(args[1:]), "--help")
	case p.Own != nil && strings.HasPrefix(args[0], "-") && !slices.Contains([]string{"-h", "--help", "--version"}, args[0]):
		return append([]string{"play"}, args...)
	}
	return args
}

// commandOf returns the program's name, followed by the command that args begin with, if they do.
func commandOf(parser *kong.Kong, args []string) string {
	for _, command := range parser.Model.Children {
		if len(args) > 0 && command.Name == args[0] {
			return parser.Model.Name + " " + command.Name
		}
	}
	return parser.Model.Name
}

// kitModule returns this module as the binary was built with it.
func kitModule() debug.Module {
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, module := range append(info.Deps, &info.Main) {
			if module.Path == kit.Module {
				return *module
			}
		}
	}
	return debug.Module{}
}

func kitVersion() string { return cmp.Or(kitModule().Version, "(devel)") }

// kitDownload goes by the sum, which only a module that Go has fetched has. A build in a checkout has a version too, but
// that commit may be nowhere else.
func kitDownload() kit.Download {
	if module := kitModule(); module.Sum != "" {
		return kit.Download{Version: module.Version, Sum: module.Sum}
	}
	return kit.Download{}
}
