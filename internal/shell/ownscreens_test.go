package shell

import (
	"image"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/screens"
	"github.com/tickcade/tickcade/sim"
)

// tally counts what it is asked, and is done at the first Confirm.
type tally struct {
	across int
	tapped bool
	area   image.Rectangle
}

func (s *tally) Update(in screens.Input) bool {
	s.across, s.tapped = s.across+in.Across, s.tapped || in.Clicked && in.Pointer.In(s.area)
	return in.Confirm
}

func (s *tally) Draw(page screens.Page) {
	s.area = page.Area
	page.Text("A screen of the game's own, with a text that is much more than long enough to take a second line.")
}

func TestAGameAddsScreensAndItemsToTheMenus(t *testing.T) {
	var given *sim.World
	screen, done := &tally{}, 0
	p := newPlayer(t)
	s := p.start(must(openFiles(smallFiles())), Config{Screens: []screens.Entry{
		{Label: "Notes", InTitle: true, InPause: true, Open: func(w *sim.World) screens.Screen { given = w; return screen }},
		{Label: "Ring", InPause: true, Open: func(*sim.World) screens.Screen { done++; return nil }},
	}})
	p.choose("Notes")
	p.look("own-screen")
	if p.press(device.KeyRight); p.screen() != "Notes" || given != nil || screen.across != 1 {
		t.Errorf("at the title, %q was given %v and %+v", p.screen(), given, screen)
	}
	p.press(device.KeyEscape)
	p.choose("Play")
	p.wait(30)
	p.press(device.KeyEnter)
	p.reach("A")
	p.wait(30)
	p.press(device.KeyEscape)
	if p.choose("Ring"); done != 1 || p.screen() != "Paused" {
		t.Errorf("an item with no screen was done %d times, and led to %q", done, p.screen())
	}
	p.look("own-items")
	tick := s.World().Tick()
	p.choose("Notes")
	p.tap(image.Pt(1, 200)) // brings up the layout for fingers
	p.look("own-screen-touch")
	if p.tap(middle(screen.area)); given != s.World() || given.Tick() != tick || !screen.tapped {
		t.Errorf("the world moved, or the screen missed it or a tap: %+v", screen)
	}
	if p.press(device.KeyEnter); p.screen() != "Paused" {
		t.Errorf("it led back to %q", p.screen())
	}
}

func TestAScreenOpensByItselfAndHoldsTheWorld(t *testing.T) {
	p := newPlayer(t)
	s := p.startAt(must(openFiles(smallFiles())), "a", Config{Screens: []screens.Entry{{
		Label: "Hint", When: func(w *sim.World) bool { return w.Tick() >= 20 }, Open: func(*sim.World) screens.Screen { return &tally{} },
	}}})
	p.reach("Hint")
	p.press(device.KeySpace) // meant as a jump
	if p.wait(mashTicks); p.screen() != "Hint" || s.World().Tick() != 20 {
		t.Fatalf("the screen is %q at tick %d", p.screen(), s.World().Tick())
	}
	p.press(device.KeyEnter)
	if p.wait(30); p.screen() != "A" || s.World().Tick() < 50 {
		t.Errorf("afterwards it is %q at tick %d", p.screen(), s.World().Tick())
	}
}

func TestAScreenWithNoWayInIsRefused(t *testing.T) {
	_, err := New(must(openFiles(smallFiles())), Config{Screens: []screens.Entry{{Label: "Lost"}}})
	if err == nil || !strings.Contains(err.Error(), `screen "Lost"`) {
		t.Errorf("got %v", err)
	}
}
