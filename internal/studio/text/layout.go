package text

import (
	"sort"
	"strings"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/ui"
)

// row is a line on the screen: a stretch of the text, or a line of the message under it.
type row struct {
	from, to int
	line     int // in the file, from 1; 0 where a long line goes on
	message  string
	warning  bool
}

// layout is a text wrapped to a width, with each problem under its line.
type layout struct {
	buffer *buffer
	rows   []row
}

// advance is how far text moves the caret. Unlike its width, that counts the gap after it.
func advance(text string) int { return ui.Width(text+"|") - ui.Width("|") }

func layOut(b *buffer, width int, problems content.Problems) layout {
	l, last := layout{buffer: b}, strings.Count(b.text, "\n")+1
	tell := func(line, at int) {
		for _, p := range problems {
			if min(p.Line, last) == line {
				for _, part := range gfx.Wrap(nil, strings.TrimPrefix(p.Place+": ", ": ")+p.Message, width-markWidth) {
					l.rows = append(l.rows, row{from: at, to: at, message: part + " ", warning: p.Warning})
				}
			}
		}
	}
	tell(0, 0)
	for line, at := 1, 0; line <= last; line++ {
		from, to := b.lineAt(at)
		for number := line; number != 0 || from < to; number = 0 {
			end := l.wrap(from, to, width)
			l.rows, from = append(l.rows, row{from: from, to: end, line: number}), end
		}
		tell(line, to)
		at = b.after(to)
	}
	return l
}

// wrap returns where a row that starts a stretch of a line must end: after a space, if it has one.
func (l layout) wrap(from, to, width int) int {
	text := l.buffer.text
	if to-from < width && advance(text[from:to]) <= width {
		return to
	}
	end, x := from, 0
	for end < to {
		next := min(l.buffer.after(end), to)
		if x += advance(text[end:next]); x > width && end > from {
			if space := strings.LastIndexByte(text[from:end], ' '); space > 0 {
				return from + space + 1
			}
			break
		}
		end = next
	}
	return end
}

// rowOf returns the index of the row that holds a place.
func (l layout) rowOf(at int) int {
	i := sort.Search(len(l.rows), func(i int) bool { return l.rows[i].from > at }) - 1
	for l.rows[i].message != "" {
		i--
	}
	return i
}

// xOf returns how far along its row a place is.
func (l layout) xOf(r row, at int) int {
	return advance(l.buffer.text[r.from:min(max(at, r.from), r.to)])
}

// placeAt returns the nearest place to a point in a row.
func (l layout) placeAt(index, x int) int {
	index = min(max(index, 0), len(l.rows)-1)
	r := l.rows[index]
	at := r.from
	for at < r.to {
		next := l.buffer.after(at)
		if (l.xOf(r, at)+l.xOf(r, next))/2 >= x || l.rowOf(next) != index {
			break
		}
		at = next
	}
	return at
}

// step returns the place so many rows of text below another, as near to x as can be.
func (l layout) step(at, rows, x int) int {
	i, way := l.rowOf(at), max(min(rows, 1), -1)
	for rows != 0 {
		switch i += way; {
		case i < 0:
			return 0
		case i >= len(l.rows):
			return len(l.buffer.text)
		case l.rows[i].message == "":
			rows -= way
		}
	}
	return l.placeAt(i, x)
}
