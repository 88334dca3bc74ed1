package platformer_test

import (
	"strings"
	"testing"

	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/platformer"
	"github.com/tickcade/tickcade/simtest"
)

type (
	level   = simtest.Level
	play    = simtest.Play
	objects = map[rune]simtest.Object
)

var genre = platformer.Genre()

func hero(p *play) *platformer.Hero { return platformer.HeroOf(p.World) }

// object makes a point object from its class and its properties, each written as name=value.
func object(class string, properties ...string) simtest.Object {
	o := simtest.Object{Class: class, Properties: map[string]string{}}
	for _, property := range properties {
		name, value, _ := strings.Cut(property, "=")
		o.Properties[name] = value
	}
	return o
}

// rectangle is object for one that has a size.
func rectangle(class string, width, height int, properties ...string) simtest.Object {
	o := object(class, properties...)
	o.Width, o.Height = width, height
	return o
}

// plain returns a floor of the given length under some empty rows, with a row of things standing on it.
func plain(length, headroom int, things string) string {
	return strings.Repeat(strings.Repeat(".", length)+"\n", headroom) + things + "\n" + strings.Repeat("#", length)
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

// riseOf plays a script and returns how far above its start the hero got.
func riseOf(p *play, script string) fix.Num {
	start, highest := hero(p).Feet().Y, hero(p).Feet().Y
	p.EachTick = func() { highest = min(highest, hero(p).Feet().Y) }
	p.Run(script)
	p.EachTick = nil
	return start - highest
}
