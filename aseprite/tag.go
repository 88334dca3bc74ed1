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

// addTag keeps as much of a tag as has frames. Aseprite saves tags that run past
// the last frame, for the cause that is given.
func (s *Sprite) addTag(t Tag, cause string) {
	last := len(s.Frames) - 1
	switch {
	case t.From < 0 || t.From > t.To || t.From > last:
		s.warn(t.Name, "it covers frames %d to %d, but the frames are 0 to %d, so it is left out; %s", t.From, t.To, last, cause)
		return
	case t.To > last:
		s.warn(t.Name, "it covers frames %d to %d, but the frames are 0 to %d, so it is cut short; %s", t.From, t.To, last, cause)
		t.To = last
	}
	s.Tags = append(s.Tags, t)
}

// warn notes a fault in a tag. A few such notes say all that there is to say.
func (s *Sprite) warn(tag, format string, args ...any) {
	const most = 32
	if len(s.Warnings) < most {
		s.Warnings = append(s.Warnings, fmt.Sprintf("tag %.80q: ", tag)+fmt.Sprintf(format, args...))
	}
}
