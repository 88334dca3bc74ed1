//go:build !headless

// Command embedding is an ebiten.Game of its own, which plays a level in a frame and starts it again when it ends.
package main

import (
	"embed"
	"fmt"
	"image/color"
	"log"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/ebitenview"
	"github.com/tickcade/tickcade/genre/platformer"
	"github.com/tickcade/tickcade/sim"
)

//go:embed game
var files embed.FS

type cabinet struct {
	world *sim.World
	view  *ebitenview.View
	wins  int
}

func newCabinet(options ebitenview.Options) (*cabinet, error) {
	game, err := sim.Open(content.Folder{FS: files, Dir: "game", Label: "game"}, content.MapFlags{}, platformer.Genre())
	if err != nil {
		return nil, err
	}
	stage, err := game.Stage("embedding")
	if err != nil {
		return nil, err
	}
	c := &cabinet{world: stage.NewWorld(1, nil)}
	c.view, err = ebitenview.New(c.world, options)
	return c, err
}

func (c *cabinet) Update() error {
	if err := c.view.Update(); err != nil {
		return err
	}
	switch {
	case c.view.WantsPause():
		return ebiten.Termination
	case c.world.Outcome() == sim.Playing:
		return nil
	case c.world.Outcome() == sim.Won:
		c.wins++
		ebiten.SetWindowTitle(fmt.Sprint("Wins: ", c.wins))
	}
	c.world = c.world.Stage.NewWorld(1, nil)
	return c.view.Show(c.world)
}

func (c *cabinet) Draw(screen *ebiten.Image) {
	screen.Fill(color.RGBA{0x96, 0x30, 0x4a, 0xff})
	c.view.Draw(screen.SubImage(screen.Bounds().Inset(24)).(*ebiten.Image))
}

func (c *cabinet) Layout(width, height int) (int, int) { return width, height }

func main() {
	c, err := newCabinet(ebitenview.Options{})
	if err != nil {
		log.Fatal(err)
	}
	ebiten.SetWindowTitle("Wins: 0")
	ebiten.SetWindowSize(2*384+48, 2*216+48)
	if err := ebiten.RunGame(c); err != nil {
		log.Fatal(err)
	}
}
