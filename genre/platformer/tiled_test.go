package platformer_test

import (
	"strings"
	"testing"

	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/parts"
	"github.com/tickcade/tickcade/genre/platformer"
	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/simtest"
)

func TestClassDefaultsSetActors(t *testing.T) {
	withProject := func(walker string) level {
		return level{Text: plain(20, 2, "P.........w....c"), Objects: objects{'w': object("walker"), 'c': object("crab")}, Files: map[string]string{
			"enemies/crab.toml": "life = 5\n[state.idle]\n",
			"g.tiled-project": `{"propertyTypes": [{"type": "enum", "name": "way", "storageType": "int", "values": ["up", "right"]},
				{"type": "class", "name": "crab", "members": [{"name": "life", "type": "int", "value": 3}]},
				{"type": "class", "name": "walker", "members": [` + walker + `]}]}`,
		}}
	}
	p := withProject(`{"name": "speed", "type": "float", "value": 2}, {"name": "direction", "type": "int", "propertyType": "way", "value": 1}`).Start(t, genre).Run("wait*3")
	equal(t, "the walker's speed", simtest.First[platformer.Walker](p).Vel.X, fix.Int(2))
	if warnings := p.World.Stage.Warnings.Error(); !strings.Contains(warnings, `"life" is 3 here, but enemies/crab.toml makes it 5`) {
		t.Errorf("got %s", warnings)
	}

	untouched := withProject(`{"name": "speed", "type": "float", "value": 0.5}, {"name": "awake", "type": "bool", "value": false}`)
	hash := untouched.Stage(t, genre).ContentHash()
	delete(untouched.Files, "g.tiled-project")
	equal(t, "the content with a project that changes nothing", hash, untouched.Stage(t, genre).ContentHash())

	_, err := withProject(`{"name": "speed", "type": "float", "value": 9000}`).Load(genre)
	if err == nil || !strings.Contains(err.Error(), `(walker), by a default in g.tiled-project: property "speed" is "9000"`) {
		t.Errorf("got %v", err)
	}
}

func TestALargeTileIsOneThing(t *testing.T) {
	const wide, tall = " 0,0 48,0 48,16 0,16", " 0,0 16,0 16,144 0,144"
	shapes := map[rune]string{'g': "gem" + wide, 'q': "prize" + wide, 't': "gem" + tall}
	p := level{Text: "......\nq.....\n......\ng.P...\n######", Shapes: shapes}.Start(t, genre)
	start := p.World.Save(nil)
	p.Run("jump*20 wait*30 jump*20")
	equal(t, "gems", hero(p).Gems, 2)
	equal(t, "the score", p.World.Score(), 200)
	for col := range 3 {
		equal(t, "the prize", rolesAt(p, col, 1), parts.Solid)
		equal(t, "the gem", p.World.Grid.At(col, 3), 0)
	}
	p.World.Restore(start)
	equal(t, "the gem, rewound", rolesAt(p, 0, 3), parts.Gem)

	hanging := level{Text: ".t.\n" + strings.Repeat("...\n", 7) + "P.G\n###", Shapes: shapes}.Stage(t, genre)
	result, err := prove.Level(t.Context(), hanging, prove.Options{Goal: "gems"})
	if err != nil || result.Verdict != prove.Beatable {
		t.Errorf("a gem whose lower end is in reach gave %v, %v", result.Verdict, err)
	}
}
