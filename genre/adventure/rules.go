package adventure

import (
	"fmt"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/parts"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/sim"
)

// rules runs one level.
type rules struct {
	*settings
	*parts.HUD
	rooms   []roomFacts
	gems    int  // in them all
	terrain bool // a map has pits, ledges, water or ice
}

// roomFacts is what is worked out once from a room's map.
type roomFacts struct {
	gems   []parts.Treasure
	plates []plate
	locks  []lock
}

func rulesOf(stage *sim.Stage) *rules { return stage.Base.(*rules) }

func newRules(stage *sim.Stage, settings *settings, hud *parts.HUD) (sim.Rules, error) {
	r := &rules{settings: settings, HUD: hud.For(stage)}
	stage.Base = r
	problems := placeHero(stage.Rooms[0])
	for _, room := range stage.Rooms {
		facts := roomFacts{gems: parts.GemsIn(room)}
		facts.plates, facts.locks = findLocks(room)
		r.rooms, r.gems = append(r.rooms, facts), r.gems+len(facts.gems)
		r.terrain = r.terrain || slices.ContainsFunc([]string{pitRole, ledgeRole, parts.Water, parts.Ice}, room.Grid.Has)
		problems.Add(placeEnemies(room))
	}
	problems.Add(parts.Prepare(stage, sim.Actor{Size: fix.V(heroSide, heroSide)}))
	return r, problems
}

func placeHero(room *sim.Room) (problems content.Problems) {
	heroes, placer := 0, physics.NewPlacer(room.Room)
	for hero, object := range sim.PlacedAs[Hero](room) {
		place := object.Place()
		if object.Source == nil {
			place = fmt.Sprintf("--start %v", room.Stage.Game.Flags.Start)
		}
		switch heroes++; {
		case heroes > 1:
			problems.Add(room.Problem(place, "the level has a start already; delete one of them"))
		case !room.Bounds.Contains(hero.Centre()):
			problems.Add(room.Problem(place, "the start is outside the map; move it onto the map"))
		case !placer.Settle(&hero.Actor):
			problems.Add(room.Problem(place, "the start is inside a wall; move it to a clear place"))
		}
		hero.Grounded, hero.FacingY = false, 1
		hero.Play("idle")
	}
	if heroes == 0 {
		problems.Add(room.NoStart("hero"))
	}
	return problems
}

func placeEnemies(room *sim.Room) (problems content.Problems) {
	placer := physics.NewPlacer(room.Room)
	for e, object := range sim.PlacedAs[enemy](room) {
		if !e.Ghost && !placer.Settle(&e.Actor) {
			problems.Add(room.Warning(object.Place(), "it is inside a wall; move it to a clear place"))
		}
		e.Grounded = false
	}
	return problems
}

// Start implements sim.Rules.
func (r *rules) Start(w *sim.World, carry sim.Carry) {
	physics.FindPlatforms(w)
	hero := HeroOf(w)
	hero.most, hero.Gems = int32(mostHearts(w)), int32(carry["gems"])
	if hero.Lives = hero.most; carry["hearts"] > 0 {
		hero.Lives = int32(min(carry["hearts"], int(hero.most)))
	}
	hero.firm, hero.entry = hero.Pos, hero.Pos
	parts.SnapView(w, r.viewOn(w, hero), w.Room.Bounds)
}

// Carry implements sim.Rules. A win carries hearts and score to the next level, and a checkpoint keeps gems and score.
func (r *rules) Carry(w *sim.World) sim.Carry {
	if w.Outcome() == sim.Won {
		return sim.Carry{"score": w.Score(), "hearts": int(heroOrNobody(w).Lives)}
	}
	return sim.Carry{"score": w.Score(), "gems": int(heroOrNobody(w).Gems)}
}

// Arrive implements sim.Arriver.
func (r *rules) Arrive(w *sim.World, passage sim.Passage) {
	physics.FindPlatforms(w)
	hero := HeroOf(w)
	if hero.firm, hero.entry = hero.firm.Add(passage.Moved), hero.Pos; !passage.Edge {
		hero.firm, hero.state, hero.ticks, hero.Ghost = hero.Pos, walking, 0, false
	}
	parts.SnapView(w, r.viewOn(w, hero), w.Room.Bounds)
}

// Step implements sim.Rules.
func (r *rules) Step(w *sim.World) {
	w.Wake(w.View())
	r.movePlatforms(w)
	w.Update(sim.PhasePlayer)
	w.Update(sim.PhaseCast)
	w.Update(sim.PhaseView)
	hero := HeroOf(w)
	if hero == nil {
		w.End(sim.Lost) // a custom actor has removed it
		return
	}
	hero.touchTiles(w)
	hero.meet(w)
	r.moveView(w, hero)
}

// Status implements sim.Rules.
func (r *rules) Status(w *sim.World) []sim.Figure {
	hero := heroOrNobody(w)
	return []sim.Figure{sim.IntFigure("hearts", hero.Lives), sim.IntFigure("gems", hero.Gems)}
}
