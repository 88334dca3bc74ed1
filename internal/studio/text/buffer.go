package text

import (
	"bytes"
	"encoding/binary"
	"errors"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/tickcade/tickcade/internal/files"
)

// largest is the size of the largest file that can be edited, since each key lays it out afresh.
const largest = 1 << 20

// buffer is a file's text, with its line endings and any stray bytes as they are, and the selection in it.
type buffer struct {
	text string
	mark string // the file's byte-order mark, which also says how it is encoded
	// The selection runs from anchor to caret. Both are offsets in text.
	anchor, caret int
}

var byteOrders = map[string]binary.AppendByteOrder{"\xff\xfe": binary.LittleEndian, "\xfe\xff": binary.BigEndian}

func decode(data []byte) (b buffer, err error) {
	if len(data) > largest {
		return b, errors.New("it is over 1 MiB; change it in a text editor")
	}
	for _, mark := range []string{"\ufeff", "\xff\xfe", "\xfe\xff"} {
		if bytes.HasPrefix(data, []byte(mark)) {
			b.mark = mark
		}
	}
	if b.text = string(files.Text(data)); strings.Contains(b.text, "\x00") || !bytes.Equal(b.bytes(), data) {
		return b, errors.New("it is not text")
	}
	return b, nil
}

func (b *buffer) bytes() []byte {
	order := byteOrders[b.mark]
	if order == nil {
		return []byte(b.mark + b.text)
	}
	data := []byte(b.mark)
	for _, unit := range utf16.Encode([]rune(b.text)) {
		data = order.AppendUint16(data, unit)
	}
	return data
}

// follow takes the place of an earlier version of the file, and puts the caret at the end of what has changed.
func (b *buffer) follow(was buffer) {
	if b.anchor, b.caret = was.anchor, was.caret; b.text == was.text {
		return
	}
	same, end := 0, len(b.text)
	for same < min(len(b.text), len(was.text)) && b.text[same] == was.text[same] {
		same++
	}
	for other := len(was.text); min(end, other) > same && b.text[end-1] == was.text[other-1]; other-- {
		end--
	}
	if end > 0 {
		for end--; end > 0 && !utf8.RuneStart(b.text[end]); {
			end--
		}
		end = b.after(end)
	}
	b.anchor, b.caret = end, end
}

func (b *buffer) selection() (from, to int) { return min(b.anchor, b.caret), max(b.anchor, b.caret) }

func (b *buffer) selected() string {
	from, to := b.selection()
	return b.text[from:to]
}

// insert replaces the selection with text, whose lines are given the file's own ending.
func (b *buffer) insert(text string) {
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\x00", "").Replace(text)
	if 2*strings.Count(b.text, "\r\n") > strings.Count(b.text, "\n") {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	from, to := b.selection()
	b.text, b.anchor, b.caret = b.text[:from]+text+b.text[to:], from+len(text), from+len(text)
}

// joinsLast reports whether a character is a part of the one before, as an accent is.
func joinsLast(r rune) bool { return unicode.IsMark(r) || r == '\u200d' }

// after returns the next place where the caret can stand.
func (b *buffer) after(at int) int {
	if strings.HasPrefix(b.text[at:], "\r\n") {
		return at + 2
	}
	first, size := utf8.DecodeRuneInString(b.text[at:])
	for at += size; first != '\n'; at += size {
		var r rune
		if r, size = utf8.DecodeRuneInString(b.text[at:]); !joinsLast(r) {
			break
		}
	}
	return at
}

// before is the opposite of after.
func (b *buffer) before(at int) int {
	if strings.HasSuffix(b.text[:at], "\r\n") {
		return at - 2
	}
	for {
		r, size := utf8.DecodeLastRuneInString(b.text[:at])
		if at -= size; !joinsLast(r) || strings.HasSuffix(b.text[:at], "\n") {
			return at
		}
	}
}

func inWord(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r) || joinsLast(r) || r == '-' || r == '_' || r == '$'
}

// wordAt returns the ends of the word that a place touches. They are that place if it touches none.
func (b *buffer) wordAt(at int) (from, to int) {
	return len(strings.TrimRightFunc(b.text[:at], inWord)), len(b.text) - len(strings.TrimLeftFunc(b.text[at:], inWord))
}

func (b *buffer) wordBefore(at int) int {
	from, _ := b.wordAt(b.before(len(strings.TrimRight(b.text[:at], " \t"))))
	return from
}

func (b *buffer) wordAfter(at int) int {
	_, to := b.wordAt(b.after(len(b.text) - len(strings.TrimLeft(b.text[at:], " \t"))))
	return to
}

// lineAt returns the ends of the line that holds a place, without its ending.
func (b *buffer) lineAt(at int) (from, to int) {
	from = strings.LastIndexByte(b.text[:at], '\n') + 1
	line, _, ends := strings.Cut(b.text[from:], "\n")
	if ends {
		line = strings.TrimSuffix(line, "\r")
	}
	return from, from + len(line)
}

// startOfLine returns where a line starts. They count from 1.
func (b *buffer) startOfLine(line int) (at int) {
	for ; line > 1; line-- {
		at += strings.IndexByte(b.text[at:], '\n') + 1
	}
	return at
}
