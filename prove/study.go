package prove

import (
	"image"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/logic"
	"github.com/tickcade/tickcade/sim"
)

// study is what is known of a level before it is explored: which variables bear on the way through it, and what part
// each object plays. It is what keeps coins, secrets and small talk from multiplying the states.
type study struct {
	stage     *sim.Stage
	world     *sim.World // only while it is being made
	rooms     []*roomStudy
	named     map[string]*roomStudy
	variables []*variable // those that matter
	numbers   map[string]int
	counted   int // things that a story can have taken
	wanted    int // and how many of those the goal wants
	// falls is set if the player rests only on the ground, and is in flight elsewhere.
	falls bool
	// unguided is set for a genre that has no guide, whose player may have to line up with a gap to get through it.
	unguided bool
	footed   Footed
	pusher   Pusher
	// blunders is set if the ways to spoil a puzzle of blocks are wanted too.
	blunders bool
	// lean leaves out the variables that only make a fight go differently, and leftOut is set if there may be any.
	lean, leftOut bool
	// height is the player's.
	height fix.Num
	// running is the buttons that are kept down rather than tapped.
	running sim.Buttons
}

// variable is one that bears on the way through the level.
type variable struct {
	name string
	reading
	// most is where counting it stops: by then it is enough for everything that reads it.
	most int
}

// isKey reports whether all that is asked of a variable is that there is one. Each door takes one, so every number tells.
func (v *variable) isKey() bool {
	return !slices.ContainsFunc(v.limits, func(limit int) bool { return limit > 1 })
}

// reading is which values of a variable are told apart.
type reading struct {
	limits []int
	exact  bool
}

func (r *reading) add(use sim.Use) {
	limits, known := use.Test.Limits(use.Variable)
	r.limits, r.exact = append(r.limits, limits...), r.exact || !known || use.Test.Always()
}

// class is the same for values that are not told apart.
func (r *reading) class(value int) (class int) {
	if r.exact {
		return value
	}
	for _, limit := range r.limits {
		class += oneIf(value >= limit)
	}
	return class
}

// roomStudy is the part of a study that is about one room.
type roomStudy struct {
	*sim.Room
	things []*thing
	reads  []roomReading // all that can change how the room plays
	// hash is the same for rooms that play alike and whose things have the same parts, even in another Stage.
	hash uint64
	// layered is the things whose place or death is progress, shifting those whose state may be, and enemies those
	// that are worth a fight.
	layered, shifting, enemies []*thing
	mechanisms                 []*thing      // that are worth waiting for
	gates                      []*thing      // that are solid or not as variables say
	lids                       []image.Point // the tiles that come back, and then leave no gap between two walls
	blocks, foes               []*thing      // those that are changed only by plans
	// scope is the room itself, and those that have a door in which a player who leaves it may arrive. Such a door acts
	// on that very tick, so it counts as part of this room too.
	scope []*roomStudy
	// footTiles is the cells whose breaking is part of a story.
	footTiles []image.Point
	fragile   bool // some of its walls can be removed
	nearAt    []int32
	near      [][]*thing // by nearAt: what a player whose middle is in a cell may touch
}

type roomReading struct {
	variable int
	reading
}

// newStudy leaves the world in no useful state.
func newStudy(w *sim.World, goal sim.Goal, demand logic.Condition, lean bool, h heeded) *study {
	stage, start := w.Stage, w.Save(nil)
	s := &study{stage: stage, world: w, lean: lean, height: w.Player().Size.Y, named: map[string]*roomStudy{}, numbers: map[string]int{}}
	_, guided := sim.RulesAs[Guided](stage)
	s.unguided = !guided
	s.footed, _ = sim.RulesAs[Footed](stage)
	s.pusher, _ = sim.RulesAs[Pusher](stage)
	for _, action := range stage.Actions {
		if action.Held {
			s.running |= action.Button
		}
	}
	s.falls = s.footed != nil && slices.ContainsFunc(stage.Actions, func(a sim.Action) bool { return a.Button == sim.Jump }) || falls(w)
	manners := map[*sim.Kind]part{}
	for _, room := range stage.Rooms {
		r := &roomStudy{Room: room}
		s.rooms, s.named[room.Name] = append(s.rooms, r), r
		for _, placed := range room.Placed() {
			_, mechanical := placed.Actor.(sim.Mechanism)
			if t := r.newThing(placed); t.mayAct() || mechanical && placed.Kind.Phase != sim.PhasePlayer || h.has(t) {
				if _, tried := manners[t.Kind]; !tried {
					manners[t.Kind] = tryOut(w, start, t.Kind)
				}
				t.part, r.things = manners[t.Kind], append(r.things, t)
			}
		}
		r.heed(h)
	}
	w.Restore(start)
	always := sim.UsesInCondition(content.Problem{}, "", demand)
	for _, use := range stage.Game.Book.Variables {
		if slices.ContainsFunc(s.rooms, func(r *roomStudy) bool { return !r.ignores(use) }) {
			always = append(always, use)
		}
	}
	s.findVariables(w, always)
	hashes := stage.RoomHashes()
	for _, r := range s.rooms {
		s.findScope(r)
		for _, room := range r.scope {
			r.hash = Mix(r.hash, hashes[room.Index])
		}
		if goal.Wanted != nil {
			for _, box := range goal.Wanted(w, r.Room) {
				r.things, s.wanted = append(r.things, &thing{room: r, box: box, part: wanted}), s.wanted+1
			}
		}
		s.giveParts(r)
		s.findPlanned(r)
		r.indexThings()
	}
	s.world = nil
	return s
}

func (s *study) findScope(r *roomStudy) {
	r.scope = []*roomStudy{r}
	arriveIn := func(next *roomStudy, where fix.Box) {
		for _, t := range next.things {
			if next == r || t.part != inPlay || t.Kind.Phase != sim.PhasePlatform || len(t.uses) == 0 && t.Kind.States == nil || !t.MayBeIn(where) {
				continue
			}
			if r.read(s, t.uses); !slices.Contains(r.scope, next) {
				r.scope = append(r.scope, next)
			}
		}
	}
	for _, n := range r.Neighbours {
		arriveIn(s.rooms[n.Index], r.Bounds.Grow(content.TileSide).Add(fix.Vec{}.Sub(n.Shift())))
	}
	for _, placed := range r.Placed() {
		for _, arrival := range r.ExitsOf(placed) {
			arriveIn(s.rooms[arrival.Room.Index], fix.BoxAt(arrival.Feet.Sub(fix.V(8, 32)), fix.V(16, 32)))
		}
	}
}

// falls reports whether the player comes down again when lifted a little.
func falls(w *sim.World) bool {
	start, player := w.Save(nil), w.Player()
	defer w.Restore(start)
	player.Pos.Y, player.Grounded = player.Pos.Y-fix.Half, false
	from := player.Pos.Y
	for range 8 {
		w.Step(sim.Input{})
	}
	return w.Player() != nil && w.Player().Pos.Y > from
}

// findVariables lists those that the rules read, or that something reads which itself matters.
func (s *study) findVariables(w *sim.World, always []sim.Use) {
	note := func(uses []sim.Use) {
		for _, use := range uses {
			if use.Sets || use.Shown {
				continue
			}
			if _, known := s.numbers[use.Variable]; !known {
				s.numbers[use.Variable], s.variables = len(s.variables), append(s.variables, &variable{name: use.Variable})
			}
			v := s.variables[s.numbers[use.Variable]]
			limits, _ := use.Test.Limits(v.name)
			v.add(use)
			v.most += slices.Max(append(limits, 0))
		}
	}
	note(always)
	noted := map[*thing]bool{}
	for before := -1; before != len(s.variables); {
		before = len(s.variables)
		for _, r := range s.rooms {
			for _, t := range r.things {
				if s.lean && t.Kind.Mortal && !t.Kind.Dressable && t.If == 0 {
					s.leftOut = s.leftOut || slices.ContainsFunc(t.uses, func(use sim.Use) bool { return !use.Sets })
				} else if !noted[t] && (t.part == inPlay || slices.ContainsFunc(t.uses, s.sets)) {
					note(t.uses)
					noted[t] = true
				}
			}
		}
	}
	for _, v := range s.variables {
		const mostExact = 255
		all := max(w.Variable(v.name), -w.Variable(v.name))
		for _, use := range s.stage.Uses() {
			all += max(use.Amount, 0) * oneIf(use.Variable == v.name)
		}
		v.most = max(v.most, all, mostExact*oneIf(v.exact)) + 1
	}
}

func (s *study) matters(use sim.Use) bool {
	_, matters := s.numbers[use.Variable]
	return matters
}

func (s *study) sets(use sim.Use) bool { return use.Sets && s.matters(use) }

// giveParts settles the part of each of a room's things, and so what the room reads.
func (s *study) giveParts(r *roomStudy) {
	counts := func(t *thing) bool {
		return slices.ContainsFunc(t.uses, s.sets) && !slices.ContainsFunc(t.uses, func(use sim.Use) bool { return s.matters(use) && use.Amount <= 0 })
	}
	for _, t := range r.things {
		t.item = t.part == pickup && !t.Kind.Zone && slices.ContainsFunc(t.uses, func(use sim.Use) bool { return use.Sets })
		if t.isLeftOut() && !slices.ContainsFunc(t.uses, s.sets) {
			t.part = trinket
		} else if t.part == pickup && !counts(t) {
			t.part = inPlay
		}
	}
	r.read(s, slices.DeleteFunc(slices.Clone(s.stage.Game.Book.Variables), r.ignores))
	for _, t := range r.things {
		if t.part == inPlay && !counts(t) {
			r.read(s, t.uses)
		}
	}
	for i, t := range r.things {
		isRead := func(use sim.Use) bool { return s.matters(use) && r.reading(s.numbers[use.Variable]) != nil }
		if t.index = i; t.part == inPlay && counts(t) && t.Kind.Mortal && t.Kind.Phase != sim.PhasePlatform && !slices.ContainsFunc(t.uses, isRead) {
			t.part, t.returns = bounty, t.Sets == 0 && !t.Kind.Dressable
		}
		for _, use := range t.uses {
			if t.isCounted() && s.sets(use) {
				t.gains = append(t.gains, change{use.Variable, use.Amount})
			}
			r.hash = Mix(r.hash, oneIf(s.matters(use)))
		}
		if t.isCounted() {
			t.number, s.counted = s.counted, s.counted+1
		}
		if t.part == inPlay || t.part == bounty {
			s.watch(t)
		}
		if t.part == inPlay && !t.tracked && t.Kind.Phase == sim.PhasePlatform && len(t.uses) > 0 {
			r.gates = append(r.gates, t)
		}
		r.hash = Mix(r.hash, int(t.part))
	}
	r.findLids()
	r.findMechanisms()
	r.fragile = hasFragileCell(&r.Grid, content.CellsOf(r.Bounds))
	for _, n := range r.Neighbours {
		r.fragile = r.fragile || hasFragileCell(&n.Grid, content.CellsOf(r.Bounds).Inset(-2).Sub(n.Offset))
	}
}

// hasFragileCell reports whether any of some cells has a wall that can be removed.
func hasFragileCell(grid *content.Grid, cells image.Rectangle) bool {
	for i := range cells.Dx() * cells.Dy() {
		if cell := grid.At(cells.Min.X+i%cells.Dx(), cells.Min.Y+i/cells.Dx()); cell&blocking != 0 && withoutRemovable(grid, cell)&blocking != cell&blocking {
			return true
		}
	}
	return false
}

// These bound telling apart the stages of a room's mechanisms, since each doubles what there is to explore.
const (
	mostStaged      = 3
	mostStagedCells = 8192
)

func (r *roomStudy) findMechanisms() {
	var staged []*thing
	for _, t := range r.things {
		mechanism, is := t.Actor.(sim.Mechanism)
		if !is || t.part != inPlay || t.Kind.Mortal || t.Kind.Sleeps && !t.tracked {
			continue
		}
		helps := t.tracked || t.Kind.Phase == sim.PhasePlatform || t.declares(sim.MovesPlayer)
		if helps && mechanism.HasStages(t.Kind) {
			staged = append(staged, t)
		} else if t.tracked {
			r.mechanisms = append(r.mechanisms, t)
		}
	}
	for _, t := range staged {
		if t.staged = len(staged) <= mostStaged && len(r.Grid.Cells)<<len(staged) <= mostStagedCells; t.staged {
			r.layered = append(r.layered, t)
		}
		if t.staged || t.tracked {
			r.mechanisms = append(r.mechanisms, t)
		}
	}
}

// watch decides how much of the state of a thing in play is told apart.
func (s *study) watch(t *thing) {
	r := t.room
	acts := slices.ContainsFunc(t.uses, s.sets) || t.declares(sim.Travels|sim.Wins|sim.ChangesTiles)
	t.tracked = t.part == inPlay && (acts || t.Kind.States != nil && !t.Kind.Powers.Within(sim.SetsVariables))
	if t.heeded && t.Kind.Mortal && !acts {
		r.layered = append(r.layered, t)
		return
	}
	if _, summed := t.Actor.(sim.Summarizer); !summed {
		if acts && !t.declares(sim.Travels|sim.Wins) {
			r.shifting = append(r.shifting, t)
		}
		return
	}
	drops := slices.ContainsFunc(withSpawned(s.stage.Game, t.Kind)[1:], isGift)
	solid := t.Kind.Phase == sim.PhasePlatform
	if t.Kind.Mortal && (acts || drops) {
		r.enemies = append(r.enemies, t)
	}
	switch {
	case t.Kind.Mortal && !solid && (t.part == bounty || acts && t.Sets != 0):
	case t.Kind.Mortal && (acts || drops) || solid && t.Actor.(sim.Summarizer).Summary(s.world).Loose:
		r.layered = append(r.layered, t)
	case acts || drops || solid:
		r.shifting = append(r.shifting, t)
	}
}

// isGift reports whether a spawned actor of a kind may be worth going after.
func isGift(kind *sim.Kind) bool { return !kind.Mortal && !kind.SpawnOnly && !kind.Unlisted }

func (r *roomStudy) ignores(use sim.Use) bool {
	rules, ok := r.Stage.Rules.(Ignorer)
	return ok && rules.Ignores(r.Room, use.Variable)
}

func (r *roomStudy) reading(variable int) *reading {
	for i := range r.reads {
		if r.reads[i].variable == variable {
			return &r.reads[i].reading
		}
	}
	return nil
}

// read notes the uses that can change how the room plays. What a variable is set to depends on what it was, but not
// what is added to it.
func (r *roomStudy) read(s *study, uses []sim.Use) {
	for _, use := range uses {
		if number := s.numbers[use.Variable]; s.matters(use) && !use.Shown && use.Amount == 0 {
			if r.reading(number) == nil {
				r.reads = append(r.reads, roomReading{variable: number})
			}
			r.reading(number).add(use)
		}
	}
}

// indexThings lists, for each cell, the things near it whose touch is worth noting.
func (r *roomStudy) indexThings() {
	const largestPlayer = 2 * content.TileSide
	r.nearAt, r.near = make([]int32, len(r.Grid.Cells)), [][]*thing{nil}
	for _, t := range r.things {
		if !t.item && t.part != pickup && t.part != wanted && t.part != talker && !t.declares(sim.Travels|sim.Saves) {
			continue
		}
		if t.reach = t.box; t.part == talker {
			t.reach = t.box.Grow(content.TileSide / 2)
		}
		cells := content.CellsOf(t.box.Grow(largestPlayer)).Intersect(content.CellsOf(r.Bounds))
		for i := range cells.Dx() * cells.Dy() {
			at := &r.nearAt[r.Grid.Index(cells.Min.X+i%cells.Dx(), cells.Min.Y+i/cells.Dx())]
			if *at == 0 {
				*at, r.near = int32(len(r.near)), append(r.near, nil)
			}
			r.near[*at] = append(r.near[*at], t)
		}
	}
}

// isPlain is a quick test that a level has no story.
func isPlain(stage *sim.Stage) bool {
	r := &roomStudy{Room: stage.Rooms[0]}
	return len(stage.Rooms) == 1 && !slices.ContainsFunc(r.Placed(), func(placed sim.Placed) bool {
		t := r.newThing(placed)
		return t.mayAct() && t.Kind.Name != stage.Game.Book.Goal && !t.declares(sim.Saves)
	})
}

// hasStory reports whether a win may take more than getting to the goal of one room.
func (s *study) hasStory() bool {
	r := s.rooms[0]
	return len(s.rooms) > 1 || len(r.layered) > 0 || slices.ContainsFunc(r.things, func(t *thing) bool {
		return slices.ContainsFunc(t.uses, s.sets) || t.declares(sim.Travels|sim.ChangesTiles) || t.declares(sim.Wins) && t.Kind.Name != s.stage.Game.Book.Goal
	})
}
