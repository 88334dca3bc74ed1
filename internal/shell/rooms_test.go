package shell

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/platformer"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/simtest"
	"github.com/tickcade/tickcade/sound"
)

// room draws a room of 24 by 8 cells with a row of things on its floor.
func room(things string) string {
	return strings.Repeat(strings.Repeat(".", 24)+"\n", 3) + "......----....###.......\n" + strings.Repeat(strings.Repeat(".", 24)+"\n", 2) +
		things + "\n" + strings.Repeat("#", 24)
}

// house is won by walking right: over the edge into a yard, and through an exit into a cellar.
func house() simtest.Level {
	return simtest.Level{
		At: &image.Point{}, Text: room(".P......k..............."),
		Rooms: map[string]simtest.Level{
			"yard":   {At: &image.Point{X: 24}, Text: room("....c.......k.........e.")},
			"cellar": {Text: room(".r......c.............G."), Properties: map[string]string{"music": "none"}},
		},
		Objects: map[rune]simtest.Object{
			'k': {Class: "key"}, 'c': {Class: "checkpoint"}, 'r': {Class: "entrance", Name: "stairs"},
			'e': {Class: "exit", Width: 16, Height: 16, Properties: map[string]string{"to": "cellar", "at": "stairs"}},
		},
		Files: map[string]string{"game.toml": "name = \"house\"\ntitle = \"House\"\n"},
	}
}

func gameOf(l simtest.Level, genre sim.Genre) *sim.Game {
	return must(sim.Open(content.Folder{FS: must(l.FS(genre)), Dir: "."}, content.MapFlags{}, genre))
}

func houseGame(edit func(l *simtest.Level)) *sim.Game {
	l := house()
	if edit != nil {
		edit(&l)
	}
	return gameOf(l, platformer.Genre())
}

// walkTo goes right until the player is past a column of a room.
func (p *player) walkTo(room string, col int) {
	p.t.Helper()
	s := p.app.(*Shell)
	p.in.Keys[device.KeyRight].Press()
	for ticks := 0; s.World().Room.Name != room || s.World().Player().Pos.X < fix.Int(16*col); ticks++ {
		if p.wait(1); ticks > 2000 {
			p.t.Fatalf("never came to %s, but is on %q in %s", room, p.screen(), s.World().Room.Name)
		}
	}
	p.in.Keys[device.KeyRight].Release()
}

func (p *player) isIn(room string, keys int) {
	p.t.Helper()
	if w := p.app.(*Shell).World(); w.Room.Name != room || w.Variable("keys") != keys {
		p.t.Errorf("in %s with %d keys, not in %s with %d", w.Room.Name, w.Variable("keys"), room, keys)
	}
}

func (p *player) hasSaved(rooms ...string) {
	p.t.Helper()
	var got []string
	for _, game := range p.saved("house").Games {
		got = append(got, game.Progress.Room)
	}
	if slices.Sort(got); !slices.Equal(got, rooms) {
		p.t.Errorf("games are saved in %q, not %q", got, rooms)
	}
}

func (p *player) continueGame(game *sim.Game) *Shell {
	p.t.Helper()
	s := p.start(game, Config{})
	p.choose("Continue")
	p.reach("Level")
	return s
}

// savedInTheYard returns a player who has touched its checkpoint with one key, taken another, and gone with no warning.
func savedInTheYard(t *testing.T, game *sim.Game) *player {
	p := newPlayer(t)
	p.startAt(game, "", Config{})
	p.walkTo("yard", 14)
	p.isIn("yard", 2)
	return p
}

func TestACheckpointSavesAndTheTitleContinues(t *testing.T) {
	game := houseGame(nil)
	p := savedInTheYard(t, game)
	p.start(game, Config{})
	p.wait(1)
	p.look("rooms-title")
	s := p.continueGame(game)
	if p.isIn("yard", 1); s.World().Clock() == 0 || !s.World().Visited(s.World().Stage.Rooms[0]) {
		t.Error("the clock or the visited rooms were lost")
	}
	p.walkTo("cellar", 10)
	p.hasSaved("cellar")
	p.act("right*300")
	p.reach("Level clear!")
	if p.hasSaved(); p.saved("house").Levels["level"].Best.Measure != s.World().Clock() {
		t.Error("the win was not kept")
	}
}

func TestALevelOfOneRoomSavesNoGame(t *testing.T) {
	p := newPlayer(t)
	s := p.startAt(must(openFiles(smallFiles())), "a", Config{})
	if p.act("right*100"); !s.current.try.HasCheckpoint() || len(p.saved("small").Games) > 0 {
		t.Errorf("saved %v", p.saved("small").Games)
	}
}

func TestStartingAgainAsksFirst(t *testing.T) {
	game := houseGame(nil)
	twoLevels := houseGame(func(l *simtest.Level) { l.Rooms["more"] = simtest.Level{Text: room(".P....................G.")} })
	for name, ask := range map[string]func(p *player){
		"title": func(p *player) { p.start(game, Config{}); p.choose("New game") },
		"pause": func(p *player) { p.press(device.KeyR); p.choose("Restart") },
		"level select": func(p *player) {
			p.start(twoLevels, Config{})
			p.choose("Play")
			p.reach("Choose a level")
			p.press(device.KeyEnter)
			p.reach("Saved game")
			p.choose("Start again")
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := savedInTheYard(t, game)
			ask(p)
			p.wait(fadeTicks)
			p.look("rooms-ask")
			p.press(device.KeyEnter)
			p.hasSaved("yard")
			p = savedInTheYard(t, game)
			ask(p)
			p.choose("Discard and start")
			p.reach("Level")
			p.isIn("level", 0)
			p.hasSaved()
		})
	}
}

func TestRestartOffersTheLastCheckpoint(t *testing.T) {
	p := savedInTheYard(t, houseGame(nil))
	p.walkTo("cellar", 3)
	p.press(device.KeyR, device.KeyEnter)
	p.reach("Level")
	p.isIn("yard", 1)
	p.walkTo("cellar", 10)
	p.hasSaved("cellar")
}

func TestTwoCopiesThatContinueOneGameEachKeepTheirOwn(t *testing.T) {
	game := houseGame(nil)
	first := savedInTheYard(t, game)
	second := first.twin()
	first.continueGame(game)
	second.continueGame(game)
	first.walkTo("cellar", 10)
	second.walkTo("yard", 14)
	second.act("left*150")
	first.hasSaved("cellar", "yard")
	first.start(game, Config{})
	first.choose("Continue")
	first.look("rooms-which")
	first.press(device.KeyDown, device.KeyEnter) // the latest is first
	first.reach("Level")
	first.isIn("cellar", 2)
}

func TestASaveOutlivesEditsToItsMaps(t *testing.T) {
	yard := func(things string) func(*simtest.Level) {
		return func(l *simtest.Level) { l.Rooms["yard"] = simtest.Level{At: &image.Point{X: 24}, Text: room(things)} }
	}
	for _, c := range []struct {
		edit        func(*simtest.Level)
		room, words string
	}{
		{yard("....c.......k....*....e."), "yard", "from your checkpoint"},
		{yard("............k.........e."), "level", "checkpoint has gone"},
		{func(l *simtest.Level) { l.Rooms, l.Text = nil, room(".P......k.............G.") }, "level", "checkpoint has gone"},
	} {
		p := savedInTheYard(t, houseGame(nil))
		s := p.start(houseGame(c.edit), Config{})
		p.choose("Continue")
		p.reach("The game has changed")
		p.wait(fadeTicks)
		if p.look("rooms-edited"); !strings.Contains(strings.Join(s.screen.(*dialogue).lines, " "), c.words) {
			t.Errorf("the message is %q", s.screen.(*dialogue).lines)
		}
		p.choose("Continue")
		p.reach("Level")
		p.isIn(c.room, 1)
		p.hasSaved("yard")
	}
}

func TestThePauseMapShowsVisitedRoomsAndThePlayer(t *testing.T) {
	p := savedInTheYard(t, houseGame(nil))
	s := p.app.(*Shell)
	check := func(name string, rooms ...string) {
		t.Helper()
		ps := s.screen.(*pauseScreen)
		m, visited := ps.roomMap, image.Rectangle{}
		for _, room := range rooms {
			visited = visited.Union(m.atlas.Rooms[s.World().Stage.Room(room).Index])
		}
		p.look("rooms-pause-" + name)
		if here := m.area(m.atlas.Rooms[s.World().Room.Index]); m.visited != visited || !m.area(visited).In(m.window) || !m.middle(m.player()).In(here) {
			t.Errorf("%s: shows %v in %v, with the player at %v", name, m.area(m.visited), m.window, m.middle(m.player()))
		}
		if !s.underPicture() && (m.box.Overlaps(ps.menu.box) || m.box.Overlaps(s.handheld.back) || m.box.Dx() < s.ui.size.X/3) {
			t.Errorf("%s: the map is at %v, and the menu at %v", name, m.box, ps.menu.box)
		}
	}
	p.press(device.KeyP)
	check("two", "level", "yard")
	p.press(device.KeyP)
	p.walkTo("cellar", 4)
	p.press(device.KeyP)
	check("three", "level", "yard", "cellar")
	p.tap(image.Point{})
	for _, p.window = range windows {
		p.in.WindowSize = p.window
		p.inspect("pause")
		check(fmt.Sprint(p.window.X, "x", p.window.Y), "level", "yard", "cellar")
	}
}

func TestAMapTooLargeForTheScreenShowsThePlayer(t *testing.T) {
	p := newPlayer(t)
	s := p.startAt(houseGame(func(l *simtest.Level) {
		l.At, l.Text = &image.Point{X: 24 - 1500}, strings.Repeat(strings.Repeat(".", 1500)+"\n", 6)+strings.Repeat(".", 1498)+"P.\n"+strings.Repeat("#", 1500)
	}), "", Config{})
	p.press(device.KeyP)
	if m := s.screen.(*pauseScreen).roomMap; m.area(m.visited).In(m.window) || !m.middle(m.player()).In(m.window) {
		t.Errorf("the player is at %v, and the map at %v", m.middle(m.player()), m.window)
	}
}

// musicPlays turns the effects off, and listens once any change of tune has had time to fade.
func musicPlays(s *Shell) bool {
	s.mixer.SetVolume(0, 100)
	pcm := make([]byte, 3*sound.TickBytes*sim.TicksPerSecond)
	must(s.Audio().Read(pcm))
	return slices.ContainsFunc(pcm[len(pcm)/2:], func(b byte) bool { return b != 0 })
}

// jukebox silences the music when it is touched.
type jukebox struct{ sim.Actor }

func (j *jukebox) Update(*sim.World) {}

func (j *jukebox) Touched(w *sim.World, _ *sim.Actor) { w.PlayMusic("") }

// mistake gives the world a fault when it is touched.
type mistake struct{ sim.Actor }

func (m *mistake) Update(*sim.World) {}

func (m *mistake) Touched(w *sim.World, _ *sim.Actor) { w.SetVariable("undeclared", 1) }

// houseWith puts an actor in the place of the keys.
func houseWith(kind *sim.Kind) *sim.Game {
	l := house()
	l.Objects['k'] = simtest.Object{Class: kind.Name}
	return gameOf(l, platformer.Genre().With(kind))
}

func TestMusicFollowsRoomsActorsAndRewinding(t *testing.T) {
	p, game := newPlayer(t), houseWith(sim.Define("jukebox", jukebox{}, sim.Traits{Size: fix.V(16, 16), Sprite: sim.NoSprite}))
	s := must(NewTrial(must(game.Stage("")), sound.NewMixer(game.Game), Config{}))
	p.app = s
	hears := func(where string, want bool) {
		t.Helper()
		_, _ = s.mixer.Read(make([]byte, sim.TicksPerSecond*sound.TickBytes)) // the cross-fade; it never fails
		if musicPlays(s) != want {
			t.Errorf("%s, there should be music: %t", where, want)
		}
	}
	hears("at the start", true)
	p.walkTo("level", 12)
	hears("after the jukebox", false)
	p.walkTo("yard", 6)
	hears("in a room that names no tune", true)
	hash, tick := s.World().Hash(), s.World().Tick()
	p.walkTo("cellar", 3)
	hears("in the cellar", false)
	p.wait((s.World().Tick() - tick) % rewindSpeed)
	p.hold(&p.in.Keys[device.KeyBackspace], (s.World().Tick()-tick)/rewindSpeed)
	if s.World().Hash() != hash {
		t.Errorf("rewound to tick %d in %s, not to %d", s.World().Tick(), s.World().Room.Name, tick)
	}
	p.wait(1)
	hears("after rewinding", true)
}

// usher silences the music as soon as the player is in its room.
type usher struct{ sim.Actor }

func (u *usher) Update(*sim.World) {}

func (u *usher) Greet(w *sim.World, _ *sim.Actor) { w.PlayMusic("") }

func TestAnActorChoosesTheMusicBeforeTheFirstTick(t *testing.T) {
	p := newPlayer(t)
	s := p.startAt(houseWith(sim.Define("usher", usher{}, sim.Traits{Sprite: sim.NoSprite})), "", Config{})
	if p.wait(1); musicPlays(s) {
		t.Error("the room's own tune plays")
	}
}

func TestAFaultStopsTheGameWithAMessage(t *testing.T) {
	var log strings.Builder
	p := newPlayer(t)
	s := p.startAt(houseWith(sim.Define("mistake", mistake{}, sim.Traits{Size: fix.V(16, 16), Sprite: sim.NoSprite})), "", Config{Log: &log})
	p.act("right*120")
	p.look("rooms-fault")
	if d, ok := s.screen.(*dialogue); !ok || !strings.Contains(d.words, `"undeclared"`) || !strings.Contains(log.String(), d.words) {
		t.Fatalf("on %q, with the log %q", p.screen(), &log)
	}
	p.choose("Try again")
	if p.reach("Level"); s.World().Fault() != nil {
		t.Error("the fault has outlived its try")
	}
}

func TestReloadKeepsTheRoomAndWhatWasDone(t *testing.T) {
	p, changed := newPlayer(t), make(chan struct{}, 1)
	var edit func(*simtest.Level)
	s := p.startAt(houseGame(nil), "", Config{Watch: &Watch{Changed: changed, Open: func() (*sim.Game, error) { return houseGame(edit), nil }}})
	p.walkTo("cellar", 4)
	p.wait(60)
	before := s.World()
	changed <- struct{}{}
	p.wait(1)
	if p.isIn("cellar", 2); s.World() == before || s.World().Player().Pos != before.Player().Pos {
		t.Errorf("the player went from %v to %v", before.Player().Pos, s.World().Player().Pos)
	}
	edit = func(l *simtest.Level) {
		l.Rooms = map[string]simtest.Level{"yard": {At: &image.Point{X: 24}, Text: room("....c.......k.........G.")}}
	}
	changed <- struct{}{}
	p.wait(1)
	p.isIn("yard", 2) // at the checkpoint, since the cellar has gone
	p.hasSaved()
}

func TestARunThroughRoomsIsRecordedAndHasAGhost(t *testing.T) {
	var got *replay.Replay
	p, game := newPlayer(t), houseGame(nil)
	p.startAt(game, "", recordingTo(&got))
	p.act("right+run*600")
	if w := must(got.Verify(must(game.Stage("")))); w.Outcome() != sim.Won || w.Room.Name != "cellar" {
		t.Errorf("the recording ends %v in %s", w.Outcome(), w.Room.Name)
	}
	s := p.startAt(game, "", Config{})
	p.wait(got.Script.Ticks() - 10)
	with := string(s.Frame(0).Pix)
	if s.store.Options.Ghost = false; s.current.try.Ghost().Room.Name != "cellar" || with != string(s.Frame(0).Pix) {
		t.Errorf("the ghost is in %s, or shows in another room", s.current.try.Ghost().Room.Name)
	}
}

func TestAPlayedCampaignIsRecordedAndVerifies(t *testing.T) {
	var got *replay.Replay
	p, game := newPlayer(t), builtIn("vesper")
	night := committedReplay(game, "1")
	p.seed = night.Seed
	s := p.startAt(game, "1", recordingTo(&got))
	p.perform(night.Script)
	p.reach("Get ready")
	p.reach(s.screen.(*card).scene.title())
	p.act("aim:100,60+fire wait*200")
	live := s.World()
	if err := s.Close(); err != nil {
		t.Fatal(err)
	}
	if w := must(must(replay.Parse("", got.Bytes())).Verify(must(game.Stage("1")))); w.Stage.Name != "2" || w.Hash() != live.Hash() {
		t.Errorf("the recording ends in night %s, at tick %d of %d", w.Stage.Name, w.Tick(), live.Tick())
	}
}
