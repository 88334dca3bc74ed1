package shell

import (
	"flag"
	"image"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/image/draw"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/games"
	"github.com/tickcade/tickcade/genre/platformer"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/internal/saves"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
)

var actionJump, actionRun = actionOf(sim.Action{Button: sim.Jump}), actionOf(sim.Action{Button: platformer.Run})

var shots = flag.String("shots", "", "a folder in which to save a picture of each screen")

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func builtIn(name string) *sim.Game {
	for _, folder := range games.Folders() {
		if folder.Label == name {
			return must(sim.Open(folder, content.MapFlags{}, games.Genres()...))
		}
	}
	panic("no built-in game " + name)
}

func committedReplay(game *sim.Game, level string) *replay.Replay {
	return must(replay.Parse(level, must(game.Folder.Read("replays/"+level+replay.Ending)).Data))
}

// corridor returns a map with a floor, a start and a goal. In floor, "#" is solid and anything else a pit.
func corridor(floor string) []byte {
	var cells []string
	for _, cell := range strings.Repeat(".", 3*len(floor)) + floor {
		cells = append(cells, map[bool]string{true: "1", false: "0"}[cell == '#'])
	}
	return []byte(`{"orientation": "orthogonal", "width": 30, "height": 4, "tilewidth": 16, "tileheight": 16,
		"tilesets": [{"firstgid": 1, "name": "t", "tilewidth": 16, "tileheight": 16, "tilecount": 1, "columns": 1, "image": "t.png",
			"imagewidth": 16, "imageheight": 16, "tiles": [{"id": 0, "type": "solid"}]}],
		"layers": [{"type": "tilelayer", "name": "ground", "width": 30, "height": 4, "data": [` + strings.Join(cells, ",") + `]},
			{"type": "objectgroup", "name": "cast", "objects": [{"id": 1, "type": "hero", "x": 24, "y": 48, "point": true},
				{"id": 2, "type": "checkpoint", "x": 100, "y": 48, "point": true}, {"id": 3, "type": "goal", "x": 400, "y": 48, "point": true}]}]}`)
}

const (
	wholeFloor = "##############################"
	pitFloor   = "############...###############"
)

// smallFiles is a platformer of two levels, the second with a pit.
func smallFiles() fstest.MapFS {
	var tile strings.Builder
	if err := png.Encode(&tile, image.NewGray(image.Rect(0, 0, 16, 16))); err != nil {
		panic(err)
	}
	return fstest.MapFS{
		"game.toml":    {Data: []byte("name = \"small\"\ntitle = \"Small World\"\n")},
		"levels/a.tmj": {Data: corridor(wholeFloor)},
		"levels/b.tmj": {Data: corridor(pitFloor)},
		"levels/t.png": {Data: []byte(tile.String())},
	}
}

func openFiles(files fstest.MapFS) (*sim.Game, error) {
	return sim.Open(content.Folder{FS: files, Dir: ".", Label: "small"}, content.MapFlags{}, games.Genres()...)
}

// player works made-up devices.
type player struct {
	t      *testing.T
	app    device.App
	in     device.State
	home   string // holds the saves
	seed   uint64
	window image.Point
}

func newPlayer(t *testing.T) *player {
	return &player{t: t, home: t.TempDir(), seed: 1, window: sideways}
}

func (p *player) config(config Config) Config {
	config.Saves = func(game string) (*saves.Store, error) { return saves.OpenIn(p.home, game) }
	config.Seed = &p.seed
	return config
}

func (p *player) start(game *sim.Game, config Config) *Shell {
	s := must(New(game, p.config(config)))
	p.app, p.in = s, device.State{WindowSize: p.window}
	return s
}

// startAt goes straight into a level.
func (p *player) startAt(game *sim.Game, level string, config Config) *Shell {
	config.Stage = must(game.Stage(level))
	return p.start(game, config)
}

func (p *player) saved(game string) *saves.Store { return must(saves.OpenIn(p.home, game)) }

func (p *player) wait(ticks int) {
	p.t.Helper()
	for range ticks {
		if err := p.app.Tick(&p.in); err != nil {
			p.t.Fatal(err)
		}
		p.in.Advance()
	}
}

func (p *player) hold(b *device.Button, ticks int) {
	b.Press()
	p.wait(ticks)
	b.Release()
}

func (p *player) press(keys ...device.Key) {
	for _, key := range keys {
		p.hold(&p.in.Keys[key], 1)
		p.wait(1)
	}
}

func (p *player) push(buttons ...device.PadButton) {
	for _, button := range buttons {
		p.hold(&p.in.Pad.Buttons[button], 1)
		p.wait(1)
	}
}

func middle(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

func (p *player) click(at image.Point) {
	p.in.Mouse.At, p.in.Mouse.Moved = at, true
	p.hold(&p.in.Mouse.Buttons[device.MouseLeft], 1)
	p.wait(1)
}

func (p *player) touch(at image.Point, ticks int) {
	p.in.Touches = []device.Touch{{ID: 1, At: at, Began: true}}
	p.wait(ticks)
	p.in.Touches = nil
}

// The windows of a phone.
var (
	upright  = image.Pt(390, 844)
	sideways = image.Pt(844, 390)
)

// tap touches a place on the overlay, and lets go.
func (p *player) tap(at image.Point) {
	p.touch(at, 2)
	p.wait(1)
}

// tapItem drags a menu until an item shows, and taps it.
func (p *player) tapItem(label string) {
	p.t.Helper()
	s := p.app.(*Shell)
	m := menuOf(s)
	i := slices.IndexFunc(m.items, func(it item) bool { return it.label == label })
	if i < 0 {
		p.t.Fatalf("%q has no item %q", p.screen(), label)
	}
	if !m.line(i).In(m.inside()) {
		p.in.Touches = []device.Touch{{ID: 1, At: middle(m.box).Add(s.ui.origin), Began: true}}
		p.wait(1)
		p.in.Touches[0].At.Y += middle(m.box).Y - middle(m.line(i)).Y
		p.wait(1)
		p.in.Touches = nil
		p.wait(1)
	}
	p.tap(middle(m.line(i)).Add(s.ui.origin))
}

func (p *player) screen() string {
	_, name, _ := strings.Cut(p.app.Window().Title, " - ")
	return name
}

// reach waits for a screen, by the name in the window's title. The title screen's is "".
func (p *player) reach(name string) {
	p.t.Helper()
	for ticks := 0; p.screen() != name; ticks++ {
		if p.wait(1); ticks > 60*sim.TicksPerSecond {
			p.t.Fatalf("the screen is %q, not %q", p.screen(), name)
		}
	}
}

func menuOf(s *Shell) *menu {
	switch screen := s.screen.(type) {
	case *titleScreen:
		return &screen.menu
	case *dialogue:
		return &screen.menu
	case flickerWarning:
		return &screen.menu
	case *pauseScreen:
		return &screen.menu
	case *results:
		return &screen.menu
	case *gameOver:
		return &screen.menu
	case *calibration:
		return &screen.menu
	case *rebinder[device.Key]:
		return &screen.menu
	case *rebinder[device.PadButton]:
		return &screen.menu
	}
	panic("no menu on " + s.title)
}

// point moves down a menu to an item.
func (p *player) point(label string) {
	p.t.Helper()
	m := menuOf(p.app.(*Shell))
	for range m.items {
		if m.items[m.chosen].label == label {
			return
		}
		p.press(device.KeyDown)
	}
	p.t.Fatalf("%q has no item %q", p.screen(), label)
}

func (p *player) choose(label string) {
	p.t.Helper()
	p.point(label)
	p.press(device.KeyEnter)
}

// perform works the keys, the mouse and the stick so as to give a script's inputs.
func (p *player) perform(script replay.Script) {
	s := p.app.(*Shell)
	script = must(script.For(s.game.Actions))
	var last sim.Input
	for input := range script.Inputs() {
		for a := range actionPause {
			if down := input.Buttons&a.button() != 0; len(s.controls.keys[a]) > 0 && down != (last.Buttons&a.button() != 0) {
				key := &p.in.Keys[s.controls.keys[a][0]]
				if key.Release(); down {
					key.Press()
				}
			}
		}
		p.in.Mouse.At, p.in.Mouse.Moved = image.Pt(input.Pointer.X.Floor(), input.Pointer.Y.Floor()), input.Pointing
		if p.in.Pad.Right = (device.Stick{}); input.Aiming {
			p.in.Pad.Right.Y, p.in.Pad.Right.X = math.Sincos(fix.Num(input.Stick).Float() * math.Pi / 180)
		}
		p.wait(1)
		last = input
	}
	p.in = device.State{WindowSize: p.window}
}

func (p *player) act(script string) {
	p.perform(must(replay.ParseScript(script, p.app.(*Shell).game.Actions)))
}

// shown returns the frame, over the picture that is beneath it if there is one.
func (p *player) shown() *image.RGBA {
	frame := p.app.Frame(0)
	picture, box := p.app.(device.Layered).Beneath()
	if picture == nil {
		return frame
	}
	const scale = 3
	whole := image.NewRGBA(image.Rectangle{Max: frame.Rect.Max.Mul(scale)})
	draw.NearestNeighbor.Scale(whole, image.Rectangle{Min: box.Min.Mul(scale), Max: box.Max.Mul(scale)}, picture, picture.Rect, draw.Src, nil)
	draw.NearestNeighbor.Scale(whole, whole.Rect, frame, frame.Rect, draw.Over, nil)
	return whole
}

// look checks that the screen draws a picture, and saves it if asked to.
func (p *player) look(name string) {
	p.t.Helper()
	frame := p.shown()
	colours := map[[4]byte]bool{}
	for i := 0; i < len(frame.Pix); i += 4 {
		colours[[4]byte(frame.Pix[i:])] = true
		if frame.Pix[i+3] != 255 {
			p.t.Fatalf("%s is not opaque", name)
		}
	}
	if len(colours) < 6 {
		p.t.Errorf("%s has only %d colours", name, len(colours))
	}
	if *shots != "" {
		file := must(os.Create(filepath.Join(*shots, name+".png")))
		defer file.Close()
		if err := png.Encode(file, frame); err != nil {
			p.t.Fatal(err)
		}
	}
}
