package chart

import (
	"image"
	"image/color"
	"testing"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/genre/adventure"
	"github.com/tickcade/tickcade/genre/parts"
	"github.com/tickcade/tickcade/genre/platformer"
	"github.com/tickcade/tickcade/internal/atlas"
	"github.com/tickcade/tickcade/internal/sketch"
	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/simtest"
)

func TestLayOut(t *testing.T) {
	for _, c := range []struct {
		cells        image.Point
		tile, strips int
	}{
		{image.Pt(200, 16), 16, 1},
		{image.Pt(2000, 16), 16, 8},
		{image.Pt(20, 1000), 4, 1},
		{image.Pt(2048, 2040), 2, 1},
		{image.Pt(1024, 4096), 1, 1},
	} {
		if tile, cols, strips := layOut(c.cells); tile != c.tile || strips != c.strips || cols*strips < c.cells.X || cols*tile > mostSide {
			t.Errorf("%v: %d strips of %d columns of %d pixels", c.cells, strips, cols, tile)
		}
	}
}

func TestSurfacesAreOpenAndSafe(t *testing.T) {
	files := sketch.Game(sketch.Files{"levels/a.tmx": sketch.Map(`
		.#.~^.-
		##_####
		#######`)})
	flags := content.MapFlags{Layers: []content.LayerRole{{Layer: "Ground", Role: parts.Solid}}}
	game, err := content.Open(content.Folder{FS: files.FS(), Dir: "."}, flags, content.Defaults{Genre: "test", Roles: parts.Roles()})
	if err != nil {
		t.Fatal(err)
	}
	level, err := game.Room("a")
	if err != nil {
		t.Fatal(err)
	}
	const none = -1
	for row, heights := range [][]int{{none, 0, none, none, none, none, 0}, {16, none, 24, none, none, 16, 16}, {none, none, none, none, none, none, none}} {
		for col, want := range heights {
			if from, _, ok := surface(level, col, row, 1); ok != (want != none) || ok && from.Y.Floor() != want {
				t.Errorf("cell %d,%d: got %v %v, want %d", col, row, from, ok, want)
			}
		}
	}
}

func TestHeadingCautionsOfASurveyCutShort(t *testing.T) {
	stage := simtest.Level{Text: "P.G\n###"}.Stage(t, platformer.Genre())
	for _, cut := range []bool{false, true} {
		head := reportOf(stage, prove.Options{}, prove.Result{Verdict: prove.Beatable, SurveyCutShort: cut}).heading(leastWidth)
		// The legend's own orange lies further right.
		words := head.SubImage(image.Rect(0, 0, 100, head.Rect.Dy()))
		shown := false
		for y := range words.Bounds().Dy() {
			for x := range words.Bounds().Dx() {
				shown = shown || color.NRGBAModel.Convert(words.At(x, y)) == orange
			}
		}
		if shown != cut {
			t.Errorf("cut short: %t, but caution shown: %t", cut, shown)
		}
	}
}

func TestEveryRoomIsDrawnWithItsMarks(t *testing.T) {
	stage := simtest.Level{
		Text: "........\nP....e..\n########",
		Objects: map[rune]simtest.Object{
			'e': {Class: "exit", Properties: map[string]string{"to": "annex", "at": "door"}}, 'd': {Class: "entrance", Name: "door"},
		},
		Rooms: map[string]simtest.Level{"annex": {Text: "............\nd....G......\n############"}},
	}.Stage(t, platformer.Genre())
	options := prove.Options{Survey: true, Nodes: 20000}
	result, err := prove.Level(t.Context(), stage, options)
	if err != nil {
		t.Fatal(err)
	}
	picture, err := Picture(stage, options, result)
	if err != nil {
		t.Fatal(err)
	}
	plan := atlas.Of(stage)
	size := plan.Bounds.Size().Mul(content.TileUnits)
	corner := image.Pt((picture.Rect.Dx()-size.X)/2, picture.Rect.Dy()-size.Y)
	for i, cells := range plan.Rooms {
		counts, floor := map[color.RGBA]int{}, corner.Y+(cells.Min.Y+2)*content.TileUnits
		// Nobody stands in the exit or the goal, which are further on.
		for x := cells.Min.X * content.TileUnits; x < (cells.Min.X+4)*content.TileUnits; x++ {
			counts[picture.RGBAAt(corner.X+x, floor)]++
		}
		if reached, missed := counts[color.RGBA(green)], counts[color.RGBA(red)]; reached < content.TileUnits || missed > 0 {
			t.Errorf("the floor of %s has %d pixels marked as reached, and %d as not", stage.Rooms[i].Name, reached, missed)
		}
	}
}

func TestOnlyAWholeSurveyFromTheSideMarksWhatWasNotReached(t *testing.T) {
	level := simtest.Level{Objects: map[rune]simtest.Object{'k': {Class: "key"}}, Text: `
		############
		#.....#....#
		#P.k..#...G#
		############`}
	for name, c := range map[string]struct {
		genre           sim.Genre
		nodes           int
		cutShort, isRed bool
	}{
		"from the side": {platformer.Genre(), 500_000, false, true},
		"cut short":     {platformer.Genre(), 200, true, false},
		"from above":    {adventure.Genre(), 500_000, false, false},
	} {
		stage, options := level.Stage(t, c.genre), prove.Options{Survey: true, Nodes: c.nodes}
		result, err := prove.Level(t.Context(), stage, options)
		if err != nil || result.SurveyCutShort != c.cutShort {
			t.Fatalf("%s: cut short: %t, with %v", name, result.SurveyCutShort, err)
		}
		picture, err := Picture(stage, options, result)
		if err != nil {
			t.Fatal(err)
		}
		corner := image.Pt((picture.Rect.Dx()-12*content.TileUnits)/2, picture.Rect.Dy()-4*content.TileUnits)
		shows := func(cells image.Rectangle, colour color.NRGBA) (shown bool) {
			for y := cells.Min.Y * content.TileUnits; y < cells.Max.Y*content.TileUnits; y++ {
				for x := cells.Min.X * content.TileUnits; x < cells.Max.X*content.TileUnits; x++ {
					shown = shown || picture.RGBAAt(corner.X+x, corner.Y+y) == color.RGBA(colour)
				}
			}
			return shown
		}
		if near, far := shows(image.Rect(1, 1, 3, 4), green), shows(image.Rect(7, 1, 9, 4), red); !near || far != c.isRed {
			t.Errorf("%s: green by the start: %t; red beyond the wall: %t", name, near, far)
		}
	}
}
