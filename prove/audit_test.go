package prove_test

import (
	"context"
	"flag"
	"fmt"
	"maps"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/genre/platformer"
	"github.com/tickcade/tickcade/internal/course"
	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/simtest"
)

var dungeons = flag.Int("dungeons", 9, "how many random dungeons to audit")

type objects = map[rune]simtest.Object

// object makes one from its class and its properties, each written as name=value.
func object(class string, cols, rows int, properties ...string) simtest.Object {
	o := simtest.Object{Class: class, Width: 16 * cols, Height: 16 * rows, Properties: map[string]string{}}
	for _, property := range properties {
		name, value, _ := strings.Cut(property, "=")
		o.Properties[name] = value
	}
	return o
}

// drawn returns rows under some sky. A row that ends in a digit stands for that many.
func drawn(rows string, things objects) simtest.Level {
	text := strings.Repeat(".\n", 7)
	for row := range strings.FieldsSeq(rows) {
		if last := row[len(row)-1]; last >= '5' && last <= '9' {
			text += strings.Repeat(row[:len(row)-1]+"\n", int(last-'0'))
		} else {
			text += row + "\n"
		}
	}
	return simtest.Level{Text: text, Objects: things}
}

// audited also checks that every replay does what the findings say.
func audited(t *testing.T, stage *sim.Stage, options prove.AuditOptions) prove.Findings {
	t.Helper()
	if options.Nodes == 0 {
		options.Nodes = 3_000_000
	}
	f, err := prove.Audit(t.Context(), stage, options)
	if err != nil {
		t.Fatal(err)
	}
	end := func(r *replay.Replay) *sim.World {
		w, err := r.Verify(stage)
		if err != nil {
			t.Fatal(err)
		}
		return w
	}
	if f.Replay != nil && end(f.Replay).Outcome() != sim.Won {
		t.Error("the win does not win")
	}
	for _, trap := range f.Traps {
		if w := end(trap.Replay); w.Outcome() != sim.Playing || w.Room != trap.Room || w.Player().Centre() != trap.At || !maps.Equal(maps.Collect(w.Variables()), trap.Variables) {
			t.Errorf("the replay for %q does not end in the trap", trap.Cause)
		}
	}
	return f
}

func audit(t *testing.T, level simtest.Level) prove.Findings {
	t.Helper()
	return audited(t, level.Stage(t, platformer.Genre()), prove.AuditOptions{})
}

func TestAuditTellsAPitThatTrapsFromOneThatDoesNot(t *testing.T) {
	const over = "P................G "
	lift := object("lift", 3, 0, "dy=8", "speed=1")
	lift.Height = 8
	for name, c := range map[string]struct {
		rows, cause         string // the cause is "" for a clear level
		certain, checkpoint bool
	}{
		"deep":       {rows: over + "#######....#######9 ##################", cause: "is 9 tiles deep", certain: true},
		"narrow":     {rows: over + "########..########5 ##################", cause: "is 5 tiles deep"},
		"ledge":      {rows: over + "#######....#######8 #######-...####### #######....#######8 ##################", cause: "tiles deep", certain: true},
		"checkpoint": {rows: over + "#######....#######7 #######.C..####### ##################", cause: "is 8 tiles deep", certain: true, checkpoint: true},
		"basement":   {rows: over + "#######---######## ##..............##8 ##################", cause: "is 9 tiles deep", certain: true},
		"overshoot":  {rows: "P.......G......... ###########.......9 ##################", cause: "is 9 tiles deep", certain: true},
		"well":       {rows: "#...##............ #...##............ #...##............ #...##............ #...##.........P.G #...##############7 ##################", cause: "is 12 tiles deep", certain: true},
		"ladder":     {rows: over + "#######H...#######8 ##################"},
		"run-up":     {rows: over + "####.........#####5 ##################"},
		"lift":       {rows: over + "######L.....###### ######......######8 ##################"},
		"spikes":     {rows: over + "#######....#######7 #######^^^^####### ##################"},
		"bottomless": {rows: over + "#######....#######"},
		"sealed":     {rows: over + "################## #######....#######7 ##################"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f := audit(t, drawn(c.rows, objects{'C': {Class: "checkpoint"}, 'L': lift}))
			if c.cause == "" {
				if f.Verdict != prove.Clear {
					t.Errorf("%s: %s %+v", f.Verdict, f.Reason, causes(f))
				}
				return
			}
			if f.Verdict != prove.Trapped || len(f.Traps) != 1 {
				t.Fatalf("%s: %s %v", f.Verdict, f.Reason, causes(f))
			}
			if trap := f.Traps[0]; !strings.Contains(trap.Cause, c.cause) || c.certain && !trap.Certain || trap.Checkpoint != c.checkpoint {
				t.Errorf("%q, certain %t, checkpoint %t", trap.Cause, trap.Certain, trap.Checkpoint)
			}
		})
	}
}

func causes(f prove.Findings) (all []string) {
	for _, trap := range f.Traps {
		all = append(all, trap.Cause)
	}
	return all
}

// verdictOf searches every state of a dungeon's graph.
func verdictOf(d course.Dungeon) prove.Verdict {
	type state struct{ room, taken, opened, keys int }
	sources := map[state][]state{{}: nil}
	var wins []state
	for waiting := []state{{}}; len(waiting) > 0; waiting = waiting[1:] {
		s := waiting[0]
		offer := func(next state) {
			if _, known := sources[next]; !known {
				waiting = append(waiting, next)
			}
			sources[next] = append(sources[next], s)
		}
		if s.room == len(d.Keys)-1 {
			wins = append(wins, s)
		}
		if d.Keys[s.room] && s.taken>>s.room&1 == 0 {
			offer(state{s.room, s.taken | 1<<s.room, s.opened, s.keys + 1})
		}
		for i, link := range d.Links {
			next := state{link.From + link.To - s.room, s.taken, s.opened, s.keys}
			if link.Door && s.opened>>i&1 == 0 {
				next.opened, next.keys = s.opened|1<<i, s.keys-1
			}
			if next.keys >= 0 && (link.From == s.room || link.To == s.room && !link.OneWay) {
				offer(next)
			}
		}
	}
	for ; len(wins) > 0; wins = wins[1:] {
		earlier := sources[wins[0]]
		delete(sources, wins[0])
		wins = append(wins, earlier...)
	}
	if len(sources) > 0 {
		return prove.Trapped
	}
	return prove.Clear
}

func TestAuditAgreesWithASearchOfADungeonsGraph(t *testing.T) {
	seen := map[prove.Verdict]int{}
	for seed := range uint64(*dungeons) {
		d := course.NewDungeon(seed, 9, 3, int(seed%3))
		f := audit(t, d.Level())
		if seen[f.Verdict]++; f.Verdict != verdictOf(d) {
			t.Errorf("seed %d is %s, not %s: %s %q", seed, f.Verdict, verdictOf(d), f.Reason, causes(f))
		}
		if all := causes(f); len(slices.Compact(slices.Sorted(slices.Values(all)))) < len(all) {
			t.Errorf("seed %d has a cause twice: %q", seed, all)
		}
	}
	if seen[prove.Clear] == 0 || seen[prove.Trapped] == 0 {
		t.Errorf("the verdicts are too much alike: %v", seen)
	}
}

func TestAuditBlamesTheDoorThatWastesTheKey(t *testing.T) {
	d := course.Dungeon{Keys: []bool{true, false, false}, Links: []course.Link{{To: 1, Door: true}, {To: 2, Door: true}}}
	want := []string{`the door at 6,7 of link-0 takes 1 from "keys", which is needed elsewhere`}
	if got := causes(audit(t, d.Level())); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestSlackIsWhatTryingEveryTickGives(t *testing.T) {
	for gap, want := range map[int]int{4: 30, 6: 28, 7: 21, 8: 15, 9: 8, 10: 1} {
		t.Run(fmt.Sprint(gap), func(t *testing.T) {
			t.Parallel()
			f := audit(t, drawn("P"+strings.Repeat(".", 20+gap)+"G "+strings.Repeat("#", 14)+strings.Repeat(".", gap)+"########", nil))
			if f.Verdict != prove.Clear || len(f.Jumps) != 1 || f.Hardest < want-2 || f.Hardest > want+2 {
				t.Errorf("%s, with %d jumps and %d ticks of slack, not %d: %s", f.Verdict, len(f.Jumps), f.Hardest, want, f.Reason)
			}
		})
	}
}

func TestSlackIsThatOfTheEasiestRoute(t *testing.T) {
	// The gap of 9 tiles can be jumped, but there is a way over it by two ledges.
	f := audit(t, drawn("................--..--....... . . P...........................G ##############.........######", nil))
	if f.Hardest != prove.MostSlack || len(f.Jumps) < 2 {
		t.Errorf("%d jumps, and %d ticks of slack", len(f.Jumps), f.Hardest)
	}
}

func TestAuditListsWhatIsOptionalAndWhatIsNeverReached(t *testing.T) {
	things := objects{
		'd': object("item", 0, 0, "gives=dash"), 'j': object("item", 0, 0, "gives=double-jump"), 'l': object("item", 0, 0, "gives=lamp"),
		'e': object("exit", 1, 1, "to=attic", "at=a"), 'a': {Class: "entrance", Name: "a"},
	}
	level := drawn("............G ..........###5 ..........### d.P..j....### ############# #l.e######### #############", things)
	level.Rooms = map[string]simtest.Level{"attic": {Text: "a\n#"}}
	f := audit(t, level)
	var unreached []string
	for _, u := range f.Unreached {
		unreached = append(unreached, fmt.Sprint(u.Kind, " ", u.Room.Name, " ", content.CellOf(u.Box.Min.X)))
	}
	if want := []string{"item level 1", "exit level 3", "room attic 0"}; f.Verdict != prove.Clear || !slices.Equal(unreached, want) {
		t.Errorf("%s, and never reached: %q", f.Verdict, unreached)
	}
	if want := []string{"dash", "lamp"}; !slices.Equal(f.Optional, want) {
		t.Errorf("optional: %q", f.Optional)
	}
}

func TestAuditFindsTheDropThatLeavesAnItemBehind(t *testing.T) {
	f := audit(t, drawn("j..P.......... ######........9 ######.......G ######.....###5 ######.....### ##############", objects{'j': object("item", 0, 0, "gives=double-jump")}))
	if len(f.Traps) != 1 || len(f.Traps[0].Variables) != 0 {
		t.Errorf("%s: %s %q", f.Verdict, f.Reason, causes(f))
	}
}

// market has 30 coins, some small talk, and a shop that sells the way on.
func market(hatPrice int) simtest.Level {
	level := drawn(
		"....................g.. cccccccccc............. ....................... cccccccccc............. cccccccccc.P.a.b.s....G #######################",
		objects{
			'c': object("item", 0, 0, "gives=coins += 1"), 'g': object("gate", 1, 5, "open=pass"), 's': object("npc", 0, 0, "talk=shop"),
			'a': object("npc", 0, 0, "text=Hello", "sets=met-a"), 'b': object("npc", 0, 0, "text=Hello", "sets=met-b"),
		})
	level.Text = strings.TrimLeft(level.Text, ".\n")
	level.Text = strings.Repeat("#", 23) + "\n" + strings.Repeat(".", 20) + level.Text
	level.Files = map[string]string{"talk/shop.toml": fmt.Sprintf(`line = [{ text = "{coins}?", choices = [
		{ text = "Pass", if = "coins >= 20 and not pass", sets = "coins -= 20, pass" },
		{ text = "Hat", if = "coins >= %d and not hat", sets = "coins -= %[1]d, hat" }, { text = "Nothing" }] }]`, hatPrice)}
	return level
}

func TestCoinsDoNotMultiplyStatesAndCanStillBeWasted(t *testing.T) {
	stage := market(10).Stage(t, platformer.Genre())
	if f := audited(t, stage, prove.AuditOptions{Nodes: 200_000}); f.Verdict != prove.Clear {
		t.Errorf("with a cheap hat it is %s: %s %q", f.Verdict, f.Reason, causes(f))
	}
	want := []string{`the npc at 17,5 takes 11 from "coins", which is needed elsewhere`}
	if f := audit(t, market(11)); !slices.Equal(causes(f), want) {
		t.Errorf("with a dear hat it is %s: %s %q", f.Verdict, f.Reason, causes(f))
	}
}

func TestProveTakesAConditionAndGoesWithoutAVariable(t *testing.T) {
	stage := market(10).Stage(t, platformer.Genre())
	result := search(t, stage, prove.Options{Goal: "hat and coins = 0", Nodes: 200_000})
	if result.Verdict != prove.Beatable {
		t.Fatal(result.Verdict, result.Reason)
	}
	if w, err := result.Replay.Verify(stage); err != nil || w.Variable("hat") != 1 {
		t.Error("the win has no hat", err)
	}
	for name, beatable := range map[string]bool{"hat": true, "coins": false} {
		result := search(t, stage, prove.Options{From: &sim.Progress{Without: []string{name}}, Nodes: 20_000})
		if result.Verdict == prove.Beatable != beatable {
			t.Errorf("without %s it is %s", name, result.Verdict)
		}
	}
}

func TestALevelOfSeveralRoomsNeedsAGoal(t *testing.T) {
	level := course.NewDungeon(1, 2, 0, 0).Level()
	room := level.Rooms["room-1"]
	room.Text = strings.Replace(room.Text, "G", ".", 1)
	level.Rooms["room-1"] = room
	stage := level.Stage(t, platformer.Genre())
	_, proving := prove.Level(t.Context(), stage, prove.Options{})
	_, auditing := prove.Audit(t.Context(), stage, prove.AuditOptions{})
	for _, err := range []error{proving, auditing} {
		if err == nil || !strings.Contains(err.Error(), "no goal") {
			t.Errorf("got %v", err)
		}
	}
}

func TestFindingsAreTheSameOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	stage := course.NewDungeon(2, 12, 3, 2).Level().Stage(t, platformer.Genre())
	for _, nodes := range []int{12_000, 1_000_000} {
		var all [2]prove.Findings
		for i := range all {
			runtime.GOMAXPROCS(1 + 3*i)
			all[i] = audited(t, stage, prove.AuditOptions{Nodes: nodes})
			all[i].Elapsed = 0
		}
		if !reflect.DeepEqual(all[0], all[1]) || all[0].Nodes > nodes {
			t.Errorf("%s after %d nodes, but then %s after %d", all[0].Verdict, all[0].Nodes, all[1].Verdict, all[1].Nodes)
		}
	}
}

func TestAnEditExploresOnlyItsOwnRoomAgain(t *testing.T) {
	level, options := course.NewDungeon(1, 20, 1, 0).Level(), prove.AuditOptions{Memory: &prove.Memory{}}
	first := audited(t, level.Stage(t, platformer.Genre()), options)
	room := level.Rooms["room-7"]
	rows := strings.Fields(room.Text)
	rows[8] = "#.." + rows[8][3:]
	room.Text = strings.Join(slices.Insert(rows, 8, slices.Repeat(rows[8:9], 8)...), "\n") + "\n" + rows[0]
	level.Rooms["room-7"] = room
	if again := audited(t, level.Stage(t, platformer.Genre()), options); len(again.Traps) != len(first.Traps)+1 {
		t.Errorf("before the pit: %q; after: %q", causes(first), causes(again))
	}
	level = course.NewDungeon(1, 20, 1, 0).Level()
	if undone := audited(t, level.Stage(t, platformer.Genre()), options); undone.Verdict != first.Verdict || undone.Nodes > first.Nodes/5 {
		t.Errorf("%s after %d nodes, and then %s after %d", first.Verdict, first.Nodes, undone.Verdict, undone.Nodes)
	}
}

func TestAnAuditThatIsCutShortSaysHowFarItGot(t *testing.T) {
	// The goal is in the second room, so the win comes early.
	d := course.NewDungeon(1, 40, 0, 0)
	d.Links[len(d.Links)-1].From = 0
	stage := d.Level().Stage(t, platformer.Genre())
	if f := audited(t, stage, prove.AuditOptions{Nodes: 20_000}); f.Verdict != prove.Incomplete || !strings.Contains(f.Reason, "of 40 rooms") || f.Unreached != nil {
		t.Errorf("%s: %s", f.Verdict, f.Reason)
	}
	ctx, interrupt := context.WithCancel(t.Context())
	f, err := prove.Audit(ctx, stage, prove.AuditOptions{Progress: func(_, places int) {
		if places > 2000 {
			interrupt()
		}
	}})
	if interrupt(); err != nil || f.Verdict != prove.Incomplete || f.Replay == nil || !strings.HasPrefix(f.Reason, "interrupted") {
		t.Errorf("%s: %s %v", f.Verdict, f.Reason, err)
	}
}

func TestProveBeatsABossForWhatItDrops(t *testing.T) {
	level := simtest.Level{
		Text: `
			#########################
			#..............#........#
			#..............#......G.#
			#..............####BB####
			#.......................#
			#.......................#
			#..................--...#
			#.......................#
			#...P.....w.............#
			#########################`,
		Objects: objects{'w': {Class: "warden"}},
		Files: map[string]string{"enemies/warden.toml": `sprite = "walker"
			life = 4
			size = [22, 18]
			death = [{ verb = "spawn", kind = "mushroom" }]
			[state.one]
			do = [{ verb = "walk", speed = 0.5 }, { verb = "aimed", every = 120 }]
			on = [{ when = "life", at-most = 2, go = "rage" }]
			[state.rage]
			shielded = true
			do = [{ verb = "ring", times = 1, after = 40, count = 8 }]
			on = [{ when = "timer", ticks = 60, go = "two" }]
			[state.two]
			do = [{ verb = "hop", chase = true, rise = 4, every = 70 }, { verb = "fan", every = 100 }]`},
	}
	if result := search(t, level.Stage(t, platformer.Genre()), prove.Options{Nodes: 200_000}); result.Verdict != prove.Beatable {
		t.Error(result.Verdict, result.Reason)
	}
}
