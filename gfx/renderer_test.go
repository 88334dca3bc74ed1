package gfx_test

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/parts"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/alloctest"
	"github.com/tickcade/tickcade/sim"
)

type dummy struct{ sim.Actor }

func (*dummy) Update(*sim.World) {}

// banner draws itself.
type banner struct{ dummy }

func (b *banner) Draw(p gfx.Painter) {
	p.Fill(b.Box(), green)
	p.Sprite("hero", "default", 0, b.Pos, gfx.Style{})
}

// carpet covers its body with a sprite that is yet to be made.
type carpet struct{ dummy }

func (c *carpet) Draw(p gfx.Painter) { p.Cover(&c.Actor, gfx.Style{}) }

// toyRules does on each tick whatever a test has put in step.
type toyRules struct{ step func(*sim.World) }

func (*toyRules) Start(*sim.World, sim.Carry)    {}
func (r *toyRules) Step(w *sim.World)            { r.step(w) }
func (*toyRules) Status(*sim.World) []sim.Figure { return nil }
func (*toyRules) Carry(*sim.World) sim.Carry     { return nil }
func (*toyRules) DrawStatus(p gfx.Painter)       { p.Fill(fix.BoxAt(fix.V(63, 0), fix.V(1, 1)), red) }
func (*toyRules) DrawBackdrop(p gfx.Painter)     { p.Fill(fix.BoxAt(fix.V(47, 0), fix.V(1, 1)), red) }

type toy struct {
	*gfx.Renderer
	t     *testing.T
	world *sim.World
	rules *toyRules
}

const (
	heroAt  = `<objectgroup><object id="1" class="hero" x="1" y="1"/></objectgroup>` // its feet at (8, 8) units
	onBlack = `width="4" height="4" backgroundcolor="#000000"`
)

// newToy opens a game whose view is 64 units each way.
func newToy(t *testing.T, settings, attributes, body string) toy {
	t.Helper()
	files := fstest.MapFS{"game.toml": {Data: []byte(settings)}}
	for name, file := range mapFiles(t, attributes, body) {
		files["levels/"+name] = file
	}
	const art = "[palette]\nr = '#ff0000'\nb = '#0000ff'\n[frames]\nonly = '''\nrrb\n'''\n"
	files["sprites/hero.sprite.toml"] = &fstest.MapFile{Data: []byte("origin = [1, 1]\n" + art)}
	files["sprites/sparks.sprite.toml"] = &fstest.MapFile{Data: []byte(art + "[particles]\ncount = 6\nspeed = 2\nlife = 10\n")}
	rules, size := &toyRules{}, fix.V(4, 4)
	game, err := sim.Open(content.Folder{FS: files, Dir: "."}, content.MapFlags{}, sim.Genre{
		Defaults: content.Defaults{Genre: "toy", View: image.Pt(64, 64), Roles: parts.Roles()},
		Cast: []*sim.Kind{
			sim.Define("hero", dummy{}, sim.Traits{Size: size, Phase: sim.PhasePlayer}),
			sim.Define("sleeper", dummy{}, sim.Traits{Size: size, Sleeps: true, Sprite: "hero"}),
			sim.Define("banner", banner{}, sim.Traits{Size: size, Sprite: sim.NoSprite}),
			sim.Define("undrawn", dummy{}, sim.Traits{Size: size}),
			sim.Define("carpet", carpet{}, sim.Traits{Size: size}),
		},
		Open: func(*content.Game, []*sim.Kind) (sim.Rulebook, error) {
			return sim.Rulebook{Spare: 4, Rules: func(*sim.Stage) (sim.Rules, error) { return rules, nil }}, nil
		},
	})
	if err != nil {
		t.Fatal(err)
	}
	stage, err := game.Stage("")
	if err != nil {
		t.Fatal(err)
	}
	renderer, err := gfx.NewRenderer(stage)
	if err != nil {
		t.Fatal(err)
	}
	return toy{renderer, t, stage.NewWorld(1, nil), rules}
}

// step runs some ticks, doing something on the first.
func (y toy) step(ticks int, first func(*sim.World)) {
	y.rules.step = first
	for range ticks {
		y.world.Step(sim.Input{})
		y.Observe(y.world)
		y.rules.step = idle
	}
}

func idle(*sim.World) {}

func (y toy) frame() *image.RGBA {
	y.Draw(y.world)
	return y.Canvas.Frame(gfx.Stereo{})
}

// want checks the pixels from a place.
func (y toy) want(x, top int, pixels string) {
	y.t.Helper()
	wantDrawing(y.t, y.frame().SubImage(drawing(pixels).Rect.Add(image.Pt(x, top))).(*image.RGBA), pixels)
}

func TestActorsAreDrawnAtTheirAnchors(t *testing.T) {
	y := newToy(t, "", onBlack, heroAt+`<objectgroup><object id="2" class="sleeper" x="2" y="1"/><object id="3" class="banner" x="3" y="1"/>
		<object id="4" class="undrawn" x="4" y="1"/></objectgroup>`)
	y.want(5, 7, "kkrrbk")
	y.want(13, 7, "kkrrbk")
	y.want(21, 3, "rrbkkk kggggk")
	y.want(30, 7, "????k")
	y.world.Player().FacingLeft = true
	y.want(5, 7, "kbrrkk")
	y.world.Player().Hidden = true
	y.want(5, 7, "kkkkkk")
}

func TestCoveringWithNoSpriteDrawsNothing(t *testing.T) {
	newToy(t, "", onBlack, `<objectgroup><object id="1" class="carpet" x="1" y="1"/></objectgroup>`).want(5, 7, "kkkkkk")
}

func TestFrameFollowsTheScale(t *testing.T) {
	y := newToy(t, "scale = 2", onBlack, heroAt)
	y.want(13, 14, "krrrrbbk krrrrbbk kkkkkkkk")
	y.want(125, 0, "krr krr")
	if got := y.Canvas.Size(); got != image.Pt(128, 128) {
		t.Errorf("the frame is %v", got)
	}
}

func TestLayersAfterTheStartAreForeground(t *testing.T) {
	tiles, cover := tileset("tiles", "", ""), layer("", 2, 0, 0, 0)
	newToy(t, "", onBlack, tiles+cover+heroAt).want(6, 7, "wrrbw")
	newToy(t, "", onBlack, tiles+heroAt+cover).want(6, 7, "wwwww")
}

func TestNearerActorsCoverFartherOnes(t *testing.T) {
	y := newToy(t, "", onBlack, heroAt)
	y.world.Spawn("banner", fix.V(8, 8))
	y.want(6, 7, "grrb")
	y.world.Player().Z = 1
	y.want(6, 7, "gggg")
}

func TestChangedTiles(t *testing.T) {
	const classes = `<tile id="0" class="prize"><properties><property name="spent" value="2"/></properties></tile><tile id="1" class="%s"/>`
	for role, want := range map[string]string{parts.Gem: "k", parts.Brick: "k", parts.Prize: "?"} {
		y := newToy(t, "", onBlack, tileset("tiles", "", fmt.Sprintf(classes, role))+layer(`offsety="2"`, 1, 2, 0, 0))
		y.want(16, 16, "w")
		y.world.RemoveTile(0, 1, parts.Prize)
		y.world.RemoveTile(1, 1, role)
		y.want(0, 16, "g")
		y.want(16, 16, want)
	}
}

func TestBumpedTileHops(t *testing.T) {
	y := newToy(t, "", onBlack, tileset("tiles", "", `<tile id="1" class="solid"/>`)+layer("", 0, 0, 2, 2))
	y.step(1, func(w *sim.World) { w.Emit(sim.Event{Kind: sim.EventBump, At: fix.V(8, 24)}) })
	y.want(15, 13, "kk wk wk ww")
	y.step(20, idle)
	y.want(15, 15, "kk ww")
}

func TestParallaxSetsScrollingAndDepth(t *testing.T) {
	y := newToy(t, "", `width="9" height="4" backgroundcolor="#000000" parallaxoriginx="4"`,
		tileset("tiles", "", "")+layer(`parallaxx="0.5"`, 0, 0, 0, 2))
	y.want(15, 20, "kw")
	y.world.MoveView(fix.V(20, 0))
	y.want(5, 20, "kw")
	left, right := eyes(y.Canvas, 4)
	wantDrawing(t, left.SubImage(image.Rect(3, 20, 5, 21)).(*image.RGBA), "kw")
	wantDrawing(t, right.SubImage(image.Rect(64+7, 20, 64+9, 21)).(*image.RGBA), "kw")

	whole := gfx.NewCanvas(image.Pt(144, 64))
	y.DrawView(whole, y.world, gfx.View{Flat: true})
	wantDrawing(t, whole.Frame(gfx.Stereo{}).SubImage(image.Rect(15, 20, 17, 21)).(*image.RGBA), "kw")
}

func TestImageLayerDrifts(t *testing.T) {
	y := newToy(t, "", onBlack, `<imagelayer repeatx="1"><image source="tall.png"/><properties><property name="drift-x" value="-0.5"/></properties></imagelayer>`)
	y.want(7, 5, "rg")
	y.step(4+160*2, idle)
	y.want(5, 5, "rg")
}

func TestSmallMapIsCentredOnASky(t *testing.T) {
	y := newToy(t, "", twoByTwo, tileset("tiles", "", "")+layer("", 2, 0, 0, 0))
	y.want(15, 15, "?? ?w")
	y.want(63, 16, "r") // the backdrop moves with the world
	if sky := y.frame().RGBAAt(0, 0); sky.A != 255 || sky.B <= sky.R {
		t.Errorf("the sky is %v", sky)
	}
}

func TestPanoramaFillsTheViewOfAMapWithNoBackground(t *testing.T) {
	y := newToy(t, "", `width="4" height="4"`, `<imagelayer repeatx="1" offsety="3"><image source="wide.png"/></imagelayer>`)
	y.want(30, 0, "rr")
	y.want(30, 63, "bb")
}

func TestGreyscaleMap(t *testing.T) {
	y := newToy(t, "", onBlack, `<properties><property name="greyscale" value="true"/></properties>`+heroAt)
	if got := y.frame().RGBAAt(7, 7); got != (color.RGBA{77, 77, 77, 255}) {
		t.Errorf("red became %v", got)
	}
}

func TestEffectsShowThenEnd(t *testing.T) {
	for _, event := range []sim.Event{
		{Kind: sim.EventEffect, Name: "sparks"}, {Kind: sim.EventPoints, Amount: 100}, {Kind: sim.EventShake, Amount: 9}, {Kind: sim.EventFlash, Amount: 9},
	} {
		y := newToy(t, "", onBlack, heroAt)
		calm := slices.Clone(y.frame().Pix)
		event.At = fix.V(32, 32)
		check := func(when string, want bool) {
			if slices.Equal(y.frame().Pix, calm) == want {
				t.Errorf("event %d %s: shown should be %t", event.Kind, when, want)
			}
		}
		emit := func(w *sim.World) { w.Emit(event) }
		y.step(3, emit)
		check("soon after", true)
		y.step(60, idle)
		check("a second later", false)
		y.step(1, emit)
		y.Reset()
		check("after a reset", false)
		y.step(1, emit)
		y.Observe(y.world.Stage.NewWorld(1, nil))
		check("after going back in time", false)
		y.ReducedFlashing = true
		y.step(1, emit)
		check("with reduced flashing", event.Kind == sim.EventEffect || event.Kind == sim.EventPoints)
	}
}

func TestGhostIsTranslucent(t *testing.T) {
	y := newToy(t, "", onBlack, heroAt)
	other := y.world.Stage.NewWorld(1, nil)
	other.Player().SetFeet(fix.V(30, 30))
	y.Draw(y.world)
	y.DrawGhost(other)
	if got := y.Canvas.Frame(gfx.Stereo{}).RGBAAt(30, 29); got.R < 50 || got.R > 200 {
		t.Errorf("the ghost's red is %v", got)
	}
}

func TestOutlines(t *testing.T) {
	y := newToy(t, "", onBlack, tileset("tiles", "", `<tile id="1" class="solid"/>`)+layer("", 0, 0, 0, 2)+heroAt)
	y.Outlines = true
	y.want(5, 4, "k????k k?kk?k")
	y.want(15, 15, "kk k?")
}

func TestDrawingNeitherAllocatesNorChangesTheWorld(t *testing.T) {
	y := newToy(t, "scale = 2", onBlack, tileset("tiles", "", blinking+`<tile id="1" class="brick"/>`)+layer("", 1, 2, 3, 2)+
		strings.Replace(heroAt, "</", `<object id="2" class="banner"/><object id="3" class="sleeper"/><object id="4" gid="1" y="4"/></`, 1))
	y.Outlines = true
	busy := func(w *sim.World) {
		w.Effect("sparks", fix.V(30, 30))
		w.Award(10, fix.V(30, 30))
		w.Shake(3)
		w.RemoveTile(1, 1, parts.Brick)
		w.Emit(sim.Event{Kind: sim.EventBump, At: fix.V(20, 0)})
	}
	for _, mode := range gfx.Modes() {
		if alloctest.Allocates(func() {
			for range 20 {
				y.step(1, busy)
				hash := y.world.Hash()
				y.Draw(y.world)
				y.DrawGhost(y.world)
				y.Canvas.Frame(gfx.Stereo{Mode: mode, Depth: 4})
				if y.world.Hash() != hash {
					t.Errorf("%v changed the world", mode)
				}
			}
		}) {
			t.Errorf("%v: a frame allocates", mode)
		}
	}
}
