package gallery

import (
	"github.com/tickcade/tickcade/sim"
)

// rules runs one night.
type rules struct {
	*tables
	night night
	kinds []*sim.Kind // the game's own copy of each breed's kind
}

func (t *tables) rules(stage *sim.Stage) (sim.Rules, error) {
	number, err := t.campaign.numberOf(stage.Game.Game, stage.Name)
	if err != nil {
		return nil, err
	}
	r := &rules{tables: t, night: t.night(number)}
	stage.Base = r
	if c := &t.campaign; number > c.earlyWaves*len(c.designs) {
		stage.Digest = c.lateDigest
	}
	for _, b := range t.breeds {
		r.kinds = append(r.kinds, stage.Game.Kind(b.name))
	}
	return r, nil
}

func rulesOf(w *sim.World) *rules { return w.Stage.Base.(*rules) }

func (r *rules) Start(w *sim.World, carry sim.Carry) {
	// A campaign gives every night the same seed, and they should not all open alike.
	for range r.night.number * 101 {
		w.Random(1)
	}
	h := sim.As[hunter](w, w.Spawn(hunterKind.Name, r.field.Centre()))
	h.unpack(r.guns, carry)
	w.Spawn(moonKind.Name, r.field.Min)
	for breed, count := range r.night.crowd {
		for i := range count {
			sim.As[spawner](w, w.Spawn(spawnerKind.Name, r.field.Min)).settle(w, breed, i)
		}
	}
}

// Step lets the player shoot before anything moves, so that a shot lands on what the last frame showed.
func (r *rules) Step(w *sim.World) {
	if w.Tick() == 1 {
		w.Sound("night")
	}
	w.Update(sim.PhasePlayer)
	w.Update(sim.PhaseCast)
	for a := range w.InPhase(sim.PhaseCast) {
		if c := creatureOf(w, a); c != nil {
			c.prey(w)
		}
	}
	w.Update(sim.PhaseView)
}

func (r *rules) Status(w *sim.World) []sim.Figure {
	h := hunterOf(w)
	held := h.ammo[h.gun]
	return []sim.Figure{
		sim.IntFigure("night", r.night.number),
		sim.IntFigure("life", h.blocks()),
		sim.IntFigure("parts", h.Lives),
		sim.TextFigure("gun", r.guns[h.gun].name),
		sim.IntFigure("loaded", held.loaded),
		sim.IntFigure("reserve", held.reserve),
	}
}

func (r *rules) Carry(w *sim.World) sim.Carry {
	if w.Outcome() == sim.Lost {
		return sim.Carry{}
	}
	h := hunterOf(w)
	carry := sim.Carry{"score": w.Score(), "parts": int(h.Lives), "gun": int(h.gun)}
	for i, g := range r.guns {
		carry[g.name+"-loaded"], carry[g.name+"-reserve"] = int(h.ammo[i].loaded), int(h.ammo[i].reserve)
	}
	return carry
}

// unpack gives the hunter what Carry packed, and the starting kit for the rest. A carry may come from an edited file.
func (h *hunter) unpack(guns []gun, carry sim.Carry) {
	carried := func(name string, otherwise, low, high int) int {
		if n, ok := carry[name]; ok {
			return min(max(n, low), high)
		}
		return otherwise
	}
	h.Lives = int32(carried("parts", fullLife, 1, fullLife))
	h.gun = uint8(carried("gun", 0, 0, len(guns)-1))
	for i, g := range guns {
		h.ammo[i].loaded = int16(carried(g.name+"-loaded", int(g.start.loaded), 0, int(g.clip)))
		h.ammo[i].reserve = int16(carried(g.name+"-reserve", int(g.start.reserve), 0, mostReserve))
	}
}
