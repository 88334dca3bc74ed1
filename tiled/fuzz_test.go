package tiled_test

import (
	"os"
	"testing"
	"testing/fstest"

	"github.com/tickcade/tickcade/tiled"
)

// fuzzFile loads the sample map with one of its files replaced.
func fuzzFile(f *testing.F, xmlName, jsonName string) {
	fsys := folder()
	for _, name := range []string{
		"map.tmx", "map.tmj", "sets/sheet.png", "sets/sheet.tsx", "sets/sheet.tsj", "templates/spike.tx", "templates/spike.tj",
	} {
		data, err := os.ReadFile("testdata/everything/" + name)
		if err != nil {
			f.Fatal(err)
		}
		fsys[name] = &fstest.MapFile{Data: data}
	}
	f.Add(fsys[xmlName].Data)
	f.Add(fsys[jsonName].Data)
	f.Fuzz(func(t *testing.T, data []byte) {
		fsys[xmlName].Data = data // the contents, not the name, decide the format
		m, err := tiled.Load(fsys, "map.tmx")
		if err != nil {
			wantError(t, err)
			return
		}
		checkPromises(t, m)
	})
}

func FuzzMap(f *testing.F) {
	f.Add([]byte(tmx(infinite, fourSet+chunked(chunk(-1, -17, 1), chunk(20, 3, 2)))))
	f.Add([]byte(tmx(finite, fourSet+`<layer><data><tile gid="1"/><tile/><tile/><tile/></data></layer>`)))
	f.Add([]byte(tmj(`"infinite":true,"layers":[{"type":"tilelayer","chunks":[{"x":-2,"y":7,"width":2,"height":1,"data":[0,1]}]}]`)))
	f.Add([]byte(oldJSON))
	for _, c := range compressions {
		f.Add([]byte(tmx(finite, fourSet+packedLayer(finite, c, pack(c, []tiled.GID{1, 2, 3, 4})))))
	}
	fuzzFile(f, "map.tmx", "map.tmj")
}

func FuzzTileset(f *testing.F) { fuzzFile(f, "sets/sheet.tsx", "sets/sheet.tsj") }

func FuzzTemplate(f *testing.F) { fuzzFile(f, "templates/spike.tx", "templates/spike.tj") }
