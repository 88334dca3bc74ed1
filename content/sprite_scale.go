package content

import (
	"image"
	"slices"

	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/internal/files"
)

// scale gives each pixel of the sprite's art a size in units. The art keeps its detail for a frame with more pixels.
func (r *spriteReader) scale(written *Value, admit admitter) error {
	scale := written.Num(fix.One, fix.One/64, fix.Int(16))
	if scale == fix.One || slices.Contains(r.sprite.Frames, nil) { // a faulty frame has been reported
		return nil
	}
	scaled := func(p image.Point) image.Point {
		return image.Pt(fix.Int(p.X).Mul(scale).Round(), fix.Int(p.Y).Mul(scale).Round())
	}
	sizeOf := func(frame *Picture) image.Point {
		size := scaled(frame.Size())
		return image.Pt(max(size.X, 1), max(size.Y, 1))
	}
	var pixels int64
	for _, frame := range r.sprite.Frames {
		size := sizeOf(frame)
		if pixels += int64(size.X) * int64(size.Y); max(size.X, size.Y) > files.MaxImageSide || 4*pixels > files.MaxDecoded {
			written.Errorf(`"scale" takes the frames past the limit of %d pixels a side, or %d MiB; lower it`, files.MaxImageSide, files.MaxDecoded>>20)
			return nil
		}
	}
	if err := admit(pixels); err != nil {
		return err
	}
	pictures := map[*Picture]*Picture{}
	for i, frame := range r.sprite.Frames {
		resampled := *frame.Resampled(sizeOf(frame))
		resampled.art, pictures[frame], r.sprite.Frames[i] = frame, &resampled, &resampled
	}
	for _, animation := range r.sprite.Animations {
		for i, step := range animation.Steps {
			made := Step{Picture: pictures[step.Picture], Origin: scaled(step.Origin), Ticks: step.Ticks}
			for _, hitbox := range step.Hitboxes {
				made.Hitboxes = append(made.Hitboxes, Hitbox{hitbox.Name, fix.Box{Min: hitbox.Box.Min.Mul(scale), Max: hitbox.Box.Max.Mul(scale)}})
			}
			animation.Steps[i] = made
		}
	}
	return nil
}

func isAseprite(name string) bool { return Sprites.Matches(name) && !Tables.Matches(name) }

// readAseprite takes the sprite's frames and animations from the Aseprite file or sheet that its "image" names.
func (r *spriteReader) readAseprite(source *Value, admit admitter) error {
	file, err := r.file.Beside(source.Text(""))
	if err != nil {
		source.Errorf("%v", err)
		r.uncounted = true
		return nil
	}
	if err := readAsepriteSprite(file, r.sprite, admit); err != nil || r.origin == nil {
		return err
	}
	for _, animation := range r.sprite.Animations {
		for i, step := range animation.Steps {
			made := r.step(step.Picture, step.Ticks)
			moved := step.Origin.Sub(made.Origin)
			for _, hitbox := range step.Hitboxes {
				made.Hitboxes = append(made.Hitboxes, Hitbox{hitbox.Name, hitbox.Box.Add(fix.V(moved.X, moved.Y))})
			}
			animation.Steps[i] = made
		}
	}
	return nil
}
