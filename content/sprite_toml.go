package content

import (
	"image"
	"strconv"

	"github.com/tickcade/tickcade/fix"
)

const (
	spriteFormat     = 1
	defaultStepTicks = 6
)

// spriteReader reads a .sprite.toml. It goes on after a problem, with a nil picture for a frame that is wrong.
type spriteReader struct {
	sprite *Sprite
	file   *File
	origin []int

	named     map[string]*Picture
	names     []string
	uncounted bool // frames are missing because of a problem, so their numbers cannot be checked
	steps     int
	unknown   int // frame names that were not found
}

func readTOMLSprite(file *File, sprite *Sprite, admit admitter) error {
	top, err := file.TOML(spriteFormat)
	if err != nil {
		return err
	}
	r := spriteReader{sprite: sprite, file: file, named: map[string]*Picture{}}
	sprite.Centred = top.Get("anchor").Choice("feet", "feet", "centre", "center") != "feet"
	r.origin = top.Get("origin").Ints(2, -maxSpriteReach, maxSpriteReach)
	if source := top.Get("image"); source.IsText() && isAseprite(source.Text("")) && !top.Get("size").Present() {
		err = r.readAseprite(source, admit)
	} else {
		err = r.cutFrames(source, top.Get("size"), admit)
	}
	if err != nil {
		return err
	}
	r.drawFrames(top.Get("palette"), top.Get("frames"))
	if len(sprite.Frames) == 0 && !r.uncounted {
		r.uncounted = true
		top.Get("frames").Errorf(`the sprite has no pictures; give it an "image" or some [frames]`)
	}
	for _, table := range top.Get("animations").Fields() {
		r.readAnimation(table)
	}
	if len(sprite.Animations) == 0 {
		var steps []Step
		for _, picture := range sprite.Frames {
			steps = append(steps, r.step(picture, defaultStepTicks))
		}
		sprite.addAnimation("default", steps, true)
	}
	sprite.Particles = readParticles(top.Get("particles"))
	if err := r.scale(top.Get("scale"), admit); err != nil {
		return err
	}
	return top.Done().Err()
}

func readParticles(table *Value) Particles {
	if !table.Present() {
		return Particles{}
	}
	return Particles{
		Count:   table.Get("count").Int(1, 1, 256),
		Speed:   table.Get("speed").Num(0, 0, fix.Int(16)),
		Rise:    table.Get("rise").Num(0, fix.Int(-16), fix.Int(16)),
		Gravity: table.Get("gravity").Num(0, fix.Int(-4), fix.Int(4)),
		Life:    table.Get("life").Int(0, 1, 600),
	}
}

func (r *spriteReader) readAnimation(table *Value) {
	if !table.IsTable() {
		table.Errorf(`animation %q must be a table; write [animations.%s] with its "frames" below`, table.Key, table.Key)
		table.Skip()
		return
	}
	if other := r.sprite.Find(KeyOf(Normal(table.Key))); other != nil {
		table.Errorf("animation %q cannot be told from %q; rename one", table.Key, other.Name)
	}
	frames, long := table.Get("frames"), table.Get("steps")
	items := append(frames.Items(), long.Items()...)
	r.steps += len(items)
	switch {
	case frames.Present() && long.Present():
		long.Errorf(`animation %q has both "frames" and "steps"; keep one`, table.Key)
		table.Skip()
		return
	case r.steps > maxSpriteSteps:
		if r.steps-len(items) <= maxSpriteSteps {
			table.Errorf("animation %q takes the sprite past the limit of %d steps; split the sprite", table.Key, maxSpriteSteps)
		}
		table.Skip()
		return
	case len(items) == 0:
		table.Errorf(`animation %q is empty; give it "frames" or "steps"`, table.Key)
	}
	steps := make([]Step, len(items))
	for i, ticks := range readTicks(table.Get("ticks"), len(items)) {
		if long.Present() {
			steps[i] = r.readStep(items[i], ticks)
		} else {
			steps[i] = r.step(r.frame(items[i]), ticks)
		}
	}
	r.sprite.addAnimation(table.Key, steps, table.Get("loop").Bool(true))
}

// readTicks returns the lengths of an animation's steps, from one number or a list.
func readTicks(ticks *Value, steps int) []int {
	given := ticks.Items()
	if ticks.IsList() && len(given) != steps {
		if steps > 0 {
			ticks.Errorf(`"ticks" has %d numbers for %d steps; give one for each, or one for all without brackets`, len(given), steps)
		}
		ticks.Skip()
		given = nil
	}
	lengths := make([]int, steps)
	for i := range lengths {
		lengths[i] = defaultStepTicks
		if len(given) > 0 {
			lengths[i] = given[i%len(given)].Int(defaultStepTicks, 1, maxStepTicks)
		}
	}
	return lengths
}

func (r *spriteReader) readStep(table *Value, ticks int) Step {
	if !table.IsTable() {
		table.Errorf(`each of "steps" must be a table, such as { frame = "stand", ticks = 6 }; for a plain list, use "frames"`)
		table.Skip()
		return Step{}
	}
	step := r.step(r.frame(table.Get("frame").Required()), table.Get("ticks").Int(ticks, 1, maxStepTicks))
	hitboxes := table.Get("hitboxes")
	if len(hitboxes.Fields()) > maxHitboxes {
		hitboxes.Errorf("the step has more than the limit of %d hitboxes; join some", maxHitboxes)
		hitboxes.Skip()
		return step
	}
	for _, hitbox := range hitboxes.Fields() {
		switch n := hitbox.Ints(4, -maxSpriteReach, maxSpriteReach); {
		case n == nil:
		case n[2] < 1 || n[3] < 1:
			hitbox.Errorf("hitbox %q is %d by %d pixels; write [x, y, width, height], with a width and a height of 1 or more", hitbox.Key, n[2], n[3])
		default:
			step.addHitbox(hitbox.Key, image.Rect(n[0], n[1], n[0]+n[2], n[1]+n[3]))
		}
	}
	return step
}

// frame finds a picture by its name or its number.
func (r *spriteReader) frame(ref *Value) *Picture {
	switch {
	case !ref.Present():
	case ref.IsText():
		name := ref.Text("")
		picture, found := r.named[name]
		if !found {
			ref.Errorf("there is no frame %q; %s", name, r.suggestFrame(name))
		}
		return picture
	case ref.kind != numberValue:
		ref.Errorf(`a frame cannot be %s; give its name or its number, and put hitboxes in "steps"`, ref.kind)
		ref.Skip()
	case !r.uncounted:
		last := len(r.sprite.Frames) - 1
		if n := ref.float(); n >= 0 && n <= float64(last) {
			return r.sprite.Frames[ref.Int(0, 0, last)]
		}
		ref.Errorf("there is no frame %s; use a number from 0 to %d", ref, last)
	}
	return nil
}

func (r *spriteReader) suggestFrame(name string) string {
	// Finding the nearest name is slow, and a very broken file would ask for it very often.
	const mostSuggestions, mostCompared = 20, 1000
	r.unknown++
	if _, err := strconv.Atoi(name); err == nil && len(r.names) < len(r.sprite.Frames) {
		return "write a frame's number without quotes"
	}
	if len(r.names) == 0 || r.unknown > mostSuggestions {
		return "add it to [frames], or number a frame of the image"
	}
	return Suggest(name, r.names[:min(len(r.names), mostCompared)])
}

func (r *spriteReader) step(picture *Picture, ticks int) Step {
	step := Step{Picture: picture, Ticks: ticks}
	if r.origin != nil {
		step.Origin = image.Pt(r.origin[0], r.origin[1])
	} else if picture != nil {
		step.Origin = r.sprite.defaultOrigin(picture.Size())
	}
	return step
}
