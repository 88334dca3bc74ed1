package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/check"
	"github.com/tickcade/tickcade/internal/files"
	"github.com/tickcade/tickcade/internal/window"
	"github.com/tickcade/tickcade/sound"
)

func isSoundOrTune(file *content.File) bool {
	kind := check.KindOf(file)
	return kind == check.Sound || kind == check.Tune
}

func namesSound(path string) bool {
	info, err := os.Stat(path)
	return isSoundOrTune(&content.File{Path: path}) && (err != nil || !info.IsDir())
}

// playSound plays the file of a sound or a tune once.
func (c *playCommand) playSound(ctx context.Context) error {
	file, err := readFile(c.Game)
	if err != nil {
		return err
	}
	if c.needsGame() {
		return file.Problem(0, "this is %s, which takes none of a game's flags; leave them out", check.KindOf(file))
	}
	clip, err := sound.LoadClip(file)
	if err != nil {
		return err
	}
	if err := window.Play(ctx, clip.Play(0, clip.Samples())); err != nil {
		return file.Problem(0, `%v; "render -o OUT.wav" writes it to a file`, err)
	}
	return nil
}

// writeSound writes a sound or a tune, once through, as a WAV.
func (c *renderCommand) writeSound(in *invocation, read source, file *content.File) error {
	if c.Level != "" || c.Only != "" || c.Frame != nil || c.NoObjects {
		return file.Problem(0, "this is %s, and --level, --only, --frame and --no-objects are for pictures; leave them out", check.KindOf(file))
	}
	clip, err := sound.LoadClip(file)
	if err != nil {
		return err
	}
	if err := in.checkOutputs(read, output{c.Output, wavOutput}); err != nil {
		return err
	}
	ctx, stop := in.interruptible()
	defer stop()
	draft, err := files.NewDraft(c.Output)
	if err != nil {
		return err
	}
	defer draft.Discard()
	const sampleBytes, second = 4, 4 * sound.Rate
	_, err = draft.Write(sound.WAVHeader(clip.Samples() * sampleBytes))
	for pcm := clip.Play(0, clip.Samples()); err == nil; _, err = io.CopyN(draft, pcm, second) {
		if ctx.Err() != nil {
			return fmt.Errorf("%s: interrupted, so nothing was written", c.Output)
		}
	}
	if !errors.Is(err, io.EOF) {
		return err
	}
	if err := draft.Commit(); err != nil || !c.JSON {
		return err
	}
	return printJSON(in.stdout, struct {
		File    string  `json:"file"`
		Seconds float64 `json:"seconds"`
	}{c.Output, float64(clip.Samples()) / sound.Rate})
}
