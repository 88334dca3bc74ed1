package cli

import (
	"bufio"
	"errors"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/clip"
	"github.com/tickcade/tickcade/internal/files"
	"github.com/tickcade/tickcade/internal/play"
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
		r.all = append(r.all, &tracer{out: bufio.NewWriterSize(out, 1<<16)})
	}
	if c.Shot != "" || c.GIF != "" {
		camera := &camera{stereo: stereo, shot: c.Shot, language: c.Language}
		if c.GIF != "" {
			out, err := r.draft(c.GIF)
			if err != nil {
				return r, err
			}
			camera.gif = clip.NewGIF(out)
		}
		r.all = append(r.all, camera)
	}
	if c.WAV != "" {
		out, err := r.draft(c.WAV)
		if err != nil {
			return r, err
		}
		m := &microphone{in: in, file: out, out: bufio.NewWriterSize(out, 1<<18)}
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

// tracer writes a line for each tick.
type tracer struct {
	out  *bufio.Writer
	line []byte
}

func (t *tracer) observe(w *sim.World) error {
	t.line = append(w.AppendTrace(t.line[:0]), '\n')
	_, err := t.out.Write(t.line)
	return err
}

func (t *tracer) finish(*sim.World) error { return t.out.Flush() }

// camera takes the last frame, the animation, or both.
type camera struct {
	stereo   gfx.Stereo
	shot     string
	language string
	gif      *clip.GIF
	stage    *sim.Stage
	renderer *gfx.Renderer
	ticks    int
}

func (c *camera) follow(w *sim.World) (err error) {
	if c.stage != w.Stage {
		c.stage = w.Stage
		if c.renderer, err = gfx.NewRenderer(w.Stage); err == nil && c.language != "" {
			var problems content.Problems
			c.renderer.Language, problems = gfx.LoadLanguage(w.Stage.Game.Game, c.language)
			err = problems.Errors().Err()
		}
	}
	return err
}

func (c *camera) observe(w *sim.World) error {
	if err := c.follow(w); err != nil {
		return err
	}
	c.renderer.Observe(w)
	if c.ticks++; c.gif == nil || c.ticks%clip.TicksPerFrame != 0 {
		return nil
	}
	c.renderer.Draw(w)
	return c.gif.Add(c.renderer.Canvas.Frame(c.stereo), clip.TicksPerFrame)
}

func (c *camera) finish(w *sim.World) error {
	if err := c.follow(w); err != nil {
		return err
	}
	c.renderer.Draw(w)
	if c.gif != nil {
		if left := c.ticks % clip.TicksPerFrame; left > 0 || c.ticks == 0 {
			if err := c.gif.Add(c.renderer.Canvas.Frame(c.stereo), left); err != nil {
				return err
			}
		}
		if err := c.gif.Close(); err != nil {
			return err
		}
	}
	if c.shot == "" {
		return nil
	}
	return writePNG(c.shot, c.renderer.Canvas.Frame(c.stereo))
}

// microphone takes the sound, with each room's tune.
type microphone struct {
	in    *invocation
	file  *files.Draft
	out   *bufio.Writer
	mixer *sound.Mixer
	stage *sim.Stage
	music play.Music
	pcm   []byte // of one tick
	bytes int    // so far
}

func (m *microphone) observe(w *sim.World) error {
	if m.mixer == nil {
		m.mixer = sound.NewMixer(w.Stage.Game.Game)
	}
	if m.stage != w.Stage {
		m.stage, m.music = w.Stage, play.NewMusic(w)
		m.mixer.Music(m.music.Tune())
	}
	m.music.Observe(w)
	m.mixer.CrossFade(m.music.Tune())
	m.mixer.Observe(w)
	m.pcm = m.mixer.AppendTick(m.pcm[:0])
	m.bytes += len(m.pcm)
	_, err := m.out.Write(m.pcm)
	return err
}

func (m *microphone) finish(*sim.World) error {
	if m.mixer != nil {
		m.in.warn(m.mixer.Problems())
	}
	if err := m.out.Flush(); err != nil {
		return err
	}
	return m.file.Amend(sound.WAVHeader(m.bytes))
}
