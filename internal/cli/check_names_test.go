package cli

import (
	"strings"
	"testing"

	"github.com/tickcade/tickcade/internal/sketch"
)

func TestCheckFindsWhatTheGameDoesNot(t *testing.T) {
	inSketch(t, sketch.Files{
		"sounds/jump.sound.toml.txt": "", "sounds/hop.sfxr": "", "sounds/win": "", "sounds/theme.music.toml": "",
		"sprites/hero.toml": "", "sprites/walkr.sprite.toml": dotSprite, "sprites/foes/bat.sprite.toml": dotSprite,
		"sprites/a b.sprite.toml": dotSprite, "sprites/a_b.sprite.toml": dotSprite, "sprites/b.sprite.toml.sprite.toml": dotSprite,
		"levels/meadow.tmj": "", "levels/attic.tmx.xml": "", "enemies/crab.tml": "", "replays/meadow.rep": "",
		"Music/theme.music.toml": "", "maps/two.tmx": "", "art/goal.sprite.toml": "",
		"three.tmx": "", "coin.sound.toml": "", "game.toml.txt": "", "g.tiled-project.json": "",
		// These are no mistakes.
		"sprites/LICENSE": "", "sprites/credits.txt": "", "sprites/hero.xcf": "", "sounds/takes/one.wav": "", "sounds/.DS_Store": "",
		"levels/meadow.tmx~": "", "levels/set.tsx": "", "README.md": "", "netlify.toml": "", "art/sketch.aseprite": "", "dist/data.json": "",
	})
	invoke(t, "check game --json").exits(0).lists(
		"warning game/sounds/jump.sound.toml.txt: it reads jump.sound.toml, jump.wav",
		"warning game/sounds/hop.sfxr: this ending",
		"warning game/sounds/win: this ending",
		`warning game/sounds/theme.music.toml: move it to the folder "music"`,
		"warning game/sprites/hero.toml: it reads hero.sprite.toml",
		`warning game/sprites/walkr.sprite.toml: the built-in "walker"`,
		"warning game/sprites/foes: does not find bat.sprite.toml",
		"warning game/sprites/a_b.sprite.toml: a b.sprite.toml has the same name",
		"warning game/sprites/b.sprite.toml.sprite.toml: two endings",
		"warning game/levels/meadow.tmj: meadow.tmx has the same name",
		"warning game/levels/attic.tmx.xml: it reads attic.tmx",
		"warning game/enemies/crab.tml: it reads crab.toml",
		"warning game/replays/meadow.rep: it reads meadow.replay",
		`warning game/Music: name the folder "music"`,
		`warning game/maps: name the folder "levels"`,
		`warning game/art: move that to the folder "sprites"`,
		`warning game/three.tmx: move it to the folder "levels"`,
		`warning game/coin.sound.toml: move it to the folder "sounds"`,
		"warning game/game.toml.txt: did you mean game.toml?",
		"warning game/g.tiled-project.json: name it g.tiled-project",
	)
}

func TestCheckFindsClassesAndAnimationsThatDoNothing(t *testing.T) {
	inSketch(t, sketch.Files{
		"tiles/tiles.tsx": sketch.Tileset(`<tile id="5" class="gem">`+sketch.Properties("valeu=5")+`</tile>`, `<tile id="8" class="quicksand"/>`, `<tile id="9" class="walker"/>`),
		"levels/meadow.tmx": strings.Replace(sketch.Map("o_* P.G ###"), `name="Ground" width="3" height="3">`,
			`name="Ground" class="platforms" width="3" height="3">`+sketch.Properties("drift=1"), 1),
		"sprites/hud.sprite.toml": dotSprite + "[animations]\nheart.frames = [0]\nheart-empty.frames = [0]\ngem.frames = [0]\ndiamond.frames = [0]\ndiamond-empty.frames = [0]\n",
	})
	invoke(t, "check game --json").exits(0).lists(
		`warning game/tiles/tiles.tsx: class "quicksand" is not a role, so the tile is scenery`,
		`warning game/tiles/tiles.tsx: class "walker" is an actor's`,
		`warning game/tiles/tiles.tsx: did you mean "value"?`,
		`warning game/levels/meadow.tmx: class "platforms" is not a role`,
		`warning game/levels/meadow.tmx: did you mean "drift-x"?`,
		`warning game/sprites/hud.sprite.toml: there is no animation "clock"`,
	)
}

func TestCheckKnowsASoundThatOnlyAPropertyNames(t *testing.T) {
	inSketch(t, sketch.Files{
		"things/chime.toml":      "sprite = ''\nproperties.note = 'gem'\nstate.a.do = [{ verb = 'sound', name = '$note' }]",
		"sounds/lend.sound.toml": "version = 1\npriority = 56\ntones = [{ pitch = 'E4 A4 F#4', ticks = 2.5, duty = 35, volume = 50, release = 1, cutoff = 2200 }]",
		"levels/meadow.tmx": strings.Replace(sketch.Map("P.G ###"), "</objectgroup>",
			`<object id="99" class="chime" x="24" y="16">`+sketch.Properties("note=lend")+"</object></objectgroup>", 1),
	})
	invoke(t, "check game --json").exits(0).lists()
}
