package behaviour

import (
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/sim"
)

const (
	tableFormat = 1
	mostStates  = 256
	mostWords   = 64 // in one list
	plainSize   = 12 // of an enemy with no sprite
	// overlayName is the animation that shows which way an enemy heads.
	overlayName = "heading"
)

// table is one enemies/NAME.toml, checked and ready to run.
type table struct {
	setting           *Setting
	states            []state
	start             uint16
	death             []verb
	score             int
	life              int32
	gravity           fix.Num
	solid, boss       bool
	burst, burstSound string
	overlay           *content.Animation
}

type state struct {
	name, animation        string
	verbs                  []verb
	exits                  []exit
	touch, stomp, shielded bool
	moves, random          bool
}

type verb struct {
	act Action
	rhythm
}

// rhythm says on which ticks of a state a verb acts.
type rhythm struct {
	after, every, times int
	read                bool // the verb has asked for "every" itself
}

func (r rhythm) due(ticks int) bool {
	ticks -= r.after
	if ticks <= 0 || r.every == Once {
		return ticks == 0
	}
	return ticks%r.every == 0 && (r.times == 0 || ticks/r.every < r.times)
}

type exit struct {
	test    Test
	targets []uint16
}

func (x exit) choose(w *sim.World) uint16 {
	if len(x.targets) == 1 {
		return x.targets[0]
	}
	return x.targets[w.Random(len(x.targets))]
}

// reader reads one table.
type reader struct {
	*loader
	sprite *content.Sprite
	// spriteFaulty is set if the sprite's fault has been reported, so that what follows from it is not.
	spriteFaulty bool
	stateNames   []string
	// traits gathers what the words declare.
	traits sim.Traits
	// What the table's words imply, unless it says otherwise.
	meetsWalls, walks bool
}

func (r *reader) read(name string, top *content.Value) (Enemy, sim.Traits) {
	args := Args{Value: top, reader: r}
	spriteName := args.Sprite("sprite", name)
	var err error
	r.sprite, err = r.game.Sprite(spriteName)
	r.problems.Add(err)
	given := top.Get("sprite")
	r.spriteFaulty = err != nil || given.IsText() && content.Normal(given.Text("")) != spriteName
	if spriteName == "" || r.spriteFaulty && err == nil {
		spriteName, r.sprite = sim.NoSprite, nil
	} else if !given.Present() && r.sprite == nil && err == nil {
		top.Warnf("there is no sprite %q, so it is drawn as a box; add sprites/%s.sprite.toml, or set \"sprite\"", name, name)
	}
	t := &table{
		setting:    &r.setting,
		score:      top.Get("score").Int(100, 0, 1_000_000),
		life:       int32(top.Get("life").Int(1, 1, mostLife)),
		boss:       top.Get("boss").Bool(false),
		burst:      args.Sprite("burst", r.setting.Burst),
		burstSound: args.Sound("burst-sound", r.setting.BurstSound),
	}
	if r.sprite != nil {
		t.overlay = r.sprite.Find(content.KeyOf(overlayName))
	}
	r.readStates(t, top)
	t.death = r.readVerbs(top.Get("death"), &state{})

	heading := 0
	if !r.setting.FromAbove {
		heading = 180 // towards a hero who comes from the left
		if r.walks {
			t.gravity = physics.Gravity
		}
	}
	t.gravity = top.Get("gravity").Num(t.gravity, 0, fix.One)
	t.solid = top.Get("solid").Bool(r.meetsWalls || t.gravity > 0)
	initial := Enemy{Life: t.life, Heading: args.angle("heading", heading)}
	r.game.DeclareSetBy(top.Get("life"), name, "life")
	r.game.DeclareSetBy(top.Get("heading"), name, "heading", "direction")
	initial.Ghost = !t.solid
	traits := r.traits
	traits.Size, traits.Sprite, traits.Data, traits.Mortal = r.readSize(top.Get("size")), spriteName, t, true
	if traits.Powers |= sim.Passive; !r.setting.FromAbove && slices.ContainsFunc(t.states, func(s state) bool { return s.stomp }) {
		traits.Powers |= sim.Supports
	}
	if len(t.states) > 0 {
		// This is how it looks until it wakes.
		initial.state, initial.Harmful = t.start, t.states[t.start].touch
		initial.FacingLeft = !r.setting.FromAbove && initial.Heading.Cos() < 0
		initial.Restart(t.states[t.start].animation)
	}
	return initial, traits
}

func (r *reader) readSize(v *content.Value) fix.Vec {
	if size := v.Ints(2, 1, 256); size != nil {
		return fix.V(size[0], size[1])
	}
	if r.sprite == nil {
		return fix.V(plainSize, plainSize)
	}
	return partOfPicture(r.sprite, 3, 4)
}

// partOfPicture returns a fraction of the size of a sprite's first picture, in whole units.
func partOfPicture(sprite *content.Sprite, part, whole int) fix.Vec {
	size := sprite.Animations[0].Steps[0].Picture.Size().Mul(part).Div(whole)
	return fix.V(min(max(size.X, 2), 256), min(max(size.Y, 2), 256))
}

func (r *reader) hasHitboxes() bool {
	return r.sprite != nil && slices.ContainsFunc(r.sprite.Animations, func(a *content.Animation) bool {
		return slices.ContainsFunc(a.Steps, func(s content.Step) bool { return len(s.Hitboxes) > 0 })
	})
}

func (r *reader) readStates(t *table, top *content.Value) {
	// A sprite that has hitboxes says for itself when it is dangerous.
	usual := state{touch: top.Get("touch").Bool(!r.hasHitboxes()), stomp: top.Get("stomp").Bool(true)}
	all, start := top.Get("state"), top.Get("start")
	written := all.Fields()
	if len(written) == 0 || len(written) > mostStates {
		all.Errorf("the table has %d states; it needs from 1 to %d, each under a heading such as [state.move]", len(written), mostStates)
		all.Skip()
		return
	}
	for _, v := range written {
		if slices.Contains(r.stateNames, content.Normal(v.Key)) {
			v.Errorf("state %q is defined twice; rename one", v.Key)
		}
		r.stateNames = append(r.stateNames, content.Normal(v.Key))
	}
	first := slices.Index(r.stateNames, content.Normal(start.Text(r.stateNames[0])))
	if first < 0 {
		start.Errorf("it starts in state %q, which does not exist; %s", start.Text(""), content.Suggest(start.Text(""), r.stateNames))
	}
	linked := first >= 0
	for _, v := range written {
		s := usual
		linked = r.readState(&s, v) && linked
		t.states = append(t.states, s)
	}
	t.start = uint16(max(first, 0))
	if !linked {
		return // the misspelt name is the one fault
	}
	reached := make([]bool, len(t.states))
	t.reach(t.start, reached)
	for i, v := range written {
		if !reached[i] {
			v.Errorf("nothing reaches state %q from the start, %q; add go = %q to a transition, or remove the state", v.Key, r.stateNames[first], v.Key)
		}
	}
}

func (t *table) reach(from uint16, reached []bool) {
	if reached[from] {
		return
	}
	reached[from] = true
	for _, exit := range t.states[from].exits {
		for _, target := range exit.targets {
			t.reach(target, reached)
		}
	}
}

// readState reports whether all the state's transitions lead somewhere.
func (r *reader) readState(s *state, v *content.Value) (linked bool) {
	s.name = content.Normal(v.Key)
	animation := v.Get("animation")
	s.animation = content.Normal(animation.Text(s.name))
	if animation.IsText() && r.sprite != nil && r.sprite.Find(content.KeyOf(s.animation)) == nil {
		animation.Errorf("sprite %q has no animation %q; %s", r.sprite.Name, s.animation, content.Suggest(s.animation, r.sprite.AnimationNames()))
		s.animation = r.sprite.Animations[0].Name
	}
	s.touch, s.stomp, s.shielded = v.Get("touch").Bool(s.touch), v.Get("stomp").Bool(s.stomp), v.Get("shielded").Bool(false)
	s.verbs = r.readVerbs(v.Get("do"), s)
	linked = true
	for _, item := range wordsIn(v.Get("on")) {
		var x exit
		goes := item.Get("go").Required()
		for _, target := range goes.Items() {
			name := target.Text("")
			if at := slices.Index(r.stateNames, content.Normal(name)); at >= 0 {
				x.targets = append(x.targets, uint16(at))
			} else if target.IsText() {
				target.Errorf("state %q goes to %q, which does not exist; %s", v.Key, name, content.Suggest(name, r.stateNames))
			}
		}
		if goes.IsList() && len(goes.Items()) == 0 {
			goes.Errorf("\"go\" is empty; name a state")
		}
		linked = linked && len(x.targets) > 0 && len(x.targets) == len(goes.Items())
		if word := r.word(item, "when", "condition", r.conditions); word != nil {
			x.test = word.condition(Args{item, r, s, &rhythm{}})
		}
		s.exits = append(s.exits, x)
	}
	return linked
}

func (r *reader) readVerbs(list *content.Value, s *state) (verbs []verb) {
	for _, item := range wordsIn(list) {
		if word := r.word(item, "verb", "verb", r.verbs); word != nil {
			verbs = append(verbs, r.readVerb(word, item, s))
		}
	}
	return verbs
}

func (r *reader) readVerb(word *Word, item *content.Value, s *state) verb {
	var v verb
	args := Args{item, r, s, &v.rhythm}
	if v.act = word.verb(args); !v.read {
		args.Every(1)
	}
	v.after, v.times = item.Get("after").Int(0, 0, mostTicks), item.Get("times").Int(0, 1, mostTicks)
	return v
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
func (r *reader) word(item *content.Value, key, noun string, known []Word) *Word {
	written := item.Get(key).Required()
	names := make([]string, len(known))
	for i := range known {
		if names[i] = known[i].name; names[i] == content.Normal(written.Text("")) {
			r.traits.Powers |= known[i].powers.Declared()
			return &known[i]
		}
	}
	if written.IsText() {
		written.Errorf("unknown %s %q; %s", noun, written.Text(""), content.Suggest(written.Text(""), names))
	}
	item.Skip() // its arguments mean nothing
	return nil
}
