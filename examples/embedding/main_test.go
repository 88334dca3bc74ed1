//go:build !headless

package main

import (
	"errors"
	"testing"

	"github.com/tickcade/tickcade/ebitenview"
	"github.com/tickcade/tickcade/sim"
)

// No window opens here, so no key is ever down.
func TestTheLevelPlaysAndStartsAgain(t *testing.T) {
	c, err := newCabinet(ebitenview.Options{NoSpeaker: true})
	if err != nil {
		t.Fatal(err)
	}
	first := c.world
	if err := c.Update(); err != nil || first.Tick() != 1 {
		t.Fatalf("the world is at tick %d: %v", first.Tick(), err)
	}
	first.End(sim.Lost)
	if err := errors.Join(c.Update(), c.Update()); err != nil || first.Tick() != 2 || c.world.Tick() != 1 {
		t.Errorf("the old world is at tick %d and the new at %d: %v", first.Tick(), c.world.Tick(), err)
	}
}
