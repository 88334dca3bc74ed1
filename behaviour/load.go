package behaviour

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/sound"
)

// Setting is what a genre tells the tables about itself.
type Setting struct {
	// FromAbove is for a level with no ground. Otherwise enemies are seen from the side, and face the way they go.
	FromAbove bool
	// Limit is how many actors of sim.PhaseCast may be awake before tables stop shooting and spawning. The genre
	// adds it to its own Rulebook.Spare, so that tables can never take the room that it needs.
	Limit int
	// Reserved lists the kinds that the rules depend on, which no table may replace or spawn.
	Reserved []string
	// Burst, BurstSound and ShotSound are the effect and the sounds of a table that names none.
	Burst, BurstSound, ShotSound string
	// Define makes a table's kind. It lets a genre wrap the Enemy in a struct with fields and methods of its own.
	// The default is sim.Define.
	Define func(name string, initial Enemy, traits sim.Traits) *sim.Kind
}

// loader holds what all of a game's tables share.
type loader struct {
	game                   *content.Game
	cast                   []*sim.Kind
	setting                Setting
	verbs, conditions      []Word
	sounds, sprites, kinds []string
	bullets                *bulletSprites
	problems               content.Problems
}

// Enemies is the kind of file that Load reads. A genre that calls Load lists it among its AssetKinds.
var Enemies = content.AssetKind{Noun: "enemy", Folder: "enemies", Endings: []string{".toml"}}

// Load reads every table of a game and of its genre, whose other kinds are cast. It returns a kind for each table and,
// if there are any, one for their bullets; and a digest of them all for the Rulebook.
// The error is a content.Problems, which may hold only warnings.
func Load(game *content.Game, cast []*sim.Kind, setting Setting, words ...Word) (kinds []*sim.Kind, digest string, err error) {
	names := game.Names(Enemies)
	for _, kind := range cast {
		if enemyIn(kind.Initial()) != nil && !slices.Contains(names, kind.Name) {
			return nil, "", fmt.Errorf("actor %q embeds behaviour.Enemy, so a table must drive it; add enemies/%[1]s.toml", kind.Name)
		}
	}
	if len(names) == 0 {
		return nil, "", nil
	}
	l := newLoader(game, cast, setting, words, names)
	var text strings.Builder
	for _, name := range names {
		if kind, top := l.load(name); kind != nil {
			kinds = append(kinds, kind)
			fmt.Fprintln(&text, name, kind.Size, top)
		}
	}
	for _, look := range l.bullets.looks {
		fmt.Fprintln(&text, look.name, look.size)
	}
	kinds = append(kinds, bulletKind(l.bullets))
	if l.problems != nil {
		err = l.problems
	}
	return kinds, text.String(), err
}

func newLoader(game *content.Game, cast []*sim.Kind, setting Setting, words []Word, tables []string) *loader {
	l := &loader{game: game, cast: cast, setting: setting, sounds: sound.Effects(game), sprites: game.SpriteNames(), bullets: &bulletSprites{}}
	l.setting.Reserved = append(slices.Clone(setting.Reserved), bulletName)
	if setting.Define == nil {
		l.setting.Define = sim.Define[Enemy]
	}
	l.kinds = slices.Clone(tables)
	for _, kind := range cast {
		if kind.Phase == sim.PhasePlayer {
			l.setting.Reserved = append(l.setting.Reserved, kind.Name)
		} else if kind.Phase == sim.PhaseCast && !kind.Unlisted && !slices.Contains(setting.Reserved, kind.Name) {
			l.kinds = append(l.kinds, kind.Name)
		}
	}
	slices.Sort(l.kinds)
	l.kinds = slices.Compact(l.kinds)
	for _, word := range slices.Concat(builtIn(), words) {
		list := &l.verbs
		if word.verb == nil {
			list = &l.conditions
		}
		if word.verb != nil || word.condition != nil {
			*list = append(slices.DeleteFunc(*list, func(w Word) bool { return w.name == word.name }), word)
		}
	}
	l.bullets.lookOf(l, bulletName) // a bullet that a map places has the first look
	return l
}

// load returns nil if the file cannot be read as a table.
func (l *loader) load(name string) (*sim.Kind, *content.Value) {
	file, err := l.game.Find(Enemies, name)
	if file == nil {
		l.problems.Add(err)
		return nil, nil
	}
	if slices.Contains(l.setting.Reserved, name) {
		l.problems.Add(file.Problem(0, "the rules need %q as it is, so no table can replace it; rename the file", name))
		return nil, nil
	}
	top, err := file.TOML(tableFormat)
	if err != nil {
		l.problems.Add(err)
		return nil, nil
	}
	initial, traits := (&reader{loader: l}).read(name, top)
	problems := top.Done()
	if l.problems.Add(problems); problems.Err() != nil {
		// The class stays known, so that maps are not blamed for the table's faults.
		traits.Data = &table{setting: &l.setting, states: []state{{name: "broken"}}}
		initial.state = 0
	}
	for _, kind := range slices.Backward(l.cast) {
		if kind.Name == name && enemyIn(kind.Initial()) != nil {
			return driven(kind, initial, traits), top
		}
	}
	return l.setting.Define(name, initial, traits), top
}

// driven returns a kind that is written in Go, and embeds an Enemy, with a table to drive it.
func driven(kind *sim.Kind, initial Enemy, table sim.Traits) *sim.Kind {
	traits := kind.Traits
	traits.Size, traits.Sprite, traits.Data, traits.Mortal = cmp.Or(traits.Size, table.Size), table.Sprite, table.Data, true
	traits.Powers = traits.Powers.Declared() | table.Powers
	traits.Spawns = slices.Concat(traits.Spawns, table.Spawns)
	traits.Variables = slices.Concat(traits.Variables, table.Variables)
	traits.Destinations = slices.Concat(traits.Destinations, table.Destinations)
	return kind.Redefined(traits, func(actor sim.Behaviour) { *enemyIn(actor) = initial })
}
