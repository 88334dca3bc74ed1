package sprite

import "image"

// selection is a part of the frame. Once it has been moved or pasted it floats, so that what it covers comes back when it moves on.
type selection struct {
	area          image.Rectangle
	pixels, under *image.NRGBA // nil until it floats
}

// lifted returns the selection afloat over a frame. An empty one takes the whole frame.
func (s selection) lifted(frame *image.NRGBA) selection {
	if s.pixels != nil && samePixels(s.laid(), frame) {
		return s
	}
	if s.area.Empty() {
		s.area = frame.Rect
	}
	s.pixels, s.under = crop(frame, s.area), crop(frame, frame.Rect)
	paste(s.under, blank(s.area.Size()), s.area.Min)
	return s
}

// laid returns the frame with a floating selection on it.
func (s selection) laid() *image.NRGBA {
	frame := crop(s.under, s.under.Rect)
	stamp(frame, s.pixels, s.area.Min)
	return frame
}

// changeSelection edits the selection, or the whole frame if there is none.
func (e *Editor) changeSelection(change func(*selection)) {
	if e.sprite.locked != nil {
		e.workspace.UI.Report(e.sprite.locked)
		return
	}
	s := e.tools.selection.lifted(e.frame().pixels)
	if change(&s); e.paint(s.laid()) && !e.tools.selection.area.Empty() {
		e.tools.selection = s
	}
}

func (e *Editor) selectAll() {
	e.tools.tool, e.tools.selection = selectTool, selection{area: image.Rectangle{Max: e.frame().size()}}
}

func (e *Editor) copySelection() {
	if e.sprite.locked == nil {
		e.tools.copied = e.tools.selection.lifted(e.frame().pixels)
		e.workspace.UI.Say("Copied %d by %d pixels.", e.tools.copied.area.Dx(), e.tools.copied.area.Dy())
	}
}

func (e *Editor) clearSelection() {
	e.changeSelection(func(s *selection) { s.pixels = blank(s.area.Size()) })
	e.tools.selection = selection{}
}

// pasteSelection puts what was copied where it came from, as far as that fits the frame.
func (e *Editor) pasteSelection() {
	copied, frame := e.tools.copied, e.frame()
	e.selectAll()
	e.changeSelection(func(s *selection) {
		over := copied.area.Max.Sub(frame.size())
		corner := image.Pt(max(copied.area.Min.X-max(over.X, 0), 0), max(copied.area.Min.Y-max(over.Y, 0), 0))
		*s = selection{copied.pixels.Rect.Add(corner), copied.pixels, frame.pixels}
	})
}
