package sprite

import (
	"fmt"
	"image"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/studio/asset"
	"github.com/tickcade/tickcade/internal/studio/tab"
	"github.com/tickcade/tickcade/internal/ui"
)

var number = regexp.MustCompile(`-?[\d.]+`)

// parseNumbers reads as many whole numbers as an example has, with anything between them.
func parseNumbers(text, example string) ([]int, error) {
	var numbers []int
	words := number.FindAllString(text, -1)
	for _, word := range words {
		if n, err := strconv.ParseInt(word, 10, 24); err == nil {
			numbers = append(numbers, int(n))
		}
	}
	if len(numbers) != len(words) || len(numbers) != len(number.FindAllString(example, -1)) {
		return nil, fmt.Errorf("%.30q will not do; type whole numbers, as in %s", text, example)
	}
	return numbers, nil
}

// numbers is a field of whole numbers.
func (e *Editor) numbers(r image.Rectangle, f ui.Field, set func(n []int) error) {
	f.Set = func(text string) error {
		n, err := parseNumbers(text, f.Value)
		if err != nil {
			return err
		}
		return set(n)
	}
	e.workspace.UI.Field(r, f)
}

func (e *Editor) runPanel(r image.Rectangle) {
	e.runPalette(&r)
	ui.Top(&r, ui.Padding)
	e.runFrameForm(&r)
	if ui.Top(&r, ui.Padding); e.animation != everyFrame {
		e.runAnimationForm(&r)
		e.runHitboxes(r)
	}
}

func (e *Editor) runFrameForm(r *image.Rectangle) {
	u, size, origin := e.workspace.UI, e.frame().size(), e.sprite.originOf(e.current())
	e.numbers(u.FormRow(r, "Size"), ui.Field{
		Name: "Size", Value: fmt.Sprintf("%d x %d", size.X, size.Y), Hint: "The width and height of every frame of this size. The art keeps its place about the origin",
	}, func(n []int) error {
		return e.edit(func(s *sprite) error { return s.resize(size, image.Pt(n[0], n[1])) })
	})
	u.Field(u.FormRow(r, "Scale"), ui.Field{
		Name: "Scale", Value: fmt.Sprint(e.sprite.scale), Default: e.sprite.scale == 1, Hint: "Units for each pixel. A tile is 16 units, so art for tiles of 64 pixels takes 0.25",
		Set: func(text string) error {
			scale, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
			if inRange := scale >= 0.016 && scale <= 16; err != nil || !inRange {
				return fmt.Errorf("%.30q will not do; type a number from 0.016 to 16", text)
			}
			return e.edit(func(s *sprite) error { s.scale = scale; return nil })
		},
	})
	anchor := func(centred bool) ui.Choice {
		return ui.Choice{Label: anchorName(centred), Run: func() { e.do(func(s *sprite) error { s.centred = centred; return nil }) }}
	}
	u.DropDown(u.FormRow(r, "Anchor"), "Anchor", anchorName(e.sprite.centred), "The part of the actor that the origin sits on", []ui.Choice{anchor(false), anchor(true)})
	row := u.FormRow(r, "Origin")
	e.numbers(row, ui.Field{
		Name: "Origin point", Value: fmt.Sprintf("%d, %d", origin.X, origin.Y), Default: e.sprite.origin == nil, Hint: "The point that sits on the actor, from a frame's top left",
	}, func(n []int) error {
		return e.edit(func(s *sprite) error { s.origin = new(image.Pt(n[0], n[1])); return nil })
	})
	if e.sprite.origin != nil && u.ResetButton(row, "Reset origin", "Go back to the anchor's own point") {
		e.do(func(s *sprite) error { s.origin = nil; return nil })
	}
}

func (e *Editor) runAnimationForm(r *image.Rectangle) {
	u, a, ticks := e.workspace.UI, e.shown(), e.current().ticks
	u.Field(u.FormRow(r, "Name"), ui.Field{Name: "Animation name", Value: a.name, Hint: "The name by which the game asks for this animation", Set: func(typed string) error {
		name, err := e.sprite.unusedName(typed, e.animation)
		if err != nil {
			return err
		}
		return e.editAnimation(func(a *animation) { a.name = name })
	}})
	if u.CheckBox(u.FormRow(r, "Loop"), "Loop", a.loop, "Start again at the end. Otherwise the last step is held") {
		u.Report(e.editAnimation(func(a *animation) { a.loop = !a.loop }))
	}
	row := u.FormRow(r, "Ticks")
	if u.Button(ui.Right(&row, 28), ui.Button{Label: "All", Hint: "Give every step of the animation this length"}) {
		u.Report(e.editAnimation(func(a *animation) {
			for i := range a.steps {
				a.steps[i].ticks = ticks
			}
		}))
	}
	ui.Right(&row, 2)
	e.numbers(row, ui.Field{Name: "Ticks", Value: fmt.Sprint(ticks), Hint: "How long this step lasts. 60 ticks are a second"}, func(n []int) error {
		if n[0] < 1 || n[0] > maxTicks {
			return fmt.Errorf("a step cannot last %d ticks; type 1 to %d", n[0], maxTicks)
		}
		return e.editAnimation(func(a *animation) { a.steps[e.step].ticks = n[0] })
	})
}

func (e *Editor) runHitboxes(r image.Rectangle) {
	u, boxes := e.workspace.UI, e.current().hitboxes
	heading := u.Heading(&r, "Hitboxes")
	if u.Button(ui.Right(&heading, ui.Row), ui.Button{Name: "Add hitbox", Icon: "plus", Hint: "Add a hitbox to this step"}) {
		e.tools.tool, e.hitbox = hitboxTool, tab.FreeName(e.hitbox, func(name string) bool { return hasHitbox(boxes, name) })
		u.Report(e.editHitboxes(func(boxes []hitbox) []hitbox {
			return append(boxes, hitbox{e.hitbox, image.Rectangle{Max: e.frame().size()}.Inset(min(e.frame().size().X, e.frame().size().Y) / 4)})
		}))
	}
	if len(boxes) == 0 {
		u.Label(ui.Top(&r, ui.Row), "None on this step", ui.Faint, gfx.Left)
		return
	}
	u.Scroll("hitboxes", r, len(boxes)*ui.FormRowHeight, func(list image.Rectangle) {
		for i, h := range boxes {
			row := ui.Top(&list, ui.FormRowHeight)
			row.Max = row.Max.Sub(image.Pt(ui.FormMargin, 1))
			e.runHitbox(row, i, h)
		}
	})
}

func hasHitbox(boxes []hitbox, name string) bool {
	return slices.ContainsFunc(boxes, func(h hitbox) bool { return content.SameName(h.name, name) })
}

func (e *Editor) runHitbox(row image.Rectangle, index int, h hitbox) {
	u, name := e.workspace.UI, fmt.Sprint("hitbox ", index)
	u.Field(ui.Left(&row, 44), ui.Field{Name: name + " name", Value: h.name, Hint: "The hitbox's name, by which rules know it", Set: func(typed string) error {
		name, err := asset.CheckName(typed)
		if err != nil {
			return err
		}
		if hasHitbox(e.current().hitboxes, name) {
			return fmt.Errorf("this step has a hitbox %q already; type another name", name)
		}
		e.hitbox = name
		return e.editHitboxes(func(boxes []hitbox) []hitbox { boxes[index].name = name; return boxes })
	}})
	ui.Left(&row, 2)
	e.numbers(row, ui.Field{
		Name: name, Value: fmt.Sprint(h.box.Min.X, h.box.Min.Y, h.box.Dx(), h.box.Dy()), Hint: "Left, top, width and height, in pixels from the frame's top left",
	}, func(n []int) error {
		h.box = image.Rectangle{Max: image.Pt(n[2], n[3])}.Add(image.Pt(n[0], n[1]))
		return e.editHitboxes(func(boxes []hitbox) []hitbox { return withHitbox(boxes, h) })
	})
	if u.ResetButton(row, "Remove "+name, "Take this hitbox off this step") {
		u.Report(e.editHitboxes(func(boxes []hitbox) []hitbox { return slices.Delete(boxes, index, index+1) }))
	}
}
