package shell

import (
	"image"
	"math"
	"slices"
	"strings"

	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/sim"
)

const (
	// fingerWidth is the least size of what is to be touched, in device-independent pixels.
	fingerWidth = 44
	// phoneUnit is how many of those a pixel of the overlay takes on a phone, which makes text as large as a web page's.
	phoneUnit = 1.52
	// labelRoom is left for a stick's name.
	labelRoom = 12
)

// handheld shares a touch screen between the game's picture and what fingers work, so that in play neither covers the
// other. It measures in the pixels of the overlay, which is a see-through canvas as large as the window.
type handheld struct {
	size    image.Point
	finger  int // fingerWidth, in these pixels
	picture image.Rectangle
	// free is where menus go, or in play what is left for hints. It may be empty in play.
	free image.Rectangle
	// bar is above the picture, and empty if the corner buttons have room without it.
	bar         image.Rectangle
	back, pause image.Rectangle
	font        *gfx.Font // of the labels
	controls    []control
}

type controlKind uint8

const (
	buttonControl controlKind = iota
	moveControl
	aimControl
)

// control is a stick or a button on the screen.
type control struct {
	kind    controlKind
	centre  image.Point
	radius  int
	label   string
	buttons sim.Buttons
	latches bool
}

func newHandheld(window image.Point) handheld {
	const longest = 1024 // for a window that is no more than a strip
	width, height := float64(max(window.X, 1)), float64(max(window.Y, 1))
	unit := max(phoneUnit, min(width, height)/340) // a tablet gets larger text
	unit = min(unit, width/float64(leastRoom.X), height/float64(leastRoom.Y+20))
	size := image.Pt(min(int(math.Round(width/unit)), longest), min(int(math.Round(height/unit)), longest))
	h := handheld{size: size, finger: min(max(int(math.Ceil(fingerWidth/unit)), 24), 44)}
	h.back = rect(h.margin(), h.margin(), max(h.finger, 48), h.finger)
	h.pause = rect(size.X-h.margin()-h.finger, h.margin(), h.finger, h.finger)
	return h
}

func (h *handheld) margin() int { return h.finger / 6 }

// pitch is the room that the smallest button takes.
func (h *handheld) pitch() int { return h.finger + h.finger%2 + h.margin() }

func (h *handheld) barHeight() int { return h.finger + 2*h.margin() }

// fitted returns the largest rectangle of a picture's shape in the middle of a box.
func fitted(picture image.Point, box image.Rectangle) image.Rectangle {
	size := image.Pt(min(box.Dx(), box.Dy()*picture.X/picture.Y), min(box.Dy(), box.Dx()*picture.Y/picture.X))
	return image.Rectangle{Max: size}.Add(box.Min).Add(box.Size().Sub(size).Div(2))
}

// handheldForMenus puts the menus under the picture if they have room there, and otherwise over it.
func handheldForMenus(window, picture image.Point) handheld {
	h := newHandheld(window)
	h.free = image.Rectangle{Max: h.size}
	h.picture = fitted(picture, h.free)
	top := h.barHeight()
	if height := min(h.picture.Dy(), h.size.Y-top-leastRoom.Y-h.finger); height >= h.picture.Dy()*3/4 {
		h.bar, h.picture = rect(0, 0, h.size.X, top), fitted(picture, rect(0, top, h.size.X, height))
		h.free.Min.Y = top + height
	}
	return h
}

// handheldForPlay puts the controls beside the picture or under it, whichever leaves it larger.
func handheldForPlay(window, picture image.Point, sc scheme) handheld {
	h := newHandheld(window)
	h.font = sc.language.Font
	hands := handsOf(sc)
	f, m, top := h.finger, h.margin(), h.barHeight()
	stick := f*8/3 + 2*m
	foot := h.size.Y - max(h.size.Y-7*f, 0)/4 // thumbs rest a little above the corners
	var width, height int                     // that the busier hand needs, beside the picture and under it
	for _, hand := range hands {
		count, tall := len(hand.buttons), 0
		if hand.stick != nil {
			width, tall = max(width, stick), stick+labelRoom
		}
		rows, columns := max((foot-top-tall)/h.pitch(), 1), max(min(h.size.X/2, 6*f)/h.pitch(), 1)
		width = max(width, top, min(count, 1)*2*f, (count+rows-1)/rows*h.pitch()+m)
		height = max(height, tall+(count+columns-1)/columns*(f+2*m))
	}
	beside := fitted(picture, rect(width, 0, max(h.size.X-2*width, 1), h.size.Y))
	under := fitted(picture, rect(0, top, h.size.X, max(h.size.Y-top-height, 1)))
	if beside.Dx() >= under.Dx() {
		h.picture, width = beside, min(beside.Min.X, 4*f)
		h.placeHands(hands, image.Rect(0, top, width, foot), image.Rect(h.size.X-width, top, h.size.X, foot))
		return h
	}
	spare := max(h.size.Y-top-height-under.Dy(), 0)
	foot, width = h.size.Y-min(spare/6, f), min(h.size.X/2, 6*f)
	deck := foot - height - min(spare/3, 2*f)
	left := image.Rect(0, deck, width, foot)
	if hands[0].stick == nil && hands[1].stick == nil && len(hands[1].buttons) == 0 {
		left.Max.X = h.size.X // within reach of either thumb
	}
	h.placeHands(hands, left, image.Rect(h.size.X-width, deck, h.size.X, foot))
	h.bar, h.picture = rect(0, 0, h.size.X, top), fitted(picture, rect(0, top+max(deck-top-under.Dy(), 0)/3, h.size.X, under.Dy()))
	h.free = image.Rect(0, h.picture.Max.Y, h.size.X, max(deck, h.picture.Max.Y))
	return h
}

// hand is what one thumb works.
type hand struct {
	stick   *control // may be nil
	buttons []control
}

// handsOf gives the buttons to the right thumb or, if that has to aim, to each in turn.
func handsOf(sc scheme) (hands [2]hand) {
	if sc.moves {
		hands[0].stick = &control{kind: moveControl, label: sc.language.Translate("Move")}
	}
	if sc.aim == sim.AimStick {
		hands[1].stick = &control{kind: aimControl, label: capitalised(sc.aiming()), buttons: sc.aimButtons()}
	}
	for i, a := range slices.DeleteFunc(slices.Clone(sc.actions), func(a gameAction) bool { return a.withAim }) {
		hand := &hands[1]
		if sc.aim != sim.NoAim {
			hand = &hands[i%2]
		}
		hand.buttons = append(hand.buttons, control{label: sc.language.Translate(a.label), buttons: a.action.button(), latches: a.latches})
	}
	return hands
}

// placeHands puts each stick at the foot of its zone, and the buttons above it.
func (h *handheld) placeHands(hands [2]hand, zones ...image.Rectangle) {
	f, m := h.finger, h.margin()
	most := max(len(hands[0].buttons), len(hands[1].buttons))
	for side, zone := range zones {
		if stick := hands[side].stick; stick != nil {
			columns := max(zone.Dx()/h.pitch(), 1)
			if hands[1].stick == nil {
				most = len(hands[side].buttons) // there is no twin to match
			}
			room := zone.Dy() - labelRoom - (most+columns-1)/columns*h.pitch()
			stick.radius = max(min(min(zone.Dx(), room)/2-m, f*5/3), f/2)
			stick.centre = image.Pt((zone.Min.X+zone.Max.X)/2, zone.Max.Y-labelRoom-m-stick.radius)
			stick.label = shortened(h.font, stick.label, zone.Dx())
			h.controls, zone.Max.Y = append(h.controls, *stick), stick.centre.Y-stick.radius-m
		} else if zone.Dy() >= len(hands[side].buttons)*h.pitch()+labelRoom {
			zone.Max.Y -= labelRoom // level with a stick
		}
		h.placeButtons(hands[side].buttons, zone, side == 1)
	}
}

// placeButtons fills a zone from its lower, outer corner, with buttons as large as will fit.
func (h *handheld) placeButtons(buttons []control, zone image.Rectangle, onRight bool) {
	count := len(buttons)
	var pitch, columns, rows int
	for across := 1; across <= count; across++ {
		down := (count + across - 1) / across
		if size := min(zone.Dx()/across, zone.Dy()/down, h.finger*15/8); size >= pitch {
			pitch, columns, rows = size, across, down
		}
	}
	spare := zone.Size().Sub(image.Pt(columns, rows).Mul(pitch))
	lift := min(spare.Y, h.margin())
	for i, b := range buttons {
		column, row := i%columns, i/columns
		in, up := spare.X/2+column*pitch, lift+row*pitch
		// A thumb swings in an arc, so a single line of buttons slants.
		if columns == 1 && rows > 1 {
			in = spare.X/6 + spare.X*2/3*row/(rows-1)
		} else if rows == 1 && columns > 1 {
			up += min(spare.Y-lift, pitch/2) * (columns - 1 - column) / (columns - 1)
		}
		b.centre = image.Pt(zone.Min.X+in+pitch/2, zone.Max.Y-up-pitch/2)
		if onRight {
			b.centre.X = zone.Max.X - in - pitch/2
		}
		b.radius, b.label = (pitch-h.margin())/2, buttonLabel(h.font, b.label, pitch)
		h.controls = append(h.controls, b)
	}
}

// buttonLabel fits a label to a width, on two lines if it has to and has the words.
func buttonLabel(font *gfx.Font, label string, width int) string {
	if first, rest, ok := strings.Cut(label, " "); ok && font.Measure(label).X > width-8 {
		return shortened(font, first, width) + "\n" + shortened(font, rest, width)
	}
	return shortened(font, label, width)
}

// nearest returns the index of the control that a finger is on or has missed by a little, or -1.
func (h *handheld) nearest(at image.Point, buttonsOnly bool) int {
	found, least := -1, 1.5*float64(h.finger)
	for i, c := range h.controls {
		gap := math.Hypot(float64(at.X-c.centre.X), float64(at.Y-c.centre.Y)) - float64(c.radius)
		if gap < least && (c.kind == buttonControl || !buttonsOnly) {
			found, least = i, gap
		}
	}
	return found
}
