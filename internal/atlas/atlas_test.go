package atlas_test

import (
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/genre/platformer"
	"github.com/tickcade/tickcade/internal/atlas"
	"github.com/tickcade/tickcade/simtest"
)

func exitTo(room string) simtest.Object {
	return simtest.Object{Class: "exit", Properties: map[string]string{"to": room, "at": "door"}}
}

var door = simtest.Object{Class: "entrance", Name: "door"}

func TestWorldsKeepTheirPlacesAndOtherRoomsLieByTheirExits(t *testing.T) {
	stage := simtest.Level{
		Text: "......\n......\nP....G\n######", At: &image.Point{10, 10},
		Objects: map[rune]simtest.Object{'e': exitTo("annex"), 'd': door},
		Rooms: map[string]simtest.Level{
			"east":  {Text: "......\n......\n......\n......\n.....e\n######", At: &image.Point{16, 8}},
			"annex": {Text: "........\nd.......\n########"},
		},
	}.Stage(t, platformer.Genre())
	a := atlas.Of(stage)
	want := []image.Rectangle{image.Rect(0, 2, 6, 6), image.Rect(6, 0, 12, 6), image.Rect(15, 3, 23, 6)}
	if !slices.Equal(a.Rooms, want) || a.Bounds != image.Rect(0, 0, 23, 6) {
		t.Errorf("got %v in %v, want %v", a.Rooms, a.Bounds, want)
	}
	if len(a.Links) != 1 || a.Links[0].From.Name != "east" || a.CellOf(a.Links[0].To, a.Links[0].Arrival) != image.Pt(15, 4) {
		t.Errorf("links: %+v", a.Links)
	}
}

func TestNoRoomsOverlap(t *testing.T) {
	for seed := range uint64(10) {
		const rooms = 12
		random := rand.New(rand.NewPCG(seed, 0))
		level := simtest.Level{Text: "P0G\n###", Objects: map[rune]simtest.Object{'d': door}, Rooms: map[string]simtest.Level{}}
		letters := []rune("0abcefghijkl")
		for i, letter := range letters {
			level.Objects[letter] = exitTo(fmt.Sprint("r", i))
			floor := "d" + string(letters[min(2*i+1, rooms):min(2*i+3, rooms)]) + strings.Repeat(".", random.IntN(9))
			room := simtest.Level{Text: strings.Repeat(strings.Repeat(".", len(floor))+"\n", 1+random.IntN(9)) + floor + "\n" + strings.Repeat("#", len(floor))}
			if random.IntN(2) == 0 {
				room.At = &image.Point{random.IntN(20), random.IntN(20)} // often on top of another
			}
			level.Rooms[fmt.Sprint("r", i)] = room
		}
		stage := level.Stage(t, platformer.Genre())
		a := atlas.Of(stage)
		if len(a.Rooms) != rooms+1 || !slices.Equal(a.Rooms, atlas.Of(stage).Rooms) {
			t.Fatalf("seed %d: %d rooms, or another layout the second time", seed, len(a.Rooms))
		}
		for i, r := range a.Rooms {
			if grid := stage.Rooms[i].Grid; r.Size() != image.Pt(grid.Cols, grid.Rows) || !r.In(a.Bounds) || slices.ContainsFunc(a.Rooms[:i], r.Overlaps) {
				t.Errorf("seed %d: room %d is at %v among %v", seed, i, r, a.Rooms)
			}
		}
	}
}
