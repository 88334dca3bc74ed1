package games_test

import (
	"os"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/games"
	"github.com/tickcade/tickcade/genre/gallery"
	"github.com/tickcade/tickcade/internal/scaffold"
	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
)

func vesperNight(t *testing.T, night string) *sim.Stage {
	t.Helper()
	folders := games.Folders()
	at := slices.IndexFunc(folders, func(f content.Folder) bool { return f.Label == "vesper" })
	return galleryNight(t, folders[at], night)
}

func galleryNight(t *testing.T, folder content.Folder, night string) *sim.Stage {
	t.Helper()
	game, err := sim.Open(folder, content.MapFlags{}, games.Genres()...)
	if err != nil {
		t.Fatal(err)
	}
	stage, err := game.Stage(night)
	if err != nil {
		t.Fatal(err)
	}
	return stage
}

// winCampaign plays from a night to the ending, which must come after the night named last. It takes the guide's first
// move at a person's pace, so it has no foresight and no second try.
func winCampaign(t *testing.T, night *sim.Stage, last string) {
	t.Helper()
	run := replay.NewRun(night, 1, nil, true)
	var guide prove.Guide
	var moves []prove.Move
	for !run.Over() {
		if run.World.Outcome() == sim.Won {
			if err := run.Step(sim.Input{}); err != nil {
				t.Fatal(err)
			}
		}
		if w := run.World; guide == nil || w.Stage != night {
			var err error
			night = w.Stage
			if guide, err = night.Rules.(prove.Guided).Guide(prove.Request{Goal: prove.Finish, Human: true, Start: w}); err != nil {
				t.Fatal(err)
			}
		}
		moves = guide.Moves(run.World, 0, moves[:0])
		for tick := 0; tick < prove.HumanTicks && run.World.Outcome() == sim.Playing; tick++ {
			if err := run.Step(moves[0].Input); err != nil {
				t.Fatal(err)
			}
		}
	}
	if run.World.Outcome() != sim.Won || night.Name != last {
		t.Errorf("the campaign was %v on night %s", run.World.Outcome(), night.Name)
	}
}

func TestVesperIsWonFromItsFirstNightToItsEnding(t *testing.T) {
	t.Parallel()
	winCampaign(t, vesperNight(t, "1"), "256")
}

func TestTheGalleryStarterAndTheGenresOwnNightsAreWonToTheirEndings(t *testing.T) {
	t.Parallel()
	files, err := scaffold.Plan{Folder: "starter", Genre: gallery.Genre(), BuiltIn: games.Folders()}.Files()
	if err != nil {
		t.Fatal(err)
	}
	folder := fstest.MapFS{}
	for name, data := range files {
		folder[name] = &fstest.MapFile{Data: data}
	}
	starter := content.Folder{FS: folder, Dir: ".", Label: "starter"}
	winCampaign(t, galleryNight(t, starter, "1"), "4")

	for _, table := range []string{"guns.toml", "creatures.toml", "nights.toml"} {
		delete(folder, table)
	}
	winCampaign(t, galleryNight(t, starter, "1"), "12")
}

func TestVespersLastNightsCanBeProvedFromTheStartingKit(t *testing.T) {
	t.Parallel()
	for seed, night := range []string{"253", "254", "255", "256"} {
		result, err := prove.Level(t.Context(), vesperNight(t, night), prove.Options{Seed: uint64(seed), Human: true, Nodes: 5000})
		if err != nil || result.Verdict != prove.Beatable {
			t.Errorf("night %s: %s %s, %v", night, result.Verdict, result.Reason, err)
		}
	}
}

// The first release recorded this campaign. Never record it again: players have replays of these nights too.
func TestVespersFirstTwoWavesPlayAsTheyWereReleased(t *testing.T) {
	t.Parallel()
	const path = "testdata/vesper-nights-1-to-32.replay"
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	saved, err := replay.Parse(path, text)
	if err != nil {
		t.Fatal(err)
	}
	first := vesperNight(t, "1")
	w, err := saved.Verify(first)
	if err != nil || w.Outcome() != sim.Won || w.Room.Name != "32" {
		t.Fatalf("the campaign was %v on night %s: %v", w.Outcome(), w.Room.Name, err)
	}
	if first.ContentHash() != saved.Content {
		t.Error("the content hash has changed, so players' saved best runs would count as out of date")
	}
}
