package behaviour

import (
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/sim"
)

// Player is a genre's player, as tables act on it.
type Player interface {
	// Hurt is as from an enemy's touch, and Heal gives back what one such takes.
	Hurt(w *sim.World)
	Heal(w *sim.World)
	// Lose ends the level in defeat.
	Lose(w *sim.World)
	// Throw sends the player up by a height, and sideways at a speed. Either may be 0.
	Throw(w *sim.World, height, sideways fix.Num)
}

// mostSetAtOnce is how many cells one "tile" may set.
const mostSetAtOnce = 1024

// ruleVerbs are those that change the level or the player. Each acts once, unless it is given "every".
func ruleVerbs() []Word {
	return []Word{
		Verb("set", set).Does("Changes variables", sim.SetsVariables),
		Verb("say", say).Does("Holds a conversation", sim.Passive),
		Verb("look", lookAt).Does("Slides the view to a place and back", sim.Passive),
		Verb("launch", launch).Does("Throws the player", sim.MovesPlayer),
		Verb("hurt", func(a Args) Action { return onPlayer(a, Player.Hurt) }).Does("Hurts the player", sim.Passive),
		Verb("heal", heal).Does("Heals the player", sim.Passive),
		Verb("win", win).Does("Wins the level", sim.Wins),
		Verb("lose", func(a Args) Action { return onPlayer(a, Player.Lose) }).Does("Loses the level", sim.Passive),
		Verb("go", goTo).Does("Takes the player to another place", sim.Travels),
		Verb("tile", setTiles).Does("Sets or clears tiles", sim.ChangesTiles),
		Verb("music", music).Does("Changes the music", sim.Passive),
	}
}

func set(a Args) Action {
	a.Every(Once)
	a.Get("change").Required()
	changes, ticks := a.Changes("change"), a.Get("ticks").Int(0, 0, mostTicks)
	if a.verb.does.Changes, a.verb.does.Resets = changes, ticks > 0; len(changes) == 0 {
		return nil
	}
	return func(w *sim.World, _ *Enemy) {
		if w.Change(changes); ticks > 0 {
			for _, change := range changes {
				w.ResetAfter(change.Variable, ticks)
			}
		}
	}
}

func onPlayer(a Args, act func(Player, *sim.World)) Action {
	a.Every(Once)
	if r := a.reader; r.unfitPlayer != "" && !r.builtIn {
		a.Warnf("this verb does nothing, since the kind %q is no behaviour.Player; give it that interface's methods", r.unfitPlayer)
	}
	return func(w *sim.World, _ *Enemy) {
		if w.Player() == nil || w.Outcome() != sim.Playing {
			return
		}
		if player, ok := sim.Is[Player](w, w.Player()); ok {
			act(player, w)
		}
	}
}

func heal(a Args) Action {
	count := a.Get("count").Int(1, 1, 99)
	return onPlayer(a, func(player Player, w *sim.World) {
		for range count {
			player.Heal(w)
		}
	})
}

func launch(a Args) Action {
	height, sideways := a.Get("height").Num(fix.Int(8), 0, fix.Int(64)), a.Get("sideways").Num(0, -mostSpeed, mostSpeed)
	a.verb.does.Throws, a.verb.does.Throw = true, fix.Vec{X: sideways, Y: height * content.TileUnits}
	return onPlayer(a, func(player Player, w *sim.World) { player.Throw(w, height*content.TileUnits, sideways) })
}

func win(a Args) Action {
	a.Every(Once)
	a.verb.does.Wins = true
	return func(w *sim.World, _ *Enemy) { w.End(sim.Won) }
}

func goTo(a Args) Action {
	a.Every(Once)
	to := sim.Destination{Room: a.Get("to").Text(""), Object: a.Get("at").Text("")}
	if !a.Get("to").Present() && !a.Get("at").Present() {
		a.Errorf("\"go\" leads nowhere; set \"to\" to a map, or \"at\" to the name of an object")
	}
	a.reader.means(a.Get("to"), sim.NamesRoom)
	a.reader.means(a.Get("at"), sim.NamesObject)
	a.reader.traits.Destinations = append(a.reader.traits.Destinations, to)
	a.verb.does.Travels = true
	return func(w *sim.World, _ *Enemy) { w.GoTo(to) }
}

func music(a Args) Action {
	a.Every(Once)
	name := a.Get("name").Required().Name("", "tune", a.reader.tunes)
	return func(w *sim.World, _ *Enemy) { w.PlayMusic(name) }
}

func setTiles(a Args) Action {
	a.Every(Once)
	roles := a.reader.game.Roles
	name := a.Get("role").Required().Name("", "role", slices.DeleteFunc(roles.Names(), func(name string) bool { return name == content.Scenery }))
	role, object, from := roles.Named(name), a.Object("at"), readOffset(a)
	if object != nil && content.CellsOf(object.Box).Dx()*content.CellsOf(object.Box).Dy() > mostSetAtOnce {
		a.Get("at").Errorf("%s is past the limit of %d cells; make it smaller", object.Place(), mostSetAtOnce)
	}
	blocks := role != nil && role.Collision == content.BlocksAll
	a.verb.waits, a.verb.does.Tiles, a.verb.does.Fixed = blocks, true, object != nil
	if a.verb.does.Box = (fix.Box{Min: fix.Vec{X: -from.X.Abs(), Y: from.Y}, Max: fix.Vec{X: from.X.Abs(), Y: from.Y}}); object != nil {
		a.verb.does.Box = object.Box.Add(from)
	}
	return func(w *sim.World, e *Enemy) {
		box := e.Box().Add(offset(e, from).Sub(e.Centre()))
		if object != nil {
			box = object.Box.Add(from)
		}
		cells := content.CellsOf(box)
		for i := range min(cells.Dx()*cells.Dy(), mostSetAtOnce) {
			col, row := cells.Min.X+i%cells.Dx(), cells.Min.Y+i/cells.Dx()
			if blocks && physics.Occupied(w, content.CellBox(col, row), &e.Actor) {
				e.retry = true
			} else {
				w.SetTile(col, row, name)
			}
		}
	}
}
