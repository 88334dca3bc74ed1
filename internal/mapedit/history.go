package mapedit

import "slices"

// historyBudget is roughly how many bytes of old cells and lists are kept for undoing.
const historyBudget = 256 << 20

// step is what one undo takes back. Each swap exchanges a part of the document with its other value, so the same
// swaps, run the other way, redo it.
type step struct {
	number int
	swaps  []func()
	bytes  int
}

type history struct {
	open         step // the edits since the last Commit
	done, undone []step
	steps        int // ever committed
	floor        int // the position from which no more can be undone
	saved        int // the position of the file on disk
	revision     int
}

// change makes an edit by running swap, which keeps about so many bytes alive.
func (h *history) change(bytes int, swap func()) {
	swap()
	h.open.swaps = append(h.open.swaps, swap)
	h.open.bytes += bytes + 64
	h.revision++
}

// assign is change for one variable.
func assign[T any](d *Document, variable *T, value T) {
	d.change(256, func() { *variable, value = value, *variable })
}

// Commit ends a step: the edits since the last one will be undone together.
func (h *history) Commit() {
	if len(h.open.swaps) == 0 {
		return
	}
	h.steps++
	h.open.number = h.steps
	h.done, h.undone, h.open = append(h.done, h.open), nil, step{}
	bytes := 0
	for i, s := range slices.Backward(h.done[:len(h.done)-1]) {
		if bytes += s.bytes; bytes > historyBudget {
			h.floor, h.done = s.number, slices.Delete(h.done, 0, i+1)
			break
		}
	}
}

// Revert takes back the edits since the last Commit, for good.
func (h *history) Revert() {
	if len(h.open.swaps) > 0 {
		h.back(h.open)
		h.open = step{}
	}
}

func (h *history) back(s step) {
	for _, swap := range slices.Backward(s.swaps) {
		swap()
	}
	h.revision++
}

// Undo takes back the last step, if there is one.
func (h *history) Undo() {
	h.Commit()
	if last := len(h.done) - 1; last >= 0 {
		h.back(h.done[last])
		h.undone, h.done = append(h.undone, h.done[last]), h.done[:last]
	}
}

// Redo makes again the step that was last undone, if nothing has been edited since.
func (h *history) Redo() {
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
func (h *history) CanUndo() bool { return len(h.done)+len(h.open.swaps) > 0 }

// CanRedo reports whether Redo would do anything.
func (h *history) CanRedo() bool { return len(h.undone) > 0 && len(h.open.swaps) == 0 }

// Modified reports whether there are edits that have not been saved.
func (h *history) Modified() bool { return len(h.open.swaps) > 0 || h.position() != h.saved }

// Revision returns a number that grows whenever the map changes.
func (h *history) Revision() int { return h.revision }

func (h *history) position() int {
	if len(h.done) == 0 {
		return h.floor
	}
	return h.done[len(h.done)-1].number
}
