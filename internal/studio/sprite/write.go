package sprite

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"path"
	"slices"
	"strings"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/files"
	"github.com/tickcade/tickcade/internal/studio/asset"
	"github.com/tickcade/tickcade/internal/tomledit"
)

// writer rewrites what differs between two states of a sprite in its TOML.
type writer struct {
	*tomledit.File
	was, now *sprite
}

// write makes the chosen sprite's files hold another state of it.
func (e *Editor) write(now *sprite) error {
	text, err := tomledit.Parse(e.browser.File.Data)
	if err != nil {
		return err
	}
	w := writer{text, e.sprite, now}
	if err := e.writeImage(w); err != nil {
		return err
	}
	w.placing()
	w.frames()
	w.animations()
	data, err := w.Bytes()
	if err != nil {
		return err
	}
	return e.workspace.Files.Write(e.File(), data)
}

// writeImage paints on the sprite's PNG. A change that could spoil the image for others goes to a new one.
func (e *Editor) writeImage(w writer) error {
	was, now := w.was.frames[:w.was.cut], w.now.frames[:w.now.cut]
	if slices.EqualFunc(was, now, func(a, b frame) bool { return samePixels(a.pixels, b.pixels) }) {
		return nil
	}
	cell := now[0].size()
	sheet := blank(cellOf(len(now)-1, w.now.columns, cell).Max)
	for n, f := range now {
		paste(sheet, f.pixels, cellOf(n, w.now.columns, cell).Min)
	}
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, sheet); err != nil {
		return err
	}
	if len(now) > 1 || w.Get().Find("size") != nil {
		w.Set(tomledit.Ints(cell.X, cell.Y), w.Spelled("size")...)
	}
	project := e.workspace.Files
	file := project.Relative(files.Resolve(e.browser.File.Path, w.Get().Find("image").Text()))
	recut := len(was) != len(now) || was[0].size() != cell || w.was.columns != w.now.columns
	if strings.EqualFold(path.Ext(file), ".png") && !strings.HasPrefix(file, "../") && (!recut || !e.isShared(file)) {
		return project.Write(file, encoded.Bytes())
	}
	name, err := e.browser.Store(content.Sprites.Folder, e.browser.Name, ".png", encoded.Bytes())
	w.Set(tomledit.String(name), w.Spelled("image")...)
	return err
}

// isShared reports whether anything but the chosen sprite may use an image.
func (e *Editor) isShared(file string) bool {
	project := e.workspace.Files
	return path.Dir(file) != content.Sprites.Folder || slices.ContainsFunc(project.List(), func(other string) bool {
		if other == e.File() || !content.Tables.Matches(other) && !content.Tilesets.Matches(other) && !content.Maps.Matches(other) {
			return false
		}
		text, _ := project.ReadText(other) // what cannot be read uses nothing
		return bytes.Contains(text, []byte(path.Base(file)))
	})
}

func (w writer) placing() {
	if w.now.scale != w.was.scale {
		w.Set(tomledit.Number(w.now.scale), w.Spelled("scale")...)
	}
	if w.now.centred != w.was.centred {
		w.Set(tomledit.String(anchorName(w.now.centred)), w.Spelled("anchor")...)
	}
	if at := w.now.origin; at != nil {
		w.Set(tomledit.Ints(at.X, at.Y), w.Spelled("origin")...)
	} else {
		w.Delete(w.Spelled("origin")...)
	}
}

func anchorName(centred bool) string {
	if centred {
		return "centre"
	}
	return "feet"
}

// frames writes the frames that are rows of letters, and their palette.
func (w writer) frames() {
	table, palette := w.Spelled("frames")[0], w.Spelled("palette")[0]
	for i, entry := range w.was.palette {
		if now := w.now.palette[i].colour; now != entry.colour {
			w.Set(tomledit.String(colourText(now)), palette, entry.key)
		}
	}
	was := map[string]*image.NRGBA{}
	for _, f := range w.was.frames[w.was.cut:] {
		was[f.name] = f.pixels
	}
	pens := newLetters(w.now)
	for _, f := range w.now.frames[w.now.cut:] {
		if !samePixels(was[f.name], f.pixels) {
			text := pens.draw(f.pixels, w.Get(table, f.name).Text())
			for _, entry := range pens.added {
				w.Set(tomledit.String(colourText(entry.colour)), palette, entry.key)
			}
			w.Set(tomledit.String(text), table, f.name)
		}
		delete(was, f.name)
	}
	for name := range was {
		w.Delete(table, name)
	}
}

// letters writes pixels as the letters of a palette, to which it adds.
type letters struct {
	colours map[rune]color.NRGBA
	letters map[color.NRGBA]rune
	added   []swatch
}

func newLetters(s *sprite) *letters {
	l := &letters{colours: s.coloursByLetter(), letters: map[color.NRGBA]rune{}}
	for _, entry := range slices.Backward(s.palette) {
		l.letters[entry.colour] = entry.letter()
	}
	l.letters[color.NRGBA{}] = '.'
	return l
}

func (l *letters) of(c color.NRGBA) rune {
	const ideographs = '\u4e00' // a long run of letters, for when ASCII's are used up
	ascii := []rune("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789@$%&*+-/:;<>?^_~")
	for n := 0; l.letters[c] == 0; n++ {
		letter := ideographs + rune(n)
		if n < len(ascii) {
			letter = ascii[n]
		}
		if _, taken := l.colours[letter]; !taken {
			l.colours[letter], l.letters[c], l.added = c, letter, append(l.added, swatch{string(letter), c})
		}
	}
	return l.letters[c]
}

// draw returns a frame's text, with the indentation and the letters of its old text wherever those still serve.
func (l *letters) draw(pixels *image.NRGBA, old string) string {
	was, size, rows := rowsOf(old), pixels.Rect.Size(), []string(nil)
	for y := range size.Y {
		row := make([]rune, size.X)
		for x := range row {
			if c := pixels.NRGBAAt(x, y); y < len(was) && x < len(was[y]) && l.colours[was[y][x]] == c {
				row[x] = was[y][x]
			} else {
				row[x] = l.of(c)
			}
		}
		rows = append(rows, string(row))
	}
	if len(was) != size.Y {
		return strings.Join(rows, "\n") + "\n"
	}
	var text strings.Builder
	for line := range strings.Lines(old) {
		if row := strings.TrimSpace(line); row != "" {
			line, rows = strings.Replace(line, row, rows[0], 1), rows[1:]
		}
		text.WriteString(line)
	}
	return text.String()
}

func (w writer) animations() {
	table, first := w.Spelled("animations")[0], w.now.animations[0]
	if w.Get(table).Fields() == nil && len(w.now.animations) == 1 && first.name == "default" && first.loop && first.sameSteps(w.now.allFrames()) {
		return // it goes without saying
	}
	for _, a := range w.now.animations {
		was := animation{loop: true}
		if a.key != "" {
			was = w.was.animations[w.was.animationNamed(a.key)]
			w.Rename(a.name, table, a.key)
		}
		at := func(key string) []string { return w.Spelled(table, a.name, key) }
		if !a.sameSteps(was) {
			w.steps(a, at)
		}
		if a.loop != was.loop {
			w.Set(tomledit.Bool(a.loop), at("loop")...)
		}
	}
	for _, a := range w.was.animations {
		if a.key != "" && !slices.ContainsFunc(w.now.animations, func(kept animation) bool { return kept.key == a.key }) {
			w.Delete(table, a.key)
		}
	}
}

// steps writes an animation as "frames" while it has had no hitboxes, and from then on as "steps".
func (w writer) steps(a animation, at func(key string) []string) {
	var refs, tables []tomledit.Value
	var ticks []int
	shared := w.Get(at("ticks")...)
	for _, s := range a.steps {
		ref := tomledit.Int(s.frame)
		if s.frame >= w.now.cut && !s.numbered {
			ref = tomledit.String(w.now.frames[s.frame].name)
		}
		fields := []tomledit.Field{{Key: "frame", Value: ref}}
		if s.ownTicks || !shared.IsList() && s.ticks != shared.Int(defaultTicks) {
			fields = append(fields, tomledit.Field{Key: "ticks", Value: tomledit.Int(s.ticks)})
		}
		var boxes []tomledit.Field
		for _, h := range s.hitboxes {
			boxes = append(boxes, tomledit.Field{Key: h.name, Value: tomledit.Ints(h.box.Min.X, h.box.Min.Y, h.box.Dx(), h.box.Dy())})
		}
		if boxes != nil {
			fields = append(fields, tomledit.Field{Key: "hitboxes", Value: tomledit.Table(boxes...)})
		}
		refs, ticks, tables = append(refs, ref), append(ticks, s.ticks), append(tables, tomledit.Table(fields...))
	}
	switch {
	case w.Get(at("steps")...) != nil:
		w.Set(tomledit.List(tables...), at("steps")...)
	case slices.ContainsFunc(a.steps, func(s step) bool { return len(s.hitboxes) > 0 }):
		w.Rename("steps", at("frames")...)
		w.Set(tomledit.Lines(tables...), at("steps")...)
	default:
		if w.Set(tomledit.List(refs...), at("frames")...); slices.Min(ticks) != slices.Max(ticks) {
			w.Set(tomledit.Ints(ticks...), at("ticks")...)
		} else if !shared.IsList() && ticks[0] != shared.Int(defaultTicks) {
			w.Set(tomledit.Int(ticks[0]), at("ticks")...)
		}
	}
	if shared.IsList() {
		w.Set(tomledit.Ints(ticks...), at("ticks")...)
	}
}

// copyTo writes the chosen sprite, and any image of its, under a name.
func (e *Editor) copyTo(name string) error {
	text, err := tomledit.Parse(e.browser.File.Data)
	if err != nil {
		return err
	}
	if source := text.Get().Find("image"); source != nil {
		sheet, err := e.browser.File.Beside(source.Text())
		if err != nil {
			return err
		}
		stored, err := e.browser.Store(content.Sprites.Folder, name, path.Ext(sheet.Path), sheet.Data)
		if err != nil {
			return err
		}
		text.Set(tomledit.String(stored), source.Key)
	}
	data, err := text.Bytes()
	if err != nil {
		return err
	}
	return e.workspace.Files.Create(asset.TextPath(content.Sprites, name), data)
}
