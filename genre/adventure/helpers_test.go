package adventure_test

import (
	"bytes"
	"io/fs"
	"maps"
	"testing"
	"testing/fstest"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/adventure"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/simtest"
)

type (
	objects = map[rune]simtest.Object
	props   = map[string]string
)

// level draws a level whose hero starts with some variables, such as "sword = 1".
func level(variables, text string, more ...objects) simtest.Level {
	l := simtest.Level{
		Text:  text,
		Files: map[string]string{"game.toml": "[variables]\n" + variables, "enemies/dummy.toml": dummy},
		Shapes: map[rune]string{
			'O': "pit", '~': "water", '=': "ice", '%': "breakable",
			'v': "ledge", '>': "ledge:direction=right", '<': "ledge:direction=left", 'A': "ledge:direction=up",
		},
		Objects: objects{
			'b': {Class: "block"}, '_': {Class: "plate"}, 'k': {Class: "key"}, 'e': {Class: "dummy"}, 'C': {Class: "checkpoint"},
			'D': {Class: "door", Width: 16, Height: 16},
			'|': {Class: "gate", Width: 16, Height: 16, Properties: props{"open": "plates >= 1"}},
		},
	}
	for _, extra := range more {
		maps.Copy(l.Objects, extra)
	}
	return l
}

// dummy is an enemy that could walk, but does not.
const dummy = `
sprite = "gem"
size = [12, 12]
life = 3
state.idle.do = [{ verb = "walk", speed = 0 }]`

func bothWays(t *testing.T, l simtest.Level, test func(t *testing.T, p *simtest.Play, hero *adventure.Hero)) {
	t.Helper()
	l.BothWays(t, adventure.Genre(), func(t *testing.T, p *simtest.Play) { test(t, p, adventure.HeroOf(p.World)) })
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

// moved returns how far a script takes the hero, with x counted the way that is written as right.
func moved(p *simtest.Play, script string) fix.Vec {
	from := p.World.Player().Pos
	by := p.Run(script).World.Player().Pos.Sub(from)
	return fix.Vec{X: p.Forward().Times(by.X), Y: by.Y}
}

// withObjects loads a level's folder with more objects, as XML.
func withObjects(t *testing.T, folder fs.FS, xml string) *sim.Stage {
	t.Helper()
	file := folder.(fstest.MapFS)["levels/level.tmx"]
	file.Data = bytes.Replace(file.Data, []byte("</objectgroup></map>"), []byte(xml+"</objectgroup></map>"), 1)
	game, err := sim.Open(content.Folder{FS: folder, Dir: "."}, content.MapFlags{}, adventure.Genre())
	if err != nil {
		t.Fatal(err)
	}
	stage, err := game.Stage("level")
	if err != nil {
		t.Fatal(err)
	}
	return stage
}
