package platformer

import (
	"image/color"

	"github.com/tickcade/tickcade/genre/parts"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/sim"
)

const (
	inkColour   = 0x1a1c2c
	metColour   = 0xffd75e
	spentColour = 0xaab4c8
)

// hudLayout is drawn only while there is a hero.
func hudLayout() parts.HUDLayout {
	return parts.HUDLayout{Figures: []parts.HUDFigure{
		{
			Name: "hearts", As: parts.AsIcons, Icon: "heart", Empty: "heart-empty",
			Value: func(w *sim.World) int { return int(HeroOf(w).Lives) },
			Max:   func(w *sim.World) int { return int(rulesOf(w).mostHearts(w)) },
		},
		{
			Name: "gems", As: parts.AsFraction, Icon: "gem",
			Value: func(w *sim.World) int { return int(HeroOf(w).Gems) },
			Max:   func(w *sim.World) int { return rulesOf(w).gems },
			Shown: func(w *sim.World) bool { return rulesOf(w).gems > 0 },
		},
		{
			Name: "diamond", As: parts.AsIcons, Icon: "diamond", Empty: "diamond-empty",
			Value: func(w *sim.World) int { return oneIf(HeroOf(w).Diamond) },
			Max:   func(*sim.World) int { return 1 },
			Shown: func(w *sim.World) bool { return rulesOf(w).hasDiamond },
		},
		{Name: "score", At: parts.TopRight, Digits: 6, Slot: 35, AlignRight: true, Value: (*sim.World).Score, Colour: scoreColour},
		{Name: "clock", At: parts.TopRight, As: parts.AsTime, Icon: "clock", Slot: 50, Value: (*sim.World).Clock, Colour: clockColour},
	}}
}

func scoreColour(w *sim.World) color.NRGBA {
	if w.Stage.Game.Book.Style.Shows("marks") && rulesOf(w).gemScoreMet(w, HeroOf(w)) {
		return gfx.RGB(metColour)
	}
	return color.NRGBA{}
}

func clockColour(w *sim.World) color.NRGBA {
	if limit := rulesOf(w).timeLimit; w.Stage.Game.Book.Style.Shows("marks") && limit > 0 && w.Clock() > limit {
		return gfx.RGB(spentColour)
	}
	return color.NRGBA{}
}

// DrawStatus implements gfx.StatusDrawer.
func (r *rules) DrawStatus(p gfx.Painter) {
	if HeroOf(p.World) != nil {
		r.hud.DrawStatus(p)
		drawMessages(p)
	}
}
