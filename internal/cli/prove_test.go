package cli

import (
	"context"
	"encoding/xml"
	"fmt"
	"image/color"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/internal/chart"
	"github.com/tickcade/tickcade/internal/sketch"
	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/replay"
)

// proves requires that prove --json gave these lines, each as "level seed verdict", and returns them.
func (o outcome) proves(want ...string) []proofLine {
	o.t.Helper()
	lines := jsonLines[proofLine](o.t, o.stdout)
	var got []string
	for _, line := range lines {
		got = append(got, fmt.Sprint(line.Level, " ", line.Seed, " ", line.Verdict))
	}
	if !slices.Equal(got, want) {
		o.t.Fatalf("%q: got %q, want %q\n%s", o.args, got, want, o.stderr)
	}
	return lines
}

func TestProveRecordsReplaysThatWin(t *testing.T) {
	inSketch(t, nil)
	got := invoke(t, "prove game --json --record out/wins").exits(0)
	for _, line := range got.proves("meadow 1 beatable", "cellar 1 beatable") {
		invoke(t, "run game --replay out/wins/"+line.Level+".replay").exits(0, fmt.Sprintf("%s: won after %d ticks", line.Level, line.Ticks))
	}
	if got.stderr != "" {
		t.Errorf("progress without a terminal: %q", got.stderr)
	}
	invoke(t, "prove game/levels/cellar.tmx --json --seed 9 --record one.replay").exits(0).proves("cellar 9 beatable")
	invoke(t, "run game --replay one.replay").exits(0, "cellar: won")
	invoke(t, "prove game --level meadow --goal gems --seeds 2 --record out").exits(0, "best found", "goal gems: 2 beatable")
	invoke(t, "run game --json --replay out/meadow.gems.seed-2.replay").exits(0, `"gems":1`)
}

func TestProveChoosesLevelsAndSeeds(t *testing.T) {
	level := sketch.Map(cellarRows)
	inSketch(t, sketch.Files{"game.toml": `levels = ["a-b", "meadow", "cellar", "a", "b"]`, "levels/a-b.tmx": level, "levels/a.tmx": level, "levels/b.tmx": level})
	invoke(t, "prove game --json --level a-b").proves("a-b 1 beatable")
	invoke(t, "prove game --json --level a-b-meadow --seeds 2").proves("a-b 1 beatable", "a-b 2 beatable", "meadow 1 beatable", "meadow 2 beatable")
	invoke(t, "prove game --json --shard 1/2").proves("a-b 1 beatable", "cellar 1 beatable", "b 1 beatable")
	invoke(t, "prove game --json --shard 2/2").proves("meadow 1 beatable", "a 1 beatable")
	invoke(t, "prove game --json --shard 7/7 --junit a.xml").exits(0, "nothing to prove").proves()
	invoke(t, "prove vesper --json --level 1-2").proves("1 1 beatable", "2 1 beatable")
	for flags, want := range map[string]string{
		"--level b-a": "runs backwards", "--level celar": `did you mean "cellar"?`, "--shard 0/2": "I from 1 to N", "--shard 3": "I/N",
		"--seeds 0": "from 1 to 20000", "--seed 2 --seeds 2": "together", "--nodes 0": "1 or more", "--timeout 0s": "more than zero",
		"--goal all": "no-damage", "--junit no/a.xml": "cannot write", "--map no/a.png": "cannot write", "--record game/game.toml": "cannot make a folder",
		"--level a --goal diamond": "diamond",
	} {
		invoke(t, "prove game "+flags).refuses(want)
	}
}

func TestProveReportsEveryKindOfAnswer(t *testing.T) {
	inSketch(t, sketch.Files{"game.toml": "", "levels/r&d.tmx": sketch.Map(walledRows)})
	lines := invoke(t, "prove game --json").exits(exitNo).proves("cellar 1 beatable", "meadow 1 beatable", "r&d 1 unbeatable")
	if lines[2].Reason == "" {
		t.Error("no reason is given")
	}
	invoke(t, "prove game --level meadow --nodes 3").exits(exitNo, "unknown", "closest approach: cell 1,")

	sketch.Files{"levels/endless.tmx": sketch.Map(".P. ###")}.Write(t, "game")
	invoke(t, "prove game --json --junit a.xml").exits(exitBad, "endless.tmx").proves("cellar 1 beatable", "meadow 1 beatable", "r&d 1 unbeatable")
	var report junitReport
	if err := xml.Unmarshal([]byte(textOf(t, "a.xml")), &report); err != nil {
		t.Fatal(err)
	}
	suite := report.Suite
	if suite.Tests != 4 || suite.Failures != 1 || suite.Errors != 1 || suite.Cases[1].Error == nil || suite.Cases[3].Failure == nil || !strings.HasPrefix(suite.Cases[3].Name, "r&d") {
		t.Errorf("the report is %+v", report)
	}
}

func TestProveFastestAndHuman(t *testing.T) {
	inSketch(t, sketch.Files{"levels/meadow.tmx": sketch.Map("............ ............ ............ .P...#....G. ############")})
	first := invoke(t, "prove game --level meadow --json").proves("meadow 1 beatable")[0]
	best := invoke(t, "prove game --level meadow --json --fastest --nodes 20000").proves("meadow 1 beatable")[0]
	if best.Ticks > first.Ticks || best.Nodes <= first.Nodes || best.TimeLimit*60 < best.Ticks+60 || best.TimeLimit*60 >= best.Ticks+120 {
		t.Errorf("the first win is %+v and the fastest %+v", first, best)
	}
	invoke(t, "prove game --level meadow --human --record a.replay").exits(0)
	r, err := replay.Parse("a.replay", []byte(textOf(t, "a.replay")))
	if err != nil {
		t.Fatal(err)
	}
	if slices.ContainsFunc(r.Script.Steps[:len(r.Script.Steps)-1], func(s replay.Step) bool { return s.Ticks < prove.HumanTicks }) {
		t.Errorf("no person can play %v", r.Script)
	}
}

func TestProveMapShowsWhereTheHeroStops(t *testing.T) {
	inSketch(t, sketch.Files{"levels/cellar.tmx": sketch.Map(walledRows)})
	invoke(t, "prove game --nodes 5000 --map a.png").exits(exitNo)
	pictureAt(t, "a-meadow.png")
	picture := pictureAt(t, "a-cellar.png")
	size := picture.Bounds().Size()
	at := func(x, y int) color.Color {
		return color.NRGBAModel.Convert(picture.At((size.X-11*16)/2+x, size.Y-4*16+y))
	}
	green, red := chart.Colour(prove.Beatable), chart.Colour(prove.Unbeatable)
	if near, far, goal := at(4*16+1, 48), at(6*16+1, 48), at(8*16+8, 40); near != green || far != red || goal != red {
		t.Errorf("the hero's floor is %v, the floor past the wall %v, and the goal %v", near, far, goal)
	}
}

func TestProveInterrupted(t *testing.T) {
	inSketch(t, nil)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	var stdout strings.Builder
	code := kitProgram().Run(ctx, strings.Fields("prove game --json --junit a.xml"), &stdout, os.Stderr)
	outcome{t: t, code: code, stdout: stdout.String()}.exits(exitNo, "interrupted").proves("meadow 1 unknown", "cellar 1 unknown")
	textOf(t, "a.xml")
}

func TestForeignMapsAreProved(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, m := range foreignMaps {
		path := corpusPath(t, "tiled/"+m.file)
		invoke(t, "prove --nodes 500000 --record a.replay "+m.flags, path).exits(0)
		invoke(t, "run --replay a.replay", path).exits(0, "won")
	}
}
