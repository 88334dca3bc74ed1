package platformer

import (
	"fmt"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/parts"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/sim"
)

// wakeMargin is how near the view must come to wake an enemy: two tiles, that distance included.
const wakeMargin = 2*content.TileSide + 1

// rules runs one level.
type rules struct {
	*settings
	stage *sim.Stage
	hud   *parts.HUD

	timeLimit int // in ticks; 0 if the level has no time challenge
	gemScore  int
	treasure  []treasure              // of each room
	gems      int                     // in them all
	pages     map[sim.Text][][]string // the lines of each message; only ever looked up

	hasDiamond bool

	art        heroArt
	possible   ability // all that the level can give
	abilityIDs [len(abilityNames)]sim.VariableID
	conveyed   []bool            // by room: it or a neighbour has conveyors
	floors     [][]sim.Neighbour // by room: those under it that may have a platform at their top
	terrain    bool              // a map has water, ice, conveyors or crumbling tiles
}

func rulesOf(w *sim.World) *rules { return w.Stage.Base.(*rules) }

// preparer is a built-in actor that completes its starting state when a level loads, and may find a fault in the map.
type preparer interface {
	prepare(r *rules, room *sim.Room, object *content.Object, problems *content.Problems)
}

func newRules(stage *sim.Stage, settings *settings, hud *parts.HUD) (sim.Rules, error) {
	r, first := &rules{settings: settings, stage: stage, hud: hud.For(stage), pages: map[sim.Text][][]string{}}, stage.Rooms[0]
	stage.Base = r
	var problems content.Problems
	r.art = findHeroArt(stage.Game, settings)
	r.findAbilities()
	stage.Digest = r.bladeDigest()
	r.terrain = anyRoomHas(stage, parts.Water, parts.Ice, Conveyor, Crumble)
	problems.Add(r.readChallenges(first))
	heroes := 0
	for hero, object := range sim.PlacedAs[Hero](first) {
		if heroes++; heroes > 1 {
			problems.Add(first.Problem(object.Place(), "the level has a start already; delete one of them"))
		}
		hero.Size = r.small
		hero.SetFeet(object.Box.Feet())
	}
	if heroes == 0 {
		problems.Add(first.NoStart("hero"))
	}
	if !slices.ContainsFunc(stage.Rooms, hasGround) && first.Map != nil {
		problem := first.Problem("", "nothing is solid, so the hero falls; %s", first.ProposeGround(parts.Solid))
		problem.Warning = heroes > 0 // it can be played, but an error should name all the flags that are lacking
		problems.Add(problem)
	}
	for _, room := range stage.Rooms {
		r.prepareRoom(room, &problems)
		r.floors = append(r.floors, r.floorsOf(room))
		conveys := func(n sim.Neighbour) bool { return n.Grid.Has(Conveyor) }
		r.conveyed = append(r.conveyed, r.terrain && (room.Grid.Has(Conveyor) || slices.ContainsFunc(room.Neighbours, conveys)))
	}
	problems.Add(parts.Prepare(stage, sim.Actor{Size: r.small}))
	return r, problems
}

// hasGround reports whether a room has anything to stand on, but for the tops of ladders.
func hasGround(room *sim.Room) bool {
	for range sim.PlacedAs[physics.Platform](room) {
		return true
	}
	return slices.ContainsFunc(room.Grid.Cells, func(cell content.Cell) bool {
		return cell&(content.CellFull|content.CellShaped) != 0 || cell&content.CellLedge != 0 && !room.Grid.Stack(cell).Has(parts.Ladder)
	})
}

func (r *rules) prepareRoom(room *sim.Room, problems *content.Problems) {
	placer := physics.NewPlacer(room.Room)
	for _, placed := range room.Placed() {
		if body := sim.PartOf[physics.Body](placed); body != nil && !body.Ghost {
			problems.Add(settle(room, &placer, placed))
		}
		if actor, ok := placed.Actor.(preparer); ok {
			actor.prepare(r, room, placed.Object, problems)
		}
	}
	boardPlatforms(room)
	found := treasureOf(room)
	r.treasure, r.gems, r.hasDiamond = append(r.treasure, found), r.gems+len(found.gems), r.hasDiamond || len(found.diamonds) > 0
}

// boardPlatforms grounds the bodies that the map stands on platforms, so that they are carried from the first tick.
func boardPlatforms(room *sim.Room) {
	byTop := map[fix.Num][]*physics.Platform{}
	for platform := range sim.PlacedAs[physics.Platform](room) {
		byTop[platform.Pos.Y] = append(byTop[platform.Pos.Y], platform)
	}
	for body := range sim.PlacedAs[physics.Body](room) {
		for _, platform := range byTop[body.Feet().Y] {
			body.Grounded = body.Grounded || platform.Box().Overlaps(body.Box().Add(fix.Vec{Y: 1}))
		}
	}
}

func (r *rules) readChallenges(level *sim.Room) error {
	var problems content.Problems
	seconds, err := level.Number("time-limit", 0, 0, fix.Int(3600))
	problems.Add(err)
	r.timeLimit = (seconds * sim.TicksPerSecond).Round()
	if property, ok := level.Properties.Get("gem-score"); ok {
		if r.gemScore, ok = property.Int(); !ok || r.gemScore < 0 {
			problems.Add(level.Problem("map properties", "\"gem-score\" is %q; it must be a whole number of points", property.Value))
		}
	}
	return problems
}

// settle stands a body on the ground where the map places it, or says why it cannot be there.
func settle(room *sim.Room, placer *physics.Placer, placed sim.Placed) error {
	a, place := placed.Actor.Base(), placed.Object.Place()
	fault := ""
	if !a.Box().Overlaps(room.Bounds) {
		fault = "is outside the map; move it onto the map"
	} else if !placer.Settle(a) {
		fault = "is inside a wall; move it to a clear place"
	}
	switch {
	case fault == "":
		return nil
	case placed.Kind.Phase != sim.PhasePlayer:
		return room.Warning(place, "it %s", fault)
	case placed.Object.Source == nil:
		place = fmt.Sprintf("--start %v", room.Stage.Game.Flags.Start)
	}
	return room.Problem(place, "the start %s", fault)
}

// Start implements sim.Rules.
func (r *rules) Start(w *sim.World, carry sim.Carry) {
	physics.FindPlatforms(w)
	r.reserveStandIns(w)
	hero := HeroOf(w)
	r.unpack(w, hero, carry)
	hero.fitSize(w, r)
	_, hero.Grounded = physics.GroundBelow(w, hero.Box(), 0)
	centreCamera(w, hero)
}

// Arrive implements sim.Arriver.
func (r *rules) Arrive(w *sim.World, passage sim.Passage) {
	physics.FindPlatforms(w)
	hero := HeroOf(w)
	hero.dropTo, hero.feetBefore = hero.dropTo+passage.Moved.Y, hero.feetBefore+passage.Moved.Y
	if w.Room != passage.From {
		hero.entry = hero.Feet()
	}
	if w.Room != passage.From && r.hasTerrain(w) {
		hero.mendGround(w, passage.From)
	}
	if hero.state == grabbed { // by a plane that has been left behind
		hero.state, hero.Ghost = free, false
	}
	if passage.Edge {
		parts.SnapView(w, r.following(w, hero), viewBounds(w, hero))
		return
	}
	if hero.state, hero.dropping, hero.ledgeTicks, hero.wallTicks = free, false, 0, 0; !physics.Clear(w, hero.Box()) {
		hero.Resize(w, r.small) // it grows again when there is headroom
	}
	// One who is still rising has not landed, or they could jump again a moment later.
	_, onGround := physics.GroundBelow(w, hero.Box(), 0)
	if hero.Grounded = onGround && hero.Vel.Y >= 0; hero.Grounded {
		hero.Vel.Y = 0
	}
	centreCamera(w, hero)
}

// Step implements sim.Rules.
func (r *rules) Step(w *sim.World) {
	w.Wake(w.View().Grow(wakeMargin))
	physics.StepPlatformsWith(w, conveyBlocks)
	terrain := r.hasTerrain(w)
	if terrain {
		runConveyors(w, false)
	}
	w.Update(sim.PhasePlayer)
	w.Update(sim.PhaseCast)
	hero := HeroOf(w)
	if hero == nil {
		w.End(sim.Lost) // a custom actor has removed it
		return
	}
	if terrain {
		hero.crackGround(w)
	}
	hero.touchTiles(w)
	hero.meet(w)
	if w.Outcome() != sim.Lost {
		parts.PlaceView(w, r.following(w, hero), viewBounds(w, hero))
	}
	if w.Count(sim.PhaseView) > 0 {
		w.Update(sim.PhaseView)
		for a := range w.InPhase(sim.PhaseView) {
			hero.meetOne(w, a)
		}
	}
}

// Status implements sim.Rules.
func (r *rules) Status(w *sim.World) []sim.Figure {
	hero := heroOrNobody(w)
	return []sim.Figure{
		sim.IntFigure("hearts", hero.Lives), sim.BoolFigure("big", hero.Big),
		sim.IntFigure("gems", hero.Gems), sim.BoolFigure("diamond", hero.Diamond),
	}
}

// Marks implements sim.Marker.
func (r *rules) Marks(w *sim.World) []sim.Mark {
	hero, won := heroOrNobody(w), w.Outcome() == sim.Won
	marks := []sim.Mark{{Name: "finished", Label: "Reach the goal", Earned: won}}
	if r.gemScore > 0 {
		marks = append(marks, sim.Mark{Name: "gems", Label: fmt.Sprintf("Score %d", r.gemScore), Earned: won && r.gemScoreMet(w, hero)})
	}
	if r.hasDiamond {
		marks = append(marks, sim.Mark{Name: "diamond", Label: "Find the diamond", Earned: won && hero.Diamond})
	}
	if r.timeLimit > 0 {
		label := fmt.Sprintf("Finish in %.4g seconds", float64(r.timeLimit)/sim.TicksPerSecond)
		marks = append(marks, sim.Mark{Name: "time", Label: label, Earned: won && w.Clock() <= r.timeLimit})
	}
	return marks
}

func (r *rules) gemScoreMet(w *sim.World, hero *Hero) bool {
	return r.gemScore > 0 && w.Score()-int(hero.brought) >= r.gemScore
}

func heroOrNobody(w *sim.World) *Hero {
	if hero := HeroOf(w); hero != nil {
		return hero
	}
	return &Hero{}
}
