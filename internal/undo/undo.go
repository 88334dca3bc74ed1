// Package undo is the history of edits that the parts of the studio share.
package undo

import "slices"

// budget is roughly how many bytes of old cells and lists are kept for undoing.
const budget = 256 << 20

// step is what one undo takes back. Each swap exchanges a part of a document with its other value, so the same
// swaps, run the other way, redo it.
type step struct {
	swaps         []func()
	bytes         int
	before, after Place
}

// Place is where the user was at work.
type Place struct{ Tab, File string }

// History is edits that can be undone and redone.
type History struct {
	*timeline
	wrap     func(swap func()) func() // nil but for a branch
	revision int
}

// timeline is what a history and its branches share.
type timeline struct {
	// Place is where the user is. Its owner keeps it up to date, and each step remembers it.
	Place Place

	open         step // the edits since the last Commit
	joins        bool // they belong to the step before
	done, undone []step
}

// New returns an empty history.
func New() *History { return &History{timeline: &timeline{}} }

// Branch returns the same history for one document, with a Revision of its own. Each of its swaps goes through wrap.
func (h *History) Branch(wrap func(swap func()) func()) *History {
	return &History{timeline: h.timeline, wrap: wrap}
}

// Change makes an edit by running swap, which keeps about so many bytes alive.
func (h *History) Change(bytes int, swap func()) {
	if h.wrap != nil {
		swap = h.wrap(swap)
	}
	if len(h.open.swaps) == 0 {
		h.open.before = h.Place
	}
	counted := func() { swap(); h.revision++ }
	counted()
	h.open.swaps = append(h.open.swaps, counted)
	h.open.bytes += bytes + 64
}

// Assign is Change for one variable.
func Assign[T any](h *History, variable *T, value T) {
	h.Change(256, func() { *variable, value = value, *variable })
}

// Clear forgets every edit, and leaves them made.
func (h *History) Clear() { *h.timeline = timeline{} }

// Join makes the edits since the last Commit part of the step before, as when a word is typed letter by letter.
func (h *History) Join() { h.joins = true }

// Commit ends a step: the edits since the last one will be undone together.
func (h *History) Commit() {
	s, joins := h.open, h.joins
	if h.open, h.joins = (step{}), false; len(s.swaps) == 0 {
		return
	}
	if last := len(h.done) - 1; joins && last >= 0 && len(h.undone) == 0 {
		was := h.done[last]
		s, h.done = step{swaps: append(was.swaps, s.swaps...), bytes: was.bytes + s.bytes, before: was.before}, h.done[:last]
	}
	s.after = h.Place
	h.done, h.undone = append(h.done, s), nil
	bytes := 0
	for i, s := range slices.Backward(h.done[:len(h.done)-1]) {
		if bytes += s.bytes; bytes > budget {
			h.done = slices.Delete(h.done, 0, i+1)
			break
		}
	}
}

// Revert takes back the edits since the last Commit, for good.
func (h *History) Revert() {
	h.open.back()
	h.open = step{}
}

// Try runs edit, and takes back for good what it did if it fails.
func (h *History) Try(edit func() error) error {
	start := len(h.open.swaps)
	err := edit()
	if err != nil && start < len(h.open.swaps) {
		step{swaps: h.open.swaps[start:]}.back()
		h.open.swaps = h.open.swaps[:start]
	}
	return err
}

func (s step) back() {
	for _, swap := range slices.Backward(s.swaps) {
		swap()
	}
}

// Undo takes back the last step, if there is one, and goes to the Place where it began.
func (h *History) Undo() {
	h.Commit()
	if last := len(h.done) - 1; last >= 0 {
		h.done[last].back()
		h.Place, h.undone, h.done = h.done[last].before, append(h.undone, h.done[last]), h.done[:last]
	}
}

// Redo makes again the step that was last undone, if nothing has been edited since, and goes to the Place where it ended.
func (h *History) Redo() {
	h.Commit()
	if last := len(h.undone) - 1; last >= 0 {
		for _, swap := range h.undone[last].swaps {
			swap()
		}
		h.Place, h.done, h.undone = h.undone[last].after, append(h.done, h.undone[last]), h.undone[:last]
	}
}

// CanUndo reports whether Undo would do anything.
func (h *History) CanUndo() bool { return len(h.done)+len(h.open.swaps) > 0 }

// CanRedo reports whether Redo would do anything.
func (h *History) CanRedo() bool { return len(h.undone) > 0 && len(h.open.swaps) == 0 }

// Revision returns a number that grows whenever one of this branch's edits is made, undone or redone.
func (h *History) Revision() int { return h.revision }
