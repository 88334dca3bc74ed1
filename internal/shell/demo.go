package shell

import (
	"io/fs"
	"path"
	"slices"

	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
)

// demo plays the game's own replays, one after another and in silence.
type demo struct {
	shell  *Shell
	levels []string // that have a replay
	turn   int
	scene  *scene // nil if no level loads
	world  *sim.World
	inputs replay.Cursor
	left   int // ticks
}

const longestDemo = 25 * sim.TicksPerSecond

func (s *Shell) newDemo() *demo {
	d, folder := &demo{shell: s}, s.game.Folder
	entries, _ := fs.ReadDir(folder.FS, path.Join(folder.Dir, "replays")) // a game need have none
	for _, level := range s.game.Levels() {
		if slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { return entry.Name() == level+replay.Ending }) {
			d.levels = append(d.levels, level)
		}
	}
	d.next()
	return d
}

// next goes on to the next replay that still fits its level. With none, it shows the first level, standing still.
func (d *demo) next() {
	for len(d.levels) > 0 {
		d.turn %= len(d.levels)
		if d.start(d.levels[d.turn]) {
			d.turn++
			return
		}
		d.levels = slices.Delete(d.levels, d.turn, d.turn+1)
	}
	d.left = -1
	if sc, err := d.shell.loadScene(""); err == nil {
		d.scene, d.world = sc, sc.stage.NewWorld(1, nil)
	}
}

func (d *demo) start(level string) bool {
	file, err := d.shell.game.Folder.Read(path.Join("replays", level+replay.Ending))
	if err != nil {
		return false
	}
	r, err := replay.Parse(file.Name, file.Data)
	if err != nil {
		return false
	}
	sc, err := d.shell.loadScene(level)
	if err != nil || sc.stage.ContentHash() != r.Content && !inStep(r, sc.stage) {
		return false
	}
	script, err := r.Script.For(sc.stage.Game.Actions)
	if err != nil {
		return false
	}
	d.scene, d.world, d.inputs = sc, sc.stage.NewWorld(r.Seed, r.From), script.Cursor()
	d.left = min(r.Script.Ticks()+outroTicks, longestDemo)
	return true
}

func inStep(r *replay.Replay, stage *sim.Stage) bool {
	_, err := r.Verify(stage)
	return err == nil
}

func (d *demo) playing() bool { return d.left >= 0 }

func (d *demo) tick() {
	if !d.playing() {
		return
	}
	d.world.Step(d.inputs.Next())
	d.scene.renderer.Observe(d.world)
	if d.left--; d.left == 0 {
		d.next()
	}
}

// draw starts a frame on the scene's canvas, with a fade from one replay to the next.
func (d *demo) draw() {
	d.shell.drawScenery(d.scene, d.world)
	if edge := min(d.left, d.world.Tick()); d.playing() && edge < fadeTicks {
		d.scene.renderer.Canvas.Pen(orderMenus, 0).Ramp(gfx.Ramp{Fade: uint8(255 - 255*edge/fadeTicks)})
	}
}
