package tiled_test

import (
	"fmt"
	"testing"

	"github.com/tickcade/tickcade/tiled"
)

func TestCacheSharesAndChangesNothing(t *testing.T) {
	listing := func(first int, file string) string {
		return fmt.Sprintf(`<tileset firstgid="%d" source="%s"/>`, first, file)
	}
	const painted = `<layer name="Ground" width="2" height="2"><data encoding="csv">1,2,3,4</data></layer>`
	fsys := folder(
		"four.tsx", `<tileset name="four" tilewidth="8" tileheight="8"><image source="tiles.png"/>
			<tile id="0"><animation><frame tileid="9" duration="1"/></animation></tile></tileset>`,
		"keyed.tsx", `<tileset name="keyed" tilewidth="8" tileheight="8"><image source="tiles.png" trans="000000"/></tileset>`,
		"alias.tsx", `<tileset source="four.tsx"/>`,
		"thing.tx", `<template>`+listing(1, "four.tsx")+`<object gid="2" width="8" height="8"/></template>`,
		"first", tmx(finite, listing(1, "four.tsx")+painted),
		"alike", tmx(finite, listing(1, "four.tsx")+painted+objects(`<object id="1" template="thing.tx"/>`)),
		"renumbered", tmx(finite, listing(1, "keyed.tsx")+listing(5, "four.tsx")+painted),
		"twice", tmx(finite, listing(1, "four.tsx")+listing(5, "four.tsx")+listing(9, "alias.tsx")+painted),
		"aliased", tmx(finite, listing(9, "alias.tsx")),
		"by a template", tmx(finite, fourSet+objects(`<object id="1" template="thing.tx"/>`)),
		"broken", tmx(finite, listing(1, "four.tsx")+listing(5, "none.tsx")),
	)
	cache, shared := tiled.NewCache(fsys), map[string]*tiled.Map{}
	_, err := cache.Load("broken")
	wantError(t, err, "none.tsx")
	for _, name := range []string{"first", "alike", "renumbered", "twice", "aliased", "by a template"} {
		if shared[name], err = cache.Load(name); err != nil {
			t.Fatal(err)
		}
	}
	for name, m := range shared {
		alone := load(t, fsys, name)
		checkPromises(t, m)
		equal(t, name, fmt.Sprint(m.Files, m.Warnings), fmt.Sprint(alone.Files, alone.Warnings))
		m.Warnings, alone.Warnings = nil, nil
		same(t, alone, m)
	}
	four := shared["first"].Tilesets[0]
	equal(t, "one tileset", shared["alike"].Tilesets[0] == four, true)
	equal(t, "one image, however numbered", shared["renumbered"].Tilesets[1].Image == four.Image, true)
	equal(t, "another image with a colour key", shared["renumbered"].Tilesets[0].Image == four.Image, false)
}
