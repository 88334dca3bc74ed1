package cli

import (
	"strings"
	"testing"

	"github.com/tickcade/tickcade/internal/sketch"
	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/replay"
)

// verdict returns the one that prove gives.
func verdict(t *testing.T, args string) prove.Verdict {
	t.Helper()
	got := invoke(t, "prove --json --nodes 20000 "+args)
	lines := jsonLines[proofLine](t, got.stdout)
	if len(lines) != 1 {
		t.Fatalf("prove %s printed\n%s%s", args, got.stdout, got.stderr)
	}
	return lines[0].Verdict
}

// The shelf is too high to land on, but a head can touch its flag from below, and a loss then restarts up there.
func TestARestartAtACheckpointIsNotRuledOut(t *testing.T) {
	const rows = `
		..................G.
		....................
		....................
		....................
		....................
		......--------------
		....................
		....................
		....................
		....................
		.P..................
		#################~~~`
	inSketch(t, sketch.Files{"levels/meadow.tmx": sketch.Map(rows)})
	if got := verdict(t, "game --level meadow"); got != prove.Unbeatable {
		t.Fatalf("with no flag, the level is %s", got)
	}
	sketch.Files{"levels/meadow.tmx": sketch.Map(rows, sketch.Object(9, "checkpoint", 12, 4))}.Write(t, "game")
	if verdict(t, "game --level meadow") == prove.Unbeatable {
		t.Error("with a flag, the level is unbeatable")
	}
	invoke(t, "run game --trace - --inputs", "right+run*60 right+run+jump*60").exits(0, `"sounds":["checkpoint"]`)
}

func TestALevelThatACampaignWinsIsNotUnbeatable(t *testing.T) {
	inSketch(t, sketch.Files{
		"levels/meadow.tmx": sketch.Map(".......... .......... .P......G. ##########", sketch.Object(9, "mushroom", 4, 2)),
		"levels/cellar.tmx": sketch.Map(".......... .G........ BBBBBBBBBB .......... .......... .......... .P........ ##########"),
	})
	invoke(t, "prove game --level cellar --nodes 20000").exits(exitNo, "unknown", "big from an earlier level")
	invoke(t, "run game --campaign --inputs", "right*86 wait*5 jump*30 wait*30 jump*40").exits(0, "cellar: won")
}

func TestALevelWithAClassFromAnotherProgramIsNeverUnbeatable(t *testing.T) {
	inSketch(t, sketch.Files{"levels/cellar.tmx": sketch.Map(walledRows)})
	if got := verdict(t, "game --level cellar"); got != prove.Unbeatable {
		t.Fatalf("the plain level is %s", got)
	}
	for name, files := range map[string]sketch.Files{
		"an object": {"levels/cellar.tmx": sketch.Map(walledRows, sketch.Object(9, "portal", 3, 2))},
		"a tile":    {"levels/cellar.tmx": sketch.Map(strings.Replace(walledRows, "P.", "Po", 1)), "tiles/tiles.tsx": sketch.Tileset(`<tile id="8" class="portal"/>`)},
	} {
		if files.Write(t, "game"); verdict(t, "game --level cellar") != prove.Unknown {
			t.Errorf("with %s of an unknown class, the verdict is not unknown", name)
		}
	}
}

func TestADroppedGemDoesNotStandInForAPlacedOne(t *testing.T) {
	inSketch(t, sketch.Files{
		"levels/meadow.tmx":  sketch.Map("###........... #*#........... ###........... .............. .P..........G. ##############", sketch.Object(9, "chest", 6, 4)),
		"enemies/chest.toml": "sprite = \"walker\"\ndeath = [{ verb = \"spawn\", kind = \"gem\" }]\n[state.walk]\ndo = [{ verb = \"walk\", speed = 0.1 }]\n",
	})
	if verdict(t, "game --level meadow") != prove.Beatable || verdict(t, "game --level meadow --goal gems") == prove.Beatable {
		t.Error("the level can be won, but not with the gem that is walled in")
	}
}

func TestAButtonThatPlayersLackDoesNothingAndIsWarnedOf(t *testing.T) {
	inSketch(t, nil)
	const dead = `step 2 ("right+fire*20"): players have no button "fire" here`
	plain := invoke(t, "run game --json --inputs", "wait right*20").exits(0)
	if got := invoke(t, "run game --json --inputs", "wait right+fire*20").exits(0, dead); got.stdout != plain.stdout || plain.stderr != "" {
		t.Errorf("the button changes the run from\n%s%sto\n%s", plain.stdout, plain.stderr, got.stdout)
	}
	invoke(t, "run game --inputs dig*3").refuses(`unknown button "dig"`)

	invoke(t, "run game --record a.replay --inputs", "wait right*20").exits(0)
	sketch.Files{"replays/meadow.replay": strings.Replace(textOf(t, "a.replay"), "right*20", "right+fire*20", 1)}.Write(t, "game")
	invoke(t, "check game --json").exits(0).lists("warning game/replays/meadow.replay: " + dead)

	invoke(t, "prove game --level meadow --fastest --nodes 5000 --record b.replay").exits(0)
	win, err := replay.Parse("b.replay", []byte(textOf(t, "b.replay")))
	if err != nil || strings.Contains(win.Script.String(), "fire") {
		t.Errorf("the prover presses %v, or %v", win, err)
	}
}

func TestTheStockProgramGivesNoVerdictOnAGoGame(t *testing.T) {
	inSketch(t, nil)
	sketch.Files{"other.go": `package main; func main() { tickcade.Main(tickcade.Game{Dir: "other"}) }`}.Write(t, ".")
	if got := verdict(t, "game --level meadow"); got != prove.Beatable {
		t.Errorf("beside another game's program, the level is %s", got)
	}
	sketch.Files{"main.go": `package main; func main() { tickcade.Main(tickcade.Game{Dir: "game"}) }`}.Write(t, ".")
	invoke(t, "prove game --level meadow").exits(exitNo, "unknown", "main.go", "go run . prove")
}
