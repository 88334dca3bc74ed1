package content

import (
	"image"
	"image/color"
	"path"
	"strconv"
	"strings"

	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/internal/files"
)

const (
	spriteFormat     = 1
	defaultStepTicks = 6
	maxStepTicks     = 36000
	maxSpriteReach   = 8192
)

// LoadSprite reads a sprite file.
func LoadSprite(file *File) (*Sprite, error) {
	top, err := file.TOML(spriteFormat)
	if err != nil {
		return nil, err
	}
	name, _, _ := strings.Cut(path.Base(file.Path), ".")
	r := spriteReader{sprite: &Sprite{Name: Normal(name), File: file.Name}, named: map[string]*Picture{}}
	r.sprite.Centred = top.Get("anchor").Choice("feet", "feet", "centre", "center") != "feet"
	r.origin = top.Get("origin").Ints(2, -maxSpriteReach, maxSpriteReach)
	r.cutFrames(file, top.Get("image"), top.Get("size"))
	r.drawFrames(top.Get("palette"), top.Get("frames"))
	for _, table := range top.Get("animations").Fields() {
		r.readAnimation(table)
	}
	if len(r.sprite.Frames) == 0 {
		top.Errorf("the sprite has no pictures; give it an \"image\" or some [frames]")
	} else if len(r.sprite.Animations) == 0 {
		var steps []Step
		for _, picture := range r.sprite.Frames {
			steps = append(steps, r.step(picture, defaultStepTicks))
		}
		r.sprite.addAnimation("default", steps, true)
	}
	particles := top.Get("particles")
	r.sprite.Particles = Particles{
		Count:   particles.Get("count").Int(0, 1, 256),
		Speed:   particles.Get("speed").Num(0, 0, fix.Int(16)),
		Rise:    particles.Get("rise").Num(0, fix.Int(-16), fix.Int(16)),
		Gravity: particles.Get("gravity").Num(0, fix.Int(-4), fix.Int(4)),
		Life:    particles.Get("life").Int(0, 1, 600),
	}
	if err := top.Done().Err(); err != nil {
		return nil, err
	}
	return r.sprite, nil
}

func (s *Sprite) addAnimation(name string, steps []Step, loop bool) {
	animation := &Animation{Name: Normal(name), Key: KeyOf(Normal(name)), Steps: steps, Loop: loop}
	for _, step := range steps {
		animation.Ticks += step.Ticks
	}
	s.Animations = append(s.Animations, animation)
}

type spriteReader struct {
	sprite *Sprite
	named  map[string]*Picture
	names  []string
	origin []int
}

func (r *spriteReader) cutFrames(file *File, source, size *Value) {
	cell := size.Ints(2, 1, maxSpriteReach)
	if !source.Present() {
		return
	}
	sheet, err := file.Beside(source.Text(""))
	if err != nil {
		source.Errorf("%v", err)
		return
	}
	pixels, err := files.DecodeImage(sheet.Data)
	if err != nil {
		source.Errorf("%s: %v", sheet.Name, err)
		return
	}
	whole := pixels.Rect.Size()
	if cell == nil {
		cell = []int{whole.X, whole.Y}
	}
	for y := 0; y+cell[1] <= whole.Y; y += cell[1] {
		for x := 0; x+cell[0] <= whole.X; x += cell[0] {
			r.sprite.Frames = append(r.sprite.Frames, NewPicture(pixels.SubImage(image.Rect(x, y, x+cell[0], y+cell[1]))))
		}
	}
}

func (r *spriteReader) drawFrames(palette, frames *Value) {
	colours := map[rune]color.NRGBA{'.': {}}
	for _, entry := range palette.Fields() {
		digits := strings.TrimPrefix(entry.Text(""), "#")
		if len(digits) == 6 {
			digits += "ff"
		}
		n, err := strconv.ParseUint(digits, 16, 32)
		letter := []rune(entry.Key)
		if err != nil || len(digits) != 8 || len(letter) != 1 {
			entry.Errorf("a palette entry is one character and a colour, such as k = \"#1a1c2c\"")
			continue
		}
		colours[letter[0]] = color.NRGBA{uint8(n >> 24), uint8(n >> 16), uint8(n >> 8), uint8(n)}
	}
	for _, frame := range frames.Fields() {
		rows := strings.Fields(frame.Text(""))
		if len(rows) == 0 {
			frame.Errorf("frame %q is empty; write its rows of palette letters", frame.Key)
			continue
		}
		pixels := image.NewNRGBA(image.Rect(0, 0, len([]rune(rows[0])), len(rows)))
		for y, row := range rows {
			if width := len([]rune(row)); width != pixels.Rect.Dx() {
				frame.Errorf("row %d of frame %q has %d letters and the first has %d; make them equal", y+1, frame.Key, width, pixels.Rect.Dx())
			}
			for x, letter := range []rune(row) {
				colour, known := colours[letter]
				if !known {
					frame.Errorf("frame %q uses %q; add it to the [palette]", frame.Key, letter)
				}
				pixels.SetNRGBA(x, y, colour)
			}
		}
		picture := NewPicture(pixels)
		r.sprite.Frames = append(r.sprite.Frames, picture)
		r.named[frame.Key], r.names = picture, append(r.names, frame.Key)
	}
}

func (r *spriteReader) readAnimation(table *Value) {
	var steps []Step
	lengths := table.Get("ticks").Items()
	for i, frame := range table.Get("frames").Items() {
		ticks := defaultStepTicks
		if len(lengths) > 0 {
			ticks = lengths[min(i, len(lengths)-1)].Int(ticks, 1, maxStepTicks)
		}
		steps = append(steps, r.step(r.frame(frame), ticks))
	}
	for _, item := range table.Get("steps").Items() {
		step := r.step(r.frame(item.Get("frame").Required()), item.Get("ticks").Int(defaultStepTicks, 1, maxStepTicks))
		for _, hitbox := range item.Get("hitboxes").Fields() {
			if n := hitbox.Ints(4, -maxSpriteReach, maxSpriteReach); n != nil {
				box := fix.BoxAt(fix.V(n[0]-step.Origin.X, n[1]-step.Origin.Y), fix.V(n[2], n[3]))
				step.Hitboxes = append(step.Hitboxes, Hitbox{Normal(hitbox.Key), box})
			}
		}
		steps = append(steps, step)
	}
	if len(steps) == 0 {
		table.Errorf("animation %q is empty; give it \"frames\" or \"steps\"", table.Key)
	}
	r.sprite.addAnimation(table.Key, steps, table.Get("loop").Bool(true))
}

func (r *spriteReader) frame(ref *Value) *Picture {
	if ref.IsText() {
		picture := r.named[ref.Text("")]
		if picture == nil {
			ref.Errorf("there is no frame %q; %s", ref, Suggest(ref.String(), r.names))
		}
		return picture
	}
	if len(r.sprite.Frames) == 0 {
		return nil
	}
	return r.sprite.Frames[ref.Int(0, 0, len(r.sprite.Frames)-1)]
}

func (r *spriteReader) step(picture *Picture, ticks int) Step {
	step := Step{Picture: picture, Ticks: ticks}
	switch {
	case picture == nil:
	case r.origin != nil:
		step.Origin = image.Pt(r.origin[0], r.origin[1])
	case r.sprite.Centred:
		step.Origin = picture.Size().Div(2)
	default:
		step.Origin = image.Pt(picture.Size().X/2, picture.Size().Y)
	}
	return step
}
