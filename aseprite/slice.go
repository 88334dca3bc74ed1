package aseprite

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"sort"
)

// Slice is a named rectangle that can move from frame to frame.
type Slice struct {
	Name string
	Keys []SliceKey // in frame order
}

// SliceKey places a slice from one frame until the next key.
type SliceKey struct {
	Frame    int
	Bounds   image.Rectangle // on the canvas; empty removes the slice
	Centre   image.Rectangle // of a nine-patch, from Bounds.Min; otherwise empty
	Pivot    image.Point     // from Bounds.Min
	HasPivot bool
}

// At returns the key in force on a frame. It reports false before the first key
// and while an empty key lasts.
func (s Slice) At(frame int) (SliceKey, bool) {
	after := sort.Search(len(s.Keys), func(i int) bool { return s.Keys[i].Frame > frame })
	if after == 0 || s.Keys[after-1].Bounds.Empty() {
		return SliceKey{}, false
	}
	return s.Keys[after-1], true
}

func (s *Sprite) addSlice(slice Slice) error {
	if len(s.Slices) == maxSlices {
		return fmt.Errorf("more than the limit of %d slices; delete some", maxSlices)
	}
	slices.SortStableFunc(slice.Keys, func(a, b SliceKey) int { return cmp.Compare(a.Frame, b.Frame) })
	s.Slices = append(s.Slices, slice)
	return nil
}

// box is a rectangle as both formats give it.
type box struct{ X, Y, W, H int32 }

// rectangle refuses numbers so large that sums of them could overflow.
func (b box) rectangle() (image.Rectangle, error) {
	if min(b.X, b.Y) < -maxCoordinate || min(b.W, b.H) < 0 || max(b.X, b.Y, b.W, b.H) > maxCoordinate {
		return image.Rectangle{}, damaged("a rectangle of %d × %d pixels at %d,%d is impossible", b.W, b.H, b.X, b.Y)
	}
	return image.Rect(int(b.X), int(b.Y), int(b.X+b.W), int(b.Y+b.H)), nil
}

// newSliceKey checks the numbers of a key. The pivot is nil if there is none.
func newSliceKey(frame int32, bounds, centre box, pivot *box) (key SliceKey, err error) {
	key.Frame = int(frame)
	if key.Bounds, err = bounds.rectangle(); err != nil {
		return key, err
	}
	if key.Centre, err = centre.rectangle(); err != nil || pivot == nil {
		return key, err
	}
	at, err := pivot.rectangle()
	key.Pivot, key.HasPivot = at.Min, true
	return key, err
}
