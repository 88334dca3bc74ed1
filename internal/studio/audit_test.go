package studio_test

import (
	"testing"

	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/sim"
)

const pit = `
	................
	................
	................
	................
	#####..#########
	#####..#########
	#####..#########
	#####..#########
	#####..#########
	#####..#########
	#####..#########
	#####..#########
	#####..#########
	#####..#########
	#####..#########
	#####..#########
	################`

func TestASoftlockIsShownWatchedAndMended(t *testing.T) {
	u := edit(t, pit, start+goal)
	shows := func(name string) func() bool { return func() bool { return !u.Find(name).Empty() } }
	u.until("the softlock", shows("trap 1"))
	if at := u.control("trap 1"); !at.In(u.FindCell(5, 15).Union(u.FindCell(6, 15))) {
		t.Errorf("it is marked at %v, and not on the floor of the pit", at)
	}
	if u.click("trap 1"); !u.titled("Esc goes back") {
		t.Fatalf("its replay is not playing: %q", u.Window().Title)
	}
	for range 20 * sim.TicksPerSecond {
		u.tick()
	}
	u.control("trap 1") // the replay has ended, and nothing had to be found again

	u.click("tab World")
	u.until("the room's finding", shows("finding 1"))
	u.click("finding 1")
	u.until("the softlock", shows("finding 1"))
	u.click("finding 1")
	u.press(device.KeyEscape)

	u.write("r")
	u.drag(u.cell(5, 6), u.cell(6, 15))
	if u.until("a clear audit", shows("audit clear")); shows("trap 1")() {
		t.Error("the softlock is still marked")
	}
}
