package level

import (
	"cmp"
	"image"
	"strconv"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/ui"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/tiled"
)

// propertyForm edits custom properties, of objects or of the map.
type propertyForm struct {
	ui      *ui.UI
	room    *room
	prover  *prover
	toolbox *toolbox
}

var typeHints = map[tiled.PropertyType]string{
	tiled.TypeInt: "a whole number", tiled.TypeFloat: "a number", tiled.TypeBool: "yes or no", tiled.TypeColour: "a colour, such as #ff8000",
	tiled.TypeString: "text; Shift+Enter starts a line", tiled.TypeObject: "click here, then on another object",
}

var meaningHints = map[sim.Meaning]string{
	sim.IsCondition: "a condition, such as: keys >= 2 and not lamp", sim.IsChanges: "changes to variables, such as: keys += 1, lamp",
	sim.NamesRoom: "a map; leave it empty for this one", sim.NamesObject: "the name of an object, such as an entrance or a path",
	sim.NamesVariable: "the name of a variable; a new name makes one",
}

// suggestions returns a way to list the names that a text property can hold, or nil if it holds no name.
func (pf *propertyForm) suggestions(p sim.Property, owner *tiled.Object) func() []string {
	if owner == nil {
		return nil
	}
	switch game, kind := pf.room.game, pf.room.kindOf(owner); {
	case p.Meaning == sim.NamesRoom:
		return game.Maps
	case p.Meaning == sim.NamesObject:
		return func() []string { return pf.room.namesIn(valueOf(owner, kind, meaning(sim.NamesRoom))) }
	case p.Name == "sprite" && kind != nil && kind.Dressable:
		return func() []string { return append(game.SpriteNames(), "none") }
	}
	for _, kind := range pf.room.game.AssetKinds() {
		if kind.Folder == p.Name { // such as talk
			return func() []string { return pf.room.game.Names(kind) }
		}
	}
	return nil
}

// offer drops a menu of values from a row.
func (pf *propertyForm) offer(from image.Rectangle, current string, values []string, set func(string) error) {
	var choices []ui.Choice
	for _, value := range values {
		choices = append(choices, ui.Choice{Label: value, Run: func() { pf.ui.Report(set(value)) }})
	}
	if choices == nil {
		pf.ui.Say("There is nothing to choose from yet.")
		return
	}
	pf.ui.Menu(from, current, choices)
}

// row edits one property of some owners, of which nil is the map.
func (pf *propertyForm) row(form *image.Rectangle, p sim.Property, present tiled.Properties, owners []*tiled.Object) {
	u, r, name := pf.ui, pf.ui.FormRow(form, p.Name), "property "+p.Name
	now, isSet := content.Properties(present).Get(content.Normal(p.Name))
	if !isSet {
		now.Value = p.Default
	}
	set := func(value string) (err error) {
		for _, owner := range owners {
			err = cmp.Or(err, pf.room.doc.SetProperty(owner, tiled.Property{Name: p.Name, Type: p.Type, Value: value}))
		}
		return err
	}
	hint := p.Name + ": " + cmp.Or(meaningHints[p.Meaning], typeHints[p.Type])
	if p.Name == "if" && p.Meaning == sim.IsCondition {
		hint = "if: the object is there only while this holds, such as: keys >= 2 and not lamp"
	}
	switch {
	case typeHints[p.Type] == "":
		u.Label(r, "("+string(p.Type)+"; edit it in Tiled)", ui.Dim, gfx.Left)
	case p.Choices != nil:
		if u.Button(r, ui.Button{Name: name, Label: now.Value, Menu: true, Hint: p.Name + ": one of a list"}) {
			pf.offer(r, now.Value, p.Choices, set)
		}
	case p.Type == tiled.TypeBool:
		if on, _ := now.Bool(); pf.ui.CheckBox(r, name, on, hint) {
			pf.ui.Report(set(strconv.FormatBool(!on)))
		}
	case p.Type == tiled.TypeObject && owners[0] != nil:
		if u.Button(r, ui.Button{Name: name, Icon: "link", Label: pf.room.nameOfLink(now.Value), On: pf.toolbox.linking == p.Name, Hint: hint}) {
			pf.toolbox.linking = p.Name
		}
	default:
		field := r
		if names := pf.suggestions(p, owners[0]); names != nil {
			if u.Button(ui.Right(&field, ui.Row), ui.Button{Name: "list " + p.Name, Icon: "down", Hint: "Choose from a list"}) {
				pf.offer(r, now.Value, names(), set)
			}
		}
		typed := ui.Field{Name: name, Value: now.Value, Default: !isSet, Hint: hint, Set: set}
		grammar := grammars[p.Meaning]
		if grammar != nil || p.Meaning == sim.NamesVariable {
			typed.Names = pf.prover.report.variables
		}
		if grammar != nil && u.Button(ui.Right(&field, ui.Row), ui.Button{Name: "form " + p.Name, Icon: "form", Hint: "Build it in a form"}) {
			(&ruleForm{grammar: grammar, ui: u, names: typed.Names, set: set}).open(now.Value)
		}
		u.Field(field, typed)
	}
	if isSet && u.ResetButton(r, "reset "+p.Name, "Go back to the default") {
		for _, owner := range owners {
			pf.room.doc.ResetProperty(owner, p.Name)
		}
	}
}
