// Command ability is a platformer whose hero can glide, over a gap that no jump clears.
package main

import (
	"embed"

	"github.com/tickcade/tickcade"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/platformer"
	"github.com/tickcade/tickcade/sim"
)

//go:embed game
var files embed.FS

const (
	glide      = sim.Button << 5 // the first that the kit's genres leave free
	glideSpeed = fix.One / 8     // downward, in units a tick
	glideTicks = 180             // between two landings
)

// Glider is the platformer's hero, and can also glide.
type Glider struct {
	platformer.Hero
	glided int32
}

// Update slows the fall, and leaves the rest to the hero.
func (g *Glider) Update(w *sim.World) {
	if g.Grounded {
		g.glided = 0
	} else if w.Held(glide) && g.Vel.Y > 0 && g.glided < glideTicks && w.Outcome() == sim.Playing {
		g.Vel.Y = min(g.Vel.Y, glideSpeed)
		g.glided++
	}
	g.Hero.Update(w)
}

func genre() sim.Genre {
	base := platformer.Genre()
	return base.With(sim.Extend[Glider](base, "hero")).
		WithAction(sim.Action{Name: "glide", Label: "Glide", Button: glide, Keys: []string{"G"}, Pad: []string{"Y"}})
}

func main() {
	tickcade.Main(tickcade.Game{Files: files, Dir: "game", Genres: []sim.Genre{genre()}})
}
