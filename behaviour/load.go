package behaviour

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/sound"
)

// Setting is what a genre tells the tables about itself.
type Setting struct {
	// FromAbove is for a level with no ground. Otherwise enemies are seen from the side, and face the way they go.
	FromAbove bool
	// Upright is for a level seen from above whose actors stand on its floor: they face four ways and walk in them, and
	// things that are not solid and fill a cell or a zone lie flat.
	Upright bool
	// Barred, if it is set, reports whether a box is in a place besides walls that what walks keeps out of, such as a pit.
	// Unpushable does so for what is pushed.
	Barred, Unpushable func(w *sim.World, box fix.Box) bool
	// Use is the button with which the player uses a thing, and Advance is those that move a conversation on.
	Use, Advance sim.Buttons
	// Limit is how many actors of sim.PhaseCast may be awake before tables stop shooting and spawning. There must be
	// that much Rulebook.Spare besides the genre's own, so that tables can never take the room that it needs.
	Limit int
	// Reserved lists the kinds that the rules depend on, which no table may replace or spawn.
	Reserved []string
	// Burst, BurstSound and ShotSound are the effect and the sounds of a table that names none.
	Burst, BurstSound, ShotSound string
	// Define makes the kind of an enemy, or of a thing that can be stomped. It lets a genre wrap the Enemy in a struct
	// with fields and methods of its own. The default is sim.Define.
	Define func(name string, initial Enemy, traits sim.Traits) *sim.Kind
}

// The kinds of file that Load reads. A genre that calls it lists them among its AssetKinds.
var (
	Enemies       = content.AssetKind{Noun: "enemy", Folder: "enemies", Endings: []string{".toml"}}
	Things        = content.AssetKind{Noun: "thing", Folder: "things", Endings: []string{".toml"}}
	Conversations = content.AssetKind{Noun: "conversation", Folder: "talk", Endings: []string{".toml"}}
)

// loader holds what all of a game's tables share. It does not change once the game is open.
type loader struct {
	game                          *content.Game
	cast                          []*sim.Kind
	setting                       Setting
	verbs, conditions             []Word
	sounds, tunes, sprites, kinds []string
	bullets                       *bulletSprites
	conversations                 map[string]*conversation
	unfitPlayer                   string // the kind of the player, if that is no Player
}

// Load reads every table of a game and of its genre, whose other kinds are cast. It returns a kind for each table, and
// a digest for the Rulebook. That is empty unless the game has enemies, or things that add actors; only then is there a
// kind for bullets, and need of the setting's Limit. The error is a content.Problems, which may hold only warnings.
func Load(game *content.Game, cast []*sim.Kind, setting Setting, words ...Word) (kinds []*sim.Kind, digest string, err error) {
	l := newLoader(game, cast, setting, words)
	if glossary := game.Folder.Glossary; glossary != nil {
		addWords(glossary, game, cast, setting, words)
	}
	var problems content.Problems
	problems.Add(l.loadConversations())
	var text strings.Builder
	for _, source := range l.findTables(&problems) {
		kind, r := source.load(&problems)
		switch kinds = append(kinds, kind); {
		case !source.thing:
			fmt.Fprintln(&text, kind.Name, kind.Size, source.written)
			text.WriteString(r.digest.String())
		case r.shoots || kind.Spawns != nil:
			fmt.Fprintln(&text, kind.Name)
		}
	}
	for _, kind := range cast {
		if EnemyIn(kind.Initial()) != nil && !slices.Contains(game.Names(Enemies), kind.Name) && !slices.Contains(game.Names(Things), kind.Name) {
			return nil, "", fmt.Errorf("actor %q embeds behaviour.Enemy, so a table must drive it; add enemies/%[1]s.toml", kind.Name)
		}
	}
	if text.Len() > 0 {
		for _, look := range l.bullets.looks {
			fmt.Fprintln(&text, look.name, look.size)
		}
		kinds = append(kinds, bulletKind(l.bullets))
	}
	if problems != nil {
		err = problems
	}
	return kinds, text.String(), err
}

func newLoader(game *content.Game, cast []*sim.Kind, setting Setting, words []Word) *loader {
	l := &loader{
		game: game, cast: cast, setting: setting, bullets: &bulletSprites{},
		sounds: sound.Effects(game), tunes: game.Names(content.Tunes), sprites: game.SpriteNames(),
	}
	l.setting.Reserved = append(slices.Clone(setting.Reserved), bulletName)
	if setting.Define == nil {
		l.setting.Define = sim.Define[Enemy]
	}
	l.kinds = slices.Concat(game.Names(Enemies), game.Names(Things))
	for _, kind := range cast {
		if kind.Phase == sim.PhasePlayer {
			l.setting.Reserved = append(l.setting.Reserved, kind.Name)
			if _, fit := kind.Initial().(Player); !fit {
				l.unfitPlayer = kind.Name
			}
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
	_ = l.bullets.add(game, bulletName) // a bullet that a map places has the first look; its faults are told with the sprites'
	return l
}

// findTables reads the enemies' files, and then the things'. A game's own kind replaces a built-in thing of its name.
func (l *loader) findTables(problems *content.Problems) (sources []*source) {
	for _, kind := range [...]content.AssetKind{Enemies, Things} {
		for _, name := range l.game.Names(kind) {
			file, err := l.game.Find(kind, name)
			if problems.Add(err); file == nil {
				continue
			}
			s := &source{loader: l, name: name, file: file, thing: kind.Folder == Things.Folder}
			twin := slices.IndexFunc(sources, func(other *source) bool { return other.name == name })
			inGo := slices.ContainsFunc(l.cast, func(k *sim.Kind) bool { return k.Name == name && EnemyIn(k.Initial()) == nil })
			switch {
			case s.readyMade() && (twin >= 0 || inGo):
				continue
			case slices.Contains(l.setting.Reserved, name):
				problems.Add(file.Problem(0, "the rules need %q as it is, so no table can replace it; rename the file", name))
				continue
			case twin >= 0 && !sources[twin].file.IsBuiltIn():
				problems.Add(file.Problem(0, "%s has the same name, and so the same class; rename one", sources[twin].file.Name))
				continue
			case twin >= 0:
				sources = slices.Delete(sources, twin, twin+1)
			}
			if s.written, err = file.TOML(tableFormat); err == nil {
				sources = append(sources, s)
			}
			problems.Add(err)
		}
	}
	return sources
}

// driven returns a kind that is written in Go, and embeds an Enemy, with a table to drive it.
func driven(kind *sim.Kind, initial Enemy, table sim.Traits) *sim.Kind {
	traits := kind.Traits
	traits.Size, traits.Sprite, traits.Data, traits.Mortal = cmp.Or(traits.Size, table.Size), table.Sprite, table.Data, table.Mortal
	traits.Phase, traits.Zone = cmp.Or(traits.Phase, table.Phase), traits.Zone || table.Zone
	traits.Powers = traits.Powers.Declared() | table.Powers
	traits.Spawns = slices.Concat(traits.Spawns, table.Spawns)
	traits.Variables = slices.Concat(traits.Variables, table.Variables)
	traits.Destinations = slices.Concat(traits.Destinations, table.Destinations)
	traits.States, traits.Parameters, traits.Vary, traits.Digest = table.States, table.Parameters, table.Vary, table.Digest
	return kind.Redefined(traits, func(actor sim.Behaviour) { *EnemyIn(actor) = initial })
}
