package cli

import (
	"fmt"
	"image"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/internal/sketch"
)

func entrance(id int, name string, col, row int) string {
	return strings.Replace(sketch.Object(id, "entrance", col, row), "<object ", fmt.Sprintf("<object name=%q ", name), 1)
}

// inCastle is inSketch with one level of three rooms. An exit leads from the hall to the vault, whose key makes the
// goal appear in the yard, which lies beside the vault in a world.
func inCastle(t *testing.T, more sketch.Files) {
	t.Helper()
	t.Chdir(t.TempDir())
	sketch.Game(sketch.Files{
		"levels/hall.tmx":  sketch.Map("...... ...... .P.... ######", sketch.Object(9, "exit", 4, 2, "to=vault", "at=stairs")),
		"levels/vault.tmx": sketch.Map("...... ...... ...... ######", entrance(1, "stairs", 1, 2), sketch.Object(2, "key", 3, 2, "sprite=charm")),
		"levels/yard.tmx":  sketch.Map("...... ...... ..*... ######", sketch.Object(1, "goal", 4, 2, "if=keys")),
		"castle.world":     `{"maps": [{"fileName": "levels/vault.tmx", "x": 0, "y": 0}, {"fileName": "levels/yard.tmx", "x": 96, "y": 0}]}`,

		"sprites/charm.sprite.toml": "scale = 6\n" + dotSprite,
	}).Write(t, "game")
	more.Write(t, "game")
}

func TestRunTracesRoomsAndVariablesAndReplaysThem(t *testing.T) {
	inCastle(t, nil)
	invoke(t, "check game").exits(0, "no problems")
	trace := invoke(t, "run game --inputs right*600 --trace - --record a.replay --gif a.gif --wav a.wav --shot a.png").exits(0).stdout
	var way []string
	for _, line := range jsonLines[struct {
		Level, Room, Outcome string
		Variables            map[string]int
	}](t, trace) {
		way = append(way, fmt.Sprint(line.Level, " ", line.Room, " ", line.Variables, " ", line.Outcome))
	}
	want := []string{
		"hall hall map[] playing", "hall vault map[] playing", "hall vault map[keys:1] playing", "hall yard map[keys:1] playing", "hall yard map[keys:1] won",
	}
	if way = slices.Compact(way); !slices.Equal(way, want) {
		t.Errorf("the run goes %q", way)
	}
	if invoke(t, "run game --replay a.replay --trace -").exits(0).stdout != trace {
		t.Error("the replay gives another trace")
	}
	invoke(t, "render game/levels/yard.tmx -o yard.png").exits(0)
	if size := pictureAt(t, "yard.png").Bounds().Size(); size != image.Pt(96, 64) {
		t.Errorf("the yard is drawn at %v", size)
	}
}

func TestARoomWithNoStartStandsForItsLevel(t *testing.T) {
	inCastle(t, nil)
	invoke(t, "run game/levels/vault.tmx --inputs right*600 --record a.replay").exits(0, "hall: won", "in the room yard")
	invoke(t, "run game/levels/yard.tmx --replay a.replay").exits(0, "hall: won")
	invoke(t, "check game/levels/yard.tmx").exits(0, "no problems")
	invoke(t, "prove game --json --level vault").exits(0).proves("hall 1 beatable")
}

func TestProveCrossesRooms(t *testing.T) {
	inCastle(t, nil)
	invoke(t, "prove game --json --goal gems --nodes 100000 --record a.replay --map a.png").exits(0).proves("hall 1 beatable")
	invoke(t, "run game --json --replay a.replay").exits(0, `"outcome":"won"`, `"room":"yard"`, `"gems":1`)
	pictureAt(t, "a.png")

	walled := strings.Repeat("...#.. ", 3) + "######"
	sketch.Files{"levels/yard.tmx": sketch.Map(walled, sketch.Object(1, "goal", 5, 2, "if=keys"))}.Write(t, "game")
	invoke(t, "prove game --json --nodes 30000").exits(exitNo, "the wall at 3,2 in yard is in the way").proves("hall 1 unbeatable")

	// A class that might do anything rules out that argument.
	sketch.Files{"levels/yard.tmx": sketch.Map(walled, sketch.Object(1, "goal", 5, 2, "if=keys"), sketch.Object(2, "mystery", 1, 2))}.Write(t, "game")
	invoke(t, "prove game --json --nodes 30000").exits(exitNo, `"closest":{"room":"yard","col":2,`).proves("hall 1 unknown")
}

func TestExportHoldsEveryRoomAndNoOtherMap(t *testing.T) {
	inCastle(t, sketch.Files{
		"levels/draft.tmx":          sketch.Map("... ###", sketch.Object(1, "key", 1, 0, "sprite=spare")),
		"sprites/spare.sprite.toml": dotSprite,
	})
	invoke(t, "export web game --list").exits(0,
		"packed game/levels/hall.tmx", "packed game/levels/vault.tmx", "packed game/levels/yard.tmx", "packed game/castle.world",
		"packed game/sprites/charm.sprite.toml", "unused game/levels/draft.tmx", "unused game/sprites/spare.sprite.toml")
}

func TestCheckAcrossRooms(t *testing.T) {
	hall := func(more ...string) sketch.Files {
		return sketch.Files{"levels/hall.tmx": sketch.Map("...... ...... .P.... ######", more...)}
	}
	stairs := sketch.Object(9, "exit", 4, 2, "to=vault", "at=stairs")
	with := func(a, b sketch.Files) sketch.Files { maps.Copy(a, b); return a }
	for name, c := range map[string]struct {
		files sketch.Files
		code  int
		want  []string
	}{
		"read but never set": {hall(stairs, sketch.Object(12, "walker", 3, 0, "if=key")), 0, []string{
			`warning game/levels/hall.tmx: object 12 (walker): "if" reads "key", which nothing sets; did you mean "keys"?`,
		}},
		"set but never read": {hall(stairs, sketch.Object(12, "item", 3, 0, "gives=lamp")), 0, []string{
			`warning game/levels/hall.tmx: object 12 (item): "gives" sets "lamp", which nothing reads`,
		}},
		"set at the start": {with(hall(stairs, sketch.Object(12, "walker", 3, 0, "if=night")), sketch.Files{"game.toml": "[variables]\nnight = 1\nspare = 2"}), 0, []string{
			`warning game/game.toml: 3: : "variables" sets "spare", which nothing reads`,
		}},
		"set in another level": {sketch.Files{"levels/moat.tmx": sketch.Map(cellarRows, sketch.Object(12, "walker", 3, 0, "if=keys"))}, 0, []string{
			`warning game/levels/moat.tmx: "if" reads "keys", which only another level sets`,
		}},
		"a bad condition": {hall(stairs, sketch.Object(12, "walker", 3, 0, "if=keys and")), exitNo, []string{
			`error game/levels/hall.tmx: object 12 (walker)`,
		}},
		"a map that nothing reaches": {sketch.Files{"levels/attic.tmx": sketch.Map("... ###")}, 0, []string{
			`warning game/levels/attic.tmx: it has no start, and no level leads to it`,
		}},
		"a map that is not listed": {sketch.Files{"game.toml": `levels = ["hall"]`, "levels/attic.tmx": sketch.Map("... ###")}, 0, []string{
			`warning game/game.toml: levels/attic.tmx is not in "levels", and no level leads to it`,
		}},
		"an exit to no map": {hall(stairs, sketch.Object(12, "exit", 5, 2, "to=valt")), exitNo, []string{
			`error game/levels/hall.tmx: object 12 (exit): "to": there is no map "valt" in the folder "levels"; did you mean "vault"?`,
		}},
		"an exit to no object": {hall(sketch.Object(9, "exit", 4, 2, "to=vault", "at=stair")), exitNo, []string{
			`error game/levels/hall.tmx: object 9 (exit): "at": game/levels/vault.tmx has no object named "stair"; did you mean "stairs"?`,
		}},
		"an exit to itself": {hall(stairs, strings.Replace(sketch.Object(12, "exit", 5, 2, "at=me"), "<object ", `<object name="me" `, 1)), 0, []string{
			`warning game/levels/hall.tmx: object 12 (exit): it leads to itself, a loop`,
		}},
		"a loop of rooms with no goal": {sketch.Files{"levels/yard.tmx": sketch.Map("...... ...... ...... ######", sketch.Object(1, "exit", 4, 2, "to=hall", "if=keys"))}, 0, []string{
			`warning game/levels/hall.tmx: there is no goal in any of its 3 rooms`,
		}},
	} {
		t.Run(name, func(t *testing.T) {
			inCastle(t, c.files)
			invoke(t, "check game --json").exits(c.code).lists(c.want...)
		})
	}
}

func TestExitsThatLandInEachOtherDoNotThrowThePlayerToAndFro(t *testing.T) {
	door := func(to string) string {
		return strings.Replace(sketch.Object(9, "exit", 3, 1, "to="+to, "at=door"), "<object ", `<object name="door" `, 1)
	}
	inSketch(t, sketch.Files{"levels/meadow.tmx": sketch.Map("....... .P..... #######", door("well")), "levels/well.tmx": sketch.Map("....... ......G #######", door("meadow"))})
	var rooms []string
	for _, line := range jsonLines[struct{ Room string }](t, invoke(t, "run game --inputs", "right*30 wait*90", "--trace", "-").exits(0).stdout) {
		rooms = append(rooms, line.Room)
	}
	if rooms = slices.Compact(rooms); !slices.Equal(rooms, []string{"meadow", "well"}) {
		t.Errorf("the player goes through %q", rooms)
	}
}
