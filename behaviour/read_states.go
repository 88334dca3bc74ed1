package behaviour

import (
	"cmp"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/logic"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/tiled"
)

const (
	mostStates = 256
	mostWords  = 64 // in one list
)

func (r *reader) readStates(top *content.Value) {
	t := r.table
	// A sprite that has hitboxes says for itself when it is dangerous.
	usual := state{touch: top.Get("touch").Bool(ifEnemy(t, !r.hasHitboxes())), stomp: top.Get("stomp").Bool(ifEnemy(t, true))}
	r.readSurface(&usual, top)
	all, start := top.Get("state"), top.Get("start")
	written := all.Fields()
	if len(written) == 0 || len(written) > mostStates {
		all.Errorf("the table has %d states; it needs from 1 to %d, each under a heading such as [state.move]", len(written), mostStates)
		all.Skip()
		start.Skip()
		return
	}
	for _, v := range written {
		if slices.Contains(r.stateNames, content.Normal(v.Key)) {
			v.Errorf("state %q is defined twice; rename one", v.Key)
		}
		r.stateNames = append(r.stateNames, content.Normal(v.Key))
	}
	linked := r.readStart(start)
	for _, v := range written {
		s := usual
		linked = r.readState(&s, v) && linked
		t.states = append(t.states, s)
	}
	if !linked {
		t.start = []transition{{targets: []uint16{0}}}
		return // the misspelt name is the one fault
	}
	reached, first := make([]bool, len(t.states)), r.stateNames[t.start[len(t.start)-1].targets[0]]
	t.reach(t.start, reached)
	t.findLoops()
	for i, v := range written {
		if !reached[i] {
			v.Errorf("nothing reaches state %q from the start, %q; add go = %q to a transition, or remove the state", v.Key, first, v.Key)
		}
	}
}

// readStart takes the name of a state, or transitions that choose one. It reports whether they all lead somewhere.
func (r *reader) readStart(start *content.Value) (linked bool) {
	first := 0
	if linked = true; start.IsList() || start.IsTable() {
		r.table.start, linked = r.readTransitions(start, &state{name: "start"})
	} else if first = slices.Index(r.stateNames, content.Normal(start.Text(r.stateNames[0]))); first < 0 {
		start.Errorf("it starts in state %q, which does not exist; %s", start.Text(""), content.Suggest(start.Text(""), r.stateNames))
	}
	r.table.start = append(r.table.start, transition{targets: []uint16{uint16(max(first, 0))}})
	return linked && first >= 0
}

func (r *reader) readSurface(s *state, v *content.Value) {
	solid, platform := s.surface == content.BlocksAll, v.Get("platform").Bool(s.surface == content.BlocksAbove)
	if r.table.thing { // an enemy's "solid" is its "walls"
		solid = v.Get("solid").Bool(solid && !platform)
	}
	switch {
	case solid:
		s.surface = content.BlocksAll
	case platform:
		s.surface = content.BlocksAbove
	default:
		s.surface = content.Passable
	}
}

// readState reports whether all the state's transitions lead somewhere.
func (r *reader) readState(s *state, v *content.Value) (linked bool) {
	s.name = content.Normal(v.Key)
	animation := v.Get("animation")
	s.animation = content.Normal(animation.Text(s.name))
	if animation.IsText() && r.sprite != nil && r.sprite.Find(content.KeyOf(s.animation)) == nil && !r.builtIn {
		animation.Errorf("sprite %q has no animation %q; %s", r.sprite.Name, s.animation, content.Suggest(s.animation, r.sprite.AnimationNames()))
		s.animation = r.sprite.Animations[0].Name
	}
	s.touch, s.stomp, s.shielded = v.Get("touch").Bool(s.touch), v.Get("stomp").Bool(s.stomp), v.Get("shielded").Bool(false)
	s.gone = v.Get("gone").Bool(false)
	r.readSurface(s, v)
	if adds := v.Get("adds"); adds.Text("") != "" {
		var err error
		if s.adds, err = logic.Name(adds.Text("")); err != nil {
			adds.Errorf("%v", err)
		}
		r.use(adds, sim.Sets(s.adds))
	}
	s.verbs = r.readVerbs(v.Get("do"), s)
	for _, verb := range s.verbs {
		s.settled = max(s.settled, verb.end())
	}
	s.exits, linked = r.readTransitions(v.Get("on"), s)
	return linked
}

func (r *reader) readTransitions(list *content.Value, s *state) (all []transition, linked bool) {
	linked = true
	for _, item := range wordsIn(list) {
		args := Args{item, r, s, &verb{}}
		x := transition{only: args.Condition("if"), unless: item.Get("unless").Present()}
		goes := item.Get("go").Required()
		for _, target := range goes.Items() {
			name := target.Text("")
			if at := slices.Index(r.stateNames, content.Normal(name)); at >= 0 {
				x.targets = append(x.targets, uint16(at))
			} else if target.IsText() {
				target.Errorf("state %q goes to %q, which does not exist; %s", s.name, name, content.Suggest(name, r.stateNames))
			}
		}
		if goes.IsList() && len(goes.Items()) == 0 {
			goes.Errorf("\"go\" is empty; name a state")
		}
		linked = linked && len(x.targets) > 0 && len(x.targets) == len(goes.Items())
		when := item.Get("when")
		if x.unless {
			if when.Present() {
				when.Errorf("a transition has both \"when\" and \"unless\"; keep one, and put the other in a state between")
			}
			when = item.Get("unless")
		}
		if args.verb.only = x.only; when.Present() || !item.Get("if").Present() {
			if word := r.word(item, when, "condition", r.conditions); word != nil {
				x.test, r.traits.Powers = word.condition(args), r.traits.Powers|word.powers.Declared()
				if x.onLeaving = x.unless && args.verb.needs != Presence; !x.unless {
					x.needs = args.verb.needs
				}
				if !word.builtIn {
					r.table.ownWords, r.table.conditions = true, append(r.table.conditions, Effect{Word: word.name, Powers: word.powers.Declared()})
				}
			}
		}
		all = append(all, x)
	}
	return all, linked
}

// readVerbs leaves out those that have nothing to do, such as a "say" with no text.
func (r *reader) readVerbs(list *content.Value, s *state) (verbs []verb) {
	for _, item := range wordsIn(list) {
		if word := r.word(item, item.Get("verb"), "verb", r.verbs); word != nil {
			if v := r.readVerb(word, item, s); v.act != nil {
				verbs, r.traits.Powers = append(verbs, v), r.traits.Powers|word.powers.Declared()
			}
		}
	}
	return verbs
}

func (r *reader) readVerb(word *Word, item *content.Value, s *state) verb {
	v := &verb{does: &declared{word: word.name}}
	if !word.builtIn {
		r.table.ownWords, v.does.Word, v.does.Powers = true, word.name, word.powers.Declared()
	}
	args := Args{item, r, s, v}
	if v.act = word.verb(args); !v.read {
		args.Every(1)
	}
	v.after, v.times, v.only = item.Get("after").Int(0, 0, mostTicks), item.Get("times").Int(0, 1, mostTicks), args.Condition("if")
	return *v
}

// wordsIn returns the items of a list of verbs or of transitions.
func wordsIn(list *content.Value) (items []*content.Value) {
	for _, item := range list.Items() {
		switch {
		case !item.IsTable():
			item.Errorf("each item of %q must be in braces, such as { verb = \"home\" } or { when = \"hit\", go = \"flee\" }", list.Key)
			item.Skip()
		case len(items) == mostWords:
			list.Errorf("%q is past the limit of %d items; split the state in two", list.Key, mostWords)
			list.Skip()
			return items
		default:
			items = append(items, item)
		}
	}
	return items
}

// word returns the word that an item names, or nil.
func (r *reader) word(item, written *content.Value, noun string, known []Word) *Word {
	name := content.Normal(written.Required().Text(""))
	if at := slices.IndexFunc(known, func(w Word) bool { return w.name == name }); at >= 0 {
		return &known[at]
	}
	if written.IsText() {
		var names []string
		for _, word := range known {
			names = append(names, word.name)
		}
		written.Errorf("unknown %s %q; %s", noun, written.Text(""), content.Suggest(written.Text(""), names))
	}
	item.Skip() // its arguments mean nothing
	return nil
}

// use notes the variables that a value reads or sets.
func (r *reader) use(v *content.Value, uses []sim.Use) {
	for _, use := range uses {
		use.Where, use.Key, use.OfObject = v.Where(), cmp.Or(v.Property(), v.Key), v.Property() != ""
		if r.traits.Variables = append(r.traits.Variables, use); use.Sets {
			r.traits.Powers |= sim.SetsVariables
		}
		if p, _ := r.declared.Get(v.Property()); p.Type == tiled.TypeString && content.SameName(p.Value, use.Variable) && (!v.IsOnlyProperty() || v.Key == "adds") {
			r.meanings[p.Name] = sim.NamesVariable
		}
	}
}

// means notes what the property that is the whole of a value stands for, if there is one.
func (r *reader) means(v *content.Value, meaning sim.Meaning) {
	if v.IsText() && v.IsOnlyProperty() {
		r.meanings[v.Property()] = cmp.Or(r.meanings[v.Property()], meaning)
	}
}
