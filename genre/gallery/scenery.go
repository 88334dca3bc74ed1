package gallery

import (
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/gfx"
)

const (
	mostRows      = 32
	mostScattered = 32 // of one sprite in a row
	mostMountains = 64
	// landDepth is where the land sorts among the actors: before the mountains, and never over a creature.
	landDepth = 234
)

// scenery is scenery.toml. It is only for show: where each piece is follows from the tick.
type scenery struct {
	mountains []mountain
	pieces    []piece // far to near
}

type mountain struct {
	art *content.Animation
	at  fix.Vec // Y is its height above the panel
	z   uint8
}

// piece is one row's share of a sprite: some clouds, rocks or tufts, or a strip of ground.
type piece struct {
	art           *content.Animation // its steps are the shapes to choose from
	height, speed fix.Num
	count         int // 0 for a strip, which is repeated edge to edge
	z             uint8
	inSky         bool
}

func (r *reader) scenery(top *content.Value) (s scenery) {
	_, peaks := r.sprite(top.Get("mountain-sprite"), "mountain")
	for _, v := range limited(top.Get("mountains"), mostMountains) {
		s.mountains = append(s.mountains, mountain{
			art: animation(v.Get("shape"), peaks),
			at:  fix.V(v.Get("x").Required().Int(0, -1024, 2048), v.Get("height").Required().Int(0, -1024, 1024)),
			z:   uint8(v.Get("z").Int(244, landDepth+1, gfx.Horizon-1)),
		})
	}
	farther := landDepth
	for _, row := range limited(top.Get("perspective"), mostRows) {
		z := row.Get("z").Required().Int(farther, 0, landDepth)
		if z > farther {
			row.Errorf("this row is farther than the one before; list the rows from far to near")
		}
		farther = z
		speed := row.Get("speed").Required().Num(0, 0, 8*fix.One)
		ground, sky := row.Get("ground").Int(0, -1024, 1024), row.Get("sky").Int(0, -1024, 1024)
		place := func(table string, height int, inSky bool) {
			for _, v := range row.Get(table).Fields() {
				if art := r.shapes(v, row.Get("size")); art != nil {
					p := piece{art: art, height: fix.Int(height), speed: speed, z: uint8(z), inSky: inSky}
					if v.IsText() {
						v.Choice("strip", "strip")
					} else {
						p.count = v.Int(1, 1, mostScattered)
					}
					s.pieces = append(s.pieces, p)
				}
			}
		}
		row.Get("size").Required()
		place("on-ground", ground, false)
		place("in-sky", sky, true)
	}
	return s
}

// shapes returns the animation that size names, of the sprite that is a value's key. It is nil after a fault.
func (r *reader) shapes(v, size *content.Value) *content.Animation {
	sprite, err := r.game.Sprite(content.Normal(v.Key))
	if r.problems.Add(err); sprite == nil && err == nil {
		v.Errorf("there is no sprite %q; %s", v.Key, content.Suggest(v.Key, r.sprites))
	}
	return animation(size, sprite)
}

func limited(list *content.Value, most int) []*content.Value {
	items := list.Items()
	if len(items) > most {
		list.Errorf("%q has %d entries, past the limit of %d; remove some", list.Key, len(items), most)
		list.Skip()
		return nil
	}
	return items
}
