package cli

import (
	"context"
	"fmt"
	"image"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/chart"
	"github.com/tickcade/tickcade/logic"
	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/sim"
)

type proveCommand struct {
	searchFlags
	Goal    string         `placeholder:"NAME" default:"finish" help:"${goals}"`
	Without []string       `placeholder:"NAME" help:"Keep this variable at 0, to see whether the level needs it. Repeatable."`
	Seeds   *int           `placeholder:"N" xor:"seed" help:"Each seed from 1 to N."`
	Timeout *time.Duration `placeholder:"10s" help:"The time for each level and seed. Default: 10s, 30s for several rooms, or none with --nodes."`
	Fastest bool           `help:"Keep improving the time until the budget is spent, and suggest a time limit."`
	Human   bool           `help:"Only inputs that a person can play: a change at most every 6 ticks."`

	Record string `placeholder:"PATH" group:"Results" help:"Save the replay; a folder if there are several."`
	Map    string `placeholder:"FILE.png" group:"Results" help:"Draw the level with the route, and what was and was not reached."`

	nodes atomic.Int64 // of all the searches so far
}

func (c *proveCommand) Run(in *invocation) error {
	options, err := c.options()
	if err != nil {
		return err
	}
	s, err := in.locate(c.gameFlags)
	if err != nil {
		return err
	}
	game, err := s.open()
	if err != nil {
		return err
	}
	goal, err := prove.GoalNamed(game, c.Goal)
	if err != nil {
		return fmt.Errorf("--goal: %w", err)
	}
	c.Goal, options.Goal = goal.Name, goal.Name
	markFolders(s, c.Level, &c.Record, &c.Map)
	proofs, err := c.plan(game, levelWith(game, s.levelOr(c.Level)), options)
	if err == nil {
		err = checkWithout(proofs)
	}
	if err == nil {
		err = c.prepareOutputs(in, s, proofs)
	}
	if err != nil {
		return err
	}
	in.warn(game.Warnings)
	defer limitMemory()()
	ctx, stop := in.interruptible()
	defer stop()
	startInOrder(proofs, func(p *proof) {
		p.err, p.stage = c.attempt(ctx, p), nil
		close(p.done)
	})
	return c.report(in, game, proofs)
}

// goalsHelp describes the goals of all of a program's genres.
func goalsHelp(genres []sim.Genre) string {
	var every sim.Game
	for _, genre := range genres {
		for _, goal := range genre.Goals {
			if !slices.ContainsFunc(every.Goals, func(other sim.Goal) bool { return other.Name == goal.Name }) {
				every.Goals = append(every.Goals, goal)
			}
		}
	}
	var ways []string
	for _, goal := range prove.Goals(&every) {
		ways = append(ways, fmt.Sprintf("%s (%s)", goal.Help, goal.Name))
	}
	return "Win " + strings.Join(ways, ", or ") + `, or while a condition holds ("shards >= 8"). Default: finish.`
}

func (c *proveCommand) options() (options prove.Options, err error) {
	options = prove.Options{Fastest: c.Fastest, Human: c.Human, Survey: c.Map != ""}
	for _, written := range c.Without {
		name, err := logic.Name(written)
		if err != nil {
			return options, fmt.Errorf("--without %q: %w", written, err)
		}
		options.From = options.From.Clone()
		options.From.Without = append(options.From.Without, name)
	}
	options.Timeout, options.Nodes, err = budgetOf(c.Timeout, c.Nodes)
	return options, err
}

// checkWithout reports a variable that is to be kept at 0, and that none of the levels would set.
func checkWithout(proofs []*proof) error {
	if len(proofs) == 0 || proofs[0].options.From == nil {
		return nil
	}
	var known []string
	for _, name := range proofs[0].options.From.Without {
		isSet := func(p *proof) bool {
			stage, err := p.stage()
			if err != nil {
				return true // its proof will say why
			}
			for _, use := range stage.Uses() {
				if stage.MaySet(use.Variable) && !slices.Contains(known, use.Variable) {
					known = append(known, use.Variable)
				}
			}
			return stage.MaySet(name)
		}
		if !slices.ContainsFunc(proofs, isSet) {
			return fmt.Errorf("--without: nothing sets the variable %q; %s", name, content.Suggest(name, known))
		}
	}
	return nil
}

// attempt searches one level with one seed, writes its files, and keeps only what the report needs.
func (c *proveCommand) attempt(ctx context.Context, p *proof) error {
	if ctx.Err() != nil {
		p.line.Verdict, p.line.Reason = prove.Unknown, "interrupted before its search began"
		p.detail = p.line.Reason
		return nil //nolint:nilerr // an interruption is a verdict
	}
	stage, err := p.stage()
	if err != nil {
		return err
	}
	p.warnings = stage.Warnings
	options, counted := p.options, 0
	options.Progress = func(nodes int) {
		c.nodes.Add(int64(max(nodes-counted, 0))) // a survey counts from zero again
		counted = nodes
	}
	result, err := prove.Level(ctx, stage, options)
	if err != nil {
		return err
	}
	p.note(result, stage)
	if p.record != "" && result.Replay != nil {
		if err := p.saveWin(result.Replay, stage.Game); err != nil {
			return err
		}
	}
	if p.picture == "" {
		return nil
	}
	if err = c.writeMap(p.picture, func() (*image.RGBA, error) { return chart.Picture(stage, options, result) }); err == nil {
		p.line.Map = p.picture
	}
	return err
}
