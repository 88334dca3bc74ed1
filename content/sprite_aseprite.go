package content

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"time"

	"github.com/tickcade/tickcade/aseprite"
)

// Slices with these names mark a sprite's origin, and are not hitboxes.
const (
	originSlice = "origin"
	centreSlice = "centre" // also makes the sprite Centred
)

// asepriteReader turns what Aseprite saved or exported into a Sprite.
type asepriteReader struct {
	sprite *Sprite
	source *aseprite.Sprite

	layers  []hitboxLayer
	slices  []aseprite.Slice // named as their hitboxes are
	markers []aseprite.Slice // of the origin
	frames  []Step           // each frame as a step, but for its length
	steps   int
	full    bool        // it can take no more steps
	named   map[Key]int // how many tags have each name
}

type hitboxLayer struct {
	name  string
	index int
}

func readAsepriteSprite(file *File, sprite *Sprite, admit admitter) error {
	source, err := aseprite.Load(file.Folder.FS, file.Path)
	if err == nil {
		r := asepriteReader{sprite: sprite, source: source, named: map[Key]int{}}
		err = r.read()
	}
	if err != nil {
		return file.Problem(0, "%s", relabel(err, file))
	}
	for _, message := range source.Warnings {
		sprite.Warnings.Add(Problem{Warning: true, File: file.Name, Message: message})
	}
	var pixels int64
	for _, frame := range source.Frames {
		pixels += int64(frame.Size.X) * int64(frame.Size.Y)
	}
	if err := admit(pixels); err != nil {
		return err
	}
	for frame, picture := range sprite.Frames {
		*picture = *takePicture(source.Image(frame))
	}
	return nil
}

// relabel makes an error's paths those that the user would write.
func relabel(err error, file *File) string {
	message := strings.TrimPrefix(err.Error(), file.Path+": ")
	if rest, ok := strings.CutPrefix(message, "image "); ok {
		name, cause, _ := strings.Cut(rest, ": ")
		return file.Folder.Name(name) + ": " + cause
	}
	return message
}

func (r *asepriteReader) read() error {
	if len(r.source.Frames) > maxSpriteFrames {
		return fmt.Errorf("%d frames are past the limit of %d; split the sprite", len(r.source.Frames), maxSpriteFrames)
	}
	if err := r.findHitboxes(); err != nil {
		return err
	}
	for frame := range r.source.Frames {
		step, err := r.placeFrame(frame)
		if err != nil {
			return fmt.Errorf("frame %d: %w", frame, err)
		}
		// Drawing waits until every check has passed, and the steps share the picture that it fills in.
		step.Picture = new(Picture)
		r.frames, r.sprite.Frames = append(r.frames, step), append(r.sprite.Frames, step.Picture)
	}
	for _, tag := range r.source.Tags {
		if err := r.addTag(r.fitted(tag)); err != nil {
			return fmt.Errorf("tag %q: %w", tag.Name, err)
		}
	}
	if len(r.sprite.Animations) == 0 {
		if err := r.addTag(r.fitted(aseprite.Tag{Name: "default", To: len(r.frames) - 1})); err != nil {
			return fmt.Errorf(`tag "default": %w`, err)
		}
	}
	return nil
}

// fitted returns a tag with its frames in playing order, changed so that the sprite can have it. It has no frames if
// it must be left out.
func (r *asepriteReader) fitted(tag aseprite.Tag) (_ aseprite.Tag, frames []int) {
	if r.full {
		return tag, nil
	}
	warn := func(format string, args ...any) {
		r.source.Warnings = append(r.source.Warnings, fmt.Sprintf("tag %q: ", tag.Name)+fmt.Sprintf(format, args...))
	}
	key := KeyOf(Normal(tag.Name))
	if r.named[key]++; r.named[key] > 1 {
		if r.named[key] == 2 {
			warn("another tag has the same name, and only the first is used; rename one")
		}
		return tag, nil
	}
	for frame := range tag.Frames() {
		if frames = append(frames, frame); r.steps+len(frames) > maxSpriteSteps {
			break
		}
	}
	if r.steps+len(frames) > maxSpriteSteps && tag.Repeat > 0 {
		warn("its Repeat takes the sprite past the limit of %d steps, so it loops; lower that", maxSpriteSteps)
		tag.Repeat = 0
		frames = slices.Collect(tag.Frames())
	}
	if r.steps+len(frames) > maxSpriteSteps {
		warn("it takes the sprite past the limit of %d steps, so it is cut short and later tags are left out; split the sprite", maxSpriteSteps)
		frames, r.full = frames[:maxSpriteSteps-r.steps], true
	}
	r.steps += len(frames)
	return tag, frames
}

// hitboxName returns NAME, in Normal form, if name is "hitbox:NAME".
func hitboxName(name string) (string, bool) {
	prefix, rest, found := strings.Cut(name, ":")
	if !found || Normal(prefix) != "hitbox" {
		return Normal(name), false
	}
	return Normal(rest), true
}

// findHitboxes sorts out the layers and slices that are not art, and hides those layers.
func (r *asepriteReader) findHitboxes() error {
	for _, layer := range r.source.Flattened {
		if _, ok := hitboxName(layer); ok {
			return fmt.Errorf("layer %q was merged into the sheet's picture; export with Split Layers, or use the .aseprite file itself", layer)
		}
	}
	names := make([]string, len(r.source.Layers))
	for i, layer := range r.source.Layers {
		name, ok := hitboxName(layer.Name)
		switch {
		case ok && name == "":
			return fmt.Errorf(`layer %q does not name its hitbox; rename it, as in "hitbox:attack"`, layer.Name)
		case ok:
			names[i] = name
		case layer.Parent >= 0:
			names[i] = names[layer.Parent]
		}
		if names[i] != "" {
			r.source.Layers[i].Visible = false
			r.layers = append(r.layers, hitboxLayer{names[i], i})
		}
	}
	if count := len(r.layers) + len(r.source.Slices); count > maxHitboxes {
		return fmt.Errorf("%d slices and hitbox layers are past the limit of %d; delete some", count, maxHitboxes)
	}
	for _, slice := range r.source.Slices {
		switch Normal(slice.Name) {
		case centreSlice, "center":
			r.sprite.Centred = true
			r.markers = slices.Insert(r.markers, 0, slice)
		case originSlice:
			r.markers = append(r.markers, slice)
		default:
			slice.Name, _ = hitboxName(slice.Name)
			r.slices = append(r.slices, slice)
		}
	}
	return nil
}

// placeFrame returns a step with a frame's origin and hitboxes.
func (r *asepriteReader) placeFrame(frame int) (Step, error) {
	reach := image.Rect(-maxSpriteReach, -maxSpriteReach, maxSpriteReach+1, maxSpriteReach+1)
	step := Step{Origin: r.origin(frame)}
	if !step.Origin.In(reach) {
		return step, fmt.Errorf("the origin is past the limit of %d pixels from the canvas's corner; move its slice or pivot nearer", maxSpriteReach)
	}
	var err error
	add := func(name string, bounds image.Rectangle) {
		if !bounds.In(reach) {
			err = fmt.Errorf("hitbox %q is past the limit of %d pixels from the canvas's corner; move it nearer", name, maxSpriteReach)
		} else if !bounds.Empty() {
			step.addHitbox(name, bounds)
		}
	}
	for _, layer := range r.layers {
		add(layer.name, r.source.CelBounds(frame, layer.index))
	}
	for _, slice := range r.slices {
		if key, ok := slice.At(frame); ok {
			add(slice.Name, key.Bounds)
		}
	}
	return step, err
}

func (r *asepriteReader) origin(frame int) image.Point {
	for _, marker := range r.markers {
		if key, ok := marker.At(frame); ok {
			if !key.HasPivot {
				key.Pivot = key.Bounds.Size().Div(2)
			}
			return key.Bounds.Min.Add(key.Pivot)
		}
	}
	for _, slice := range r.slices {
		if key, ok := slice.At(frame); ok && key.HasPivot {
			return key.Bounds.Min.Add(key.Pivot)
		}
	}
	return r.sprite.defaultOrigin(r.source.Frames[frame].Size)
}

// addTag ends each step on the tick nearest to its time in Aseprite, so that rounding does not add up.
func (r *asepriteReader) addTag(tag aseprite.Tag, frames []int) error {
	const ticksPerSecond = 60
	if len(frames) == 0 {
		return nil
	}
	var steps []Step
	var elapsed time.Duration
	ticks, loop := 0, tag.Repeat == 0
	for i, frame := range frames {
		duration := r.source.Frames[frame].Duration
		if duration > maxStepTicks*time.Second/ticksPerSecond {
			return fmt.Errorf("frame %d lasts past the limit of %d seconds; shorten it", frame, maxStepTicks/ticksPerSecond)
		}
		elapsed += duration
		step := r.frames[frame]
		step.Ticks = int((elapsed*ticksPerSecond+time.Second/2)/time.Second) - ticks
		// A frame that falls between two ticks is left out, unless the game would miss it.
		held := i == len(frames)-1 && (!loop || len(steps) == 0)
		if step.Ticks < 1 && len(step.Hitboxes) == 0 && !held {
			continue
		}
		step.Ticks = max(step.Ticks, 1)
		steps, ticks = append(steps, step), ticks+step.Ticks
	}
	r.sprite.addAnimation(tag.Name, steps, loop)
	return nil
}
