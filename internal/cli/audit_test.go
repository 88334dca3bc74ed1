package cli

import (
	"encoding/csv"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/internal/sketch"
)

func inGameWithAPit(t *testing.T) {
	sky, walls := strings.Repeat(strings.Repeat(".", 26)+" ", 7), strings.Repeat("##########........######## ", 9)
	pit := sketch.Map(sky+walls+strings.Repeat("#", 26), sketch.Object(1, "hero", 1, 6), sketch.Object(2, "goal", 24, 6))
	inSketch(t, sketch.Files{"game.toml": "genre = 'platformer'\nlevels = ['meadow', 'pit']", "levels/pit.tmx": pit})
}

func TestAuditReportsATrapWithItsReplayAndItsPicture(t *testing.T) {
	inGameWithAPit(t)
	lines := jsonLines[auditLine](t, invoke(t, "audit game --json --nodes 2000000 --record out --map a.png --junit a.xml").exits(exitNo, `"traps":[]`).stdout)
	if len(lines) != 2 || lines[0].Verdict != "clear" || lines[1].Verdict != "trapped" || len(lines[1].Traps) != 1 || len(lines[1].Jumps) != 1 {
		t.Fatalf("%+v", lines)
	}
	if trap := lines[1].Traps[0]; trap.Room != "pit" || trap.Row != 15 || !trap.Certain || trap.Replay != filepath.Join("out", "pit.trap-1.replay") {
		t.Errorf("%+v", trap)
	}
	invoke(t, "run game --json --replay out/pit.trap-1.replay").exits(0, `"outcome":"playing"`)
	pictureAt(t, "a-pit.png")
	if report := textOf(t, "a.xml"); !strings.Contains(report, `failures="1"`) || !strings.Contains(report, "9 tiles deep") {
		t.Error(report)
	}
}

func TestAuditPutsSlackIntoWordsAndCanDemandSome(t *testing.T) {
	sky := strings.Repeat(strings.Repeat(".", 26)+" ", 7)
	inSketch(t, sketch.Files{"levels/gap.tmx": sketch.Map(sky+"############........######", sketch.Object(1, "hero", 1, 6), sketch.Object(2, "goal", 24, 6))})
	invoke(t, "audit game --level gap --min-slack 12").exits(0, "gap: clear", "ticks of slack: fair")
	invoke(t, "audit game --level gap --min-slack 20").exits(exitNo, "gap: clear", "too hard for --min-slack 20")
	invoke(t, "audit game --shard 9/9").exits(0, "nothing to audit")
	for flags, want := range map[string]string{
		"--min-slack 31": "from 1 to 30", "--nodes 0": "1 or more", "--timeout 0s": "more than zero", "--level gpa": "gap",
		"--record game/game.toml": "cannot make a folder", "--map no/a.png": "cannot write",
	} {
		invoke(t, "audit game "+flags).refuses(want)
	}
}

func TestProveWithoutAVariableRecordsAReplayThatKnowsIt(t *testing.T) {
	room := sketch.Map("...... ...... ######", sketch.Object(1, "hero", 0, 1), sketch.Object(2, "item", 2, 1, "gives=dash"), sketch.Object(3, "goal", 5, 1))
	inSketch(t, sketch.Files{"levels/a.tmx": room})
	invoke(t, "prove game --json --level a --without dash --record a.replay").exits(0).proves("a 1 beatable")
	if got := invoke(t, "run game --json --replay a.replay").exits(0, `"outcome":"won"`); strings.Contains(got.stdout, `"dash":1`) {
		t.Error(got.stdout)
	}
	invoke(t, "prove game --level a --without dsah").refuses(`did you mean "dash"?`)
	invoke(t, "prove game --json --level a --goal", "dash = 1").exits(0).proves("a 1 beatable")
	invoke(t, "prove game --level a --goal", "shards >= 8").refuses("nothing in the level sets")
}

func TestAuditGivesTheCorpusItsVerdicts(t *testing.T) {
	for _, folder := range []string{"traps", "worlds"} {
		reader := csv.NewReader(strings.NewReader(textOf(t, corpusPath(t, folder+"/VERDICTS.tsv"))))
		reader.Comma = '\t'
		rows, err := reader.ReadAll()
		if err != nil {
			t.Fatal(err)
		}
		for _, row := range rows[1:] {
			lines := jsonLines[auditLine](t, invoke(t, "audit --json --nodes 3000000", corpusPath(t, folder+"/"+row[0])).stdout)
			if len(lines) != 1 || string(lines[0].Verdict) != row[1] || folder == "traps" && len(lines[0].Traps) > 1 {
				t.Errorf("%s: want %s, got %+v", row[0], row[1], lines)
			}
		}
	}
}
