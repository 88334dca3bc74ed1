package content

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/tickcade/tickcade/internal/files"
	"github.com/tickcade/tickcade/internal/picture"
)

// cutFrames cuts a .sprite.toml's image into frames, across and then down. It notes faults, and fails only if admit does.
func (r *spriteReader) cutFrames(source, size *Value, admit admitter) error {
	sides := size.Ints(2, 1, files.MaxImageSide)
	if !source.Present() {
		if size.Present() {
			size.Errorf(`"size" is for cutting an image into frames; add an "image" or remove it`)
		}
		return nil
	}
	r.uncounted = true
	if !source.is(textValue) || size.Present() && sides == nil {
		return nil
	}
	sheet, err := r.file.Beside(source.Text(""))
	if err != nil {
		source.Errorf("%v", err)
		return nil
	}
	whole, err := picture.Size(sheet.Data)
	if err != nil || whole.X*whole.Y == 0 {
		source.Errorf("%s: %v", sheet.Name, cmp.Or(err, errNoPixels))
		return nil
	}
	cell := whole
	if sides != nil {
		cell = image.Pt(sides[0], sides[1])
	}
	if whole.X%cell.X != 0 || whole.Y%cell.Y != 0 {
		size.Errorf(`%s is %d by %d pixels, which is not a whole number of %d by %d frames; correct "size" or crop the image`,
			sheet.Name, whole.X, whole.Y, cell.X, cell.Y)
		return nil
	}
	if count := whole.X / cell.X * (whole.Y / cell.Y); count > maxSpriteFrames {
		size.Errorf(`"size" cuts %s into %d frames, past the limit of %d; correct it or split the image`, sheet.Name, count, maxSpriteFrames)
		return nil
	}
	if err := admit(int64(whole.X) * int64(whole.Y)); err != nil {
		return err
	}
	pixels, err := picture.Decode(sheet.Data)
	if err != nil {
		source.Errorf("%s: %v", sheet.Name, err)
		return nil
	}
	r.uncounted = false
	if cell == whole {
		r.sprite.Frames = append(r.sprite.Frames, takePicture(pixels))
		return nil
	}
	for y := 0; y < whole.Y; y += cell.Y {
		for x := 0; x < whole.X; x += cell.X {
			r.sprite.Frames = append(r.sprite.Frames, NewPicture(pixels.SubImage(image.Rect(x, y, x+cell.X, y+cell.Y))))
		}
	}
	return nil
}

// letterPalette holds the colour of each character in frames that are written in place.
type letterPalette map[rune]color.NRGBA

func readPalette(table *Value) letterPalette {
	colours := letterPalette{'.': {}}
	for _, entry := range table.Fields() {
		letters := []rune(norm.NFC.String(entry.Key))
		switch {
		case len(letters) != 1 || unicode.IsSpace(letters[0]):
			entry.Errorf(`%q cannot stand for a colour; use one visible character, as in k = "#1a1c2c"`, entry.Key)
		case letters[0] == '.':
			entry.Errorf(`"." is always clear; use another character for this colour`)
		default:
			colours[letters[0]] = entry.Colour(color.NRGBA{}) // even a faulty one, so that its frames are not blamed too
		}
	}
	return colours
}

// cure says what to do about a character that has no colour.
func (p letterPalette) cure(letter rune) string {
	if unicode.IsSpace(letter) {
		return `write "." for a clear pixel`
	}
	if _, known := p[unicode.SimpleFold(letter)]; known {
		return fmt.Sprintf("did you mean %q?", string(unicode.SimpleFold(letter)))
	}
	return "add it there"
}

// drawFrames reads the frames that are written in place.
func (r *spriteReader) drawFrames(palette, frames *Value) {
	colours := readPalette(palette)
	lines := strings.Split(string(files.Text(r.file.Data)), "\n")
	r.uncounted = r.uncounted || frames.Present() && !frames.IsTable()
	for _, frame := range frames.Fields() {
		if len(r.sprite.Frames) == maxSpriteFrames {
			frame.Errorf("frame %q is past the limit of %d frames; split the sprite", frame.Key, maxSpriteFrames)
			frames.Skip()
			return
		}
		var picture *Picture
		if frame.is(textValue) {
			picture = drawFrame(frame, frameRows(frame, lines), colours)
		}
		r.sprite.Frames = append(r.sprite.Frames, picture)
		r.named[frame.Key], r.names = picture, append(r.names, frame.Key)
	}
}

// frameRow is a row of palette letters, with its line in the file.
type frameRow struct {
	letters string
	line    int
}

// frameRows splits a frame into rows, without indentation or blank lines.
func frameRows(frame *Value, fileLines []string) (rows []frameRow) {
	// Rows have lines of their own when the quotes that open the frame end theirs.
	opening := strings.TrimSpace(fileLines[frame.Line-1])
	ownLines := strings.HasSuffix(opening, `"""`) && strings.Count(opening, `"""`) == 1 ||
		strings.HasSuffix(opening, `'''`) && strings.Count(opening, `'''`) == 1
	line := frame.Line
	for text := range strings.Lines(norm.NFC.String(frame.Text(""))) {
		if ownLines {
			line++
		}
		if letters := strings.TrimSpace(text); letters != "" {
			rows = append(rows, frameRow{letters, line})
		}
	}
	return rows
}

// drawFrame returns nil after noting the frame's first problem.
func drawFrame(frame *Value, rows []frameRow, colours letterPalette) *Picture {
	if len(rows) == 0 {
		frame.Errorf("frame %q is empty; write its rows of palette letters", frame.Key)
		return nil
	}
	width := utf8.RuneCountInString(rows[0].letters)
	if max(width, len(rows)) > files.MaxImageSide {
		frame.Errorf("frame %q is %d by %d pixels, past the limit of %d a side; make it smaller", frame.Key, width, len(rows), files.MaxImageSide)
		return nil
	}
	// The pixels grow row by row, so that uneven rows cannot claim more memory than the file holds.
	pixels := &image.NRGBA{Stride: 4 * width, Rect: image.Rect(0, 0, width, len(rows))}
	for y, row := range rows {
		at := *frame
		at.Line = row.line
		for _, letter := range row.letters {
			c, known := colours[letter]
			if !known {
				at.Errorf("row %d of frame %q uses %q, which is not in the [palette]; %s", y+1, frame.Key, string(letter), colours.cure(letter))
				return nil
			}
			pixels.Pix = append(pixels.Pix, c.R, c.G, c.B, c.A)
		}
		if length := utf8.RuneCountInString(row.letters); length != width {
			at.Errorf(`row %d of frame %q has %d letters and the first has %d; pad the shorter with "."`, y+1, frame.Key, length, width)
			return nil
		}
	}
	return NewPicture(pixels)
}
