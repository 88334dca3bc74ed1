package behaviour

import (
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/logic"
	"github.com/tickcade/tickcade/sim"
)

// Outline bounds what a table can do, by what its words declare. It is for an argument that a level cannot be won.
type Outline struct {
	// Nodes is the table's states, by their numbers; then its Start and its Death; then the steps of its conversations.
	Nodes        []Node
	Start, Death int
	Motion       Motion
	// Reach is how far from its body the player can be and still have Contact.
	Reach fix.Num
	// Shove is the fastest that it can send the player sideways.
	Shove                        fix.Num
	Mortal, Stompable, Strikable bool
	// Surface is set if it can ever be stood on, and Solid if it can ever be a wall.
	Surface, Solid bool
	// Driven is set if Go code has a part in it, and so may do all that the kind's Powers say.
	Driven bool
}

// Node is a state, or another place that a table can come to.
type Node struct {
	Effects []Effect
	Links   []Link
	// Opens is set if the actor is no wall once it has come here, and Ends if it is then gone from the level.
	Opens, Ends bool
	// Toll is taken from a variable as the actor first comes here, which it does only once in a level.
	Toll Toll
}

// Toll is an amount of a variable. The zero Toll is none.
type Toll struct {
	Variable string
	Amount   int64
}

// Link is a way to another Node, while a condition holds or, with Unless, while it fails.
type Link struct {
	If     logic.Condition
	Unless bool
	Needs  Cause
	To     int
}

// Cause is what the player must have done for a Link to be taken.
type Cause uint8

// The causes.
const (
	Presence Cause = iota // being in the room
	Contact
	Weight // Contact, or that of a block
	Blow   // Contact, or that of a weapon
)

// Effect is what a verb does. Its zero fields are what it does not do.
type Effect struct {
	If logic.Condition
	// Once is set if a placed actor does it at most once in a level, and AtContact if only at the moment of a Contact.
	Once, AtContact bool

	Changes logic.Changes
	Resets  bool   // those variables become 0 again
	Adds    string // a variable that is 1 more for a while
	Throw   fix.Vec
	Throws  bool // by Throw's Y, and sideways at its X
	Spawns  string
	Wins    bool
	Travels bool
	// Tiles is set if it changes those in Box if that is Fixed, or else those under its body when moved by an offset in Box.
	Tiles, Fixed bool
	Box          fix.Box
	// Word names one of a Go program's own, of which only its Powers are known.
	Word   string
	Powers sim.Powers
}

// declared is what a built-in verb says of itself as it is read.
type declared struct {
	Effect
	word   string
	dies   bool
	motion Motion
}

// OutlineOf returns the outline of a kind's table, or nil if it has none.
func OutlineOf(kind *sim.Kind) *Outline {
	t, _ := kind.Data.(*table)
	if t == nil {
		return nil
	}
	o := &Outline{
		Nodes: make([]Node, len(t.states)+2), Start: len(t.states), Death: len(t.states) + 1, Motion: t.motion(),
		Reach: fix.One, Mortal: t.mortal, Strikable: t.mortal || t.feelsHits, Driven: t.driven,
	}
	o.Nodes[o.Start].Links = linksOf(t.start)
	for i := range t.states {
		s := &t.states[i]
		node := Node{Effects: slices.Clone(t.conditions), Links: linksOf(s.exits), Opens: s.surface != content.BlocksAll || s.gone, Ends: s.gone}
		once := s.gone && len(s.exits) == 0 && !slices.ContainsFunc(s.verbs, func(v verb) bool { return v.waits })
		o.addVerbs(&node, t, s.verbs, once || t.dying != 0 && i == int(t.dying) && t.diesOnce(), t.followsContact(i))
		if s.adds != "" {
			node.Effects = append(node.Effects, Effect{Adds: s.adds})
		}
		if s.gone && !slices.ContainsFunc(t.start, leadsTo(i)) {
			node.Toll = s.toll()
		}
		if len(s.prompts) > 0 {
			o.Reach = useReach
		}
		o.Nodes[i], o.Stompable = node, o.Stompable || s.stomp
		o.Surface, o.Solid = o.Surface || s.surface != content.Passable, o.Solid || s.surface == content.BlocksAll
	}
	death := Node{Opens: true, Ends: true}
	if o.addVerbs(&death, t, t.death, t.diesOnce(), false); t.dying != 0 {
		death.Links = append(death.Links, Link{To: int(t.dying)})
	}
	o.Nodes[o.Death] = death
	return o
}

// Node returns the number of the enemy's state among its Outline's Nodes.
func (e *Enemy) Node() int { return int(e.state) }

// diesOnce is false of a thing that can be crushed, which comes back with its room.
func (t *table) diesOnce() bool { return t.thing && !t.walled && !t.ownWords }

func leadsTo(state int) func(transition) bool {
	return func(x transition) bool { return slices.Contains(x.targets, uint16(state)) }
}

// followsContact reports whether a state is entered only as the player touches or uses the actor.
func (t *table) followsContact(index int) bool {
	if t.keeps || slices.ContainsFunc(t.start, leadsTo(index)) || t.dying != 0 && index == int(t.dying) {
		return false
	}
	return !slices.ContainsFunc(t.states, func(s state) bool {
		return slices.ContainsFunc(s.exits, func(x transition) bool { return leadsTo(index)(x) && x.needs != Contact })
	})
}

func linksOf(transitions []transition) (links []Link) {
	for _, x := range transitions {
		for _, target := range x.targets {
			links = append(links, Link{If: x.only, Needs: x.needs, To: int(target)})
		}
	}
	return links
}

// toll returns what the state's first verb is sure to spend at once.
func (s *state) toll() Toll {
	if len(s.verbs) == 0 || s.verbs[0].after > 0 || len(s.verbs[0].does.Changes) == 0 || !s.verbs[0].isSure() {
		return Toll{}
	}
	change := s.verbs[0].does.Changes[0]
	if amount, adds := change.Bounds(); adds && amount.High < 0 {
		return Toll{change.Variable, -amount.High}
	}
	return Toll{}
}

// isSure reports whether the verb's "if" holds whatever the variables are.
func (v *verb) isSure() bool {
	_, mayFail := v.only.May(func(string) logic.Range { return logic.Any() })
	return !mayFail
}

func (o *Outline) addVerbs(node *Node, t *table, verbs []verb, once, atContact bool) {
	for i := range verbs {
		v := &verbs[i]
		effect, single := v.does.Effect, v.every == Once
		effect.If, effect.AtContact = v.only, atContact && single && v.after == 0
		effect.Once = single && (once || t.diesOnce() && diesAfter(verbs[i:]))
		node.Effects, atContact = append(node.Effects, effect), atContact && !v.waits
		if o.Shove = max(o.Shove, effect.Throw.X.Abs()); v.does.word == "pushed" {
			o.Shove = max(o.Shove, v.does.motion.Speed)
		}
		if v.does.dies {
			node.Links = append(node.Links, Link{If: v.only, To: o.Death})
		}
		if c, talks := v.hold.(*conversation); talks {
			node.Links = append(node.Links, Link{If: v.only, To: len(o.Nodes)})
			o.addConversation(c)
		}
	}
}

// diesAfter reports whether the first of some verbs is sure to be followed by "die" on the same tick.
func diesAfter(verbs []verb) bool {
	for i := range verbs {
		if v := &verbs[i]; v.waits || v.does.dies && v.after == verbs[0].after && v.isSure() {
			return !v.waits
		}
	}
	return false
}

// addConversation adds two nodes for each line, one before its "if" and one after; one for the end; and one for each choice.
func (o *Outline) addConversation(c *conversation) {
	first := len(o.Nodes)
	before := func(line int) int { return first + 2*min(line, len(c.lines)) }
	o.Nodes = append(o.Nodes, make([]Node, 2*len(c.lines)+1)...)
	for i, l := range c.lines {
		o.Nodes[before(i)].Links = []Link{{If: l.only, To: before(i) + 1}, {If: l.only, Unless: true, To: before(i + 1)}}
		said := Node{Effects: []Effect{{Changes: l.changes}}}
		for _, choice := range l.choices {
			said.Links = append(said.Links, Link{If: choice.only, To: len(o.Nodes)})
			o.Nodes = append(o.Nodes, Node{Effects: []Effect{{Changes: choice.changes}}, Links: []Link{{To: before(choice.next)}}})
		}
		if !slices.ContainsFunc(l.choices, func(choice step) bool { return choice.only.Always() }) {
			said.Links = append(said.Links, Link{To: before(l.next)})
		}
		o.Nodes[before(i)+1] = said
	}
}
