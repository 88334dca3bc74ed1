package shell

import (
	"image"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/sim"
)

// scene is a level that is ready to be shown.
type scene struct {
	stage      *sim.Stage
	renderer   *gfx.Renderer
	tilePixels int
}

func (s *Shell) loadScene(level string) (*scene, error) {
	stage, err := s.game.Stage(level)
	if err != nil {
		return nil, err
	}
	return s.newScene(stage)
}

func (s *Shell) newScene(stage *sim.Stage) (*scene, error) {
	tilePixels := stage.Rooms[0].TilePixels
	frame := stage.Game.View.Mul(tilePixels).Div(content.TileUnits)
	tilePixels *= zoomFor(image.Pt(max(frame.X, 1), max(frame.Y, 1)))
	renderer, err := gfx.NewZoomedRenderer(stage, tilePixels)
	if err != nil {
		return nil, err
	}
	renderer.Canvas = s.canvases.of(renderer.Canvas.Size())
	return &scene{stage, renderer, tilePixels}, nil
}

// drawScene starts a frame with a world as its player sees it.
func (s *Shell) drawScene(sc *scene, w *sim.World) {
	sc.renderer.ReducedFlashing, sc.renderer.Outlines = s.store.Options.ReducedFlashing, s.tools.outlines
	sc.renderer.Language = s.language
	sc.renderer.Draw(w)
}

// drawScenery is drawScene without the status bar.
func (s *Shell) drawScenery(sc *scene, w *sim.World) {
	sc.renderer.ReducedFlashing, sc.renderer.Outlines = s.store.Options.ReducedFlashing, false
	sc.renderer.Language = s.language
	sc.renderer.DrawView(sc.renderer.Canvas, w, gfx.View{Corner: w.View().Min})
}

// units returns the place in the view of a pixel of the canvas.
func (sc *scene) units(pixel image.Point) fix.Vec {
	const far = 4096 // well off any view
	convert := func(n int) fix.Num {
		return fix.Num(int64(max(min(n, far), -far)) * int64(content.TileSide) / int64(sc.tilePixels))
	}
	return fix.Vec{X: convert(pixel.X), Y: convert(pixel.Y)}
}

func (sc *scene) name() string { return sc.stage.Name }

func (sc *scene) title() string { return sc.stage.Rooms[0].Title() }
