// Package undo is the history of edits that the parts of the studio share.
package undo

import "slices"

// budget is roughly how many bytes of old cells and lists are kept for undoing.
const budget = 256 << 20

// step is what one undo takes back. Each swap exchanges a part of a document with its other value, so the same
// swaps, run the other way, redo it.
type step struct {
	number int
	swaps  []func()
	bytes  int
}

// History is edits that can be undone and redone. The zero value is empty.
type History struct {
	open         step // the edits since the last Commit
	done, undone []step
	steps        int // ever committed
	floor        int // the position from which no more can be undone
	saved        int // the position of the saved files
	revision     int
}

// Change makes an edit by running swap, which keeps about so many bytes alive.
func (h *History) Change(bytes int, swap func()) {
	swap()
	h.open.swaps = append(h.open.swaps, swap)
	h.open.bytes += bytes + 64
	h.revision++
}

// Assign is Change for one variable.
func Assign[T any](h *History, variable *T, value T) {
	h.Change(256, func() { *variable, value = value, *variable })
}

// Clear forgets every edit, for when what they changed has been read afresh.
func (h *History) Clear() { *h = History{revision: h.revision + 1} }

// MarkSaved says that the files now hold all that has been committed.
func (h *History) MarkSaved() { h.saved = h.position() }

// Commit ends a step: the edits since the last one will be undone together.
func (h *History) Commit() {
	if len(h.open.swaps) == 0 {
		return
	}
	h.steps++
	h.open.number = h.steps
	h.done, h.undone, h.open = append(h.done, h.open), nil, step{}
	bytes := 0
	for i, s := range slices.Backward(h.done[:len(h.done)-1]) {
		if bytes += s.bytes; bytes > budget {
			h.floor, h.done = s.number, slices.Delete(h.done, 0, i+1)
			break
		}
	}
}

// Revert takes back the edits since the last Commit, for good.
func (h *History) Revert() {
	if len(h.open.swaps) > 0 {
		h.back(h.open)
		h.open = step{}
	}
}

func (h *History) back(s step) {
	for _, swap := range slices.Backward(s.swaps) {
		swap()
	}
	h.revision++
}

// Undo takes back the last step, if there is one.
func (h *History) Undo() {
	h.Commit()
	if last := len(h.done) - 1; last >= 0 {
		h.back(h.done[last])
		h.undone, h.done = append(h.undone, h.done[last]), h.done[:last]
	}
}

// Redo makes again the step that was last undone, if nothing has been edited since.
func (h *History) Redo() {
	h.Commit()
	if last := len(h.undone) - 1; last >= 0 {
		for _, swap := range h.undone[last].swaps {
			swap()
		}
		h.revision++
		h.done, h.undone = append(h.done, h.undone[last]), h.undone[:last]
	}
}

// CanUndo reports whether Undo would do anything.
func (h *History) CanUndo() bool { return len(h.done)+len(h.open.swaps) > 0 }

// CanRedo reports whether Redo would do anything.
func (h *History) CanRedo() bool { return len(h.undone) > 0 && len(h.open.swaps) == 0 }

// Modified reports whether there are edits that have not been saved.
func (h *History) Modified() bool { return len(h.open.swaps) > 0 || h.position() != h.saved }

// Revision returns a number that grows with every change.
func (h *History) Revision() int { return h.revision }

func (h *History) position() int {
	if len(h.done) == 0 {
		return h.floor
	}
	return h.done[len(h.done)-1].number
}
