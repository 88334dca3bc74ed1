package mine_test

import (
	"os"
	"testing"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/examples/genre/mine"
	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/simtest"
)

// The rock in the corner is out of the way.
var cave = simtest.Level{Shapes: map[rune]string{'r': "rock"}, Text: `
	#######
	#P.r.G#
	#.#####
	#r#####
	#######`}

func TestRockBlocksUntilItIsDug(t *testing.T) {
	cave.BothWays(t, mine.Genre(), func(t *testing.T, p *simtest.Play) {
		if p.Run("right*90").World.Outcome() != sim.Playing {
			t.Fatal("the miner walked through rock")
		}
		if p.Run("dig right*60").World.Outcome() != sim.Won || p.Heard("dig") != 1 {
			t.Error("the miner did not dig through")
		}
	})
}

func TestTheProverMeetsEachGoal(t *testing.T) {
	stage := cave.Stage(t, mine.Genre())
	for goal, score := range map[string]int{prove.Finish: 10, "cleared": 20} {
		result, err := prove.Level(t.Context(), stage, prove.Options{Goal: goal, Nodes: 200_000})
		if err != nil || result.Verdict != prove.Beatable {
			t.Fatalf("%s: %v %s %v", goal, result.Verdict, result.Reason, err)
		}
		if w, err := result.Replay.Verify(stage); err != nil || w.Score() != score {
			t.Errorf("%s: the win does not score %d, or %v", goal, score, err)
		}
		simtest.Deterministic(t, stage, 0, result.Replay.Script.String())
	}
}

func TestTheSharedPartsJoinItsRooms(t *testing.T) {
	level := simtest.Level{
		Text: "###### #Pr.e# ######", Shapes: cave.Shapes,
		Objects: map[rune]simtest.Object{
			'e': {Class: "exit", Properties: map[string]string{"to": "below", "at": "foot"}, Width: 16, Height: 16},
			'f': {Class: "entrance", Name: "foot"},
		},
		Rooms: map[string]simtest.Level{"below": {Text: "###### #f.rG# ######"}},
	}
	result, err := prove.Level(t.Context(), level.Stage(t, mine.Genre()), prove.Options{Goal: "cleared", Nodes: 200_000})
	if err != nil || result.Verdict != prove.Beatable || result.Route[len(result.Route)-1].Room.Name != "below" {
		t.Errorf("%v %s %v", result.Verdict, result.Reason, err)
	}
}

// The key lies away from the goal, behind rock.
func TestTheProverFetchesTheKeyForTheDoor(t *testing.T) {
	game, err := sim.Open(content.Folder{FS: os.DirFS("../game"), Dir: "."}, content.MapFlags{}, mine.Genre())
	if err != nil {
		t.Fatal(err)
	}
	stage, err := game.Stage("vault")
	if err != nil {
		t.Fatal(err)
	}
	if p := simtest.Start(t, stage, 0).Run("right*200 up*20 right*60"); p.World.Outcome() != sim.Playing || p.Heard("locked") == 0 {
		t.Fatal("the door let the miner through without a key")
	}
	result, err := prove.Level(t.Context(), stage, prove.Options{Nodes: 200_000})
	if err != nil || result.Verdict != prove.Beatable {
		t.Fatalf("%v %s %v", result.Verdict, result.Reason, err)
	}
	if p := simtest.Start(t, stage, 0).Run(result.Replay.Script.String()); p.Heard("key") != 1 || p.Heard("unlock") != 1 {
		t.Error("the win does not go by the key and the door")
	}
	if findings, err := prove.Audit(t.Context(), stage, prove.AuditOptions{Nodes: 500_000}); err != nil || findings.Verdict != prove.Clear {
		t.Errorf("the audit is %v: %s %v", findings.Verdict, findings.Reason, err)
	}
}

func TestAnAuditFindsWhereAKeyCanBeWasted(t *testing.T) {
	things := map[rune]simtest.Object{'k': {Class: "key"}, 'D': {Class: "door", Width: 16, Height: 16}}
	for text, want := range map[string]prove.Verdict{
		"######### #krP.D.G# ######### ######### #########": prove.Clear,
		"######### #krP.D.G# ###D##### ###.##### #########": prove.Trapped,
	} {
		stage := simtest.Level{Text: text, Shapes: cave.Shapes, Objects: things}.Stage(t, mine.Genre())
		if findings, err := prove.Audit(t.Context(), stage, prove.AuditOptions{Nodes: 500_000}); err != nil || findings.Verdict != want {
			t.Errorf("%s: %v %s %v", text, findings.Verdict, findings.Reason, err)
		}
	}
}
