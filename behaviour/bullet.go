package behaviour

import (
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/sim"
)

const (
	bulletName = "bullet"
	bulletLife = 15 * sim.TicksPerSecond
	bulletSide = 4
	// bulletMargin is how far out of view a bullet lasts, which lets a lobbed one come down again.
	bulletMargin = 64 * fix.One
	// bulletRank lifts bullets over the player and over explosions, so that nothing hides one.
	bulletRank = 7
)

// Bullet is what the shooting verbs fire. It is harmful, and it ends at a wall or out of view.
type Bullet struct {
	sim.Actor
	gravity fix.Num
	life    int32
	look    uint16
}

// bulletSprites lists the looks of a game's bullets, which are all of one kind.
type bulletSprites struct{ looks []look }

type look struct {
	name      string
	animation *content.Animation // nil with no sprite
	size      fix.Vec
}

// bulletLook reads the sprite of a shooting verb's bullets. The looks are fixed once the game is open.
func (r *reader) bulletLook(a Args) uint16 {
	name := a.Sprite("sprite", bulletName)
	at := slices.IndexFunc(r.bullets.looks, func(k look) bool { return k.name == name })
	switch {
	case at >= 0:
		return uint16(at)
	case r.room != nil:
		a.Get("sprite").Errorf("an object cannot choose the sprite of its bullets; make a second table for it")
		return 0
	}
	r.problems.Add(r.bullets.add(r.game, name))
	return uint16(len(r.bullets.looks) - 1)
}

func (s *bulletSprites) add(game *content.Game, name string) error {
	added := look{name: name, size: fix.V(bulletSide, bulletSide)}
	sprite, err := game.Sprite(name)
	if sprite != nil {
		// A bullet hurts with its core alone, so that a graze is a miss.
		added.animation, added.size = sprite.Animations[0], partOfPicture(sprite, 1, 2)
	}
	s.looks = append(s.looks, added)
	return err
}

func bulletKind(sprites *bulletSprites) *sim.Kind {
	initial := Bullet{Actor: sim.Actor{Harmful: true}, life: bulletLife}
	return sim.Define(bulletName, initial, sim.Traits{Size: sprites.looks[0].size, SpawnOnly: true, Sprite: sim.NoSprite, Powers: sim.Passive, Data: sprites})
}

func (b *Bullet) looks(w *sim.World) *look {
	return &sim.DataOf[bulletSprites](w, &b.Actor).looks[b.look]
}

// Update moves the bullet.
func (b *Bullet) Update(w *sim.World) {
	if b.gravity > 0 {
		b.Vel.Y = min(b.Vel.Y+b.gravity, mostSpeed)
	}
	b.Pos = b.Pos.Add(b.Vel)
	at := b.Centre()
	col, row := content.CellOf(at.X), content.CellOf(at.Y)
	cell := w.Grid.At(col, row)
	if len(w.Room.Neighbours) > 0 && w.Grid.Index(col, row) < 0 && w.Room.Bounds.Grow(content.TileSide).Contains(at) {
		cell, _ = w.Beyond(col, row) // the room's wall or ceiling may be a neighbour's
	}
	blocked := cell&content.CellFull != 0 || cell&content.CellShaped != 0 && !physics.Clear(w, fix.BoxAt(at, fix.V(1, 1)))
	if blocked || b.Age > b.life || !w.View().Grow(bulletMargin).Contains(at) {
		w.Remove(&b.Actor)
	}
}

// State returns "fly".
func (b *Bullet) State(*sim.World) string { return "fly" }

// Draw draws the bullet in front of every other actor.
func (b *Bullet) Draw(p gfx.Painter) {
	p = p.Above(bulletRank)
	if look := b.looks(p.World); look.animation != nil {
		p.Step(look.animation.At(int(b.Age)), b.Centre(), gfx.Style{Mirror: b.FacingLeft})
		return
	}
	p.Disc(b.Centre(), 3*fix.One, gfx.RGB(0xff2d78))
	p.Disc(b.Centre(), fix.One, gfx.RGB(0xffffff))
}
