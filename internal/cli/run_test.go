package cli

import (
	"context"
	"image"
	"image/draw"
	"image/gif"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/tickcade/tickcade/internal/sketch"
	"github.com/tickcade/tickcade/sound"
)

type traceLine struct {
	Tick           int
	Outcome, Level string
	Score          int
	Actors         []struct {
		ID       int
		Kind     string
		X, Y     float64
		Grounded bool
	}
}

func TestRunLength(t *testing.T) {
	inSketch(t, nil)
	for flags, want := range map[string]string{
		"--inputs right*20":            "meadow: still playing after 20 ticks (0.33 s), score 0\n",
		"--inputs right*20 --ticks 1":  "meadow: still playing after 1 tick (0.02 s), score 0\n",
		"--inputs right*5 --ticks 600": "meadow: still playing after 600 ticks (10.00 s), score 0\n",
		"--ticks 0":                    "meadow: still playing after 0 ticks (0.00 s), score 0\n",
		"--inputs aim:1,2+jump*3":      "meadow: still playing after 3 ticks (0.05 s), score 0\n",
	} {
		if got := invoke(t, "run game "+flags).exits(0); got.stdout != want || got.stderr != "" {
			t.Errorf("%s: got %q and %q, want %q", flags, got.stdout, got.stderr, want)
		}
	}
}

func TestRunTrace(t *testing.T) {
	inSketch(t, nil)
	trace := invoke(t, "run game --inputs right*600 --trace -").exits(0).stdout
	lines := jsonLines[traceLine](t, trace)
	for i, line := range lines {
		if line.Tick != i+1 || (line.Outcome == "won") != (i == len(lines)-1) {
			t.Fatalf("line %d of %d is %+v", i+1, len(lines), line)
		}
	}
	last := invoke(t, "run game --inputs right*600 --json --trace a.jsonl").exits(0).stdout
	if textOf(t, "a.jsonl") != trace || !strings.HasSuffix(trace, last) || strings.Count(last, "\n") != 1 {
		t.Error("the file, the stream and the last line do not agree")
	}
	if both := invoke(t, "run game --inputs right*600 --json --trace -").exits(0).stdout; both != trace {
		t.Error("--json adds to a trace on standard output")
	}
}

func TestRunStopsAtALoss(t *testing.T) {
	inSketch(t, sketch.Files{"levels/meadow.tmx": sketch.Map("..... .P..G ##~##")})
	invoke(t, "run game --campaign --inputs right*600").exits(0, "meadow: lost")
}

func TestRunCampaign(t *testing.T) {
	inSketch(t, nil)
	trace := invoke(t, "run game --campaign --inputs right*600 --trace - --record a.replay --gif a.gif --wav a.wav").exits(0).stdout
	lines := jsonLines[traceLine](t, trace)
	if last := lines[len(lines)-1]; last.Level != "cellar" || last.Outcome != "won" || last.Score < 100 {
		t.Errorf("the campaign ends with %+v, want a win in the cellar with the meadow's gem", last)
	}
	levelOf := map[int]string{}
	for i, line := range lines {
		if line.Tick != i+1 {
			t.Fatalf("line %d is of tick %d", i+1, line.Tick)
		}
		for _, actor := range line.Actors {
			if earlier, used := levelOf[actor.ID]; used && earlier != line.Level {
				t.Fatalf("id %d is used in both levels", actor.ID)
			}
			levelOf[actor.ID] = line.Level
		}
	}
	if invoke(t, "run game --replay a.replay --trace -").exits(0).stdout != trace {
		t.Error("the replay does not go on to the second level")
	}
}

func TestAReplayBringsItsOwnLevelSeedAndFlags(t *testing.T) {
	inSketch(t, sketch.Files{"loose/a,b.tmx": strings.Replace(sketch.Map("........ ........ oooooooo"), "Ground", "Rock, hard", 1)})
	for _, c := range [][]string{
		{"game", "--level", "cellar", "--seed", "77"},
		{"game/loose/a,b.tmx", "--layer", "Rock, hard=solid", "--start", "1,1", "--finish", "6,1"},
	} {
		want := invoke(t, "run --inputs right*200 --json --record a.replay", c...).exits(0, `"won"`).stdout
		for _, args := range [][]string{c[:1], c} {
			if got := invoke(t, "run --json --replay a.replay", args...).exits(0); got.stdout != want || got.stderr != "" {
				t.Errorf("%q: got %s%s, want %s", args, got.stdout, got.stderr, want)
			}
		}
		invoke(t, "run --replay a.replay --seed 5", c[0]).refuses("another --seed")
		invoke(t, "run --replay a.replay --ticks 7", c[0]).exits(0, "after 7 ticks")
		invoke(t, "run --replay a.replay gridlock").refuses("a replay of the platformer game")
	}
}

func TestAReplayGoesOnPastItsInputs(t *testing.T) {
	inSketch(t, nil)
	want := invoke(t, "run game --inputs right*9 --ticks 40 --json").exits(0).stdout
	invoke(t, "run game --inputs right*9 --record a.replay").exits(0)
	invoke(t, "run game --replay a.replay --ticks 40 --json").exits(0, want)
}

func TestAReplayOutOfStep(t *testing.T) {
	inSketch(t, nil)
	invoke(t, "run game --inputs right*200 --record a.replay").exits(0)
	sketch.Files{"levels/meadow.tmx": sketch.Map(strings.Replace(meadowRows, "*...G", "*.#.G", 1))}.Write(t, "game")
	invoke(t, "run game --replay a.replay --shot a.png").exits(exitNo, "a.replay: the replay is out of step at tick 86 (it agreed at tick 60)", "has changed")
	pictureAt(t, "a.png")
}

func TestRunPictures(t *testing.T) {
	inSketch(t, nil)
	invoke(t, "run game --inputs right*45 --shot a.png --gif a.gif").exits(0)
	shot := pictureAt(t, "a.png")
	animation, err := gif.DecodeAll(strings.NewReader(textOf(t, "a.gif")))
	if err != nil {
		t.Fatal(err)
	}
	shown, length := image.NewRGBA(image.Rect(0, 0, 384, 216)), 0
	for i, frame := range animation.Image {
		draw.Draw(shown, frame.Rect, frame, frame.Rect.Min, draw.Over)
		length += animation.Delay[i]
	}
	if length != 75 || !cmp.Equal(shot, image.Image(shown)) {
		t.Errorf("the GIF lasts %d hundredths, want 75, or does not end on the screenshot", length)
	}
	invoke(t, "run game --ticks 0 --shot b.png --gif b.gif --wav b.wav --stereo side-by-side --depth 8").exits(0)
	if a, b := pictureAt(t, "b.png").Bounds().Dx(), pictureAt(t, "b.gif").Bounds().Dx(); a != 768 || b != 768 {
		t.Errorf("side by side is %d and %d wide", a, b)
	}
}

func TestRunSoundHasTheLevelsTune(t *testing.T) {
	inSketch(t, sketch.Files{"levels/cellar.tmx": sketch.Map(cellarRows, sketch.Properties("music=them"))})
	const header = 44
	invoke(t, "run game --ticks 30 --wav a.wav").exits(0)
	if wav := textOf(t, "a.wav"); len(wav) != header+30*sound.TickBytes || strings.Trim(wav[header:], "\x00") == "" {
		t.Errorf("30 ticks of the theme are %d bytes, or silent", len(wav))
	}
	invoke(t, "run game --level cellar --ticks 30 --wav a.wav").exits(0, `warning: game/music: there is no tune "them"`)
}

func TestRunWarnsOnStandardError(t *testing.T) {
	var objects []string
	for id := range 30 {
		objects = append(objects, sketch.Object(10+id, "wlaker", 3, 1))
	}
	inSketch(t, sketch.Files{"levels/meadow.tmx": sketch.Map(meadowRows, objects...)})
	got := invoke(t, "run game --ticks 1 --json").exits(0, `did you mean "walker"?`, "lists them all")
	if len(jsonLines[traceLine](t, got.stdout)) != 1 || strings.Count(got.stderr, "warning: ") != mostWarnings+1 {
		t.Errorf("got\n%s%s", got.stdout, got.stderr)
	}
}

func TestAFailedRunKeepsTheOldFiles(t *testing.T) {
	inSketch(t, sketch.Files{"levels/cellar.tmx": "<map"})
	const old = `{"tick":1}`
	sketch.Files{"a.jsonl": old}.Write(t, ".")
	invoke(t, "run game --campaign --inputs right*600 --trace a.jsonl --gif a.gif").refuses("cellar.tmx")
	if left, _ := os.ReadDir("."); len(left) != 2 || textOf(t, "a.jsonl") != old {
		t.Errorf("the folder holds %v", left)
	}
}

func TestAnInterruptedRunGivesItsResults(t *testing.T) {
	inSketch(t, nil)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	var stderr strings.Builder
	code := kitProgram().Run(ctx, strings.Fields("run game --ticks 99999999 --shot a.png"), io.Discard, &stderr)
	if pictureAt(t, "a.png"); code != exitNo || !strings.Contains(stderr.String(), "interrupted") {
		t.Errorf("exit %d: %s", code, &stderr)
	}
}

func TestForeignMapsPlay(t *testing.T) {
	for _, m := range foreignMaps {
		lines := jsonLines[traceLine](t, invoke(t, "run --inputs right*20 --trace - --shot "+os.DevNull+" "+m.flags, corpusPath(t, "tiled/"+m.file)).exits(0).stdout)
		if first, last := lines[0].Actors[0], lines[19].Actors[0]; !last.Grounded || last.X < first.X+5 {
			t.Errorf("%s: the hero went from %+v to %+v", m.file, first, last)
		}
	}
}
