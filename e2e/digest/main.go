// Digest plays every replay of the built-in games, and prints for each a hash of all its states and of its frames.
// Built for any machine, it must print the same.
package main

import (
	"encoding/binary"
	"fmt"
	"io/fs"
	"log"
	"path"

	"github.com/cespare/xxhash/v2"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/games"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
)

// frameEvery is prime, so that the frames catch every step of every animation.
const frameEvery = 97

func main() {
	for _, folder := range games.Folders() {
		game, err := sim.Open(folder, content.MapFlags{}, games.Genres()...)
		if err != nil {
			log.Fatal(err)
		}
		names, _ := fs.Glob(folder.FS, path.Join(folder.Dir, "replays", "*"+replay.Ending)) // the pattern is valid
		for _, name := range names {
			if err := digest(game, name); err != nil {
				log.Fatalf("%s: %v", name, err)
			}
		}
	}
}

func digest(game *sim.Game, name string) error {
	text, err := fs.ReadFile(game.Folder.FS, name)
	if err != nil {
		return err
	}
	recorded, err := replay.Parse(name, text)
	if err != nil {
		return err
	}
	stage, err := game.Stage(recorded.Level)
	if err != nil {
		return err
	}
	renderer, err := gfx.NewRenderer(stage)
	if err != nil {
		return err
	}
	states, frames, modes := xxhash.New(), xxhash.New(), gfx.Modes()
	playback := recorded.Play(stage)
	for !playback.Done() {
		if err := playback.Next(); err != nil {
			return err
		}
		w := playback.World
		_, _ = states.Write(binary.LittleEndian.AppendUint64(nil, w.Hash()))
		if renderer.Observe(w); w.Tick()%frameEvery == 0 || playback.Done() {
			renderer.Draw(w)
			_, _ = frames.Write(renderer.Canvas.Frame(gfx.Stereo{Mode: modes[w.Tick()%len(modes)], Depth: gfx.DefaultDepth}).Pix)
		}
	}
	fmt.Printf("%s %v ticks=%d content=%016x states=%016x frames=%016x\n",
		name, playback.World.Outcome(), playback.Ticks(), stage.ContentHash(), states.Sum64(), frames.Sum64())
	return nil
}
