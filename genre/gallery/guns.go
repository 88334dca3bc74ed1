package gallery

import (
	"strings"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
)

const (
	mostGuns    = 16
	mostClip    = 99
	mostReserve = 999
)

// gun is one table of guns.toml.
type gun struct {
	name, label   string
	sprite, sound string
	clip          int16
	power         int32
	reach         fix.Num // times the usual distance
	repeat        int16   // ticks between shots while fire is held; 0 is one shot for each press
	start         ammo
	pickup        int16 // rounds in a pickup; 0 if none carries any
}

// ammo is the rounds that the player has for one gun.
type ammo struct{ loaded, reserve int16 }

func (a ammo) any() bool { return a.loaded > 0 || a.reserve > 0 }

// fill loads a full clip, or what is left.
func (a *ammo) fill(clip int16) {
	rounds := min(clip-a.loaded, a.reserve)
	a.loaded += rounds
	a.reserve -= rounds
}

func (r *reader) guns(top *content.Value) []gun {
	var guns []gun
	for _, v := range entries(top, "gun", mostGuns) {
		g := gun{name: content.Normal(v.Key)}
		g.label = r.game.ShownText(v.Get("label"), strings.ToUpper(strings.ReplaceAll(g.name, "-", " ")))
		g.sound = named(v.Get("sound"), g.name, "sound", r.sounds)
		var art *content.Sprite
		if g.sprite, art = r.sprite(v.Get("sprite"), g.name); art != nil {
			for _, part := range []string{"icon", "crosshair"} {
				if art.Find(content.KeyOf(part)) == nil {
					v.Get("sprite").Errorf("the sprite %q has no animation %q; add one to %s", g.sprite, part, art.File)
				}
			}
		}
		g.clip = int16(v.Get("clip").Required().Int(mostClip, 1, mostClip))
		g.power = int32(v.Get("power").Int(1, 1, mostLife))
		g.reach = v.Get("reach").Num(fix.One, fix.Half, 8*fix.One)
		g.repeat = int16(v.Get("repeat").Int(0, 0, 600))
		g.start.loaded = int16(v.Get("loaded").Int(0, 0, int(g.clip)))
		g.start.reserve = int16(v.Get("reserve").Int(0, 0, mostReserve))
		g.pickup = int16(v.Get("pickup").Int(0, 0, mostReserve))
		guns = append(guns, g)
	}
	return guns
}
