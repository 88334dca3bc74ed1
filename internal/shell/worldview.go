package shell

import (
	"errors"

	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/sound"
)

// WorldView plays a world that another program owns, with the controls, the sound and the picture of a Shell, but none
// of its menus. It reads the player's options and saves nothing. It is a device.App.
type WorldView struct {
	*Shell
	scene *scene
	world *sim.World
	// WantsPause is set by a Tick on which the player asks to pause.
	WantsPause bool
}

// NewWorldView returns a view of a world.
func NewWorldView(w *sim.World, config Config) (*WorldView, error) {
	config.Stereo = new(gfx.Off)
	s, err := newShell(w.Stage.Game, config, sound.NewMixer(w.Stage.Game.Game), false)
	if err != nil {
		return nil, err
	}
	s.mixer.Preload()
	v := &WorldView{Shell: s}
	return v, v.Show(w)
}

// Show changes to another world of the same game.
func (v *WorldView) Show(w *sim.World) error {
	if w.Stage.Game != v.game {
		return errors.New("the world is of another game than the view's first; take every stage from one sim.Game")
	}
	if v.scene == nil || v.scene.stage != w.Stage {
		sc, err := v.newScene(w.Stage)
		if err != nil {
			return err
		}
		v.scene = sc
	}
	v.world = w
	v.scene.renderer.Reset()
	v.use(v.scene.renderer.Canvas)
	v.controls.scheme = schemeOf(v.style.Aim, w.Stage.Actions)
	v.controls.resume()
	v.preloadMusic(w)
	v.music(v.world.Tune())
	v.show(v, "")
	return nil
}

// Tick steps the world with the player's input. Its error is the world's Fault.
func (v *WorldView) Tick(in *device.State) error {
	v.in = in
	v.nav.read(in, &v.controls, v.logical)
	v.tick()
	v.keepArranged()
	return v.world.Fault()
}

func (v *WorldView) layOut() {}

func (v *WorldView) tick() {
	v.WantsPause = v.pauseAsked()
	v.world.Step(v.readInput(v.scene))
	v.scene.renderer.Observe(v.world)
	v.mixer.Observe(v.world)
	v.changeTune(v.world.Tune())
}

func (v *WorldView) draw() {
	if v.drawScene(v.scene, v.world); v.overlay != nil {
		v.controls.touch.draw(v.whole(), &v.handheld)
	}
}

// takesControls reports whether the screen is one on which the player plays.
func (s *Shell) takesControls() bool {
	switch s.screen.(type) {
	case *playScreen, *WorldView:
		return true
	}
	return false
}
