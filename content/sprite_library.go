package content

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"slices"
	"sync"

	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/internal/files"
)

// smallSprites is how many bytes of sprites are decoded before it is worth measuring all of them against the limit.
const smallSprites = 32 << 20

// spriteLibrary is the sprites that a game has loaded.
type spriteLibrary struct {
	mutex    sync.Mutex
	loaded   map[string]loadedSprite
	decoded  int64 // bytes so far
	measured bool
	tooLarge error
}

type loadedSprite struct {
	sprite *Sprite
	err    error
}

// SpriteNames lists the game's sprites, with the genre's and the kit's.
func (g *Game) SpriteNames() []string { return g.Names(Sprites) }

// Sprite returns the sprite with the given name, or nil if there is none. Only the first call for a name allocates.
func (g *Game) Sprite(name string) (*Sprite, error) { return g.sprite(name, true) }

// PeekSprite is Sprite for one look: if the game did not hold the sprite already, it does not keep it.
func (g *Game) PeekSprite(name string) (*Sprite, error) { return g.sprite(name, false) }

func (g *Game) sprite(name string, keep bool) (*Sprite, error) {
	g.sprites.mutex.Lock()
	defer g.sprites.mutex.Unlock()
	loaded, known := g.sprites.loaded[name]
	if !known {
		var file *File
		if file, loaded.err = g.Find(Sprites, name); file != nil {
			loaded.sprite, loaded.err = loadSprite(file, g.admitPixels)
		}
		if keep {
			g.sprites.loaded[name] = loaded
		}
	}
	return loaded.sprite, loaded.err
}

// admitPixels refuses a game whose sprites pass the limit together, before more than a little of them is decoded.
func (g *Game) admitPixels(pixels int64) error {
	library := &g.sprites
	if library.decoded+4*pixels > smallSprites {
		if !library.measured {
			library.measured, library.tooLarge = true, g.measureSprites()
		}
		if library.tooLarge != nil {
			return library.tooLarge
		}
	}
	library.decoded += 4 * pixels
	return nil
}

func (g *Game) measureSprites() error {
	var total int64
	measured := errors.New("the size is all that is wanted")
	for _, name := range g.SpriteNames() {
		if file, _ := g.Find(Sprites, name); file != nil { // faults are told when it is loaded
			_, _ = loadSprite(file, func(pixels int64) error { total += 4 * pixels; return measured })
		}
		if total > files.MaxDecoded {
			return Problem{File: g.Folder.Name(g.Folder.Dir + "/sprites"), Message: fmt.Sprintf(
				"together the sprites decode to more than the limit of %d MiB; use fewer or smaller pictures", files.MaxDecoded>>20)}
		}
	}
	return nil
}

// BuiltInSprite returns the genre's or the kit's sprite of a name, even if the game replaces it, or nil.
func (g *Game) BuiltInSprite(name string) *Sprite {
	file, _ := g.FindBuiltIn(Sprites, name)
	if file == nil {
		return nil
	}
	sprite, _ := LoadSprite(file)
	return sprite
}

// HasOwnSprite reports whether the game has art of its own under a name. An unchanged copy of the built-in pictures,
// such as a new game starts with, does not count, even if later releases have added pictures after those.
func (g *Game) HasOwnSprite(name string) bool {
	if file, _ := find(g.search[:len(g.search)-len(g.builtIn())], Sprites, name); file == nil {
		return false
	}
	own, _ := g.Sprite(name)
	builtIn := g.BuiltInSprite(name)
	if own == nil || builtIn == nil || len(own.Frames) > len(builtIn.Frames) {
		return true
	}
	return !slices.EqualFunc(own.Frames, builtIn.Frames[:len(own.Frames)], func(a, b *Picture) bool {
		return a.Size() == b.Size() && bytes.Equal(a.rgba.Pix, b.rgba.Pix)
	})
}

// StretchSprite makes a name stand for another sprite, stretched as a body is that grows from one size to another.
// It may be called only while the game opens.
func (g *Game) StretchSprite(name string, sprite *Sprite, from, to fix.Vec) {
	scale := func(v fix.Vec) fix.Vec { return fix.Vec{X: v.X.Scale(to.X, from.X), Y: v.Y.Scale(to.Y, from.Y)} }
	stretch := func(p image.Point) image.Point {
		scaled := scale(fix.V(p.X, p.Y))
		return image.Pt(scaled.X.Round(), scaled.Y.Round())
	}
	stretched := &Sprite{Name: name, File: sprite.File, Centred: sprite.Centred}
	var pixels int64
	for _, frame := range sprite.Frames {
		size := stretch(frame.Size())
		pixels += int64(size.X) * int64(size.Y)
	}
	if 4*pixels > smallSprites { // art of such a size is no figure that grows
		to = from
	}
	pictures := map[*Picture]*Picture{}
	for _, frame := range sprite.Frames {
		size := stretch(frame.Size())
		pictures[frame] = frame.Resampled(image.Pt(max(size.X, 1), max(size.Y, 1)))
		stretched.Frames = append(stretched.Frames, pictures[frame])
	}
	for _, animation := range sprite.Animations {
		var steps []Step
		for _, step := range animation.Steps {
			hitboxes := slices.Clone(step.Hitboxes)
			for i, hitbox := range hitboxes {
				hitboxes[i].Box = fix.Box{Min: scale(hitbox.Box.Min), Max: scale(hitbox.Box.Max)}
			}
			steps = append(steps, Step{Picture: pictures[step.Picture], Origin: stretch(step.Origin), Ticks: step.Ticks, Hitboxes: hitboxes})
		}
		stretched.addAnimation(animation.Name, steps, animation.Loop)
	}
	g.sprites.loaded[name] = loadedSprite{sprite: stretched}
}
