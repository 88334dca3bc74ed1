package aseprite

import (
	"fmt"
	"iter"
)

// Direction is the order in which a tag plays its frames.
type Direction uint8

// The directions. A ping-pong turns round without showing its end frame twice.
const (
	Forward Direction = iota
	Reverse
	PingPong
	PingPongReverse
)

// Tag is a named run of frames: an animation.
type Tag struct {
	Name      string
	From, To  int // the first and last frames; both exist in the sprite
	Direction Direction
	// Repeat is how many passes the tag plays before it stops, or 0 to loop for
	// ever. Each way of a ping-pong is one pass.
	Repeat int
}

// Frames yields the tag's frame numbers in playing order: all its passes, or one
// seamless cycle if it loops for ever.
func (t Tag) Frames() iter.Seq[int] {
	return func(yield func(int) bool) {
		frame, step := t.From, 1
		if t.Direction == Reverse || t.Direction == PingPongReverse {
			frame, step = t.To, -1
		}
		span := int64(t.To - t.From)
		bounces := t.Direction >= PingPong && span > 0
		count := (span + 1) * int64(max(t.Repeat, 1))
		switch {
		case bounces && t.Repeat == 0:
			count = 2 * span
		case bounces:
			count = span*int64(t.Repeat) + 1
		}
		for ; count > 0 && yield(frame); count-- {
			switch next := frame + step; {
			case next >= t.From && next <= t.To:
				frame = next
			case bounces:
				step = -step
				frame += step
			default:
				frame -= step * int(span)
			}
		}
	}
}

// addTag keeps a tag. One that runs past the last frame is cut short, since
// Aseprite saves such tags when frames are deleted or left out of an export.
func (s *Sprite) addTag(t Tag) error {
	last := len(s.Frames) - 1
	if t.From < 0 || t.From > t.To || t.From > last {
		return fmt.Errorf("tag %q covers frames %d to %d, but the frames are 0 to %d; move or delete the tag", t.Name, t.From, t.To, last)
	}
	t.To = min(t.To, last)
	s.Tags = append(s.Tags, t)
	return nil
}
