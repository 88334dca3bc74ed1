package gallery

import (
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/parts"
	"github.com/tickcade/tickcade/sim"
)

// hunter is the player: a crosshair, the guns behind it, and a life to lose. Its Pos is the crosshair.
type hunter struct {
	sim.Actor
	parts.Health // its Lives are parts of blocks
	ammo         [mostGuns]ammo
	gun          uint8
	// The ticks of the last shot, bite and arrival; 0 before the first.
	fired, bitten, arrival int32
	ended                  int32 // ticks since the night was won or lost
}

var hunterKind = sim.Define("hunter", hunter{}, sim.Traits{Phase: sim.PhasePlayer, Unlisted: true, Sprite: sim.NoSprite})

const (
	lifeBlocks = 32
	blockParts = 256
	fullLife   = lifeBlocks * blockParts

	steerSpeed = 3 * fix.One // of the crosshair under the direction buttons
	focusSpeed = 16          // depth a tick, as the crosshair settles on what it covers
	blockShake = 6           // ticks
)

func hunterOf(w *sim.World) *hunter { return sim.As[hunter](w, w.Player()) }

func (h *hunter) Update(w *sim.World) {
	h.aim(w)
	if w.Outcome() != sim.Playing {
		h.ended++
		return
	}
	onField := Field(w).Contains(h.Pos)
	if w.Pressed(Reload) || w.Pressed(sim.Fire) && !onField {
		h.reload(w)
	}
	g := &rulesOf(w).guns[h.gun]
	repeats := g.repeat > 0 && w.Held(sim.Fire) && h.Age-h.fired >= int32(g.repeat)
	if onField && (w.Pressed(sim.Fire) || repeats) {
		h.shoot(w, g)
	}
}

// aim follows the pointer. Without one, the crosshair stays where it is unless the direction buttons move it.
func (h *hunter) aim(w *sim.World) {
	if input := w.Input(); input.Pointing {
		h.Pos = input.Pointer
	} else if w.Held(sim.Left | sim.Right | sim.Up | sim.Down) {
		corner := w.View().Max.Sub(fix.V(1, 1))
		h.Pos.X = (h.Pos.X + w.Axis(sim.Left, sim.Right).Times(steerSpeed)).Clamp(0, corner.X)
		h.Pos.Y = (h.Pos.Y + w.Axis(sim.Up, sim.Down).Times(steerSpeed)).Clamp(0, corner.Y)
	}
	// In stereo the eyes can rest on one depth at a time, so the crosshair goes to its target's.
	depth := 0
	if target := h.target(w); target != nil {
		depth = int(target.Z)
	}
	h.Z = uint8(min(max(depth, int(h.Z)-focusSpeed), int(h.Z)+focusSpeed))
}

// target returns the nearest creature that a shot would hit, or nil.
func (h *hunter) target(w *sim.World) (nearest *Creature) {
	if !Field(w).Contains(h.Pos) {
		return nil
	}
	reach := rulesOf(w).guns[h.gun].reach
	for a := range w.InPhase(sim.PhaseCast) {
		if c := creatureOf(w, a); c != nil && c.within(reach, h.Pos) && (nearest == nil || c.Z < nearest.Z) {
			nearest = c
		}
	}
	return nearest
}

func (h *hunter) shoot(w *sim.World, g *gun) {
	held := &h.ammo[h.gun]
	if held.loaded == 0 {
		if w.Pressed(sim.Fire) {
			w.Sound("click")
		}
		return
	}
	held.loaded--
	h.fired = h.Age
	w.Sound(g.sound)
	effect(w, "flash", h.Pos, h.Z)
	for a := range w.InPhase(sim.PhaseCast) {
		if c := creatureOf(w, a); c != nil && c.within(g.reach, h.Pos) {
			c.wound(w, g.power)
		}
	}
}

func (h *hunter) reload(w *sim.World) {
	guns := rulesOf(w).guns
	if held := &h.ammo[h.gun]; held.loaded < guns[h.gun].clip && held.reserve > 0 {
		held.fill(guns[h.gun].clip)
		w.Sound("reload")
		return
	}
	for step := 1; step < len(guns); step++ {
		if next := (int(h.gun) + step) % len(guns); h.ammo[next].any() {
			h.gun = uint8(next)
			w.Sound("change-gun")
			return
		}
	}
	if h.ammo[h.gun].any() {
		w.Sound("click")
		return
	}
	// Every gun is empty, and the player must never be stuck.
	h.gun, h.ammo[0].loaded = 0, guns[0].clip
	w.Sound("reload")
}

// arm adds rounds for a gun and puts it in hand, loaded.
func (h *hunter) arm(w *sim.World, gun int) {
	g, held := &rulesOf(w).guns[gun], &h.ammo[gun]
	held.reserve += g.pickup
	held.fill(g.clip)
	held.reserve = min(held.reserve, mostReserve)
	h.gun = uint8(gun)
}

// blocks counts a block that is partly left, so it is 0 only when the game is lost.
func (h *hunter) blocks() int32 { return (h.Lives + blockParts - 1) / blockParts }

func (h *hunter) heal(blocks int32) { h.GainLives(blocks*blockParts, fullLife) }

func (h *hunter) hurt(w *sim.World, bite int32) {
	before := h.blocks()
	h.LoseLives(bite)
	h.bitten = h.Age
	w.NoteHarm()
	w.Sound("bite")
	if h.blocks() < before {
		w.Sound("block-lost")
		w.Shake(blockShake)
	}
	if h.Lives == 0 {
		w.End(sim.Lost)
	}
}

func effect(w *sim.World, sprite string, at fix.Vec, z uint8) {
	w.Emit(sim.Event{Kind: sim.EventEffect, Name: sprite, At: at, Z: z})
}
