package tickcade

import (
	"os"
	"slices"
	"testing"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/genre/platformer"
	"github.com/tickcade/tickcade/screens"
	"github.com/tickcade/tickcade/sim"
)

func TestTheTextsOfScreensAreOfferedForTranslation(t *testing.T) {
	g := Game{
		Files: os.DirFS("examples/screen"), Dir: "game", Genres: []sim.Genre{platformer.Genre()},
		Screens: []screens.Entry{{Label: "Credits", Texts: []string{"Thanks"}}},
	}
	game, err := sim.Open(g.folder(), content.MapFlags{}, g.genres()...)
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"Credits", "Thanks"} {
		if !slices.ContainsFunc(game.Shown(), func(text content.Text) bool { return text.Text == want }) {
			t.Errorf("%q is not", want)
		}
	}
}
