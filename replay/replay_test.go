package replay_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/genre/parts"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
)

// firstFormat is a replay of the first format, which must always load.
const firstFormat = `tickcade-replay 1
game "Café \"Noir\""
genre "arena"
level "pré vert"
seed 18446744073709551615
layer "a=b, c=one-way"
start -5,3
finish 14,4
carry -2 "gun 1"
carry 1200 "score"
campaign true
content 00000000000000ff
inputs right*29 jump
checks 1:0000000a 30:ffffffff
end
`

// sameReplay compares what replays say, however they number their buttons.
var sameReplay = []cmp.Option{
	cmpopts.IgnoreUnexported(replay.Replay{}), cmpopts.EquateEmpty(), cmp.Transformer("text", replay.Script.String),
	cmp.Transformer("whole", func(p *sim.Progress) sim.Progress { return *p.Clone() }),
}

func TestTheFirstFormat(t *testing.T) {
	want := &replay.Replay{
		Game: `Café "Noir"`, Genre: "arena", Level: "pré vert", Seed: 1<<64 - 1, Campaign: true, Content: 255,
		Flags: content.MapFlags{
			Layers: []content.LayerRole{{Layer: "a=b, c", Role: parts.OneWay}},
			Start:  &content.ColRow{Col: -5, Row: 3}, Finish: &content.ColRow{Col: 14, Row: 4},
		},
		From: &sim.Progress{Carry: sim.Carry{"score": 1200, "gun 1": -2}}, Script: scriptOf(t, "right*29 jump"),
		Checks: []replay.Check{{Tick: 1, Sum: 10}, {Tick: 30, Sum: 1<<32 - 1}},
	}
	if got := string(want.Bytes()); got != firstFormat {
		t.Errorf("written as\n%s", got)
	}
	for name, text := range map[string]string{
		"clean":         firstFormat,
		"mark and CRLF": "\ufeff" + strings.ReplaceAll(firstFormat, "\n", "\r\n"),
		"UTF-16":        "\xff\xfe" + utf16Of(firstFormat),
		"CR":            strings.ReplaceAll(firstFormat, "\n", "\r"),
		"comments":      strings.TrimSpace(strings.ReplaceAll(firstFormat, "\n", " \n\n# a note\n\t")),
	} {
		got, err := replay.Parse("a.replay", []byte(text))
		if diff := cmp.Diff(want, got, sameReplay...); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", name, err, diff)
		}
	}
}

func utf16Of(text string) string {
	var wide []byte
	for _, r := range text {
		wide = append(wide, byte(r), byte(r>>8))
	}
	return string(wide)
}

func TestFaultyFiles(t *testing.T) {
	for _, c := range []struct {
		from, to string
		line     int
		want     string
	}{
		{"tickcade-replay", "<map>", 1, "not a replay"},
		{"replay 1", "replay 3", 1, "update Tickcade"},
		{`"arena"`, `"arena`, 3, "cannot read"},
		{"seed 1", "seed -1", 5, "cannot read"},
		{"a=b, c=one-way", "one-way", 6, "NAME=ROLE"},
		{"-5,3", "-5", 7, "COL,ROW"},
		{"1200", "99999999999", 10, "cannot read"},
		{"campaign", "champagne", 11, "no such line"},
		{"jump", "jump*", 13, "number of ticks"},
		{"30:", "1:", 14, "later than the one before"},
		{"end\n", "end\nend", 16, "after"},
	} {
		_, err := replay.Parse("a.replay", []byte(strings.Replace(firstFormat, c.from, c.to, 1)))
		if got := fmt.Sprint(err); !strings.HasPrefix(got, fmt.Sprintf("a.replay:%d: ", c.line)) || !strings.Contains(got, c.want) {
			t.Errorf("%s: got %q, want %q at line %d", c.to, got, c.want, c.line)
		}
	}
	for length := range len(firstFormat) - 1 {
		if _, err := replay.Parse("a.replay", []byte(firstFormat[:length])); err == nil {
			t.Errorf("a file that is cut off after %d bytes loads", length)
		}
	}
}

// Buttons and roles belong to a genre, so a slip in one is found when the replay meets its game.
func TestNamesThatTheGameLacks(t *testing.T) {
	r, err := replay.Parse("a.replay", []byte(strings.NewReplacer("jump", "jmup", "one-way", "oneway").Replace(firstFormat)))
	if err != nil {
		t.Fatal(err)
	}
	if _, err := r.Verify(raceOf(t, 100)); !strings.HasPrefix(fmt.Sprint(err), "a.replay:13: ") || !strings.Contains(err.Error(), `did you mean "jump"?`) {
		t.Errorf("a button: got %v", err)
	}
	_, err = content.OpenMap(content.Folder{FS: fstest.MapFS{}, Dir: "."}, "a.tmx", r.Flags, content.Defaults{Roles: parts.Roles()})
	if !strings.Contains(fmt.Sprint(err), `did you mean "one-way"?`) {
		t.Errorf("a role: got %v", err)
	}
}

func FuzzReplay(f *testing.F) {
	f.Add([]byte(firstFormat))
	f.Fuzz(func(t *testing.T, data []byte) {
		r, err := replay.Parse("a.replay", data)
		if err != nil {
			return
		}
		again, err := replay.Parse("b.replay", r.Bytes())
		if diff := cmp.Diff(r, again, sameReplay...); err != nil || diff != "" {
			t.Errorf("it does not read back: %v\n%s", err, diff)
		}
	})
}
