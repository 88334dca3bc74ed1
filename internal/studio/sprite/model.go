package sprite

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/color"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/files"
	"github.com/tickcade/tickcade/internal/studio/tab"
)

const (
	defaultTicks = 6
	maxTicks     = 36000
	// maxPixels bounds what the editor makes of a sprite's frames together, so that a slip in a size cannot stall it.
	maxPixels = 16 << 20
)

// sprite is what the editor shows of a file. An edit changes a clone, which is then written.
type sprite struct {
	frames     []frame
	cut        int // how many of the frames, from the first, are cut from an image
	columns    int // of that image
	palette    []swatch
	animations []animation
	centred    bool
	origin     *image.Point // nil for the anchor's
	scale      float64      // units for each pixel
	locked     error        // why it is only shown, or nil
}

type frame struct {
	name    string       // "" for one that is cut from the image
	pixels  *image.NRGBA // never changed in place; nil if the sprite is only for viewing
	picture *content.Picture
}

// swatch is an entry of a file's [palette].
type swatch struct {
	key    string
	colour color.NRGBA
}

type animation struct {
	name  string
	key   string // its name in the file, or "" if it is not there
	loop  bool
	steps []step
}

type step struct {
	frame, ticks int
	hitboxes     []hitbox
	origin       *image.Point // only in an Aseprite file
	// How it is written.
	numbered, ownTicks bool
}

type hitbox struct {
	name string
	box  image.Rectangle
}

func (f frame) size() image.Point { return f.picture.Size() }

func (f frame) with(pixels *image.NRGBA) frame {
	return frame{f.name, pixels, content.NewPicture(pixels)}
}

func samePixels(a, b *image.NRGBA) bool {
	return a == b || a != nil && b != nil && a.Rect == b.Rect && bytes.Equal(a.Pix, b.Pix)
}

func (a animation) sameSteps(other animation) bool {
	return slices.EqualFunc(a.steps, other.steps, func(a, b step) bool {
		return a.frame == b.frame && a.ticks == b.ticks && slices.Equal(a.hitboxes, b.hitboxes)
	})
}

// at returns the step that shows after some ticks, and how many ticks the animation lasts.
func (a animation) at(ticks int) (index, length int) {
	for i, s := range a.steps {
		if length <= ticks {
			index = i
		}
		length += s.ticks
	}
	return index, length
}

func (s *sprite) clone() *sprite {
	c := *s
	c.frames, c.palette, c.animations = slices.Clone(s.frames), slices.Clone(s.palette), slices.Clone(s.animations)
	for i := range c.animations {
		a := &c.animations[i]
		a.steps = slices.Clone(a.steps)
		for j := range a.steps {
			a.steps[j].hitboxes = slices.Clone(a.steps[j].hitboxes)
		}
	}
	return &c
}

// allFrames returns the animation that a file with none has.
func (s *sprite) allFrames() animation {
	a := animation{name: "default", loop: true}
	for i := range s.frames {
		a.steps = append(a.steps, step{frame: i, ticks: defaultTicks})
	}
	return a
}

// eachStep lets change alter every step of every animation.
func (s *sprite) eachStep(change func(*step)) {
	for _, a := range s.animations {
		for i := range a.steps {
			change(&a.steps[i])
		}
	}
}

func (s *sprite) uses(frame int) (count int) {
	s.eachStep(func(at *step) {
		if at.frame == frame {
			count++
		}
	})
	return count
}

func (s *sprite) animationNamed(name string) int {
	return slices.IndexFunc(s.animations, func(a animation) bool { return content.SameName(a.name, name) })
}

// originFor returns the origin of a frame of some size.
func (s *sprite) originFor(size image.Point) image.Point {
	switch {
	case s.origin != nil:
		return *s.origin
	case s.centred:
		return size.Div(2)
	}
	return image.Pt(size.X/2, size.Y)
}

func (s *sprite) originOf(at step) image.Point {
	return *cmp.Or(at.origin, new(s.originFor(s.frames[at.frame].size())))
}

// addFrame adds a frame in the same form as the one that it is modelled on, and returns its number.
func (s *sprite) addFrame(like int, name string, pixels *image.NRGBA) int {
	if like >= s.cut {
		name = tab.FreeName(name, func(name string) bool {
			return slices.ContainsFunc(s.frames, func(f frame) bool { return f.name == name })
		})
		s.frames = append(s.frames, frame{name: name}.with(pixels))
		return len(s.frames) - 1
	}
	at := s.cut
	for s.columns < s.cut && at > like+1 && s.uses(at-1) == 0 && isBlank(s.frames[at-1].pixels) {
		at-- // the last row of the image has room
	}
	if at == s.cut {
		if s.columns == s.cut && (s.cut+1)*pixels.Rect.Dx() <= files.MaxImageSide {
			s.columns++
		}
		s.growImage(1)
	}
	s.frames[at] = frame{}.with(pixels)
	return at
}

// growImage adds blank frames to the image: at least so many, and enough to fill its last row.
func (s *sprite) growImage(least int) {
	count := least + (s.columns-(s.cut+least)%s.columns)%s.columns
	s.eachStep(func(at *step) {
		if at.frame >= s.cut {
			at.frame += count
		}
	})
	s.frames = slices.Insert(s.frames, s.cut, slices.Repeat([]frame{frame{}.with(blank(s.frames[0].size()))}, count)...)
	s.cut += count
}

// deleteFrame also deletes the steps that show it.
func (s *sprite) deleteFrame(n int) error {
	if len(s.frames) == 1 || s.cut == 1 && n == 0 {
		return errors.New("the last frame cannot be deleted; erase it instead")
	}
	for i := range s.animations {
		a := &s.animations[i]
		if a.steps = slices.DeleteFunc(a.steps, func(at step) bool { return at.frame == n }); len(a.steps) == 0 {
			return fmt.Errorf("the animation %q has no other frame; delete that first", a.name)
		}
	}
	s.eachStep(func(at *step) {
		if at.frame > n {
			at.frame--
		}
	})
	if s.frames = slices.Delete(s.frames, n, n+1); n < s.cut {
		s.cut--
		s.columns = min(s.columns, s.cut)
		s.growImage(0)
	}
	return nil
}

// resize gives another size to the frames that have one. Their art and hitboxes keep their places about the origin.
func (s *sprite) resize(from, to image.Point) error {
	if min(to.X, to.Y) < 1 || max(to.X, to.Y) > files.MaxImageSide || int64(to.X*to.Y)*int64(len(s.frames)) > maxPixels {
		return fmt.Errorf("%d frames cannot be %d by %d pixels; keep each side from 1 to %d, and all within %d million pixels",
			len(s.frames), to.X, to.Y, files.MaxImageSide, maxPixels>>20)
	}
	shift := s.originFor(to).Sub(s.originFor(from))
	s.eachStep(func(at *step) {
		for i := range at.hitboxes {
			if s.frames[at.frame].size() == from {
				at.hitboxes[i].box = at.hitboxes[i].box.Add(shift)
			}
		}
	})
	for i, f := range s.frames {
		if f.size() == from {
			s.frames[i] = f.with(crop(f.pixels, image.Rectangle{Max: to}.Sub(shift)))
		}
	}
	return nil
}

// recolour replaces a colour in every frame.
func (s *sprite) recolour(from, to color.NRGBA) {
	for i := range s.palette {
		if s.palette[i].colour == from {
			s.palette[i].colour = to
		}
	}
	for i, f := range s.frames {
		pixels := crop(f.pixels, f.pixels.Rect)
		for at := range points(pixels.Rect) {
			if pixels.NRGBAAt(at.X, at.Y) == from {
				pixels.SetNRGBA(at.X, at.Y, to)
			}
		}
		s.frames[i] = f.with(pixels)
	}
}

// colours lists the first so many of the palette's colours and the image's.
func (s *sprite) colours(most int) (colours []color.NRGBA) {
	seen := map[color.NRGBA]bool{}
	add := func(c color.NRGBA) {
		if c.A > 0 && len(colours) < most && !seen[c] {
			colours, seen[c] = append(colours, c), true
		}
	}
	for _, entry := range s.palette {
		add(entry.colour)
	}
	for _, f := range s.frames[:s.cut] {
		for at := range points(f.pixels.Rect) {
			add(f.pixels.NRGBAAt(at.X, at.Y))
		}
	}
	return colours
}

// same reports whether two states of a sprite would be written alike.
func (s *sprite) same(other *sprite) bool {
	return s.centred == other.centred && s.scale == other.scale && (s.origin == nil) == (other.origin == nil) && s.originFor(image.Point{}) == other.originFor(image.Point{}) &&
		slices.Equal(s.palette, other.palette) &&
		slices.EqualFunc(s.frames, other.frames, func(a, b frame) bool { return samePixels(a.pixels, b.pixels) }) &&
		slices.EqualFunc(s.animations, other.animations, func(a, b animation) bool { return a.name == b.name && a.loop == b.loop && a.sameSteps(b) })
}
