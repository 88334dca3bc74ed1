package cli

import (
	"encoding/binary"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/tickcade/tickcade/internal/sketch"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sound"
)

// everyFile returns the contents of the files under the working directory.
func everyFile(t *testing.T) map[string]string {
	t.Helper()
	all := map[string]string{}
	err := filepath.WalkDir(".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() {
			all[filepath.ToSlash(path)] = textOf(t, path)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return all
}

// leavingAllAlone requires that no file is changed or made from now until the test ends.
func leavingAllAlone(t *testing.T) {
	before := everyFile(t)
	t.Cleanup(func() {
		if diff := cmp.Diff(before, everyFile(t)); diff != "" {
			t.Error(diff)
		}
	})
}

var outputFlags = []string{
	"run game --ticks 1 --trace", "run game --ticks 1 --shot", "run game --ticks 1 --gif", "run game --ticks 1 --wav", "run game --ticks 1 --record",
	"prove game --level cellar --record", "prove game --level cellar --map", "prove game --junit", "play game --record",
	"render game/levels/cellar.tmx -o", "export desktop game -o",
}

func TestAnOutputReplacesOnlyItsOwnKind(t *testing.T) {
	inSketch(t, sketch.Files{"notes.txt": "mine", "data.json": `{"mine":1}`, "page.xml": "<mine/>"})
	leavingAllAlone(t)
	for _, command := range outputFlags {
		for _, file := range []string{"levels/meadow.tmx", "game.toml", "notes.txt", "data.json", "page.xml"} {
			invoke(t, command, "game/"+file).refuses("left alone")
		}
	}
}

func TestAnOutputReplacesAnEarlierOne(t *testing.T) {
	inSketch(t, sketch.Files{"game.toml": "# logo = \"a.png\"\n", "empty": ""})
	t.Chdir("game")
	for _, dir := range []string{"./", "./", "replays/", "replays/", "tiles/", "tiles/"} {
		invoke(t, "prove . --level cellar --record", dir, "--map", dir+"b.png", "--junit", dir+"a.xml").exits(0)
		invoke(t, strings.ReplaceAll("run . --ticks 2 --trace @a.json --shot @a.png --gif @a.gif --wav @a.wav --record @a.replay", "@", dir)).exits(0)
		invoke(t, "render levels/cellar.tmx -o", dir+"a.png").exits(0)
	}
	invoke(t, "run . --ticks 1 --trace empty --gif", os.DevNull, "--wav", os.DevNull).exits(0)
}

func TestAnOutputIsNeverContent(t *testing.T) {
	inSketch(t, nil)
	invoke(t, "run game --ticks 1 --shot a.png --wav a.wav").exits(0)
	picture, wav := textOf(t, "a.png"), textOf(t, "a.wav")
	sketch.Files{
		"game/game.toml": "levels = [\"cellar\"]\n[screens]\nlogo = \"logo.png\"\nbackdrop = \"not-yet.png\"", "game/logo.png": picture,
		"game/levels/draft.tmx": `<map><tileset source="../../art/r&amp;d.tsx"/><broken`, "art/r&d.tsx": `<tileset><image source="far.png"/></tileset>`, "art/far.png": picture,
		"game/tiles/spare.tsj": `{"image":"..\/spare.png"}`, "game/spare.png": picture,
		"game/sprites/blob.json": `{"frames":[{"frame":{"x":0,"y":0,"w":1,"h":1}}],"meta":{}}`, "game/sprites/blob.png": picture,
		"game/sounds/boom.wav": wav, "bare/one.tmx": `<map><image source="one.png"/></map>`, "bare/one.png": picture,
	}.Write(t, ".")
	pictures := []string{"game/logo.png", "game/not-yet.png", "art/far.png", "game/spare.png", "game/sprites/blob.png", "game/levels/../logo.png"}
	if errors.Join(os.Symlink("art/far.png", "soft.png"), os.Link("game/logo.png", "hard.png"), os.Symlink("art", "linked")) == nil {
		pictures = append(pictures, "soft.png", "hard.png", "linked/far.png")
	}
	leavingAllAlone(t)
	for _, file := range pictures {
		for _, command := range []string{"run game --ticks 1 --shot", "prove game --map", "render game/levels/cellar.tmx -o"} {
			invoke(t, command, file).exits(exitBad, "reads this as its content")
		}
	}
	for _, command := range []string{
		"run game --ticks 1 --wav game/sounds/boom.wav", "run game --ticks 1 --wav game/sounds/jump.wav", "run skyline --ticks 1 --shot game/logo.png",
		"run game --ticks 1 --trace game/new.tiled-project", "run game --ticks 1 --trace game/levels/new.json", "prove game --junit game/sprites/new.json", "render bare/one.tmx -o bare/one.png",
	} {
		invoke(t, command).exits(exitBad, "reads this as its content")
	}
	for _, file := range []string{"game/levels/new.tmx", "game/guns.toml", "game/a.replay", "game.toml", "new.png", "new.JPG"} {
		invoke(t, "run game --ticks 1 --gif", file).exits(exitBad, "end it in .gif")
	}
}

func TestTwoOutputsAreNeverOneFile(t *testing.T) {
	inSketch(t, nil)
	absolute, _ := filepath.Abs("a")
	others := []string{"./a", "game/../a", absolute}
	if os.Symlink("a", "link") == nil {
		others = append(others, "link")
	}
	leavingAllAlone(t)
	for _, other := range others {
		invoke(t, "run game --ticks 1 --gif a --shot", other).refuses("two results")
	}
	invoke(t, "prove game --map a.png --junit a-cellar.png").refuses("two results")
}

func TestEveryFileOfAProofIsLookedAtFirst(t *testing.T) {
	inSketch(t, sketch.Files{"out/cellar.replay": "mine"})
	invoke(t, "run game --ticks 1 --shot a-cellar.png").exits(0)
	if err := os.Chmod("a-cellar.png", 0o444); err != nil {
		t.Fatal(err)
	}
	leavingAllAlone(t)
	invoke(t, "prove game --record game/out").refuses("cellar.replay", "left alone")
	invoke(t, "prove game --map a.png").refuses("a-cellar.png", "read-only")
}

func TestAGameOfOneLevelIsRecordedInAFolder(t *testing.T) {
	inSketch(t, sketch.Files{"game.toml": `levels = ["cellar"]`})
	invoke(t, "prove game --level cellar --record game/replays").exits(0)
	invoke(t, "prove game --record wins --map maps").exits(0)
	invoke(t, "prove game --level cellar --record win").exits(0)
	for _, file := range []string{"game/replays/cellar.replay", "wins/cellar.replay", "maps/cellar.png", "win"} {
		textOf(t, file)
	}
}

func TestAWorseRecordingNeverReplacesABetter(t *testing.T) {
	const win, slow = "run game --inputs right+run*600", "run game --inputs right*600"
	for _, c := range []struct{ first, second, kept string }{
		{win, "run game --inputs left*900", "it wins and"},
		{win, "run game --level cellar --ticks 9", "it wins and"},
		{win, "run vesper --ticks 9", "may have been a win"},
		{win, slow, "its time is"},
		{win, "run game --replay a.replay --ticks 7", "it wins and"},
		{slow + " --campaign", win, "more levels"},
		{"run game --inputs right*50", "run game --inputs left*90", "it scores 100"},
		{"run game --inputs right*9", "run game --ticks 90", "nothing is pressed"},
		{"run game --inputs right*9", "run game --replay a.replay --ticks 7", "only its beginning"},
		{"prove game --level meadow --fastest --nodes 9000", "run game --inputs right*600", "its time is"},
		{slow, win, ""},
		{slow, "prove game --level meadow", ""},
		{win, slow + " --seed 2", ""},
		{win, slow + " --level cellar", ""},
		{"run game --inputs right*9", "run game --inputs left*5", ""},
	} {
		inSketch(t, nil)
		invoke(t, c.first+" --record a.replay").exits(0)
		before := textOf(t, "a.replay")
		if invoke(t, c.second+" --record a.replay").exits(0, c.kept); (textOf(t, "a.replay") == before) != (c.kept != "") {
			t.Errorf("%q, then %q: the wrong one is in the file", c.first, c.second)
		}
	}
}

func TestAProofReplacesAFasterWinThatMissesItsGoal(t *testing.T) {
	inSketch(t, sketch.Files{"levels/meadow.tmx": sketch.Map("......... ......... *..P...G. #########")})
	invoke(t, "prove game --level meadow --record a.replay").exits(0)
	invoke(t, "prove game --level meadow --record a.replay --goal gems --fastest --nodes 9000").exits(0)
	invoke(t, "run game --json --replay a.replay").exits(0, `"gems":1`)
	invoke(t, "run game --inputs", "wait*30 left*60 right*200", "--record", "b.replay").exits(0, "won")
	best := textOf(t, "a.replay")
	slower, err := replay.Parse("", []byte(textOf(t, "b.replay")))
	if err != nil {
		t.Fatal(err)
	}
	game, _ := source{genres: kitProgram().Genres}.at("game")
	opened, _ := game.open()
	p := proof{record: "a.replay"}
	p.options.Goal = "gems"
	if err := p.saveWin(slower, opened); err != nil || textOf(t, "a.replay") != best {
		t.Errorf("a slower win with the same gems took the file, or %v", err)
	}
}

func TestAReplayThatIsOutOfStepIsNotCutShort(t *testing.T) {
	inSketch(t, nil)
	invoke(t, "run game --inputs right*200 --record a.replay").exits(0)
	sketch.Files{"levels/meadow.tmx": sketch.Map(strings.Replace(meadowRows, "*...G", "*.#.G", 1))}.Write(t, "game")
	before := textOf(t, "a.replay")
	invoke(t, "run game --replay a.replay --record a.replay").exits(exitNo, "is kept")
	if invoke(t, "run game --ticks 900 --record a.replay").exits(0, "is kept"); textOf(t, "a.replay") != before {
		t.Error("the replay has changed")
	}
	invoke(t, "prove game --level meadow --record a.replay").exits(0)
	invoke(t, "run game --replay a.replay").exits(0, "won")
}

func TestAnIdleTryInPlayKeepsAWin(t *testing.T) {
	inSketch(t, nil)
	invoke(t, "run game --inputs right*600 --record a.replay").exits(0)
	in := &invocation{Program: kitProgram(), stderr: io.Discard}
	s, _ := in.locate(gameFlags{Game: "game"})
	stage, err := in.openStage(s, "")
	if err != nil {
		t.Fatal(err)
	}
	leavingAllAlone(t)
	idle, _ := replay.NewRun(stage, 77, nil, false).Replay()
	if err := (&playCommand{Record: "a.replay"}).saveTry(in, idle, stage.Game); err != nil {
		t.Error(err)
	}
}

func TestSoundIsWrittenAsItGoes(t *testing.T) {
	inSketch(t, nil)
	const ticks = 3600
	allocated := func(command string) int64 {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		invoke(t, command).exits(0)
		runtime.ReadMemStats(&after)
		return int64(after.TotalAlloc - before.TotalAlloc)
	}
	loading := allocated("run game --ticks 1 --wav a.wav")
	used := allocated("run game --ticks 3600 --wav a.wav") - loading
	wav := []byte(textOf(t, "a.wav"))
	if used > ticks*sound.TickBytes/4 || binary.LittleEndian.Uint32(wav[40:]) != ticks*sound.TickBytes {
		t.Errorf("it took %d bytes of memory, and the header is %q", used, wav[:44])
	}
	invoke(t, "run game --ticks 216001 --wav b.wav --trace -").refuses("limit of an hour")
	invoke(t, "run game --inputs right*999999 --wav b.wav").exits(0, "won")
}

func TestWhatIsNoGameIsNamed(t *testing.T) {
	inSketch(t, sketch.Files{"a.music.toml": "", "a.sprite.toml": dotSprite, "a.txt": "notes"})
	invoke(t, "run game --ticks 1 --shot game/a.png --record game/a.replay").exits(0)
	for file, want := range map[string]string{"a.music.toml": "a tune", "a.sprite.toml": "a sprite", "a.png": "a picture", "a.replay": "--replay", "a.txt": "not a kind"} {
		for _, command := range []string{"play", "prove"} {
			if command != "play" || file != "a.music.toml" { // which it plays
				invoke(t, command, "game/"+file).refuses(want, "give a game's folder")
			}
		}
	}
}
