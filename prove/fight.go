package prove

import (
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
)

// fightGuide steers toward beating an enemy. A boss may be open to a blow only now and then, so where it is in its
// round tells states apart, and each life that it loses is progress.
type fightGuide struct {
	Guide
	enemy *thing
	// How things stood at the start.
	hurts, tick, life int
	wounded           bool // in some state
}

const (
	// What a life of the enemy's and a hurt to the player count for, in ticks.
	lifeTime     = 200
	hurtTime     = 500
	longestRound = 10 * sim.TicksPerSecond
	// fightPatience is how many nodes a fight may spend without getting anywhere.
	fightPatience = 8 * probePatience
)

func newFightGuide(w *sim.World, moves Guide, enemy *thing) *fightGuide {
	g := &fightGuide{Guide: moves, enemy: enemy, hurts: w.Hurts(), tick: w.Tick()}
	_, summary := g.look(w)
	g.life = summary.Life
	return g
}

// fight searches from where the world stands for inputs that beat an enemy and take what it drops, with no other effect on the way.
func (k *walker) fight(guide *fightGuide, patience int) (script replay.Script, won bool) {
	w, before, enemy := k.world, k.setOut(none).before, guide.enemy
	return k.seek(guide, patience, func(passed passage) judgement {
		if passed != noPassage || w.LastingHash() != before.lasting || w.Outcome() == sim.Won {
			if e, _ := k.study.effectOf(w, k.room, before, k.study.factsOf(w, k.room), passed); e != nil {
				return judgeBy(passed == noPassage && enemy.isBeaten(w))
			}
		}
		if enemy.isBeaten(w) && dropIn(w) == nil {
			return arrived
		}
		return onTheWay
	})
}

func (t *thing) isBeaten(w *sim.World) bool {
	return w.Get(t.ref) == nil && !w.Asleep(t.ref) || w.Gone(t.ref)
}

// dropIn returns something that has lately been dropped, or nil. What stays for long may not be there to be taken.
func dropIn(w *sim.World) *sim.Actor {
	const lately = 5 * sim.TicksPerSecond
	for a := range w.Actors() {
		if a.Age < lately && a != w.Player() && w.Room.Find(a.Ref()) == nil && isGift(w.Kind(a)) {
			return a
		}
	}
	return nil
}

// look returns the enemy, or what it has dropped.
func (g *fightGuide) look(w *sim.World) (a *sim.Actor, summary sim.Summary) {
	if drop := dropIn(w); drop != nil && g.enemy.isBeaten(w) {
		return drop, summary
	}
	if a = w.Get(g.enemy.ref); a == nil {
		a = g.enemy.Actor.Base()
	}
	if whole, ok := sim.Is[sim.Summarizer](w, a); ok {
		summary = whole.Summary(w)
	}
	return a, summary
}

func (g *fightGuide) Estimate(w *sim.World) int {
	a, summary := g.look(w)
	way := fix.Vec{X: a.Centre().X, Y: a.Pos.Y}.Sub(w.Player().Centre())
	gap := max(way.X.Abs()-a.Size.X/2, 0) + way.Y.Abs()/2
	g.wounded = g.wounded || summary.Life < g.life
	// Waiting for an opening costs nothing, for as long as a round may last.
	waited := min(w.Tick()-g.tick, (g.life-summary.Life+1)*longestRound) / 3
	return max(summary.Life, 0)*lifeTime - waited + (w.Hurts()-g.hurts+255)%255*hurtTime + gap.Floor()/4
}

func (g *fightGuide) Key(w *sim.World, fineness int) uint64 {
	a, summary := g.look(w)
	key := Mix(Mix(g.Guide.Key(w, fineness), content.CellOf(a.Pos.X)), content.CellOf(a.Pos.Y))
	return Mix(Mix(Mix(key, summary.Life), summary.Phase), summary.Ticks/8)
}

// Region moves on with the enemy's round, so that the search waits for an opening rather than try the same blow again.
func (g *fightGuide) Region(w *sim.World) uint64 {
	const shift = fix.Shift + 6
	_, summary := g.look(w)
	return Mix(Mix(Mix(Mix(Mix(0, summary.Life), summary.Phase), min(summary.Ticks/12, 50)), w.Hurts()), w.Player().Pos.X>>shift)
}

// fightAll fights each enemy that matters and that no trip has beaten. It reports whether it beat any.
func (f *flood) fightAll() (some bool) {
	g, w := f.graph, f.world
	for _, enemy := range f.room.enemies {
		sources := f.nearest(f.ownPlaces(), enemy.box)
		for _, from := range sources[:min(len(sources), 1)] {
			w.Restore(g.places[from].state)
			if _, tried := g.probed[uint64(enemy.index)]; tried || enemy.isBeaten(w) || f.over() || !f.isNear(enemy) {
				continue
			}
			heal(w)
			start, guide := w.Save(nil), newFightGuide(w, f.moves, enemy)
			script, won := f.fight(guide, fightPatience<<max(2*(g.effort-usual), 0))
			if g.probed[uint64(enemy.index)] = 0; !won {
				g.doubtful, g.unsettled, g.missed = true, g.unsettled || guide.wounded, append(g.missed, enemy.box)
			} else {
				w.Restore(start)
				f.scripted, f.fighting, some = true, enemy, true
				f.repeat(new(f.setOut(from)), script, nil)
				f.scripted, f.fighting = false, nil
				f.spreadAll(0)
			}
		}
	}
	return some
}

// isNear reports whether the player is within a view of a thing.
func (f *flood) isNear(t *thing) bool {
	return t.box.Grow(f.world.View().Size().X).Overlaps(f.world.Player().Box())
}
