package parts

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/logic"
	"github.com/tickcade/tickcade/sim"
)

const (
	// marksKey is no figure: the screens around the game show the marks.
	marksKey = "marks"

	mostEntries   = 64
	longestLabel  = 80
	widestIcon    = 128
	usualBarWidth = 48
)

// These are in the order of their constants.
var (
	displayNames = []string{"number", "fraction", "icons", "bar", "time", "seconds", "label"}
	placeNames   = []string{"top-left", "top", "top-right", "left", "centre", "right", "bottom-left", "bottom", "bottom-right"}
)

// ReadHUD returns a genre's HUD as a game changes it. It leaves faults to game.Settings.
func ReadHUD(game *content.Game, layout HUDLayout) *HUD {
	layout.Margin = cmp.Or(layout.Margin, usualMargin)
	r := hudReader{game: game, HUD: &HUD{band: layout.Band, placed: []string{keysVariable}}}
	for _, figure := range layout.Figures {
		r.entries = append(r.entries, hudEntry{HUDFigure: figure, icon: standardIcon(figure.Icon), empty: standardIcon(figure.Empty)})
	}
	r.entries = append(r.entries, inventory()...)
	for _, e := range r.entries {
		r.figures = append(r.figures, e.Name)
	}
	r.readTable(game.Settings.Get("hud"))
	for _, e := range r.entries {
		if r.Shows(e.Name) {
			e.barWidth = cmp.Or(e.barWidth, usualBarWidth)
			r.add(e, layout.anchorOf(&e, game.View))
		}
	}
	if r.Shows(keysVariable) {
		r.uses = append(r.uses, sim.Reads(keysVariable)...)
	}
	return r.HUD
}

type hudReader struct {
	*HUD
	game    *content.Game
	entries []hudEntry // the figures come first
	figures []string
}

func (r *hudReader) readTable(table *content.Value) {
	if table.IsList() {
		table.Errorf("\"hud\" is a list; give each entry a table of its own name, as in [hud.coins]")
		table.Skip()
		return
	}
	var seen []string
	for _, v := range table.Fields() {
		name := content.Normal(v.Key)
		switch {
		case len(seen) == mostEntries:
			v.Errorf("%q is past the limit of %d entries in [hud]; remove some", v.Key, mostEntries)
			table.Skip()
			return
		case slices.Contains(seen, name):
			v.Errorf("%q is set twice; remove one", v.Key)
			v.Skip()
		case name == marksKey:
			if !v.Bool(true) {
				r.leftOut = append(r.leftOut, name)
			}
		case v.IsTable() || v.IsBool():
			r.readEntry(name, v)
		default:
			v.Errorf("%q in [hud] must be true, false or a table; put the keys of an entry under its name, as in [hud.coins]", v.Key)
			v.Skip()
		}
		seen = append(seen, name)
	}
}

// readEntry reads a figure or a variable: false to leave it out, true to show it, or a table that says how.
func (r *hudReader) readEntry(name string, v *content.Value) {
	at := slices.Index(r.figures, name)
	isFigure := at >= 0
	if !isFigure {
		at, r.entries = len(r.entries), append(r.entries, hudEntry{HUDFigure: HUDFigure{Name: name}})
	}
	e := &r.entries[at]
	if v.IsTable() {
		r.readLook(e, v)
		r.readPlace(e, v)
		r.readCondition(e, v.Get("if"))
	} else if !v.Bool(true) {
		r.leftOut = append(r.leftOut, name)
	}
	if e.Value != nil || e.As >= asLabel {
		return
	}
	var cure string
	if nearest, ok := content.Nearest(name, append(slices.Clone(r.figures), marksKey)); ok {
		cure = fmt.Sprintf("did you mean %q?", nearest)
	}
	e.Value = r.showVariable(v, "hud."+v.Key, v.Key, cure)
}

func (r *hudReader) showVariable(v *content.Value, key, written, cure string) func(*sim.World) int {
	name := r.readVariable(v, key, written, cure)
	r.placed = append(r.placed, name)
	return valueOf(name)
}

// readVariable notes that the HUD reads a variable. The cure, if there is one, is for when nothing sets it.
func (r *hudReader) readVariable(v *content.Value, key, written, cure string) string {
	name, err := logic.Name(written)
	if err != nil {
		v.Errorf("%q: %v", key, err)
		return ""
	}
	where := v.Where()
	where.Message = cure
	r.uses = append(r.uses, sim.UsesAt(where, key, []string{name}, nil)...)
	return name
}

func valueOf(variable string) func(*sim.World) int {
	return func(w *sim.World) int { return w.Variable(variable) }
}

func (r *hudReader) readLook(e *hudEntry, v *content.Value) {
	if label := v.Get("label"); label.Present() {
		e.label = readLabel(label)
		r.game.Show(label.Where(), e.label)
	}
	if colour := v.Get("colour"); colour.Present() {
		chosen := colour.Colour(color.NRGBA{})
		e.Colour, e.Draw = func(*sim.World) color.NRGBA { return chosen }, nil
	}
	if e.As == asItems {
		return
	}
	for _, key := range [...]string{"variable", "as", "max", "icon", "label", "digits"} {
		if v.Get(key).Present() {
			e.Slot, e.AlignRight, e.Draw = 0, false, nil
		}
	}
	if variable := v.Get("variable"); variable.Present() {
		e.Value, e.Max, e.Shown = r.showVariable(variable, variable.Key, variable.Text(e.Name), ""), nil, nil
	}
	r.readMax(e, v.Get("max"))
	e.As = Display(slices.Index(displayNames, v.Get("as").Choice(displayNames[e.As], displayNames...)))
	e.Digits, e.barWidth = v.Get("digits").Int(e.Digits, 1, 10), v.Get("width").Int(usualBarWidth, 2, r.game.View.X)
	if icon := v.Get("icon"); icon.Present() {
		e.icon, e.empty, e.keyIcon = r.readIcon(icon), hudIcon{}, false
	}
	if empty := v.Get("empty"); empty.Present() {
		e.empty = r.readIcon(empty)
	}
	checkLook(e, v)
}

func (r *hudReader) readMax(e *hudEntry, v *content.Value) {
	switch {
	case !v.Present():
		return
	case v.IsText():
		e.Max = valueOf(r.readVariable(v, v.Key, v.Text(""), ""))
	default:
		most := v.Int(1, 1, math.MaxInt32)
		e.Max = func(*sim.World) int { return most }
	}
	if e.As == AsNumber {
		e.As = AsFraction
	}
}

// checkLook finds the keys that a display lacks, and those that it has no use for.
func checkLook(e *hudEntry, v *content.Value) {
	as, icon := v.Get("as"), v.Get("icon")
	hasIcon := e.icon.width > 0 || e.keyIcon || icon.Present() && icon.Text("") != ""
	switch {
	case (e.As == AsBar || e.As == AsFraction) && e.Max == nil:
		as.Errorf("%q is shown as a %s, which needs \"max\"; add a number or a variable, as in max = 10", v.Key, displayNames[e.As])
	case e.As == AsIcons && !hasIcon:
		as.Errorf("%q is shown as icons, which needs \"icon\"; name a sprite, as in icon = \"key\"", v.Key)
	case e.As == asLabel && !hasIcon && e.label == "":
		as.Errorf("%q is shown as a label, but has none; add \"label\" or \"icon\"", v.Key)
	}
	onlyFor := func(key string, displays ...Display) {
		if given := v.Get(key); given.Present() && !slices.Contains(displays, e.As) {
			given.Warnf("%q does nothing while %q is shown as %q; remove it, or write as = %q",
				key, v.Key, displayNames[e.As], displayNames[displays[0]])
		}
	}
	onlyFor("max", AsFraction, AsIcons, AsBar)
	onlyFor("digits", AsNumber, AsFraction, AsSeconds)
	onlyFor("width", AsBar)
	onlyFor("empty", AsIcons)
}

func readLabel(v *content.Value) string {
	label := v.Text("")
	if strings.ContainsAny(label, "\r\n") || utf8.RuneCountInString(label) > longestLabel {
		v.Errorf("\"label\" must be one line of at most %d letters; shorten it", longestLabel)
		return ""
	}
	return label
}

// readIcon reads "sprite" or "sprite:animation". An empty text is no icon.
func (r *hudReader) readIcon(v *content.Value) hudIcon {
	written, animationName, hasAnimation := strings.Cut(v.Text(""), ":")
	name := content.Normal(written)
	if name == "" && !hasAnimation {
		return hudIcon{}
	}
	sprite, err := r.game.Sprite(name)
	if sprite == nil {
		if err == nil { // a fault in the sprite's file is told at that file
			v.Errorf("%q: there is no sprite %q; %s", v.Key, written, r.suggestIcon(name))
		}
		return hudIcon{}
	}
	animation := sprite.Animations[0]
	if hasAnimation {
		if animation = sprite.Find(content.KeyOf(content.Normal(animationName))); animation == nil {
			v.Errorf("%q: the sprite %q has no animation %q; %s", v.Key, written, animationName, content.Suggest(animationName, sprite.AnimationNames()))
			return hudIcon{}
		}
	}
	icon := iconOf(animation)
	if icon.width > widestIcon {
		v.Errorf("%q: the sprite %q is %d pixels wide, past an icon's limit of %d; use a smaller one", v.Key, written, icon.width, widestIcon)
	}
	return icon
}

func (r *hudReader) suggestIcon(name string) string {
	if hud, _ := r.game.Sprite("hud"); hud != nil && hud.Find(content.KeyOf(name)) != nil {
		return fmt.Sprintf("did you mean %q?", "hud:"+name)
	}
	return content.Suggest(name, r.game.SpriteNames())
}

func (r *hudReader) readPlace(e *hudEntry, v *content.Value) {
	at, view := v.Get("at"), r.game.View
	if at.Present() {
		e.row, e.Point = 0, image.Point{}
	}
	if !at.IsList() {
		name := at.Choice(placeNames[e.At], append(slices.Clone(placeNames), "center")...)
		e.At = Place(slices.Index(placeNames, strings.Replace(name, "center", "centre", 1)))
	} else if xy := at.Ints(2, 0, math.MaxInt16); xy != nil {
		if e.At, e.Point = atPoint, image.Pt(xy[0], xy[1]); !e.Point.In(image.Rectangle{Max: view}) {
			at.Errorf("\"at\" is off the screen, which is %d by %d units; use smaller numbers", view.X, view.Y)
		}
	}
	e.row = v.Get("row").Int(e.row+1, 1, max(view.Y/rowStep, 2)) - 1
}

func (r *hudReader) readCondition(e *hudEntry, v *content.Value) {
	if !v.Present() {
		return
	}
	condition, err := logic.ParseCondition(v.Text(""))
	if err != nil {
		v.Errorf("\"if\": %v", err)
		return
	}
	r.uses = append(r.uses, sim.UsesAt(v.Where(), v.Key, condition.Reads(), nil)...)
	e.Shown = func(w *sim.World) bool { return condition.Holds(w) }
}
