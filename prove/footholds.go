package prove

import (
	"cmp"
	"image"
	"iter"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/sim"
)

// foothold is an enemy or a tile that the player can get higher by, and can also use up. The zero foothold is none.
type foothold struct {
	enemy  sim.Ref
	cell   image.Point
	isTile bool
}

// footholdTicks bounds the play that footholds add to a room, since each has it explored once more.
const footholdTicks = 6_000_000

// heedFootholds has the level studied again if some win depends on any, and reports whether it did.
func (x *explorer) heedFootholds() (some bool) {
	all, lostThings := map[*area]*stranding{}, map[*thing]*stranding{}
	for _, g := range x.used {
		r := x.study.named[g.name]
		if x.heeded.footholds[r.Room] != nil || len(g.broken) == 0 && !g.bounces {
			continue
		}
		for _, s := range g.strandings(r) {
			all[s.area] = s
			for _, t := range s.things {
				lostThings[r.things[t]] = s
			}
		}
	}
	if len(all) == 0 {
		return false
	}
	dependsOn := func(from int32, l link) *stranding {
		if s := all[x.situations[from].area]; s != nil && s.loses(l.way, x.situations[l.to].area) {
			return s
		}
		if l.way != nil {
			for _, t := range l.way.take {
				if lostThings[t] != nil {
					return lostThings[t]
				}
			}
		}
		return nil
	}
	isWin := func(at int32) bool { return at == winning }
	wins, surely := x.leadingTo(isWin, nil), x.leadingTo(isWin, func(from int32, l link) bool { return dependsOn(from, l) == nil })
	for at := range int32(len(x.situations)) {
		for _, l := range x.situations[at].links {
			if s := dependsOn(at, l); s != nil && wins[l.to] && !surely[at] {
				if r := x.roomOf(s.area); x.heeded.footholds[r.Room] == nil && int64(len(s.footholds))*s.area.graph.ticks <= footholdTicks {
					x.heeded.footholds[r.Room], some = s.footholds, true
				}
			}
		}
	}
	if some {
		x.studyAgain(x.study.lean)
	}
	return some
}

// stranding is what some part of an area would have no way to, if its footholds were used up.
type stranding struct {
	area      *area
	footholds []foothold
	drops     []*area
	gates     []*gate
	things    []int
}

func (s *stranding) loses(by *way, to *area) bool {
	if by == nil {
		return slices.Contains(s.drops, to)
	}
	return slices.Contains(s.gates, by.gate) || by.find != nil && slices.Contains(s.things, by.find.thing)
}

// footholdsOf returns those that a hop is made from, or by.
func (g *graph) footholdsOf(r *roomStudy, from int32, h *hop) []foothold {
	if h.bounced.enemy != (sim.Ref{}) || h.bounced.isTile && g.broken[h.bounced.cell] {
		return []foothold{h.bounced}
	}
	return g.brokenFloor(r, &g.places[from])
}

func (g *graph) strandings(r *roomStudy) (all []*stranding) {
	isSure := func(from int32, h *hop) bool { return g.footholdsOf(r, from, h) == nil }
	parts := components(len(g.places), func(at, n int32) (int32, bool) {
		hops := g.places[at].hops
		if int(n) < len(hops) && isSure(at, &hops[n]) {
			return hops[n].to, true
		}
		return none, int(n) < len(hops)
	})
	for _, part := range parts {
		a := g.places[part[0]].area
		if len(part) < fewestPlaces || !a.safe {
			continue
		}
		at := slices.IndexFunc(all, func(s *stranding) bool { return s.area == a })
		if at < 0 {
			at, all = len(all), append(all, &stranding{area: a})
		}
		all[at].add(r, g.reachedFrom(part, isSure))
	}
	return slices.DeleteFunc(all, func(s *stranding) bool { return s.footholds == nil })
}

// add notes what the area has that is not among the places that a part of it can surely reach.
func (s *stranding) add(r *roomStudy, reached []bool) {
	a, g := s.area, s.area.graph
	isReached := func(at int32) bool { return reached[at] }
	before, leaves := len(s.drops)+len(s.gates)+len(s.things), false
	for _, drop := range a.drops {
		if !slices.ContainsFunc(drop.places, isReached) {
			s.drops = append(s.drops, drop)
		}
	}
	for _, gate := range a.gates {
		if !slices.ContainsFunc(gate.outlets, func(o *outlet) bool { return reached[o.place] }) {
			s.gates = append(s.gates, gate)
		} else {
			leaves = leaves || gate.to != g.name
		}
	}
	for _, lost := range a.finds {
		if !slices.ContainsFunc(g.finds, func(f find) bool {
			return f.thing == lost.thing && reached[f.from] && g.footholdsOf(r, f.from, &f.hop) == nil
		}) {
			s.things = append(s.things, lost.thing)
		}
	}
	if len(s.drops)+len(s.gates)+len(s.things) == before {
		return
	}
	note := func(from int32, h *hop) {
		for _, f := range g.footholdsOf(r, from, h) {
			// Leaving the room brings its enemies back.
			if (f.isTile || !leaves) && !slices.Contains(s.footholds, f) {
				s.footholds = append(s.footholds, f)
			}
		}
	}
	for at := range int32(len(g.places)) {
		for i, h := range g.places[at].hops {
			if reached[at] && !reached[h.to] {
				note(at, &g.places[at].hops[i])
			}
		}
	}
	for _, f := range g.finds {
		if reached[f.from] && slices.Contains(s.things, f.thing) {
			note(f.from, &f.hop)
		}
	}
}

// brokenFloor returns the tiles that a place stands on, if the player has been seen to break them all.
func (g *graph) brokenFloor(r *roomStudy, p *place) (tiles []foothold) {
	const halfWidth = content.TileSide / 2
	row := content.CellOf(p.feet.Y)
	for col := content.CellOf(p.feet.X - halfWidth); p.resting && col <= content.CellOf(p.feet.X+halfWidth); col++ {
		if cell := image.Pt(col, row); g.broken[cell] {
			tiles = append(tiles, foothold{cell: cell, isTile: true})
		} else if r.Grid.At(col, row)&blocking != 0 {
			return nil
		}
	}
	return tiles
}

// stepWatchingFeet steps the world, and notes on a trip what the player bounces on, if that is wanted.
func (k *walker) stepWatchingFeet(t *trip, input sim.Input) {
	w, player := k.world, k.world.Player()
	if !k.study.blunders || !k.study.falls || player == nil || player.Grounded {
		w.Step(input)
		return
	}
	var under foothold
	falling, below := player.Vel.Y, player.Box().Grow(content.TileSide/2).Add(fix.Vec{Y: content.TileSide})
	for a := range w.InPhase(sim.PhaseCast) {
		if a.Box().Overlaps(below) && w.Kind(a).Mortal && w.Room.Find(a.Ref()) != nil {
			under.enemy = a.Ref()
		}
	}
	if w.Step(input); w.Room != k.room.Room || w.Player() == nil || w.Player().Vel.Y >= min(falling, 0) {
		return
	}
	k.eachBrokenNear(func(cell image.Point) {
		if under == (foothold{}) && cell.In(content.CellsOf(below)) {
			under = foothold{cell: cell, isTile: true}
		}
	})
	t.bounced = cmp.Or(under, t.bounced)
}

// noteBroken adds to the graph the tiles near the player that have gone for good.
func (f *flood) noteBroken() {
	f.eachBrokenNear(func(cell image.Point) {
		if f.study.falls && f.room.brokenRole(f.world, cell) != "" {
			f.graph.broken[cell] = true
		}
	})
}

// brokenRole returns the role that has been taken from a cell for good and so has left it open, or "".
func (r *roomStudy) brokenRole(w *sim.World, cell image.Point) string {
	if w.GridOf(r.Room).At(cell.X, cell.Y)&blocking == 0 {
		for role := range breakableRoles(r.Room, cell) {
			return role
		}
	}
	return ""
}

// breakableRoles returns those of a map's cell that block the player, and can be removed for good.
func breakableRoles(room *sim.Room, cell image.Point) iter.Seq[string] {
	return func(yield func(string) bool) {
		for role := range room.Grid.Stack(room.Grid.At(cell.X, cell.Y)).Removable() {
			if rules := room.Roles.Named(role); !rules.Returns && rules.Collision != content.Passable && !yield(role) {
				return
			}
		}
	}
}
