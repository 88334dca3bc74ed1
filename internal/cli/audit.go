package cli

import (
	"context"
	"fmt"
	"image"
	"path/filepath"
	"slices"
	"sync/atomic"
	"time"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/chart"
	"github.com/tickcade/tickcade/internal/files"
	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
)

type auditCommand struct {
	searchFlags
	Timeout  *time.Duration `placeholder:"60s" help:"The time for each level. Default: 60s, or none with --nodes."`
	MinSlack int            `placeholder:"TICKS" help:"Also fail a level whose hardest jump has less slack than this, from 1 to 30."`

	Record string `placeholder:"DIR" group:"Results" help:"Save a replay into each trap in this folder, as LEVEL.trap-1.replay and so on."`
	Map    string `placeholder:"FILE.png" group:"Results" help:"Draw the level with its traps, its easiest route, and what was never reached."`
}

// auditJob is the audit of one level.
type auditJob struct {
	picture       string // the file to write, or ""
	nodes, places atomic.Int64

	done chan struct{} // closed once what follows is set
	// line has no verdict if there was no audit. It can have one as well as an error, in writing the files.
	line     auditLine
	details  []string
	warnings content.Problems
	err      error
}

func (c *auditCommand) Run(in *invocation) (err error) {
	options := prove.AuditOptions{Seed: c.seed()}
	if options.Timeout, options.Nodes, err = budgetOf(c.Timeout, c.Nodes); err != nil {
		return err
	}
	if c.MinSlack < 0 || c.MinSlack > prove.MostSlack {
		return fmt.Errorf("--min-slack is %d; it must be from 1 to %d, where slack stops", c.MinSlack, prove.MostSlack)
	}
	s, err := in.locate(c.gameFlags)
	if err != nil {
		return err
	}
	game, err := s.open()
	if err != nil {
		return err
	}
	jobs, err := c.plan(in, s, game, options.Seed)
	if err != nil {
		return err
	}
	in.warn(game.Warnings)
	defer limitMemory()()
	ctx, stop := in.interruptible()
	defer stop()
	startInOrder(jobs, func(j *auditJob) {
		j.err = c.attempt(ctx, game, options, j)
		close(j.done)
	})
	return c.report(in, game, jobs)
}

// plan lists this shard's levels, and makes sure that their files can be written with no loss.
func (c *auditCommand) plan(in *invocation, s source, game *sim.Game, seed uint64) (jobs []*auditJob, err error) {
	levels, err := chooseLevels(game, levelWith(game, s.levelOr(c.Level)))
	if err != nil {
		return nil, err
	}
	markFolders(s, c.Level, &c.Map)
	outputs := []output{{c.JUnit, junitOutput}}
	for i, level := range levels {
		if !c.Shard.has(i) {
			continue
		}
		j := &auditJob{picture: pictureFor(c.Map, level, len(levels) > 1), line: newAuditLine(level, seed), done: make(chan struct{})}
		jobs, outputs = append(jobs, j), append(outputs, output{j.picture, pngOutput}, output{c.trapFile(level, 1), replayOutput})
		if err := makeFolder(c.Map, j.picture); err != nil {
			return nil, err
		}
		if err := makeFolder(c.Record, c.trapFile(level, 1)); err != nil {
			return nil, err
		}
	}
	return jobs, in.checkOutputs(s, outputs...)
}

func (c *auditCommand) trapFile(level string, number int) string {
	if c.Record == "" {
		return ""
	}
	return filepath.Join(c.Record, fmt.Sprintf("%s.trap-%d%s", level, number, replay.Ending))
}

// attempt audits one level, writes its files, and keeps only what the report needs.
func (c *auditCommand) attempt(ctx context.Context, game *sim.Game, options prove.AuditOptions, j *auditJob) error {
	if ctx.Err() != nil {
		j.line.Verdict, j.line.Reason = prove.Unknown, "interrupted before its audit began"
		j.details = []string{j.line.Reason}
		return nil //nolint:nilerr // an interruption is a verdict
	}
	stage, err := game.Stage(j.line.Level)
	if err != nil {
		return err
	}
	j.warnings = slices.Clone(stage.Warnings)
	options.Progress = func(nodes, places int) {
		j.nodes.Store(int64(nodes))
		j.places.Store(int64(places))
	}
	findings, err := prove.Audit(ctx, stage, options)
	if err != nil {
		return err
	}
	j.line.note(findings)
	j.details = chart.Summary(findings)
	for i, trap := range findings.Traps {
		if path := c.trapFile(j.line.Level, i+1); path != "" {
			if err := files.WriteAtomic(path, trap.Replay.Bytes()); err != nil {
				return err
			}
			j.line.Traps[i].Replay = path
		}
	}
	if j.picture == "" {
		return nil
	}
	if err = c.writeMap(j.picture, func() (*image.RGBA, error) { return chart.AuditPicture(stage, options.Seed, findings) }); err == nil {
		j.line.Map = j.picture
	}
	return err
}
