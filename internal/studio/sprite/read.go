package sprite

import (
	"encoding/hex"
	"errors"
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/picture"
	"github.com/tickcade/tickcade/internal/tomledit"
)

var (
	errAseprite = errors.New("this sprite is from Aseprite, so it is only shown; change it there")
	errTooLarge = fmt.Errorf("this sprite has over %d million pixels, so it is only shown; change it in a paint program", maxPixels>>20)
)

// read returns a sprite as its file has it, before any scale. The game's own reader finds the faults first.
func read(file *content.File) (*sprite, error) {
	loaded, err := content.LoadSprite(file)
	if err != nil {
		return nil, err
	}
	if !content.Tables.Matches(file.Path) {
		return forViewing(loaded, errAseprite), nil
	}
	text, err := tomledit.Parse(file.Data)
	if err != nil {
		return nil, err
	}
	top, s := text.Get(), &sprite{centred: loaded.Centred, scale: text.Get().Find("scale").Number(1)}
	pixels := 0.0
	for _, scaled := range loaded.Frames {
		pixels += float64(scaled.Size().X*scaled.Size().Y) / (s.scale * s.scale)
	}
	if pixels > maxPixels {
		return forViewing(loaded, errTooLarge), nil
	}
	if source := top.Find("image"); content.Sprites.Matches(source.Text()) {
		return forViewing(loaded, errAseprite), nil
	} else if source != nil {
		if err := s.cutImage(file, source.Text(), top.Find("size")); err != nil {
			return nil, err
		}
	}
	if origin := top.Find("origin"); origin != nil {
		s.origin = new(pointAt(origin.Items()))
	}
	for _, entry := range top.Find("palette").Fields() {
		colour, _ := parseColour(entry.Text())
		s.palette = append(s.palette, swatch{entry.Key, colour})
	}
	colours := s.coloursByLetter()
	for _, written := range top.Find("frames").Fields() {
		rows := rowsOf(written.Text())
		pixels := blank(image.Pt(len(rows[0]), len(rows)))
		for at := range points(pixels.Rect) {
			pixels.SetNRGBA(at.X, at.Y, colours[rows[at.Y][at.X]])
		}
		s.frames = append(s.frames, frame{name: written.Key}.with(pixels))
	}
	for i, table := range top.Find("animations").Fields() {
		s.animations = append(s.animations, s.readAnimation(table, loaded.Animations[i]))
	}
	if s.animations == nil {
		s.animations = []animation{s.allFrames()}
	}
	return s, nil
}

func pointAt(numbers []*tomledit.Node) image.Point {
	return image.Pt(numbers[0].Int(0), numbers[1].Int(0))
}

func (s *sprite) cutImage(file *content.File, name string, size *tomledit.Node) error {
	source, err := file.Beside(name)
	if err != nil {
		return err
	}
	sheet, err := picture.Decode(source.Data)
	if err != nil {
		return err
	}
	cell := sheet.Rect.Size()
	if size != nil {
		cell = pointAt(size.Items())
	}
	s.columns = sheet.Rect.Dx() / cell.X
	s.cut = s.columns * sheet.Rect.Dy() / cell.Y
	for n := range s.cut {
		s.frames = append(s.frames, frame{}.with(crop(sheet, cellOf(n, s.columns, cell))))
	}
	return nil
}

// cellOf returns a frame's place in an image.
func cellOf(n, columns int, size image.Point) image.Rectangle {
	return image.Rectangle{Max: size}.Add(image.Pt(n%columns*size.X, n/columns*size.Y))
}

func rowsOf(text string) (rows [][]rune) {
	for line := range strings.Lines(norm.NFC.String(text)) {
		if letters := strings.TrimSpace(line); letters != "" {
			rows = append(rows, []rune(letters))
		}
	}
	return rows
}

func (w swatch) letter() rune { return []rune(norm.NFC.String(w.key))[0] }

func (s *sprite) coloursByLetter() map[rune]color.NRGBA {
	colours := map[rune]color.NRGBA{'.': {}}
	for _, entry := range s.palette {
		colours[entry.letter()] = entry.colour
	}
	return colours
}

func (s *sprite) readAnimation(table *tomledit.Node, loaded *content.Animation) animation {
	a, long := animation{name: table.Key, key: table.Key, loop: loaded.Loop}, table.Find("steps")
	for i, item := range slices.Concat(table.Find("frames").Items(), long.Items()) {
		at, ref := step{ticks: loaded.Steps[i].Ticks, ownTicks: item.Find("ticks") != nil}, item
		if long != nil {
			ref = item.Find("frame")
		}
		if at.frame, at.numbered = ref.Int(0), !ref.IsText(); !at.numbered {
			at.frame = s.cut + slices.IndexFunc(s.frames[s.cut:], func(f frame) bool { return f.name == ref.Text() })
		}
		for _, box := range item.Find("hitboxes").Fields() {
			corner := pointAt(box.Items())
			at.hitboxes = append(at.hitboxes, hitbox{box.Key, image.Rectangle{Min: corner, Max: corner.Add(pointAt(box.Items()[2:]))}})
		}
		a.steps = append(a.steps, at)
	}
	return a
}

func forViewing(loaded *content.Sprite, why error) *sprite {
	s, numbers := &sprite{centred: loaded.Centred, scale: 1, locked: why}, map[*content.Picture]int{}
	for n, picture := range loaded.Frames {
		s.frames, numbers[picture] = append(s.frames, frame{picture: picture}), n
	}
	for _, from := range loaded.Animations {
		a := animation{name: from.Name, loop: from.Loop}
		for _, shown := range from.Steps {
			at := step{frame: numbers[shown.Picture], ticks: shown.Ticks, origin: &shown.Origin}
			for _, h := range shown.Hitboxes {
				box := image.Rect(h.Box.Min.X.Round(), h.Box.Min.Y.Round(), h.Box.Max.X.Round(), h.Box.Max.Y.Round())
				at.hitboxes = append(at.hitboxes, hitbox{h.Name, box.Add(shown.Origin)})
			}
			a.steps = append(a.steps, at)
		}
		s.animations = append(s.animations, a)
	}
	return s
}

func parseColour(text string) (color.NRGBA, bool) {
	channels, err := hex.DecodeString(strings.TrimPrefix(strings.TrimSpace(text), "#"))
	if err != nil || len(channels) != 3 && len(channels) != 4 {
		return color.NRGBA{}, false
	}
	channels = append(channels, 255)
	return color.NRGBA{R: channels[0], G: channels[1], B: channels[2], A: channels[3]}, true
}

func colourText(c color.NRGBA) string {
	channels := []byte{c.R, c.G, c.B, c.A}
	if c.A == 255 {
		channels = channels[:3]
	}
	return "#" + hex.EncodeToString(channels)
}
