package prove_test

import (
	"cmp"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/genre/adventure"
	"github.com/tickcade/tickcade/genre/platformer"
	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/simtest"
)

// furnished is drawn, with a letter for each of many things.
func furnished(rows string) simtest.Level {
	level := drawn(rows, objects{
		'e': object("exit", 1, 1, "at=n", "press=true"), 'n': {Class: "entrance", Name: "n"},
		't': object("npc", 0, 0, "text=Hello", "sets=open"), 'g': object("gate", 1, 3, "open=open"),
		'm': object("switch", 0, 0, "variable=open", "ticks=120"), 'S': object("spring", 0, 0, "height=10"),
		'j': object("item", 0, 0, "gives=double-jump"), 'v': object("item", 0, 0, "gives=sword"), 'f': {Class: "fly"}, 'b': {Class: "block"},
		'w': object("item", 0, 0, "gives=wall-jump"), 'a': object("item", 0, 0, "gives=dash"), 'C': {Class: "checkpoint"},
		'k': {Class: "key"}, 'd': object("door", 1, 3), 'r': object("switch", 0, 0, "variable=open", "ticks=300"),
	})
	level.Shapes = map[rune]string{'c': "crumble", '%': "breakable"}
	level.Files = map[string]string{"enemies/fly.toml": "sprite = 'walker'\nstate.still.do = []"}
	return level
}

// indoors is furnished, with no sky above the rows.
func indoors(rows string) simtest.Level {
	level := furnished(rows)
	level.Text = strings.TrimPrefix(level.Text, drawn("", nil).Text)
	return level
}

const (
	abovePit = "P.n..............G "
	pit      = "######......######"
	bedrock  = " ##################"
)

func TestAuditAccusesNoLevelThatHasAWayOut(t *testing.T) {
	const shaft = abovePit + "######....##H#####7 "
	for name, rows := range map[string]string{
		"an exit in mid-air":    abovePit + pit + "6 ######..e...###### " + pit + " " + pit + bedrock,
		"a talker in mid-air":   shaft + "######.t..g.H##### ######......H##### ######......H#####" + bedrock,
		"a timed gate":          shaft + "######....g.H##### ######......H##### ######.m....H#####" + bedrock,
		"a spring":              abovePit + pit + "7 ######..S...######" + bedrock,
		"a row of springs":      "P...............................G ######......................##### ######....S.......S....S....##### ######....#.......#....#....#####",
		"a step that returns":   abovePit + strings.Repeat(pit+" ", 3) + "######cc....###### " + strings.Repeat(pit+" ", 3) + bedrock,
		"bricks to spare":       "..............G ..M....BB.##### ..........##### ..........##### P.........##### ###############",
		"an enemy to spare":     "P.......f.......G #######....######",
		"a wall to cut through": shaft + "######....%.H##### ######....%.H##### ######..v.%.H#####" + bedrock,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if f := audit(t, furnished(rows)); f.Verdict != prove.Clear {
				t.Errorf("%s: %s %q", f.Verdict, f.Reason, causes(f))
			}
		})
	}
}

func TestAuditFindsAFootholdThatIsUsedUp(t *testing.T) {
	cliff := func(step, floor string) string {
		const air = " ................#####"
		return "....................G" + air + air + air + " " + step + air + air + " " + floor + " #####################"
	}
	for rows, want := range map[string]string{
		cliff("M............BB.#####", "P...............#####"): "the brick tile at 13,11 is needed to stand on, and is broken",
		cliff(".............%..#####", "P.v.............#####"): "the breakable tile at 13,11 is needed to stand on, and is broken",
		"P.........f.............G #######.............#####":   "the fly at 10,7 is used up",
	} {
		t.Run(want, func(t *testing.T) {
			t.Parallel()
			if f := audit(t, furnished(rows)); !slices.Contains(causes(f), want) {
				t.Errorf("%s: %s %q", f.Verdict, f.Reason, causes(f))
			}
		})
	}
}

func TestAnItemAtTheBottomOfAPitIsNoSecondCause(t *testing.T) {
	for _, bottom := range []string{"######..j...######", "######.w....######"} {
		f := audit(t, furnished(abovePit+pit+"9 "+pit+"5 "+bottom+bedrock))
		if want := []string{"the drop at 7,8 is 15 tiles deep"}; !slices.Equal(causes(f), want) {
			t.Errorf("%s: %s %q", f.Verdict, f.Reason, causes(f))
		}
	}
}

// threeRooms joins three rooms of one row each, seen from above, with the player in the first.
func threeRooms(rows string, things objects, files map[string]string) simtest.Level {
	var all []simtest.Level
	col := 0
	for row := range strings.FieldsSeq(rows) {
		wall := strings.Repeat("#", len(row)) + "\n"
		all = append(all, simtest.Level{At: &image.Point{X: col}, Text: wall + row + "\n" + wall})
		col += len(row)
	}
	level := all[0]
	level.Rooms, level.Objects, level.Files = map[string]simtest.Level{"b": all[1], "c": all[2]}, things, files
	level.Shapes = map[rune]string{'%': "breakable", '=': "water", ')': "ledge:direction=right"}
	return level
}

func TestAuditPlaysThroughMechanismsAndAcrossEdges(t *testing.T) {
	things := objects{
		'g': object("gate", 1, 1, "open=x"), 'm': {Class: "own"}, 'k': {Class: "key"}, 'd': object("door", 1, 1),
		's': object("switch", 0, 0, "variable=x", "ticks=400"), 'T': object("trigger", 1, 1, "sets=t"), 'q': object("gate", 1, 1, "open=not t"),
		'r': {Class: "rat"}, 'c': object("gate", 1, 1, "open=coins >= 3"),
	}
	const (
		delayed = "state.a.on = [{ when = 'entered', go = 'b' }]\nstate.b.do = [{ verb = 'set', change = 'x', after = 200 }]"
		cyclic  = "state.a.on = [{ when = 'timer', ticks = 180, go = 'b' }]\nstate.b = { adds = 'x', on = [{ when = 'timer', ticks = 60, go = 'a' }] }"
	)
	for name, c := range map[string]struct{ rows, table, cause string }{
		"walls at both edges": {rows: "#.P..% %...% %..G#"},
		"a delayed gate":      {rows: "#.P.m.g. ..... ..G#", table: delayed},
		"a gate on a clock":   {rows: "#.P... .m.g.. ..G#", table: cyclic},
		"a timed swim":        {rows: "#.Ps.== ====g. ..G#"},
		"coins to farm":       {rows: "#Gc.P.. ...r.# ####"},
		"a ledge":             {rows: "#G.P.)... .... ..#", cause: "the ledge tile at 5,1 of level leads one way"},
		"a trigger at a door": {rows: "#Gd.Pk.q T..... ..#", cause: `the trigger at 0,1 of b changes "t", which cannot be undone`},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			level := threeRooms(c.rows, things, map[string]string{
				"game.toml": "[variables]\nsword = 1\nswim = 1", "things/own.toml": "sprite = 'switch'\n" + cmp.Or(c.table, delayed),
				"enemies/rat.toml": "sprite = 'slime'\ndeath = [{ verb = 'set', change = 'coins += 1' }]\nstate.a.do = []",
			})
			f := audited(t, level.Stage(t, adventure.Genre()), prove.AuditOptions{Nodes: 300_000})
			if strings.Join(causes(f), "; ") != c.cause || f.Reason != "" {
				t.Errorf("%s: %s %q", f.Verdict, f.Reason, causes(f))
			}
		})
	}
}

func TestAuditFindsWhatShutsAPlayerIn(t *testing.T) {
	const sky, narrow, walls = ".7 ", "######....######## ", "#.......#....#....9 "
	for rows, want := range map[string]string{
		walls + "#.......g....g.... . #P..m...........G." + bedrock:                                                 `the time of "open" runs out`,
		sky + abovePit + "######cccccc###### " + pit + " " + pit + bedrock:                                          "the floor comes back above the player at ",
		sky + abovePit + "########.#########9 ########.#########5 ########S#########" + bedrock:                     "the drop at 8,8 is 15 tiles deep",
		sky + "P.k..............G " + strings.Repeat(narrow, 4) + "######d...######## " + narrow + narrow + bedrock: "the door at 6,14 is needed as it was, and cannot be put back",
	} {
		t.Run(want, func(t *testing.T) {
			t.Parallel()
			if f := audit(t, indoors(rows)); len(f.Traps) != 1 || !strings.HasPrefix(f.Traps[0].Cause, want) {
				t.Errorf("%s: %s %q", f.Verdict, f.Reason, causes(f))
			}
		})
	}
}

func TestACheckpointOnTheWayDownSpoilsTheSave(t *testing.T) {
	const shaft = "#######...########"
	f := audit(t, furnished(abovePit+shaft+" "+shaft+" #######C..######## "+shaft+"8"+bedrock))
	if len(f.Traps) != 1 || !f.Traps[0].Checkpoint || !strings.HasPrefix(f.Traps[0].Cause, "the drop at ") {
		t.Errorf("%s: %+v", f.Verdict, causes(f))
	}
}

func TestAnItemIsOptionalIfOnlyAHardJumpDoesWithoutIt(t *testing.T) {
	f := audit(t, furnished("..P.a...............................G. ####################..........########"))
	if !slices.Equal(f.Optional, []string{"dash"}) {
		t.Errorf("%s, with %q optional", f.Verdict, f.Optional)
	}
}

func TestProveWaitsOutATimerThatItCannotRace(t *testing.T) {
	level := indoors("..........#...................#.........9 ..........g...................d......... . " +
		"....k..r........r...P.................G. " + strings.Repeat("#", 40))
	result, err := prove.Level(t.Context(), level.Stage(t, platformer.Genre()), prove.Options{Nodes: 100_000})
	if err != nil || result.Verdict != prove.Beatable {
		t.Errorf("%s: %s %v", result.Verdict, result.Reason, err)
	}
}

// The softlock takes the far key back to the spare door, and leaves the near one behind the gate.
func TestAKeyThatCanBeLeftBehindIsNotAsGoodAsAnother(t *testing.T) {
	level := simtest.Level{
		Text:    "####################\n#k.P....q..k..T.d.G#\n#####d##############\n#####.##############\n####################",
		Objects: objects{'k': {Class: "key"}, 'd': object("door", 1, 1), 'T': object("trigger", 1, 1, "sets=t"), 'q': object("gate", 1, 1, "open=not t")},
	}
	f := audited(t, level.Stage(t, adventure.Genre()), prove.AuditOptions{Nodes: 300_000})
	if want := []string{`the trigger at 14,1 changes "t", which cannot be undone`}; !slices.Equal(causes(f), want) {
		t.Errorf("%s: %s %q", f.Verdict, f.Reason, causes(f))
	}
}

func TestAuditFindsAMechanismThatIsUsedUp(t *testing.T) {
	level := drawn("P................G "+pit+"7 ######..o...######"+bedrock, objects{'o': {Class: "fan"}})
	level.Files = map[string]string{"things/fan.toml": "sprite = 'spring'\nstate.a.on = [{ when = 'used', go = 'b' }]\nstate.b.do = [{ verb = 'launch', height = 10 }]"}
	if f := audit(t, level); !slices.Contains(causes(f), "the fan at 8,15 is used up") {
		t.Errorf("%s: %s %q", f.Verdict, f.Reason, causes(f))
	}
}

func TestAuditFindsWhatOnlyARetryOrAnAccidentShows(t *testing.T) {
	left, right := object("pulley", 3, 0, "partner=@q", "rise=2"), object("pulley", 3, 0, "rise=2")
	left.Height, right.Height = 8, 8
	for rows, want := range map[string]string{
		"P.................G ########...######## ########...######## ########.C.########":                    "a retry at the checkpoint at 9,10 cannot be won",
		"......p.......q................. P..............................G ######..................########": "the pulley at 7,7 is used up",
	} {
		if f := audit(t, drawn(rows, objects{'C': {Class: "checkpoint"}, 'p': left, 'q': right})); !slices.Equal(causes(f), []string{want}) {
			t.Errorf("%s: %s %q", f.Verdict, f.Reason, causes(f))
		}
	}
}

func TestAuditMeasuresHardJumps(t *testing.T) {
	const blockInPit = "..P.............................................G. ####################.......#######################5 " +
		"####################...b...####################### ##################################################5"
	roof := strings.Repeat("#", 40) + "5 " + ". P..................................G "
	for name, c := range map[string]struct {
		rows  string
		slack int // by trying every tick
	}{
		"under a low roof":       {roof + "####################...#################", 5},
		"that exploring misses":  {roof + "####################....################", 1},
		"past a block in a pit":  {blockInPit, 21},
		"with the goal close by": {"..P........................G....... ####################....####.......", 30},
		"from a crumbling floor": {"P.....................................G ##############cccccc........############", 15},
	} {
		if f := audit(t, furnished(c.rows)); f.Verdict != prove.Clear || f.Hardest < c.slack-2 || f.Hardest > c.slack+2 {
			t.Errorf("%s it is %s, with %d ticks of slack, not %d: %s", name, f.Verdict, f.Hardest, c.slack, f.Reason)
		}
	}
}

func TestAuditChangesLiftsAndJumpsUpThroughAnEdge(t *testing.T) {
	slow, fast := object("lift", 2, 0, "dx=9", "speed=0.5"), object("lift", 2, 0, "dx=-9", "speed=0.7")
	slow.Height, fast.Height = 8, 8
	lifts := drawn(".P......................................G. ######.l.........................k..######", objects{'l': slow, 'k': fast})
	cellar := drawn("#................G.# #.............######5 #..P..........###### #########..#########", objects{'j': object("item", 0, 0, "gives=double-jump")})
	const air = "#..................#\n"
	cellar.At, cellar.Rooms = &image.Point{}, map[string]simtest.Level{"below": {
		At:   &image.Point{Y: 15},
		Text: "#########--#########\n" + strings.Repeat(air, 4) + "#........--........#\n" + strings.Repeat(air, 4) + "#..j...............#\n" + strings.Repeat("#", 20),
	}}
	for name, level := range map[string]simtest.Level{"lifts": lifts, "cellar": cellar} {
		if f := audit(t, level); f.Verdict != prove.Clear || len(f.Jumps) == 0 {
			t.Errorf("%s: %s, with %d jumps: %s %q", name, f.Verdict, len(f.Jumps), f.Reason, causes(f))
		}
	}
}

func TestAWallIsNamedAsWhatIsTooHigh(t *testing.T) {
	level := drawn("..............###.............6 .P............###...........G. ##############################", nil)
	if f := audit(t, level); f.Verdict != prove.Unbeatable || !strings.Contains(f.Reason, "the way up to 14,7 is about") {
		t.Errorf("%s: %s", f.Verdict, f.Reason)
	}
}

// A door in a doorway is in one room's map, and opens on the very tick that the player comes from the other.
func TestADoorThatIsOpenedFromTheNextRoomStaysOpen(t *testing.T) {
	const walls = "#########\n"
	room := func(col int, row string) simtest.Level {
		return simtest.Level{At: &image.Point{X: 9 * col}, Text: walls + "#.......#\n" + row + "\n#.......#\n" + walls}
	}
	for west, want := range map[string][]string{
		"#..k....d": nil, // which gives its key back
		"#.......d": {`the door at 8,2 of west takes 1 from "keys", which is needed elsewhere`},
	} {
		level := room(0, "..k.P....")
		level.Rooms = map[string]simtest.Level{"west": room(-1, west), "east": room(1, "d....G..#")}
		level.Objects = objects{'k': {Class: "key"}, 'd': object("door", 1, 1)}
		f := audited(t, level.Stage(t, adventure.Genre()), prove.AuditOptions{Nodes: 300_000})
		if !slices.Equal(causes(f), want) || f.Reason != "" {
			t.Errorf("with %s it is %s: %s %q", west, f.Verdict, f.Reason, causes(f))
		}
	}
}
