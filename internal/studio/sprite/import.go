package sprite

import (
	"cmp"
	"fmt"
	"image"
	"path"
	"slices"
	"strings"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/internal/files"
	"github.com/tickcade/tickcade/internal/studio/asset"
	"github.com/tickcade/tickcade/internal/studio/tab"
	"github.com/tickcade/tickcade/internal/tomledit"
	"github.com/tickcade/tickcade/internal/ui"
)

// sheet is a picture that is about to be imported.
type sheet struct {
	file   string // its bare name
	inGame string // its path, if the game has it already
	data   []byte
	pixels *image.NRGBA
	name   string // of the sprite
	cell   image.Point
	fault  error // why the last try failed
}

func isPNG(file string) bool { return strings.EqualFold(path.Ext(file), ".png") }

// Drop implements tab.Tab. It takes an Aseprite file at any time, and a picture while it is in view.
func (e *Editor) Drop(file string, data []byte) bool {
	switch ending := strings.ToLower(path.Ext(file)); {
	case ending == ".aseprite" || ending == ".ase":
		name := tab.FreeName(asset.NameOf(file), func(name string) bool { return e.browser.Own(content.Sprites, name) != "" })
		_, err := content.LoadSprite(&content.File{Name: file, Path: file, Data: data})
		if err == nil {
			err = e.workspace.Files.Create(path.Join(content.Sprites.Folder, name+ending), data)
		}
		if !e.workspace.UI.Complain("The sprite cannot be added", err) {
			e.browser.Choose(content.Sprites, name)
		}
	case isPNG(file) && e.browser.Visible():
		e.startImport(sheet{file: file, data: data})
	default:
		return false
	}
	return true
}

// choosePicture offers the game's own pictures for import.
func (e *Editor) choosePicture(from image.Rectangle) {
	u, project := e.workspace.UI, e.workspace.Files
	var choices []ui.Choice
	for _, name := range slices.DeleteFunc(project.List(), func(name string) bool { return !isPNG(name) }) {
		choices = append(choices, ui.Choice{Label: name, Run: func() {
			if file, err := project.Read(name); !u.Report(err) {
				e.startImport(sheet{file: path.Base(name), inGame: name, data: file.Data})
			}
		}})
	}
	if u.Say("To import a picture that is not in the game's folder, drop it on the window."); choices != nil {
		u.Menu(from, "", choices)
	}
}

func (e *Editor) startImport(s sheet) {
	pixels, err := files.DecodeImage(s.data)
	if err != nil {
		e.workspace.UI.Complain("The picture cannot be read", fmt.Errorf("%s: %w", s.file, err))
		return
	}
	s.pixels, s.name, s.cell = pixels, asset.NameOf(s.file), guessCell(pixels)
	e.offerImport(s)
}

// guessCell returns the smallest frames that have something in the first, and between which no art crosses. Failing
// that, a strip has square frames.
func guessCell(pixels *image.NRGBA) image.Point {
	const least = 8
	size := pixels.Rect.Size()
	side := func(length, other int, solid func(along, across int) bool) int {
		crossed, first := make([]bool, length), length
		for p := range points(image.Rect(0, 0, length, other)) {
			if solid(p.X, p.Y) {
				first, crossed[p.X] = min(first, p.X), crossed[p.X] || solid(p.X-1, p.Y)
			}
		}
		for cell := max(least, first+1); cell < length; cell++ {
			clean := length%cell == 0
			for edge := cell; clean && edge < length; edge += cell {
				clean = !crossed[edge]
			}
			if clean {
				return cell
			}
		}
		return length
	}
	cell := image.Pt(
		side(size.X, size.Y, func(x, y int) bool { return pixels.NRGBAAt(x, y).A != 0 }),
		side(size.Y, size.X, func(y, x int) bool { return pixels.NRGBAAt(x, y).A != 0 }))
	if cell == size && size.X%max(size.Y, 1) == 0 {
		cell.X = size.Y
	}
	return cell
}

// offerImport asks for the sprite's name and the size of its frames.
func (e *Editor) offerImport(s sheet) {
	const previewHeight = 110
	u, picture := e.workspace.UI, content.NewPicture(s.pixels)
	text := "Each row of frames becomes an animation."
	if s.fault != nil {
		text = ui.Brief(s.fault)
	}
	u.Ask(ui.Dialog{
		Title: "Import " + s.file, Text: text, Height: previewHeight + 3*ui.FormRowHeight,
		Body: func(r image.Rectangle) {
			u.Field(u.FormRow(&r, "Sprite"), ui.Field{Name: "Name", Value: s.name, Hint: "The name by which the game asks for it", Set: func(typed string) error { s.name = typed; return nil }})
			e.numbers(u.FormRow(&r, "Frame size"), ui.Field{Name: "Frame size", Value: fmt.Sprintf("%d x %d", s.cell.X, s.cell.Y), Hint: "The width and height of each frame"},
				func(n []int) error { s.cell = image.Pt(max(n[0], 1), max(n[1], 1)); return nil })
			if row, own := ui.Top(&r, ui.FormRowHeight), e.browser.Own(content.Sprites, s.name); own != "" {
				u.Label(row, "It takes the place of "+own+".", ui.Caution, gfx.Left)
			}
			u.Plate(r, checks[0])
			place, size := e.drawFitted(r.Inset(2), picture), picture.Size()
			for x := 0; x <= size.X; x += max(s.cell.X, size.X/place.Dx()) {
				u.Pen.Fill(image.Rect(0, 0, 1, place.Dy()).Add(place.Min).Add(image.Pt(x*place.Dx()/size.X, 0)), ui.Accent)
			}
			for y := 0; y <= size.Y; y += max(s.cell.Y, size.Y/place.Dy()) {
				u.Pen.Fill(image.Rect(0, 0, place.Dx(), 1).Add(place.Min).Add(image.Pt(0, y*place.Dy()/size.Y)), ui.Accent)
			}
		},
		Choices: []ui.Choice{{Label: "Import", Run: func() {
			if u.Typing() && u.In.Pressed(device.KeyEnter) { // that only ends the typing, so that the grid can be seen
				e.offerImport(s)
			} else if s.fault = e.workspace.Files.History.Try(func() error { return e.importSheet(s) }); s.fault != nil {
				e.offerImport(s)
			}
		}}, {Label: "Cancel"}},
	})
}

func (e *Editor) importSheet(s sheet) error {
	name, err := asset.CheckName(s.name)
	if err != nil {
		return err
	}
	source := path.Base(s.inGame)
	if path.Dir(s.inGame) != content.Sprites.Folder {
		if source, err = e.browser.Store(content.Sprites.Folder, name, ".png", s.data); err != nil {
			return err
		}
	}
	_, anchor, first := e.likeBuiltIn(name)
	text := fmt.Appendf(nil, "image = %s\nsize = %s\nanchor = %q\n", tomledit.String(source), tomledit.Ints(s.cell.X, s.cell.Y), anchor)
	columns := s.pixels.Rect.Dx() / s.cell.X
	for row := range s.pixels.Rect.Dy() / s.cell.Y {
		var frames []int
		for n := row * columns; n < (row+1)*columns; n++ {
			if !isBlank(crop(s.pixels, cellOf(n, columns, s.cell))) {
				frames = append(frames, n)
			}
		}
		if frames != nil {
			text = fmt.Appendf(text, "\n[animations.%s]\nframes = %s\n", cmp.Or(first, fmt.Sprint("row-", row+1)), tomledit.Ints(frames...))
			first = ""
		}
	}
	project, target := e.workspace.Files, e.browser.Own(content.Sprites, name)
	if !content.Tables.Matches(target) {
		target = asset.TextPath(content.Sprites, name)
	}
	if _, err := content.LoadSprite(&content.File{Name: target, Path: project.Path(target), Data: text, Folder: project.Folder}); err != nil {
		return err
	}
	e.browser.Choose(content.Sprites, name)
	return project.Write(target, text)
}
