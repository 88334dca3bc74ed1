package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/check"
	"github.com/tickcade/tickcade/sim"
)

type checkCommand struct {
	Path  string `arg:"" optional:"" help:"A game, or one map, world, tileset, sprite, sound, tune, table or replay."`
	Level string `placeholder:"NAME" help:"Check only this level of a game."`
	JSON  bool   `help:"Print a line of JSON for each problem."`
	mapFlags
}

// problemLine is a problem as --json gives it.
type problemLine struct {
	Severity string `json:"severity"`
	File     string `json:"file"`
	Line     int    `json:"line,omitempty"`
	Place    string `json:"place,omitempty"`
	Message  string `json:"message"`
}

func (c *checkCommand) Run(in *invocation) error {
	problems, err := c.problems(in)
	if err != nil {
		return err
	}
	warnings := 0
	for _, p := range problems {
		severity := "error"
		if p.Warning {
			severity = "warning"
			warnings++
		}
		if c.JSON {
			err = printJSON(in.stdout, problemLine{severity, p.File, p.Line, p.Place, p.Message})
		} else {
			_, err = fmt.Fprintf(in.stdout, "%s: %v\n", severity, p)
		}
		if err != nil {
			return err
		}
	}
	switch {
	case c.JSON:
	case len(problems) == 0:
		fmt.Fprintln(in.stdout, "no problems")
	default:
		fmt.Fprintf(in.stdout, "%s, %s\n", count(len(problems)-warnings, "error"), count(warnings, "warning"))
	}
	if problems.Err() != nil {
		return answerNo{}
	}
	return nil
}

// problems returns what is wrong with PATH. Its error says that there is nothing there to check.
func (c *checkCommand) problems(in *invocation) (content.Problems, error) {
	if info, err := os.Stat(c.Path); err == nil && !info.IsDir() && !slices.Contains(in.builtInNames(), c.Path) {
		file, err := readFile(c.Path)
		if err != nil {
			return problemsOf(err), nil
		}
		switch kind := check.KindOf(file); kind {
		case check.Settings, check.Map:
		case check.Table:
			return c.tableProblems(in, file)
		case check.Other:
			return nil, file.Problem(0, "this is %s; check a game's folder, or a map, world, tileset, sprite, sound, tune, table or replay", kind)
		default:
			return check.File(file, in.Genres), nil
		}
	}
	s, err := in.locate(gameFlags{c.Path, c.mapFlags})
	if err != nil {
		return nil, err
	}
	game, err := s.open()
	if level := s.levelOr(c.Level); level != "" || s.bareMap != "" {
		return check.Level(game, err, levelWith(game, level)), nil
	}
	return check.Game(s.folder, game, err), nil
}

// tableProblems checks a table as its game reads it, since it names the game's sprites, sounds and other tables.
// One that no game reads is checked with those of its genre.
func (c *checkCommand) tableProblems(in *invocation, file *content.File) (content.Problems, error) {
	dir, inFolder := filepath.Dir(c.Path), false
	for _, genre := range in.Genres {
		for _, kind := range genre.AssetKinds {
			if around, ok := gameAround(c.Path, kind.Folder); ok {
				dir, inFolder = around, true
			}
		}
	}
	if !isGameDir(dir) {
		dir = c.Path
	}
	s, err := in.locate(gameFlags{dir, c.mapFlags})
	if err != nil {
		return nil, err
	}
	if s.bareMap == "" {
		game, err := s.open()
		if game == nil {
			return check.Game(s.folder, game, err), nil // the table may not have been reached
		}
		if genre := s.genres[slices.Index(genreNames(s.genres), game.Genre)]; inFolder || check.IsGenreTable(genre, file) {
			return slices.DeleteFunc(check.Game(s.folder, game, err), func(p content.Problem) bool { return p.File != s.folder.Name(file.Path) }), nil
		}
	}
	return check.LoneTable(file, slices.DeleteFunc(slices.Clone(s.genres), func(g sim.Genre) bool { return s.genre != "" && g.Genre != s.genre })), nil
}
