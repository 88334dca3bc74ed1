package gallery

import (
	"slices"
	"strings"

	"github.com/tickcade/tickcade/content"
)

// tableFormat is the newest version of the tables that this package reads.
const tableFormat = 1

// mostTicks is the longest delay that a table may give: ten minutes.
const mostTicks = 36000

// reader reads a game's tables, and gathers all that is wrong with them.
type reader struct {
	game                   *content.Game
	sprites, sounds, tunes []string
	problems               content.Problems
}

func newReader(game *content.Game) *reader {
	return &reader{
		game: game, sprites: game.SpriteNames(),
		sounds: game.Names(content.Sounds), tunes: game.Names(content.Tunes),
	}
}

// read gives the top table of NAME.toml, the game's or else the genre's, to use. It returns the data without layout.
func (r *reader) read(name string, use func(top *content.Value)) string {
	file, err := r.game.Find(content.Tables, name)
	var top *content.Value
	if err == nil {
		top, err = file.TOML(tableFormat)
	}
	if err != nil {
		r.problems.Add(err)
		return ""
	}
	use(top)
	r.problems.Add(top.Done())
	return top.String()
}

// entries returns the tables of a file whose keys are the designer's own names, such as one for each gun.
func entries(top *content.Value, noun string, most int) []*content.Value {
	var found []*content.Value
	for _, entry := range top.Fields() {
		name := content.Normal(entry.Key)
		switch {
		case name == "version" && !entry.IsTable():
		case !entry.IsTable():
			entry.Errorf("%q belongs to no %s; put it under a heading such as [my-%s]", entry.Key, noun, noun)
		case name == "" || strings.Trim(name, "abcdefghijklmnopqrstuvwxyz0123456789-") != "":
			entry.Errorf("%q cannot name a %s; use the letters a to z, digits and \"-\"", entry.Key, noun)
		case slices.ContainsFunc(found, func(v *content.Value) bool { return content.Normal(v.Key) == name }):
			entry.Errorf("there are two %ss called %q; rename one", noun, name)
		case len(found) == most:
			entry.Errorf("a game can have at most %d %ss; remove this one", most, noun)
		default:
			found = append(found, entry)
			continue
		}
		entry.Skip()
	}
	if found == nil {
		top.Errorf("there are no %ss; add one under a heading such as [my-%s]", noun, noun)
	}
	return found
}

// named returns the one of known that a value names, or that otherwise does if the value is missing.
func named(v *content.Value, otherwise, noun string, known []string) string {
	name := content.Normal(v.Text(otherwise))
	switch {
	case slices.Contains(known, name):
	case v.IsText():
		v.Errorf("there is no %s %q; %s", noun, name, content.Suggest(name, known))
	case !v.Present() && otherwise != "":
		v.Errorf("there is no %s %q; make one, or set %q to another: %s", noun, name, v.Key, content.Suggest(name, known))
	}
	return name
}

// sprite returns the name of the sprite that a value names, and the sprite, which is nil after a fault.
func (r *reader) sprite(v *content.Value, otherwise string) (string, *content.Sprite) {
	name := named(v, otherwise, "sprite", r.sprites)
	sprite, err := r.game.Sprite(name)
	r.problems.Add(err)
	return name, sprite
}

// animation returns the animation of a sprite that a value names, or else the sprite's first.
func animation(v *content.Value, sprite *content.Sprite) *content.Animation {
	if sprite == nil {
		return nil
	}
	return sprite.Animation(content.KeyOf(named(v, sprite.Animations[0].Name, sprite.Name+" picture", sprite.AnimationNames())))
}
