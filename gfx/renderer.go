package gfx

import (
	"cmp"
	"image"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/internal/files"
	"github.com/tickcade/tickcade/sim"
)

// OrderOverlay is above all that a Renderer draws. Menus go here and higher.
const OrderOverlay = 10000

// The orders of a frame, back to front. Actors lie between the two sets of layers, the farthest first.
const (
	orderSky        = -9000
	orderBackdrop   = -8000
	orderBackLayers = -6000
	orderSetTiles   = -5400
	orderNeighbours = -5300
	ordersPerDepth  = 16
	orderForeground = 1000
	orderPoints     = 2000
	orderStatus     = 3000
	orderHolder     = 3500
	orderRamp       = 8000
	orderOutlines   = 9000
)

// The orders of what is at one depth.
const (
	rankPlatform = 2 + 2*iota
	rankCast
	rankGhost
	rankPlayer
	rankEffect
)

const ghostFade = 150

// Drawer is an actor that draws itself, in place of its sprite. It must not change the actor, which may be asleep.
type Drawer interface {
	// Draw is given a painter in the world's units, at the actor's depth. It is not called while the actor is Hidden.
	Draw(p Painter)
}

// BackdropDrawer is a genre's rules that draw behind the map.
type BackdropDrawer interface {
	// DrawBackdrop is given a painter in the world's units, at the Horizon.
	DrawBackdrop(p Painter)
}

// StatusDrawer is a genre's rules that draw a status bar, or an actor that draws over that while it holds the world still.
type StatusDrawer interface {
	// DrawStatus is given a painter in units from the top left of the screen, in front of the world.
	DrawStatus(p Painter)
}

// Renderer draws the worlds of one stage. It keeps what is only for show, such as particles, and never changes a
// world. It belongs to one goroutine at a time.
type Renderer struct {
	// Canvas is what Draw fills. Its size is the game's view, in the level's pixels.
	Canvas *Canvas
	// ReducedFlashing leaves out flashes and shakes.
	ReducedFlashing bool
	// Outlines shows bodies, hitboxes and the shapes of tiles.
	Outlines bool
	// Language is that of the texts in the world. It starts as the one that the game is written in.
	Language Language

	stage      *sim.Stage
	status     StatusDrawer // the rules, if they draw one
	backdrop   BackdropDrawer
	tilePixels int
	rooms      []*roomLook
	sprites    map[string]*content.Sprite
	resampled  map[*content.Picture]*content.Picture
	effects    effects
	actors     []*sim.Actor // in the order of drawing
	last       Painter      // of the last Draw
}

// NewRenderer prepares a stage's maps and its game's sprites for drawing.
func NewRenderer(stage *sim.Stage) (*Renderer, error) {
	return NewZoomedRenderer(stage, stage.Rooms[0].TilePixels)
}

// NewZoomedRenderer is NewRenderer with a tile drawn tilePixels wide, whatever the game asks for.
func NewZoomedRenderer(stage *sim.Stage, tilePixels int) (*Renderer, error) {
	r := &Renderer{stage: stage, tilePixels: max(tilePixels, 1), resampled: map[*content.Picture]*content.Picture{}}
	r.actors = make([]*sim.Actor, 0, stage.Capacity())
	r.status, _ = sim.RulesAs[StatusDrawer](stage)
	r.backdrop, _ = sim.RulesAs[BackdropDrawer](stage)
	r.Canvas = NewCanvas(r.pixels(fix.V(stage.Game.View.X, stage.Game.View.Y)))
	r.Reset()
	var problems content.Problems
	if r.Language, problems = LoadLanguage(stage.Game.Game, ""); problems.Err() != nil {
		return nil, problems.Errors()
	}
	spriteBytes, err := r.loadSprites()
	if err != nil {
		return nil, err
	}
	painted := map[artRecipe]*content.Picture{}
	for _, room := range stage.Rooms {
		look, err := r.prepareRoom(room, spriteBytes, painted)
		if err != nil {
			return nil, err
		}
		r.rooms = append(r.rooms, look)
	}
	for _, sprite := range r.sprites {
		for _, animation := range sprite.Animations {
			for _, step := range animation.Steps {
				r.fitted(step.Picture)
			}
		}
	}
	return r, nil
}

// loadSprites returns how many bytes the sprites will need at the frame's scale.
func (r *Renderer) loadSprites() (bytes int64, err error) {
	var problems content.Problems
	r.sprites = map[string]*content.Sprite{}
	for _, name := range r.stage.Game.SpriteNames() {
		sprite, err := r.stage.Game.Sprite(name)
		if problems.Add(err); sprite == nil {
			continue
		}
		r.sprites[name] = sprite
		for _, frame := range sprite.Frames {
			size := r.fittedSize(frame)
			bytes += 4 * int64(size.X) * int64(size.Y)
		}
		if bytes > files.MaxDecoded {
			return 0, content.Problem{File: sprite.File, Message: "at the game's scale, its sprites pass the limit of 512 MiB; use smaller pictures or a smaller scale"}
		}
	}
	return bytes, problems.Err()
}

// pixels converts units to the nearest pixels.
func (r *Renderer) pixels(v fix.Vec) image.Point {
	return image.Pt(int(r.pixelsOf(int64(v.X))), int(r.pixelsOf(int64(v.Y))))
}

// pixelsOf takes a fix.Num that may have outgrown 32 bits.
func (r *Renderer) pixelsOf(n int64) int64 {
	return floorDiv(n*int64(r.tilePixels)+int64(content.TileSide/2), int64(content.TileSide))
}

func (r *Renderer) fittedSize(picture *content.Picture) image.Point {
	size := r.pixels(fix.V(picture.Size().X, picture.Size().Y))
	return image.Pt(max(size.X, 1), max(size.Y, 1))
}

// fitted returns a picture whose pixels are units, at the frame's scale.
func (r *Renderer) fitted(picture *content.Picture) *content.Picture {
	if r.tilePixels == content.TileUnits || picture == nil {
		return picture
	}
	fitted := r.resampled[picture]
	if fitted == nil {
		fitted = picture.Resampled(r.fittedSize(picture))
		r.resampled[picture] = fitted
	}
	return fitted
}

// Draw fills the renderer's Canvas with a world as its player sees it.
func (r *Renderer) Draw(w *sim.World) {
	view, level := w.View(), w.Room.Bounds
	corner := view.Min
	if w.Overhung() == nil {
		corner = fix.Vec{
			X: centred(view.Min.X, view.Max.X, level.Min.X, level.Max.X),
			Y: centred(view.Min.Y, view.Max.Y, level.Min.Y, level.Max.Y),
		}
	}
	if corner = r.effects.passage.slid(corner); !r.ReducedFlashing {
		corner = corner.Add(r.effects.tremor)
	}
	p := r.drawFrom(r.Canvas, w, r.pixels(corner).Add(r.effects.scroll.nudgeFor(view.Min)), false)
	r.effects.passage.drawFade(r.Canvas)
	if rules := r.status; rules != nil {
		rules.DrawStatus(p.at(orderStatus, 0).OnScreen())
	}
	if holder := w.Holding(); holder != nil {
		if drawer, ok := sim.Is[StatusDrawer](w, holder); ok {
			drawer.DrawStatus(p.at(orderHolder, 0).OnScreen())
		}
	}
	if r.effects.flash > 0 && !r.ReducedFlashing {
		r.Canvas.Pen(orderPoints+1, 0).Ramp(Ramp{Fade: uint8(min(r.effects.flash*24, 160)), To: RGB(0xffffff)})
	}
}

// centred moves a view that is against an edge of a smaller level to its middle.
func centred(viewMin, viewMax, levelMin, levelMax fix.Num) fix.Num {
	if spare := viewMax - viewMin - (levelMax - levelMin); spare > 0 && (viewMin == levelMin || viewMax == levelMax) {
		return levelMin - spare/2
	}
	return viewMin
}

// View is a place from which to draw a world.
type View struct {
	Corner fix.Vec // what is at the top left of the canvas
	// Flat is no parallax and no drift: tiles are where the map puts them, and distant pictures are left out.
	Flat bool
}

// DrawView fills a canvas of any size with a world, without its status bar. It returns a painter that draws over it.
func (r *Renderer) DrawView(c *Canvas, w *sim.World, view View) Painter {
	return r.drawFrom(c, w, r.pixels(view.Corner), view.Flat)
}

func (r *Renderer) drawFrom(c *Canvas, w *sim.World, camera image.Point, flat bool) Painter {
	p := Painter{World: w, Pen: c.Pen(OrderOverlay, 0), renderer: r, camera: camera, origin: camera}
	room := r.rooms[w.Room.Index]
	c.Clear(room.clearColour())
	room.drawSky(c.Pen(orderSky, Horizon), room.clearColour())
	if rules := r.backdrop; rules != nil {
		rules.DrawBackdrop(p.at(orderBackdrop, Horizon))
	}
	for i := range room.layers {
		room.layers[i].draw(p, room, 0, flat)
	}
	room.drawSetTiles(p.at(orderSetTiles, 0))
	r.effects.passage.drawNeighbours(p)
	r.drawActors(p)
	r.effects.draw(p)
	if room.scene != nil && room.scene.Grey {
		c.Pen(orderRamp, 0).Ramp(Ramp{Grey: true})
	}
	if r.Outlines {
		p.at(orderOutlines, 0).drawOutlines()
	}
	r.last = p
	return p
}

func (r *Renderer) drawActors(p Painter) {
	w := p.World
	r.actors = r.actors[:0]
	for a := range w.Sleepers() {
		r.actors = append(r.actors, a)
	}
	for a := range w.Actors() {
		r.actors = append(r.actors, a)
	}
	topDown := r.stage.Game.Book.Style.TopDown
	if topDown {
		slices.SortStableFunc(r.actors, func(a, b *sim.Actor) int { return cmp.Compare(a.Feet().Y, b.Feet().Y) })
	}
	for _, a := range r.actors {
		if topDown {
			p.drawActor(a, rankCast)
		} else {
			p.drawActor(a, rankOf(w.Kind(a).Phase))
		}
	}
}

// DrawGhost adds the player of another world of the stage, translucent, to what was last drawn, if they are
// in the same room.
func (r *Renderer) DrawGhost(other *sim.World) {
	if player := other.Player(); player != nil && r.last.renderer != nil && other.Room == r.last.World.Room {
		p := r.last
		p.World, p.fade = other, ghostFade
		p.drawActor(player, rankGhost)
	}
}

func rankOf(phase sim.Phase) int {
	switch phase {
	case sim.PhasePlatform:
		return rankPlatform
	case sim.PhasePlayer:
		return rankPlayer
	}
	return rankCast
}
