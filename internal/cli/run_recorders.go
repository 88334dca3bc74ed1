package cli

import (
	"bufio"
	"errors"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/clip"
	"github.com/tickcade/tickcade/internal/files"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/sound"
)

// standardOutput is the file name that stands for it.
const standardOutput = "-"

// mostWAVTicks is an hour, which is 660 MiB of sound.
const mostWAVTicks = 60 * 60 * sim.TicksPerSecond

// recorder keeps one result of a run.
type recorder interface {
	// observe is called after each tick. In a campaign the world changes from level to level.
	observe(w *sim.World) error
	// finish is called with the last world, which may never have been stepped.
	finish(w *sim.World) error
}

// recorders is those that the flags ask for, with the files that they write as the run goes.
type recorders struct {
	all    []recorder
	drafts []*files.Draft
}

func (c *runCommand) recorders(in *invocation, stereo gfx.Stereo) (r recorders, err error) {
	if c.Trace != "" {
		out := in.stdout
		if c.Trace != standardOutput {
			if out, err = r.draft(c.Trace); err != nil {
				return r, err
			}
		}
		r.all = append(r.all, &traceRecorder{out: bufio.NewWriterSize(out, 1<<16)})
	}
	if c.Shot != "" || c.GIF != "" {
		frames := &frameRecorder{stereo: stereo, shot: c.Shot, language: c.Language}
		if c.GIF != "" {
			out, err := r.draft(c.GIF)
			if err != nil {
				return r, err
			}
			frames.gif = clip.NewGIF(out)
		}
		r.all = append(r.all, frames)
	}
	if c.WAV != "" {
		out, err := r.draft(c.WAV)
		if err != nil {
			return r, err
		}
		m := &soundRecorder{in: in, file: out, out: bufio.NewWriterSize(out, 1<<18)}
		if _, err := m.out.Write(sound.WAVHeader(sound.UnknownLength)); err != nil {
			return r, err
		}
		r.all = append(r.all, m)
	}
	return r, nil
}

func (r *recorders) draft(path string) (*files.Draft, error) {
	draft, err := files.NewDraft(path)
	if err == nil {
		r.drafts = append(r.drafts, draft)
	}
	return draft, err
}

func (r recorders) observe(w *sim.World) error {
	for _, each := range r.all {
		if err := each.observe(w); err != nil {
			return err
		}
	}
	return nil
}

func (r recorders) finish(w *sim.World) (err error) {
	for _, each := range r.all {
		if err := each.finish(w); err != nil {
			return err
		}
	}
	for _, draft := range r.drafts {
		err = errors.Join(err, draft.Commit())
	}
	return err
}

func (r recorders) discard() {
	for _, draft := range r.drafts {
		draft.Discard()
	}
}

// traceRecorder writes a line for each tick.
type traceRecorder struct {
	out  *bufio.Writer
	line []byte
}

func (t *traceRecorder) observe(w *sim.World) error {
	t.line = append(w.AppendTrace(t.line[:0]), '\n')
	_, err := t.out.Write(t.line)
	return err
}

func (t *traceRecorder) finish(*sim.World) error { return t.out.Flush() }

// frameRecorder takes the last frame, the animation, or both.
type frameRecorder struct {
	stereo   gfx.Stereo
	shot     string
	language string
	gif      *clip.GIF
	stage    *sim.Stage
	renderer *gfx.Renderer
	ticks    int
}

func (r *frameRecorder) follow(w *sim.World) (err error) {
	if r.stage != w.Stage {
		r.stage = w.Stage
		if r.renderer, err = gfx.NewRenderer(w.Stage); err == nil && r.language != "" {
			var problems content.Problems
			r.renderer.Language, problems = gfx.LoadLanguage(w.Stage.Game.Game, r.language)
			err = problems.Errors().Err()
		}
	}
	return err
}

func (r *frameRecorder) observe(w *sim.World) error {
	if err := r.follow(w); err != nil {
		return err
	}
	r.renderer.Observe(w)
	if r.ticks++; r.gif == nil || r.ticks%clip.TicksPerFrame != 0 {
		return nil
	}
	r.renderer.Draw(w)
	return r.gif.Add(r.renderer.Canvas.Frame(r.stereo), clip.TicksPerFrame)
}

func (r *frameRecorder) finish(w *sim.World) error {
	if err := r.follow(w); err != nil {
		return err
	}
	r.renderer.Draw(w)
	if r.gif != nil {
		if left := r.ticks % clip.TicksPerFrame; left > 0 || r.ticks == 0 {
			if err := r.gif.Add(r.renderer.Canvas.Frame(r.stereo), left); err != nil {
				return err
			}
		}
		if err := r.gif.Close(); err != nil {
			return err
		}
	}
	if r.shot == "" {
		return nil
	}
	return writePNG(r.shot, r.renderer.Canvas.Frame(r.stereo))
}

// soundRecorder takes the sound, with each room's tune.
type soundRecorder struct {
	in    *invocation
	file  *files.Draft
	out   *bufio.Writer
	mixer *sound.Mixer
	stage *sim.Stage
	pcm   []byte // of one tick
	bytes int    // so far
}

func (r *soundRecorder) observe(w *sim.World) error {
	if r.mixer == nil {
		r.mixer = sound.NewMixer(w.Stage.Game.Game)
	}
	if r.stage != w.Stage {
		r.stage = w.Stage
		r.mixer.Music(w.Tune())
	}
	r.mixer.CrossFade(w.Tune())
	r.mixer.Observe(w)
	r.pcm = r.mixer.AppendTick(r.pcm[:0])
	r.bytes += len(r.pcm)
	_, err := r.out.Write(r.pcm)
	return err
}

func (r *soundRecorder) finish(*sim.World) error {
	if r.mixer != nil {
		r.in.warn(r.mixer.Problems())
	}
	if err := r.out.Flush(); err != nil {
		return err
	}
	return r.file.Amend(sound.WAVHeader(r.bytes))
}
