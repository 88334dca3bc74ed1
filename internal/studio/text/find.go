package text

import (
	"regexp"
	"slices"
	"strings"

	"github.com/tickcade/tickcade/internal/ui"
)

func (e *Editor) findField() ui.Field {
	return ui.Field{Name: "Find", Value: e.sought, Hint: "Type what to find in the text files, and press Enter (Ctrl+F)", Set: func(text string) error {
		e.sought = text
		e.find(1)
		return nil
	}}
}

func (e *Editor) startFinding() {
	if selected := e.buffer.selected(); selected != "" && !strings.Contains(selected, "\n") {
		e.sought = selected
	}

	e.ui.Focus(e.findField())
}

// find selects the next match, or with a way of -1 the one before. Past the end of a file it goes on through the others.
func (e *Editor) find(way int) {
	pattern, err := regexp.Compile("(?i)" + regexp.QuoteMeta(e.sought))
	if e.sought == "" || err != nil {
		return
	}
	from, to := e.buffer.selection()
	count, here := len(e.listed), slices.Index(e.listed, e.file)
	for i := range count + 1 {
		file := e.listed[(here+way*i+count)%count]
		b, _ := e.read(file) // one that is no text has no matches
		matches := slices.DeleteFunc(pattern.FindAllStringIndex(b.text, -1), func(m []int) bool {
			return i == 0 && (way > 0 && m[0] < to || way < 0 && m[1] > from)
		})
		if len(matches) == 0 || !e.Show(file) || e.ui.Report(e.Refresh()) {
			continue
		}
		if way < 0 {
			slices.Reverse(matches)
		}
		e.buffer.anchor = matches[0][0]
		e.moveTo(matches[0][1], true)
		return
	}
	e.ui.Say("No text file has %q.", e.sought)
}
