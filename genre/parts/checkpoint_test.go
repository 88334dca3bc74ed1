package parts_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/genre/parts"
	"github.com/tickcade/tickcade/genre/platformer"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
)

// keep has a key and a gem before its checkpoint, which is in its second room, and one of each between that and lava.
func keep() level {
	return level{
		Text:  "........\nP.*.k..e\n########",
		Rooms: rooms{"vault": {Text: "............\nn.C..*.k...~\n############"}},
		Objects: objects{
			'k': object("key"), 'C': object("checkpoint"), 'e': zone("exit", 1, 1, "to=vault", "at=n"), 'n': object("entrance", "name=n"),
		},
	}
}

func lostRun(t *testing.T, l level) *replay.Run {
	run := replay.NewRun(l.Stage(t, genre), 1, nil, false)
	step(t, run, "right*600")
	equal(t, "the outcome", run.World.Outcome(), sim.Lost)
	return run
}

func TestALossRestartsAsThingsWereAtTheCheckpoint(t *testing.T) {
	lost := lostRun(t, keep())
	variables(t, lost.World, map[string]int{"keys": 2})
	stage := lost.World.Stage
	again := replay.NewRun(stage, 1, lost.Retry(), false)
	w := again.World
	equal(t, "the room", w.Room.Name, "vault")
	equal(t, "the feet", w.Player().Feet(), w.Room.Placed()[1].Object.Box.Feet())
	variables(t, w, map[string]int{"keys": 1})
	equal(t, "the keys in the room", count(w, "key"), 1)
	equal(t, "the later gem being back", w.Grid.Has(parts.Gem), true)
	equal(t, "the earlier gem being back", w.GridOf(stage.Rooms[0]).Has(parts.Gem), false)
	equal(t, "the gems", platformer.HeroOf(w).Gems, 1)
	equal(t, "the score", w.Score(), 100)
	equal(t, "the clock", w.Clock(), lost.World.Clock())
	equal(t, "the first room being on the map", w.Visited(stage.Rooms[0]), true)

	step(t, again, "right*600")
	recorded, _ := again.Replay()
	read, err := replay.Parse("try.replay", recorded.Bytes())
	if err != nil || !strings.HasPrefix(string(recorded.Bytes()), "tickcade-replay 2\n") {
		t.Fatalf("%v\n%s", err, recorded.Bytes())
	}
	if end, err := read.Verify(stage); err != nil || end.Hash() != again.World.Hash() {
		t.Errorf("the replay of a later try differs: %v", err)
	}
	variables(t, stage.NewWorld(1, again.Retry()), map[string]int{"keys": 1})
}

func TestInOneRoomGemsStayTakenAndKeysGoBackToTheCheckpoint(t *testing.T) {
	lost := lostRun(t, level{Text: "..............\nP.*.k.C..*.k.~\n##############", Objects: keep().Objects})
	w := lost.World.Stage.NewWorld(1, lost.Retry())
	variables(t, w, map[string]int{"keys": 1})
	equal(t, "the keys in the room", count(w, "key"), 1)
	equal(t, "the gems", platformer.HeroOf(w).Gems, 2)
}

func TestTouchingACheckpointAgainSavesWhatIsNew(t *testing.T) {
	run := replay.NewRun(keep().Stage(t, genre), 1, nil, false)
	rewinder := replay.NewRewinder(run)
	for run.World.Variable("keys") < 2 {
		_ = rewinder.Step(sim.Input{Buttons: sim.Right})
	}
	for range 120 {
		_ = rewinder.Step(sim.Input{Buttons: sim.Left})
	}
	equal(t, "the keys that are saved", run.Saved().Variables["keys"], 2)
	rewinder.Back(120)
	equal(t, "the keys that are saved after rewinding", run.Saved().Variables["keys"], 1)
}

func TestASaveOutlivesEditsToTheMaps(t *testing.T) {
	text, _ := json.Marshal(lostRun(t, keep()).Saved())
	var saved sim.Progress
	if err := json.Unmarshal(text, &saved); err != nil {
		t.Fatal(err)
	}
	saved.Variables["forgotten"] = 7

	grown := keep()
	grown.Text, grown.Objects['a'] = ".........\nP.*.k..e.\n####a####", object("item", "gives=added")
	grown.Rooms["vault"] = level{Text: "............\nn....C......\n############"}
	stage := grown.Stage(t, genre)
	w := stage.NewWorld(1, &saved)
	equal(t, "resuming at a checkpoint that has moved", stage.CanResume(&saved), true)
	equal(t, "its column", w.Player().Feet().X.Floor()/16, 5)
	variables(t, w, map[string]int{"keys": 1})

	for name, edit := range map[string]func(*level){
		"deleted": func(l *level) { l.Objects['C'] = object("entrance") },
		"buried":  func(l *level) { l.Rooms["vault"] = level{Text: "..###\nn.###\n##C##\n#####"} },
		"renamed": func(l *level) {
			l.Rooms, l.Objects['e'] = rooms{"crypt": l.Rooms["vault"]}, zone("exit", 1, 1, "to=crypt", "at=n")
		},
	} {
		edited := keep()
		edit(&edited)
		if name == "buried" {
			edited.Objects['C'] = zone("checkpoint", 1, 2)
		}
		stage := edited.Stage(t, genre)
		w := stage.NewWorld(1, &saved)
		equal(t, name+": resuming", stage.CanResume(&saved), false)
		equal(t, name+": the room", w.Room.Name, "level")
		equal(t, name+": the keys in the room", count(w, "key"), 0)
		variables(t, w, map[string]int{"keys": 1})
		if again := w.Progress(); again.Variables["forgotten"] != 7 || again.Room != "vault" || len(again.Rooms) != 2 {
			t.Errorf("%s: saving again loses something: %+v", name, again)
		}
	}
}

func TestACheckpointNeverKeepsHalfOfAConversation(t *testing.T) {
	for width := 16; width < 24; width++ { // so that in one the two are touched a tick apart
		gift := object("trigger", "sets=coins += 5", "text=For you.")
		gift.Width, gift.Height = width, 32
		l := level{Text: "....t...\n~...C..P\n########", Objects: objects{'C': object("checkpoint"), 't': gift}}
		run := replay.NewRun(l.Stage(t, genre), 1, nil, false)
		step(t, run, "left*90 jump left*200")
		equal(t, "the outcome", run.World.Outcome(), sim.Lost)
		again := replay.NewRun(run.World.Stage, 1, run.Retry(), false)
		step(t, again, "wait*5 jump wait*5")
		variables(t, again.World, map[string]int{"coins": 5})
	}
}

func TestACheckpointHealsAtEachTouch(t *testing.T) {
	for heal, want := range map[string][2]int32{"0": {1, 1}, "1": {2, 3}, "9": {3, 3}} {
		p := level{Text: "P..C....\n########", Objects: objects{'C': object("checkpoint", "heal="+heal)}}.Start(t, genre)
		hero := platformer.HeroOf(p.World)
		hero.Lives = 1
		p.Run("right*120")
		equal(t, "the hearts after one touch", hero.Lives, want[0])
		p.Run("left*150")
		equal(t, "the hearts after another", hero.Lives, want[1])
	}
}

func TestACheckpointKeepsTheTuneThatATableChoseInItsRoom(t *testing.T) {
	for _, c := range []struct {
		first, vault, tune, want string
	}{
		{"P..e", "n.j.C.~", "boss", "boss"},
		{"P..e", "n.j.C.~", "", ""},
		{"P..e", "n.C.j.~", "boss", "theme"},
		{"Pj.e", "n...C.~", "boss", "theme"},
	} {
		l := keep()
		l.Text, l.Rooms["vault"] = "....\n"+c.first+"\n####", level{Text: ".......\n" + c.vault + "\n#######"}
		l.Objects['j'] = object("jukebox")
		l.Files = files{"things/jukebox.toml": `sprite = ""
			state.off.on = [{ when = "touched", go = "on" }]
			state.on.do = [{ verb = "music", name = "` + c.tune + `" }]`}
		l.Files["music/boss.music.toml"] = "[voices.lead]\n[patterns.a]\nlead = 'B5'"
		lost := lostRun(t, l)
		text, _ := json.Marshal(lost.Retry())
		var saved sim.Progress
		if err := json.Unmarshal(text, &saved); err != nil {
			t.Fatal(err)
		}
		w := lost.World.Stage.NewWorld(1, &saved)
		if again, _ := json.Marshal(w.Progress()); w.Tune() != c.want || string(again) != string(text) {
			t.Errorf("%v: the next try asks for %q, and saves %s after %s", c, w.Tune(), again, text)
		}
	}
}
