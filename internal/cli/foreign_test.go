package cli

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/internal/sketch"
)

// foreignMap has a floor of tiles with a property, a drawn ramp, and its own names for the start and the goal.
var foreignMap = strings.Replace(sketch.Map(".......... .......... .......... ____......",
	`<object id="1" name="player_spawn" x="24" y="48"><point/></object>`, sketch.Object(2, "LevelEnd", 9, 1),
	`<objectgroup name="Hard walls"><object id="3" x="64" y="48"><polygon points="0,0 32,-16 96,-16 96,16 0,16"/></object></objectgroup>`),
	`<tileset firstgid="1" source="../tiles/tiles.tsx"/>`, `<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="../tiles/tiles.png"/>`+
		collidingTiles()+`</tileset>`, 1)

func collidingTiles() (text string) {
	for _, id := range strings.Fields("0 1 2 3 4 5 6 7 8 9") {
		text += `<tile id="` + id + `">` + sketch.Properties("collides=true", "deadly=false") + `</tile>`
	}
	return text
}

func TestAMapWithItsOwnNames(t *testing.T) {
	inSketch(t, sketch.Files{"other/a.tmx": foreignMap})
	invoke(t, "prove game/other/a.tmx").exits(exitBad, "try --class player_spawn=hero, or", `try --tiles collides=solid, or --layer "Hard walls=solid"`)
	invoke(t, "check game/other/a.tmx --class player_spawn=hero").exits(0, "nothing is solid", "try --class LevelEnd=goal")
	const flags = " --tiles collides=solid --tiles deadly=lava --class player_spawn=hero --class levelend=goal --layer hard_walls=solid"
	invoke(t, "run game/other/a.tmx --inputs right*200 --record a.replay"+flags).exits(0, "won", `--tiles: there is no tile that sets the property "deadly"`)
	invoke(t, "run game/other/a.tmx --replay a.replay").exits(0, "won")
	invoke(t, "run game/other/a.tmx --replay a.replay --class a=hero").refuses("another --class")
	invoke(t, "run game/other/a.tmx --replay a.replay --tiles a=solid").refuses("another --tiles")
	invoke(t, "prove game/other/a.tmx --class player_spawn=herro").refuses(`--class: unknown class or role "herro"; did you mean "hero"?`)
	invoke(t, "prove game/other/a.tmx --tiles collides=soild").refuses(`--tiles: unknown role "soild"`)
}

func TestTablesSayWhatTheFlagsDo(t *testing.T) {
	const tables = "tiles.collides = 'solid'\nlayers.hard_walls = 'solid'\n[classes]\nplayer_spawn = 'hero'\nLevelEnd = 'goal'\n"
	inSketch(t, sketch.Files{"levels/a.tmx": foreignMap, "game.toml": tables})
	invoke(t, "run game --level a --inputs right*200").exits(0, "won")
	invoke(t, "check game").exits(0, "no problems")
	sketch.Files{"game.toml": tables + "Bat = 'wlaker'"}.Write(t, "game")
	invoke(t, "check game").exits(0, `game.toml:6: no map has a class, object or layer "Bat"`, `did you mean "walker"?`)
}

func inCaves(t *testing.T) {
	sample, err := filepath.Abs("../../ldtk/testdata")
	t.Chdir(t.TempDir())
	if err != nil || os.CopyFS("game/levels", os.DirFS(sample)) != nil {
		t.Fatal("the sample cannot be copied")
	}
}

func TestAnLDtkProjectOnItsOwn(t *testing.T) {
	inCaves(t)
	const project, flags = " game/levels/caves.ldtk", " --layer rock=solid --class Player=hero --class Finish=goal"
	invoke(t, "run --ticks 1"+project).exits(exitBad, `level "Mouth": the level has no start; try --class Player=hero`, "try --layer Walls=solid")
	invoke(t, "prove --record won.replay"+project+flags).exits(0, "Mouth", "beatable")
	invoke(t, "run --replay won.replay --json"+project).exits(0, `"outcome":"won"`, `"room":"Cellar"`)
	invoke(t, "run --level Cellar --start 2,2 --inputs right*99 --record cellar.replay"+project+flags).exits(0, "Cellar: won")
	invoke(t, "run --replay cellar.replay"+project).exits(0, "Cellar: won")
	invoke(t, "run --ticks 1 game/levels/caves/Cellar.ldtkl").refuses("give the project's .ldtk file")

	invoke(t, "render --level Hall -o all.png"+project).exits(0)
	invoke(t, "render --only grass -o grass.png"+project).exits(0)
	all, grass := pictureAt(t, "all.png"), pictureAt(t, "grass.png")
	if alphaAt(all, 0, 0) == 0 || alphaAt(grass, 0, 31) != 0 || alphaAt(grass, 0, 23) == 0 || grass.Bounds() != image.Rect(0, 0, 48, 32) {
		t.Error("a level has its background, and one layer is alone on a clear canvas")
	}
	invoke(t, "render --level Hal -o a.png"+project).refuses(`did you mean "Hall"?`)
	invoke(t, "render --only Wals -o a.png"+project).refuses(`did you mean "Walls"?`)
	invoke(t, "render -o game/levels/tiles.png"+project).exits(exitBad)
}

func alphaAt(picture image.Image, x, y int) uint32 {
	_, _, _, alpha := picture.At(x, y).RGBA()
	return alpha
}

func TestAnLDtkProjectInAGame(t *testing.T) {
	inCaves(t)
	sketch.Files{"game.toml": "layers.rock = 'solid'\nclasses = { Player = 'hero', Finish = 'goal', Platform = 'scenery' }"}.Write(t, "game")
	invoke(t, "check game").exits(0, "0 errors, 1 warning", `unknown property "items"`)
	invoke(t, "run game/levels/caves.ldtk --inputs right*300 --json").exits(0, `"outcome":"won"`, `"gems":1`)
	invoke(t, "run game --level Hall --ticks 1 --json").exits(0, `"level":"Mouth"`)
	text := textOf(t, "game/levels/caves.ldtk")
	sketch.Files{"levels/caves.ldtk": text[:len(text)/2]}.Write(t, "game")
	invoke(t, "check game").exits(exitNo, "caves.ldtk", "cut off")
}

func TestRenderOnlyOneLayerOfAMap(t *testing.T) {
	inSketch(t, sketch.Files{"other/a.tmx": foreignMap})
	invoke(t, "render game/other/a.tmx --only hard_walls -o a.png").exits(0)
	if picture := pictureAt(t, "a.png"); alphaAt(picture, 4, 60) != 0 || alphaAt(picture, 120, 32) == 0 {
		t.Error("the picture is not of the walls alone")
	}
}

func TestATileObjectThatIsAPrizeLooksSpent(t *testing.T) {
	inSketch(t, sketch.Files{"levels/meadow.tmx": sketch.Map("... ... ... .P. ###", `<object id="9" class="prize" gid="1" x="16" y="32"/>`)})
	invoke(t, "run game --inputs wait*90 --shot before.png").exits(0, "score 0")
	invoke(t, "run game --inputs", "wait*5 jump*20 wait*65", "--shot", "after.png").exits(0, "score 100")
	before, after := pictureAt(t, "before.png"), pictureAt(t, "after.png")
	middle := before.Bounds().Size().Div(2)
	if x, y := middle.X, middle.Y-16; before.At(x, y) == after.At(x, y) || before.At(x, y+48) != after.At(x, y+48) {
		t.Error("the prize, and not the floor, must change its look")
	}
}
