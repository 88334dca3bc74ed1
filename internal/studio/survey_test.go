package studio_test

import (
	"image"
	"image/color"
	"sync/atomic"
	"testing"
	"time"

	"github.com/tickcade/tickcade/internal/chart"
	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/sim"
)

// shows reports whether a part of the frame has a pixel of a colour.
func (u *user) shows(r image.Rectangle, colour color.NRGBA) bool {
	frame := u.Frame(0)
	for i := range r.Dx() * r.Dy() {
		if frame.RGBAAt(r.Min.X+i%r.Dx(), r.Min.Y+i/r.Dx()) == color.RGBA(colour) {
			return true
		}
	}
	return false
}

// brake slows every tick while its kind's flag is set, as a large level or a slow computer would.
type brake struct{ sim.Actor }

func (b *brake) Update(w *sim.World) {
	if sim.DataOf[atomic.Bool](w, &b.Actor).Load() {
		time.Sleep(time.Millisecond)
	}
}

func TestOnlyAWholeSurveyCallsGroundUnreached(t *testing.T) {
	const split = `
		######################
		#................#...#
		#................#...#
		#................#...#
		######################`
	const walledIn = `<object id="2" type="goal" x="320" y="16" width="16" height="16"/>`
	var slow atomic.Bool
	slow.Store(true)
	kind := sim.Define("brake", brake{}, sim.Traits{Sprite: sim.NoSprite, Powers: sim.Passive, Data: &slow})
	u := editGame(t, newGame(t, "", mapText(split, start+walledIn+`<object id="3" type="brake" x="296" y="16"/>`)), kind)
	green, red := chart.Colour(prove.Beatable), chart.Colour(prove.Unbeatable)
	near, far := u.FindCell(1, 4).Union(u.FindCell(16, 4)), u.FindCell(18, 4).Union(u.FindCell(20, 4))
	u.wantVerdict("unbeatable")
	u.until("the first survey", func() bool { return u.shows(near, green) })
	if u.control("surveying"); u.shows(near, red) || u.shows(far, red) {
		t.Error("a survey that was cut short calls ground unreached")
	}
	slow.Store(false)
	u.until("the whole survey", func() bool { return u.Find("surveying").Empty() })
	if u.shows(near, red) || !u.shows(far, red) {
		t.Error("the ground beyond the wall should be red, and no other")
	}
}

func TestFromAboveASurveyMarksNoWall(t *testing.T) {
	const split = `
		############
		#.......#..#
		#.......#..#
		#.......#..#
		############`
	u := editGame(t, newGame(t, adventureGame, mapText(split, start+goal+`<object id="3" type="key" x="56" y="32"/><object id="4" type="door" x="144" y="16"/>`)))
	u.wantVerdict("unbeatable")
	u.until("the survey", func() bool { return u.Find("surveying").Empty() })
	if !u.shows(u.FindCell(4, 2).Union(u.FindCell(6, 3)), chart.Colour(prove.Beatable)) || u.shows(u.FindCell(9, 4), chart.Colour(prove.Unbeatable)) {
		t.Error("the floor that was reached should be marked, and the top of a wall should not")
	}
}
