package level

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"regexp"
	"slices"
	"strings"

	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/ui"
	"github.com/tickcade/tickcade/logic"
	"github.com/tickcade/tickcade/sim"
)

// grammar is conditions or changes, as a form shows them: a list of clauses, each about one variable.
type grammar struct {
	title, about string
	joiners      []string // the first is the default
	verbs        []verb
	check        func(text string) error
}

// verb is what a clause does. In its pattern, N stands for the variable and V for the value.
type verb struct{ label, pattern, hint string }

var grammars = map[sim.Meaning]*grammar{
	sim.IsCondition: {
		title: "A condition", about: "Each line tests a variable. With no lines, it always holds.", joiners: []string{" and ", " or "},
		verbs: []verb{
			{"on", "N", "It is not 0"}, {"off", "not N", "It is 0"}, {"=", "N = V", "It equals"}, {"!=", "N != V", "It differs from"},
			{"<", "N < V", "It is less than"}, {"<=", "N <= V", "It is at most"}, {">", "N > V", "It is more than"}, {">=", "N >= V", "It is at least"},
		},
		check: func(text string) error { _, err := logic.ParseCondition(text); return err },
	},
	sim.IsChanges: {
		title: "Changes", about: "Each line changes a variable, in order. A new name makes one.", joiners: []string{", "},
		verbs: []verb{
			{"on", "N", "Set it to 1"}, {"off", "N = 0", "Set it to 0"}, {"flip", "N = not N", "Turn it on if it is off, and off if it is on"},
			{"=", "N = V", "Set it to"}, {"+", "N += V", "Add to it"}, {"-", "N -= V", "Take from it"},
		},
		check: func(text string) error { _, err := logic.ParseChanges(text); return err },
	},
}

type clause struct {
	variable, value string
	verb            int
}

func (g *grammar) spell(c clause) string {
	return strings.NewReplacer("N", strings.TrimSpace(c.variable), "V", cmp.Or(strings.TrimSpace(c.value), "1")).Replace(g.verbs[c.verb].pattern)
}

var clauseWord = regexp.MustCompile(`[\pL_][\pL\pM\pN_]*(?:-[\pL\pM\pN_]+)*|[-+=!<>]=|-?[0-9]+|\S`)

func wordsOf(text string) []string {
	return clauseWord.FindAllString(strings.ReplaceAll(text, "==", "="), -1)
}

// split returns a text's clauses and what joins them, and reports whether a form can show it.
func (g *grammar) split(text string) (clauses []clause, joiner string, ok bool) {
	words := wordsOf(text)
	joiner = g.joiners[0]
	for _, other := range g.joiners {
		if slices.Contains(words, strings.TrimSpace(other)) {
			joiner = other
		}
	}
	for len(words) > 0 {
		end := slices.Index(append(slices.Clip(words), strings.TrimSpace(joiner)), strings.TrimSpace(joiner))
		c, ok := g.clauseOf(words[:end])
		if !ok {
			return nil, "", false
		}
		clauses, words = append(clauses, c), words[min(end+1, len(words)):]
	}
	return clauses, joiner, true
}

func (g *grammar) clauseOf(words []string) (clause, bool) {
	for i, v := range g.verbs {
		pattern := strings.Fields(v.pattern)
		if len(pattern) != len(words) {
			continue
		}
		c := clause{variable: words[slices.Index(pattern, "N")], verb: i}
		if at := slices.Index(pattern, "V"); at >= 0 {
			c.value = words[at]
		}
		if slices.Equal(wordsOf(g.spell(c)), words) {
			return c, true
		}
	}
	return clause{}, false
}

// ruleForm is the dialog that builds a condition, or changes, with no need to know how they are written.
type ruleForm struct {
	*grammar
	ui      *ui.UI
	names   []string
	set     func(text string) error
	clauses []clause
	joiner  string
}

const mostClauses = 8

var errTooRich = errors.New("the form shows up to 8 simple parts, joined all by and or all by or; change this one as text")

func (f *ruleForm) open(text string) {
	if text == "true" || text == "false" { // a default that waits to be replaced
		text = ""
	}
	var ok bool
	if f.clauses, f.joiner, ok = f.split(text); !ok || len(f.clauses) > mostClauses {
		f.ui.Report(errTooRich)
		return
	}
	if f.ask(); f.clauses == nil {
		f.add()
	}
}

func (f *ruleForm) text() string {
	var parts []string
	for _, c := range f.clauses {
		if strings.TrimSpace(c.variable) != "" {
			parts = append(parts, f.spell(c))
		}
	}
	return strings.Join(parts, f.joiner)
}

func (f *ruleForm) fault() error {
	if f.text() == "" {
		return nil
	}
	return f.check(f.text())
}

func (f *ruleForm) ask() {
	keep := func() {
		if f.fault() != nil {
			f.ask()
		} else {
			f.ui.Report(f.set(f.text()))
		}
	}
	f.ui.Ask(ui.Dialog{
		Title: f.title, Text: f.about, Height: (len(f.clauses)+1)*(ui.Row+2) + 3*gfx.LineHeight, Body: f.draw,
		Choices: []ui.Choice{{Label: "OK", Run: keep}, {Label: "Cancel"}},
	})
}

func (f *ruleForm) add() {
	f.clauses = append(f.clauses, clause{})
	f.ask()
	f.ui.Focus(f.variableField(len(f.clauses) - 1))
}

func (f *ruleForm) variableField(i int) ui.Field {
	return ui.Field{
		Name: fmt.Sprint("variable ", i+1), Value: f.clauses[i].variable, Hint: "The name of a variable", Names: f.names,
		Set: func(text string) error { f.clauses[i].variable = text; return nil },
	}
}

func (f *ruleForm) draw(r image.Rectangle) {
	u, doomed := f.ui, -1
	for i := range f.clauses {
		if f.drawClause(ui.Top(&r, ui.Row), i) {
			doomed = i
		}
		ui.Top(&r, 2)
	}
	row := ui.Top(&r, ui.Row)
	add := u.Button(ui.Left(&row, 60), ui.Button{Name: "Add line", Icon: "plus", Label: "Line", Disabled: len(f.clauses) >= mostClauses, Hint: "Add a line"})
	for i, joiner := range slices.Backward(f.joiners) {
		label := [2]string{"all hold", "any holds"}[i]
		if len(f.joiners) > 1 && len(f.clauses) > 1 && u.Button(ui.Right(&row, 60), ui.Button{Label: label, On: joiner == f.joiner, Hint: "It is true when " + label}) {
			f.joiner = joiner
		}
	}
	if ui.Top(&r, ui.Padding); f.fault() != nil {
		u.Clipped(r, func() { u.Paragraph(&r, f.fault().Error(), ui.Danger) })
	} else {
		u.Clipped(r, func() { u.Paragraph(&r, f.text(), ui.Accent) })
	}
	if add {
		f.add()
	} else if doomed >= 0 {
		f.clauses = slices.Delete(f.clauses, doomed, doomed+1)
		f.ask()
	}
}

// drawClause reports whether the clause is to be removed.
func (f *ruleForm) drawClause(r image.Rectangle, i int) bool {
	u, c := f.ui, &f.clauses[i]
	u.Field(ui.Left(&r, 88), f.variableField(i))
	ui.Left(&r, ui.Padding)
	for at, v := range f.verbs {
		if u.Button(ui.Left(&r, max(ui.Width(v.label), 6)+8), ui.Button{Name: fmt.Sprint(v.label, " ", i+1), Label: v.label, On: c.verb == at, Flat: true, Hint: v.hint}) {
			c.verb = at
		}
	}
	remove := u.Button(ui.Right(&r, ui.FormMargin), ui.Button{Name: fmt.Sprint("remove ", i+1), Icon: "cross", Flat: true, Hint: "Remove this line"})
	if ui.Left(&r, 2); strings.Contains(f.verbs[c.verb].pattern, "V") {
		u.Field(r, ui.Field{Name: fmt.Sprint("value ", i+1), Value: cmp.Or(c.value, "1"), Hint: "A whole number, or another variable", Set: func(text string) error {
			f.clauses[i].value = text
			return nil
		}})
	}
	return remove
}
