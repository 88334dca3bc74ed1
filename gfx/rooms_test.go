package gfx

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/sketch"
	"github.com/tickcade/tickcade/sim"
)

type noRules struct{ sim.Rules }

func TestRoomsShareTheirTilesetAndItsPictures(t *testing.T) {
	files := sketch.Game(sketch.Files{"levels/all.world": `{"patterns": [{"regexp": "(\\d)-(\\d)", "multiplierX": 64, "multiplierY": 64}]}`})
	for i := range 100 {
		files[fmt.Sprintf("levels/%d-%d.tmx", i%10, i/10)] = sketch.Map(strings.Repeat("#### ", 4))
	}
	game, err := sim.Open(content.Folder{FS: files.FS(), Dir: "."}, content.MapFlags{}, sim.Genre{
		Defaults: content.Defaults{Genre: "toy", View: image.Pt(64, 64)},
		Open: func(*content.Game, []*sim.Kind) (sim.Rulebook, error) {
			return sim.Rulebook{Rules: func(*sim.Stage) (sim.Rules, error) { return noRules{}, nil }}, nil
		},
	})
	if err != nil {
		t.Fatal(err)
	}
	stage, err := game.Stage("")
	if err != nil {
		t.Fatal(err)
	}
	r, err := NewRenderer(stage)
	if err != nil || len(r.rooms) != 100 {
		t.Fatalf("%d rooms: %v", len(stage.Rooms), err)
	}
	picture := func(look *roomLook) *content.Picture { return look.scene.Layers[0].Tiles[1].At(0) }
	for _, look := range r.rooms {
		if look.Map.Tilesets[0] != r.rooms[0].Map.Tilesets[0] || picture(look) != picture(r.rooms[0]) {
			t.Fatalf("room %s has a copy of its own", look.Name)
		}
	}
}
