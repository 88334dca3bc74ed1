package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
)

type runCommand struct {
	gameFlags
	Inputs   *string `placeholder:"TEXT" xor:"inputs" help:"What is pressed, such as \"right+run*90 right+jump*30 wait*10\"."`
	Replay   string  `placeholder:"FILE" xor:"inputs" help:"Play a replay, which brings its own level, seed and map flags."`
	Ticks    *int    `placeholder:"N" help:"Stop after N ticks; 60 are a second. Default: when the inputs end."`
	Campaign bool    `help:"On a win, go on to the next level with what the player carries."`
	levelFlags

	Trace  string `placeholder:"FILE" group:"Results" help:"Write a line of JSON after each tick; - is standard output."`
	Shot   string `placeholder:"FILE.png" group:"Results" help:"Save the last frame."`
	GIF    string `placeholder:"FILE" group:"Results" help:"Save the whole run as an animation."`
	WAV    string `placeholder:"FILE" group:"Results" help:"Save the run's sound."`
	Record string `placeholder:"FILE" group:"Results" help:"Save the run as a replay."`
	JSON   bool   `group:"Results" help:"Print the last trace line in place of the summary."`
	stereoFlags
	languageFlag
}

// feed is a run, with what presses its buttons.
type feed struct {
	*replay.Run
	next   func() error // plays a tick
	length int          // of the inputs
}

func (c *runCommand) Run(in *invocation) error {
	stereo, err := c.over(gfx.Stereo{Depth: gfx.DefaultDepth})
	if err != nil {
		return err
	}
	if c.Ticks != nil && (*c.Ticks < 0 || *c.Ticks > replay.MaxTicks) {
		return fmt.Errorf("--ticks is %d; it must be from 0 to %d", *c.Ticks, replay.MaxTicks)
	}
	run, err := c.start(in)
	if err != nil {
		return err
	}
	ctx, stop := in.interruptible()
	defer stop()
	if err := c.checkOutputs(ctx, in, run); err != nil {
		return err
	}
	if c.Language, err = c.codeFor(in, run.World.Stage.Game); err != nil {
		return err
	}
	recorders, err := c.recorders(in, stereo)
	defer recorders.discard()
	if err != nil {
		return err
	}
	// A run that goes out of step or is interrupted still gives its results, which show where it had got to.
	ended := replayFault(c.Replay, run.play(ctx, recorders))
	if _, isAnswer := errors.AsType[answerNo](ended); ended != nil && !isAnswer {
		return ended
	}
	if err := errors.Join(recorders.finish(run.World), c.record(in, run.Run, ended != nil), c.summarise(in, run.Run)); err != nil {
		return err
	}
	return ended
}

func (c *runCommand) checkOutputs(ctx context.Context, in *invocation, run feed) error {
	s, err := in.locate(c.gameFlags)
	if err != nil {
		return err
	}
	err = in.checkOutputs(s, output{when(c.Trace != standardOutput, c.Trace), traceOutput}, output{c.Shot, pngOutput},
		output{c.GIF, gifOutput}, output{c.WAV, wavOutput}, output{c.Record, replayOutput})
	if err != nil || c.WAV == "" || run.length <= mostWAVTicks {
		return err
	}
	// A win or a loss may yet end it in time. Without sound that takes only a moment to find out.
	trial, err := c.start(in)
	if err != nil {
		return err
	}
	trial.length = mostWAVTicks
	if trial.play(ctx, recorders{}) == nil && !trial.Over() {
		return fmt.Errorf("--wav: the run is past the limit of an hour of sound; stop it sooner with --ticks %d", mostWAVTicks)
	}
	return nil
}

// start opens the level and the inputs.
func (c *runCommand) start(in *invocation) (feed, error) {
	run, err := c.open(in)
	if c.Ticks != nil {
		run.length = *c.Ticks
	}
	return run, err
}

func (c *runCommand) open(in *invocation) (feed, error) {
	if c.Replay != "" {
		r, stage, err := in.openReplay(c.Replay, c.gameFlags, c.levelFlags)
		if err != nil {
			return feed{}, err
		}
		r.Campaign = r.Campaign || c.Campaign
		playback := r.Play(stage)
		return feed{playback.Run, playback.Next, max(r.Script.Ticks(), min(len(r.Checks), 1))}, nil // see Playback.Done
	}
	s, err := in.locate(c.gameFlags)
	if err != nil {
		return feed{}, err
	}
	stage, err := in.openStage(s, c.Level)
	if err != nil {
		return feed{}, err
	}
	script, err := c.script(in, stage)
	if err != nil {
		return feed{}, err
	}
	if script.Steps == nil && c.Ticks == nil {
		return feed{}, errors.New("there is nothing to run; give --inputs, --replay or --ticks, as in --inputs \"right*60\"")
	}
	run, cursor := replay.NewRun(stage, c.seedOr(1), nil, c.Campaign), script.Cursor()
	return feed{run, func() error { return run.Step(cursor.Next()) }, script.Ticks()}, nil
}

func (c *runCommand) script(in *invocation, stage *sim.Stage) (script replay.Script, err error) {
	if c.Inputs == nil {
		return script, nil
	}
	written, err := replay.ReadScript(*c.Inputs)
	if err == nil {
		script, err = written.For(stage.Game.Actions)
	}
	if err != nil {
		return script, fmt.Errorf("--inputs: %w", err)
	}
	for _, dead := range written.DeadButtons(stage, c.Campaign) {
		in.warn(content.Problems{{Warning: true, Place: "--inputs", Message: dead.Error()}})
	}
	return script, nil
}

func (f feed) play(ctx context.Context, recorders recorders) error {
	for f.Ticks() < f.length && !f.Over() {
		if f.Ticks()%64 == 0 && ctx.Err() != nil {
			return answerNo{fmt.Errorf("interrupted after tick %d", f.Ticks())}
		}
		stepErr := f.next()
		if _, played := errors.AsType[*replay.OutOfStep](stepErr); stepErr != nil && !played {
			return stepErr
		}
		if err := recorders.observe(f.World); err != nil {
			return err
		}
		if stepErr != nil {
			return stepErr
		}
	}
	return nil
}

func (c *runCommand) record(in *invocation, run *replay.Run, unfinished bool) error {
	if c.Record == "" {
		return nil
	}
	r, err := run.Replay()
	if err != nil {
		return err
	}
	kept, err := recording{r, run.World.Stage.Game, unfinished, sameSeed}.save(c.Record)
	in.warn(kept)
	return err
}

func (c *runCommand) summarise(in *invocation, run *replay.Run) (err error) {
	w := run.World
	switch {
	case c.Trace == standardOutput && (!c.JSON || run.Ticks() > 0):
		// The trace is the result, and stays one line for each tick.
	case c.JSON:
		_, err = in.stdout.Write(append(w.AppendTrace(nil), '\n'))
	default:
		outcome := w.Outcome().String()
		if w.Outcome() == sim.Playing {
			outcome = "still playing"
		}
		_, err = fmt.Fprintf(in.stdout, "%s: %s after %s (%s), score %d%s\n", w.Stage.Name, outcome,
			count(run.Ticks(), "tick"), seconds(run.Ticks()), w.Score(), when(len(w.Stage.Rooms) > 1, ", in the room "+w.Room.Name))
	}
	return err
}

// seconds returns a number of ticks as a time.
func seconds(ticks int) string { return fmt.Sprintf("%.2f s", float64(ticks)/sim.TicksPerSecond) }
