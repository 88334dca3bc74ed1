package games_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/games"
	"github.com/tickcade/tickcade/genre/adventure"
	"github.com/tickcade/tickcade/genre/arena"
	"github.com/tickcade/tickcade/genre/platformer"
	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/simtest"
)

// watched counts its steps, and leaves play as it is.
type watched struct {
	sim.Rules
	steps *int
}

func (r watched) Step(w *sim.World) {
	*r.steps++
	r.Rules.Step(w)
}

// wrappedByHand is Genre.Wrap, done through Open.
func wrappedByHand(genre sim.Genre, wrap func(*sim.Stage, sim.Rules) sim.Rules) sim.Genre {
	open := genre.Open
	genre.Open = func(game *content.Game, cast []*sim.Kind) (sim.Rulebook, error) {
		book, err := open(game, cast)
		rules := book.Rules
		book.Rules = func(stage *sim.Stage) (sim.Rules, error) {
			inner, err := rules(stage)
			return wrap(stage, inner), err
		}
		return book, err
	}
	return genre
}

func firstStage(t *testing.T, genre sim.Genre) *sim.Stage {
	t.Helper()
	if genre.Genre != "gallery" {
		return simtest.Level{Text: "######## #P....G# ########", Objects: map[rune]simtest.Object{'G': {Class: map[bool]string{true: "mite", false: "goal"}[genre.Genre == "arena"]}}}.Stage(t, genre)
	}
	folders := games.Folders()
	game, err := sim.Open(folders[slices.IndexFunc(folders, func(f content.Folder) bool { return f.Label == "vesper" })], content.MapFlags{}, genre)
	if err != nil {
		t.Fatal(err)
	}
	stage, err := game.Stage("")
	if err != nil {
		t.Fatal(err)
	}
	return stage
}

func TestWrappedRulesPlayAndLookAsBefore(t *testing.T) {
	for _, genre := range games.Genres() {
		steps := 0
		watch := func(_ *sim.Stage, inner sim.Rules) sim.Rules { return watched{inner, &steps} }
		plain := simtest.Start(t, firstStage(t, genre), 1).Run("right*10 wait*10").World
		for _, wrapped := range []sim.Genre{genre.Wrap(watch), wrappedByHand(genre, watch), genre.Wrap(watch).Wrap(watch)} {
			stage, before := firstStage(t, wrapped), steps
			w := simtest.Start(t, stage, 1).Run("right*10 wait*10").World
			if steps < before+20 || w.Hash() != plain.Hash() || !bytes.Equal(simtest.Frame(t, w).Pix, simtest.Frame(t, plain).Pix) {
				t.Errorf("%s: after %d steps of the wrapper, the world or its picture differs", genre.Genre, steps-before)
			}
			_, hadMarks := plain.Stage.Rules.(sim.Marker)
			_, hasMarks := sim.RulesAs[sim.Marker](stage)
			if _, guided := sim.RulesAs[prove.Guided](stage); !guided || hasMarks != hadMarks {
				t.Errorf("%s has lost its guide or its marks", genre.Genre)
			}
		}
	}
}

// outlasting is also won by staying alive for half a second, and has its own mark.
type outlasting struct{ sim.Rules }

func (r outlasting) Step(w *sim.World) {
	if r.Rules.Step(w); w.Clock() >= sim.TicksPerSecond/2 {
		w.End(sim.Won)
	}
}

func (outlasting) Marks(*sim.World) []sim.Mark { return []sim.Mark{{Name: "outlasted"}} }

// ghost is a hero who steps through a wall.
type ghost struct{ platformer.Hero }

func (g *ghost) Update(w *sim.World) {
	if g.Hero.Update(w); w.Pressed(sim.Button<<5) && g.Pos.X < 2*content.TileSide {
		g.Pos.X += 3 * content.TileSide
	}
}

func TestTheProverAllowsForWhatAGameHasChanged(t *testing.T) {
	base := platformer.Genre()
	outlast := func(_ *sim.Stage, inner sim.Rules) sim.Rules { return outlasting{inner} }
	walledOff := simtest.Level{Text: "######## #P.#..G# ########"}
	for name, c := range map[string]struct {
		genre sim.Genre
		level simtest.Level
		want  prove.Verdict
	}{
		"as it is":        {base, walledOff, prove.Unbeatable},
		"wrapped":         {base.Wrap(outlast), walledOff, prove.Beatable},
		"wrapped by hand": {wrappedByHand(base, outlast), walledOff, prove.Beatable},
		"with no goal":    {base.Wrap(outlast), simtest.Level{Text: "#P.# ####"}, prove.Beatable},
		"extended":        {base.With(sim.Extend[ghost](base, "hero")).WithAction(sim.Action{Name: "phase", Button: sim.Button << 5}), walledOff, prove.Beatable},
	} {
		result, err := prove.Level(t.Context(), c.level.Stage(t, c.genre), prove.Options{Nodes: 20_000, Survey: true})
		if err != nil || result.Verdict != c.want {
			t.Errorf("%s: %v: %s %v", name, result.Verdict, result.Reason, err)
		}
		if outOfReach := slices.ContainsFunc(result.Targets, func(s prove.Surveyed) bool { return s.OutOfReach }); outOfReach != (c.want == prove.Unbeatable) {
			t.Errorf("%s: whether the goal is out of reach is %v", name, outOfReach)
		}
	}
	swapped := platformer.Genre()
	swapped.Cast[0] = sim.Extend[ghost](base, "hero")
	if result, err := prove.Level(t.Context(), walledOff.Stage(t, swapped), prove.Options{Nodes: 2_000}); result.Verdict != prove.Unknown {
		t.Errorf("with a hero put straight into the cast, it is %v: %v", result.Verdict, err)
	}
	idle := walledOff.Stage(t, base.With(sim.Extend[ghost](base, "hero"))) // with no action for its button
	if findings, err := prove.Audit(t.Context(), idle, prove.AuditOptions{Nodes: 5_000}); findings.Verdict != prove.Unknown || !strings.Contains(findings.Reason, "own rules or player") {
		t.Errorf("an audit that finds no win says %v: %s %v", findings.Verdict, findings.Reason, err)
	}
	if marker, _ := sim.RulesAs[sim.Marker](walledOff.Stage(t, base.Wrap(outlast))); marker.Marks(nil)[0].Name != "outlasted" {
		t.Error("the wrapper's own marks do not come first")
	}
}

type (
	ownShip struct{ arena.Ship }
	ownHero struct{ adventure.Hero }
)

func TestAnExtendedPlayerPlaysAsBefore(t *testing.T) {
	for _, c := range []struct {
		genre sim.Genre
		kind  *sim.Kind
	}{
		{platformer.Genre(), sim.Extend[ghost](platformer.Genre(), "hero")},
		{arena.Genre(), sim.Extend[ownShip](arena.Genre(), "ship")},
		{adventure.Genre(), sim.Extend[ownHero](adventure.Genre(), "hero")},
	} {
		result, err := prove.Level(t.Context(), firstStage(t, c.genre.With(c.kind)), prove.Options{Nodes: 50_000})
		if err != nil || result.Verdict != prove.Beatable {
			t.Fatalf("%s: %v: %s %v", c.genre.Genre, result.Verdict, result.Reason, err)
		}
		if _, err := result.Replay.Verify(firstStage(t, c.genre)); err != nil {
			t.Errorf("%s: the plain player does not do the same: %v", c.genre.Genre, err)
		}
	}
}

func TestSlipsInBendingAGenreAreNamed(t *testing.T) {
	base := platformer.Genre()
	for want, genre := range map[string]sim.Genre{
		"embed platformer.Hero": base.With(sim.Extend[ownShip](base, "hero")),
		"none to extend":        base.With(sim.Extend[ghost](base, "heroine")),
		"returned nil":          base.Wrap(func(*sim.Stage, sim.Rules) sim.Rules { return nil }),
	} {
		if _, err := (simtest.Level{Text: "PG ##"}).Load(genre); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
