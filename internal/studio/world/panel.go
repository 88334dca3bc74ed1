package world

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/chart"
	"github.com/tickcade/tickcade/internal/studio/rooms"
	"github.com/tickcade/tickcade/internal/ui"
	"github.com/tickcade/tickcade/sim"
)

// panel shows the selected room, or the game's variables.
type panel struct {
	ui       *ui.UI
	plan     *plan
	examiner *examiner
	view     *view

	goTo           func(room string, object int)
	rename, remove func()
	variables      bool // they are shown
}

// line is an entry of a list, which may take several rows.
type line struct {
	name, text, hint string
	colour           color.NRGBA
	run              func() // nil if a click does nothing
	on               bool
}

func (p *panel) draw(r image.Rectangle) {
	u := p.ui
	u.Pen.Fill(r, ui.Panel)
	r.Min.X, r.Max.X = r.Min.X+ui.Padding, r.Max.X-ui.Padding
	strip := ui.Top(&r, ui.Row+2)
	u.Plate(strip, ui.Well)
	if u.Button(ui.Left(&strip, strip.Dx()/2), ui.Button{Name: "page Room", Label: "Room", On: !p.variables, Flat: true, Hint: "The selected room's exits and findings"}) {
		p.variables, p.view.variable = false, ""
	}
	if u.Button(strip, ui.Button{Name: "page Variables", Label: "Variables", On: p.variables, Flat: true, Hint: "Each variable, with what sets it and what reads it"}) {
		p.variables = true
	}
	if ui.Top(&r, ui.Padding); p.variables {
		p.list("variables", r, p.variableLines())
		return
	}
	room, row := p.plan.named[p.plan.selected], ui.Top(&r, ui.Row+2)
	for i, b := range []line{
		{text: "Paint", hint: "Open it in the Level tab (Enter)", run: func() { p.goTo(room.Name, 0) }},
		{text: "Rename", hint: "Rename it, and all that refers to it (F2)", run: p.rename},
		{text: "Delete", hint: "Delete it, and the exits that lead to it (Delete)", run: p.remove},
	} {
		if u.Button(ui.Left(&row, row.Dx()/(3-i)).Inset(1), ui.Button{Name: b.text + " room", Label: b.text, Hint: b.hint}) {
			b.run()
		}
	}
	p.list("room", r, p.roomLines(room))
}

func (p *panel) list(name string, r image.Rectangle, lines []line) {
	u, rows, height := p.ui, make([][]string, len(lines)), 0
	for i, l := range lines {
		rows[i] = gfx.Wrap(nil, l.text, r.Dx()-ui.ScrollBar-4)
		height += len(rows[i])*gfx.LineHeight + 3
	}
	u.Scroll(name, r, height, func(all image.Rectangle) {
		for i, l := range lines {
			place := ui.Top(&all, len(rows[i])*gfx.LineHeight+3)
			if l.run != nil && u.Button(place, ui.Button{Name: cmp.Or(l.name, l.text), Flat: true, On: l.on, Hint: l.hint}) {
				l.run()
			}
			place.Min = place.Min.Add(image.Pt(2, 1))
			for _, row := range rows[i] {
				u.Label(ui.Top(&place, gfx.LineHeight), row, l.colour, gfx.Left)
			}
		}
	})
}

func (p *panel) roomLines(r *room) []line {
	x := p.examiner
	lines := []line{{text: fmt.Sprintf("%s, %d × %d tiles", r.Name, r.cells.Dx(), r.cells.Dy()), colour: ui.Ink}}
	if level := x.levelOf[r.Name]; level != "" {
		verdict, audited := x.verdicts[level]
		l := line{text: "Level " + level + ": " + string(verdict), colour: chart.Colour(verdict)}
		if !audited {
			l.text, l.colour = l.text+"auditing…", ui.Dim
		} else if verdict == "" {
			l.text, l.colour = l.text+"cannot be audited", ui.Caution
		}
		lines = append(lines, l)
	}
	if found := x.in(r.Name); found != nil {
		lines = append(lines, line{text: "Findings", colour: ui.Accent})
		for i, f := range found[:min(len(found), 30)] {
			lines = append(lines, line{name: fmt.Sprint("finding ", i+1), text: f.text, colour: f.colour(), hint: "Click to see it in the Level tab", run: func() { p.goTo(r.Name, f.object) }})
		}
	}
	lines = append(lines, line{text: "Ways out and in", colour: ui.Accent})
	ways := len(lines)
	for _, other := range p.plan.rooms {
		if other != r && r.SharesEdge(other.Room) && !p.plan.bothLevels(r, other) {
			lines = append(lines, p.edgeLine(r, other))
		}
	}
	for _, exit := range p.plan.exits {
		l := line{text: "exit to " + cmp.Or(exit.To, "no room"), colour: exitColour, hint: "Click to see the exit in the Level tab", run: func() { p.goTo(exit.From.Name, exit.Object.ID) }}
		if exit.From != r.Room {
			l.text = "exit from " + exit.From.Name
		}
		if exit.From == r.Room || exit.To == r.Name {
			lines = append(lines, l)
		}
	}
	if len(lines) == ways {
		lines = append(lines, line{text: "None. Drag it against another room, or use Exits.", colour: ui.Dim})
	}
	for _, problem := range p.plan.unread {
		lines = append(lines, line{text: problem.Error(), colour: ui.Danger})
	}
	return lines
}

func (p *panel) edgeLine(r, other *room) line {
	l := line{text: "edge with " + other.Name, colour: joinedColour, hint: "Click to select that room", run: func() { p.plan.selected = other.Name }}
	if !slices.ContainsFunc(p.plan.edges, func(e edge) bool { return e.rooms == [2]*room{r, other} || e.rooms == [2]*room{other, r} }) {
		l.text, l.colour, l.hint = "wall against "+other.Name, ui.Dim, "For a way through, erase the wall at the same place in both rooms. "+l.hint
	}
	return l
}

// variableLines lists the variables that the game uses, and under the chosen one its uses.
func (p *panel) variableLines() (lines []line) {
	game, uses := p.plan.game, map[string][]rooms.Use{}
	for _, use := range p.examiner.uses {
		uses[use.Variable] = append(uses[use.Variable], use)
	}
	for _, name := range rooms.Variables(game, p.examiner.uses) {
		var its []line
		count := map[bool]int{}
		if at := slices.IndexFunc(game.Variables, func(v content.StartValue) bool { return v.Name == name }); at >= 0 {
			its, count[true] = append(its, line{text: fmt.Sprint("   starts at ", game.Variables[at].Value), colour: setsColour}), 1
		}
		if count[true] == 0 && uses[name] == nil {
			continue
		}
		for _, sets := range []bool{true, false} {
			verb, colour := "   read by ", ui.Accent
			if sets {
				verb, colour = "   set by ", setsColour
			}
			if slices.ContainsFunc(game.Book.Variables, func(u sim.Use) bool { return u.Variable == name && u.Sets == sets }) {
				its, count[sets] = append(its, line{text: verb + "the game's rules", colour: colour}), count[sets]+1
			}
			for _, use := range uses[name] {
				if use.Sets == sets {
					text := fmt.Sprintf("%s%s %d in %s", verb, cmp.Or(use.Object.Name, use.Object.Class), use.Object.ID, use.Room.Name)
					its = append(its, line{text: text, colour: colour, hint: "Click to see it in the Level tab", run: func() { p.goTo(use.Room.Name, use.Object.ID) }})
					count[sets]++
				}
			}
		}
		l := line{
			name: "variable " + name, text: fmt.Sprintf("%s: %d set, %d read", name, count[true], count[false]), colour: ui.Ink, on: name == p.view.variable,
			hint: "Click to list its uses, and mark them on the rooms", run: func() { p.view.variable = name },
		}
		if count[true] == 0 {
			l.text, l.colour = name+": nothing sets it", ui.Caution
		} else if count[false] == 0 {
			l.text, l.colour = name+": nothing reads it", ui.Caution
		}
		if lines = append(lines, l); l.on {
			lines = append(lines, its...)
		}
	}
	if lines == nil {
		return []line{{text: "The game has no variables yet. Naming one makes it: place a key and a door, or a switch and a gate.", colour: ui.Dim}}
	}
	return lines
}
