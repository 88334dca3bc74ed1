package sim_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/platformer"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/simtest"
)

// These are slips that are easy to make in Go. Each must work as it was meant, or say what to do.

func TestAGenreThatIsMissingOrEmptyIsExplained(t *testing.T) {
	folder := content.Folder{FS: fstest.MapFS{"game.toml": {}, "levels/a.tmx": {}}, Dir: "."}
	empty := platformer.Genre()
	empty.Open = func(*content.Game, []*sim.Kind) (sim.Rulebook, error) { return sim.Rulebook{}, nil }
	for want, genres := range map[string][]sim.Genre{"no genre": nil, "has no Open": {{Defaults: empty.Defaults}}, "no Rules": {empty}} {
		if _, err := sim.Open(folder, content.MapFlags{}, genres...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

type pillar struct{ physics.Platform }

func (*pillar) Update(*sim.World) {}

func TestAPlatformIsSolidWithoutItsPhase(t *testing.T) {
	kind := sim.Define("pillar", pillar{physics.Platform{Solid: true}}, sim.Traits{Size: fix.V(16, 32), Sprite: sim.NoSprite})
	level := simtest.Level{Text: "...... P.xo.G ######", Objects: map[rune]simtest.Object{'o': {Class: "pillar"}}}
	level.BothWays(t, platformer.Genre().With(kind), func(_ *testing.T, p *simtest.Play) { p.Run("right*90").EndsOnMark() })
}

func TestSpawnTakesANameInAnyCase(t *testing.T) {
	w := simtest.Level{Text: "P..G ####"}.Start(t, platformer.Genre()).World
	if a := w.Spawn("Walker", fix.V(40, 16)); a == nil || w.Kind(a).Name != "walker" {
		t.Errorf("it spawned %v", a)
	}
}
