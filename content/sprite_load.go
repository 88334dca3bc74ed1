package content

import (
	"image"
	"path"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/tickcade/tickcade/fix"
)

const (
	maxSpriteReach  = 8192 // of an origin or a hitbox, from a frame's top left
	maxSpriteFrames = 16384
	maxHitboxes     = 128 // on one step
	// Together these two keep an animation's length within 32 bits.
	maxSpriteSteps = 16384 // over all animations
	maxStepTicks   = 36000
)

// LoadSprite reads a sprite from a .sprite.toml, an Aseprite file or a sheet that Aseprite exported.
func LoadSprite(file *File) (*Sprite, error) {
	return loadSprite(file, func(int64) error { return nil })
}

// admitter is asked before a sprite's pictures are decoded or drawn, and may refuse them.
type admitter func(pixels int64) error

func loadSprite(file *File, admit admitter) (*Sprite, error) {
	ending := path.Ext(file.Path)
	name := strings.TrimSuffix(path.Base(file.Path), ending)
	sprite := &Sprite{Name: strings.TrimSuffix(Normal(norm.NFC.String(name)), ".sprite"), File: file.Name}
	read := readAsepriteSprite
	if strings.EqualFold(ending, ".toml") {
		read = readTOMLSprite
	}
	if err := read(file, sprite, admit); err != nil {
		return nil, err
	}
	return sprite, nil
}

func (s *Sprite) addAnimation(name string, steps []Step, loop bool) {
	animation := &Animation{Name: Normal(name), key: KeyOf(Normal(name)), Steps: steps, Loop: loop}
	for _, step := range steps {
		animation.Ticks += step.Ticks
	}
	s.Animations = append(s.Animations, animation)
}

// defaultOrigin is the origin of a frame whose file gives none.
func (s *Sprite) defaultOrigin(size image.Point) image.Point {
	if s.Centred {
		return size.Div(2)
	}
	return image.Pt(size.X/2, size.Y)
}

// addHitbox takes bounds from the picture's top left, so the step's origin must be set already.
func (s *Step) addHitbox(name string, bounds image.Rectangle) {
	bounds = bounds.Sub(s.Origin)
	box := fix.Box{Min: fix.V(bounds.Min.X, bounds.Min.Y), Max: fix.V(bounds.Max.X, bounds.Max.Y)}
	s.Hitboxes = append(s.Hitboxes, Hitbox{Name: Normal(name), Box: box})
}
