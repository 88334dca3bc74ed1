// Package gallery is the shooting gallery genre: hold off creatures until the moon has crossed the sky.
//
// A game's guns, creatures, nights and scenery are four TOML tables, described in docs/gallery.md. A new way of moving
// is a struct that embeds [Creature].
package gallery

import (
	"embed"
	"fmt"
	"image"
	"strconv"
	"strings"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/sim"
)

//go:embed assets
var assets embed.FS

// The default view, which is also the smallest that holds the panel and the scenery.
const (
	viewWidth, viewHeight = 320, 192
	panelHeight           = 32
)

// spareActors is room for the hunter, the moon, and what creatures written in Go spawn.
const spareActors = 2 + 32

// Reload is the button that reloads, or changes the gun.
const Reload = sim.Button

// Genre returns the gallery genre.
func Genre() sim.Genre {
	return sim.Genre{
		Defaults: content.Defaults{Genre: "gallery", View: image.Pt(viewWidth, viewHeight), Assets: assets},
		Cast:     []*sim.Kind{hunterKind, spawnerKind, moonKind, batKind, countessKind, sporeKind, pickupKind},
		Actions: []sim.Action{
			{Name: "fire", Label: "Fire", Button: sim.Fire, Keys: []string{"Space", "Z", "C"}, Pad: []string{"A", "RT", "RB"}, Pointer: sim.PrimaryPointer},
			{Name: "reload", Label: "Reload", Button: Reload, Keys: []string{"X", "V"}, Pad: []string{"B", "X", "LB"}, Pointer: sim.SecondaryPointer},
		},
		Open: open,
	}
}

// highScore is written as the panel writes the score.
func highScore() sim.Record {
	record := sim.BestScore()
	record.Text = func(score int) string { return fmt.Sprintf("%08d", score) }
	return record
}

// Field returns the part of the view above the panel, where creatures live and shots land.
func Field(w *sim.World) fix.Box { return rulesOf(w).field }

// tables is a game's reading of its four files.
type tables struct {
	guns     []gun
	breeds   []breed
	campaign campaign
	scenery  scenery
	field    fix.Box
}

func open(game *content.Game, cast []*sim.Kind) (sim.Rulebook, error) {
	if game.Bare {
		return sim.Rulebook{}, content.Problem{File: game.Folder.Label, Message: "a gallery has no maps; play a folder with a game.toml, or choose another genre"}
	}
	if game.View.X < viewWidth || game.View.Y < viewHeight {
		game.Settings.Get("view").Errorf("the panel and the field do not fit in this view; make it at least [%d, %d]", viewWidth, viewHeight)
	}
	t := &tables{field: fix.Box{Max: fix.V(game.View.X, game.View.Y-panelHeight)}}
	r := newReader(game)
	var digest strings.Builder
	digest.WriteString(r.read("guns", func(top *content.Value) { t.guns = r.guns(top) }))
	digest.WriteString(r.read("creatures", func(top *content.Value) { t.breeds = r.breeds(top, cast) }))
	if t.breeds != nil { // without them, every creature that a night names would be one more error
		nights := r.read("nights", func(top *content.Value) { t.campaign = r.campaign(top, t.breeds) })
		// All nights share the digest, and retuning the late waves must not cost players their records of the early ones.
		digest.WriteString(strings.Replace(nights, t.campaign.lateDigest, "", 1))
	}
	r.read("scenery", func(top *content.Value) { t.scenery = r.scenery(top) })
	if err := r.problems.Err(); err != nil {
		return sim.Rulebook{}, err
	}
	book := sim.Rulebook{
		Rules:   t.rules,
		Level:   func(name string) (*content.Room, error) { return t.campaign.level(game, name) },
		Defined: min(len(t.campaign.designs), t.campaign.nights),
		Style:   sim.Style{Aim: sim.AimCursor, Record: highScore(), Campaign: true},
		Spare:   spareActors + 2*t.campaign.largestCrowd(), // each creature has a spawner
		Sounds:  []string{"night", "dawn", "click", "reload", "change-gun", "hit", "bite", "block-lost", "ammo", "life"},
		Sprites: []string{"sky", "panel", "flash", "spark", "puff", "drops"},
		Digest:  digest.String(),
	}
	for _, b := range t.breeds {
		book.Cast = append(book.Cast, b.kind)
	}
	for number := 1; number <= t.campaign.nights; number++ {
		book.Levels = append(book.Levels, strconv.Itoa(number))
	}
	return book, nil
}
