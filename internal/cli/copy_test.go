package cli

import (
	"os"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/games"
	"github.com/tickcade/tickcade/internal/sketch"
)

func lacksFile(t *testing.T, path string) {
	t.Helper()
	if _, err := os.Lstat(path); err == nil {
		t.Errorf("%s was written", path)
	}
}

func TestCopyTakesOneKindOrAllOfAName(t *testing.T) {
	inSketch(t, nil)
	invoke(t, "copy game sprites/gem").exits(exitDone, "wrote game/sprites/gem.sprite.toml")
	lacksFile(t, "game/sounds")
	invoke(t, "copy game gem").exits(exitDone,
		`"gem" names 2 files: sounds/gem, sprites/gem`, "wrote game/sounds/gem.sound.toml", "kept the game's own game/sprites/gem.sprite.toml")
	invoke(t, "copy game", `Sprites\Hero_Big`).exits(exitDone, "wrote game/sprites/hero-big.sprite.toml")
	invoke(t, "copy game/game.toml theme.music.toml").exits(exitDone, "wrote game/music/theme.music.toml")
	invoke(t, "copy game").exits(exitDone, "\nsounds/jump\n", "\nsprites/gem (replaced by game/sprites/gem.sprite.toml)\n")
	invoke(t, "copy gridlock").exits(exitDone, "enemies/turret\n")
}

func TestCopyNeverOverwritesOrHidesTheGamesOwn(t *testing.T) {
	inSketch(t, sketch.Files{"sprites/walker.sprite.toml": dotSprite, "sprites/Lift.aseprite": "a draft that does not load"})
	invoke(t, "copy game walker").refuses("game/sprites/walker.sprite.toml: the game has its own already")
	invoke(t, "copy game lift").refuses("game/sprites/Lift.aseprite: the game has its own already")
	if lacksFile(t, "game/sprites/lift.sprite.toml"); textOf(t, "game/sprites/walker.sprite.toml") != dotSprite {
		t.Error("the game's own sprite was changed")
	}
}

func TestCopyBringsThePictureOfASprite(t *testing.T) {
	inSketch(t, sketch.Files{"game.toml": `genre = "gallery"`, "sprites/sky.png": "mine"})
	invoke(t, "copy game rock").exits(exitDone, "wrote game/sprites/rock.png", "wrote game/sprites/rock.sprite.toml")
	invoke(t, "check game/sprites/rock.sprite.toml").exits(exitDone)
	if err := os.Remove("game/sprites/rock.sprite.toml"); err != nil {
		t.Fatal(err)
	}
	invoke(t, "copy game rock").exits(exitDone, "wrote game/sprites/rock.sprite.toml")
	invoke(t, "copy game sky").refuses("game/sprites/sky.png: sky.sprite.toml needs a file of this name")
	lacksFile(t, "game/sprites/sky.sprite.toml")
}

func TestCopyExplainsWhatItCannotDo(t *testing.T) {
	inSketch(t, sketch.Files{"loose.tmx": sketch.Map(cellarRows)})
	for line, want := range map[string]string{
		"copy game wakler":         `wakler: the platformer genre has no built-in table, sprite, sound or tune of this name; did you mean "walker"?`,
		"copy game sounds/jmup":    `did you mean "sounds/jump"?`,
		"copy game sprite/gem":     `did you mean "sprites/gem"?`,
		"copy game music/jump":     `did you mean "sounds/jump"?`,
		"copy game walker.png":     `did you mean "walker"?`,
		"copy game helicopter":     "leave the name out to list them",
		"copy skyline hero":        "a built-in game has no files on disk",
		"copy game/loose.tmx hero": "only a game's folder can hold a copy",
		"copy":                     "<game>",
	} {
		invoke(t, line).refuses(want)
	}
}

func TestAGameInGoCopiesIntoItsSources(t *testing.T) {
	inSketch(t, nil)
	program := Program{Name: "mine", Genres: games.Genres(), Own: &content.Folder{FS: os.DirFS("."), Dir: "game"}, OwnDir: "game"}
	invokeIn(t, program, "copy walker").exits(exitDone, "wrote game/sprites/walker.sprite.toml")
	invokeIn(t, program, "copy").exits(exitDone, "sprites/walker (replaced by game/sprites/walker.sprite.toml)")
}

func TestAGameWithACopyOfEverythingPlaysAsBefore(t *testing.T) {
	for _, genre := range games.Genres() {
		t.Chdir(t.TempDir())
		invoke(t, "new game --genre", genre.Genre).exits(exitDone)
		invoke(t, "run game --ticks 200 --record before.replay --shot before.png").exits(exitDone)
		s, err := (&invocation{Program: kitProgram()}).locate(gameFlags{Game: "game"})
		if err != nil {
			t.Fatal(err)
		}
		game, err := s.open()
		if err != nil {
			t.Fatal(err)
		}
		all, err := builtInAssets(game.Game)
		if err == nil {
			err = copyAssets(&invocation{ctx: t.Context(), stdout: new(strings.Builder)}, "game", all)
		}
		if err != nil {
			t.Fatal(err)
		}
		if list := invoke(t, "copy game").stdout; strings.Count(list, "(replaced by") != len(all) {
			t.Errorf("not all were copied:\n%s", list)
		}
		if checked := invoke(t, "check game --json").exits(exitDone); checked.stdout != "" {
			t.Error(checked.stdout)
		}
		invoke(t, "run game --replay before.replay --shot after.png").exits(exitDone)
		if textOf(t, "before.png") != textOf(t, "after.png") {
			t.Errorf("the %s looks different", genre.Genre)
		}
	}
}
