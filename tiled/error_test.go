package tiled_test

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io/fs"
	"runtime"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/tiled"
)

func TestErrors(t *testing.T) {
	csv := func(data string) string {
		return tmx(finite, fourSet+`<layer name="Ground"><data encoding="csv">`+data+`</data></layer>`)
	}
	for _, c := range []struct{ text, want string }{
		{"", "map: the file is empty"},
		{"return {}", "map: the file is neither XML nor JSON"},
		{"<map>\n\n<layer></map>", "map:3: the XML is damaged"},
		{"{\n\n\"a\":}", "map:3: the JSON is damaged"},
		{"<map a=\"\xe9\"/>", "map:1: the text is not UTF-8"},
		{"{\"a\":\"\xe9\"}", "map: the text is not UTF-8"},
		{`<?xml version="1.0" encoding="runes"?><map a="` + "\xe9" + `"/>`, `the encoding "runes"`},
		{`<tileset/>`, `holds a "tileset" where a map is needed`},
		{`{"frames":[]}`, "not a Tiled map"},
		{`<map orientation="oblique"/>`, `the orientation is "oblique"`},
		{tmj(`"properties":{"a":"x"},"propertytypes":{"a":"int"}`), `property "a": its value is "x"`},
		{tmj(`"layers":[3]`), "must be a JSON object"},
		{tmx(`height="2"`, ""), "map:1: width is missing"},
		{csv("1,2,3,5"), `map:2: layer "Ground": cell 1,1: tile id 5 would be tile 4 of tileset "four"`},
		{csv("1,2,3"), "only 3 of the 4 cells"},
		{csv("1,2,3,4,1"), "more than the 4 cells"},
		{csv("1,-2,3,4"), `value 2 of the data is "-2"`},
		{csv("1,4294967296,3,4"), `value 2 of the data is "4294967296"`},
		{tmx(finite, packedLayer(finite, "", "!!")), "the data is damaged"},
		{tmx(finite, packedLayer(finite, "zlib", "AAAA")), "the zlib data is damaged"},
		{tmx(finite, packedLayer(finite, "lzma", "AAAA")), `the compression "lzma"`},
		{tmx(finite, objects(`<object id="41" gid="7"/>`)), "map:2: object 41: tile id 7 is in no tileset"},
		{tmx(finite, objects(`<object id="41" x="NaN"/>`)), `object 41: x is "NaN"`},
		{tmx(finite, objects(`<object id="41"><polygon points="0,0 1,Inf"/></object>`)), `object 41: a point's y is "Inf"`},
		{tmj(`"layers":[{"type":"group","name":"Far","offsetx":1e999}]`), `map:2: layer "Far": offsetx is "1e999"`},
		{tmx(finite, `<properties><property name="g" type="float" value="nan"/></properties>`), `property "g": its value is "nan"`},
		{tmx(finite, `<tileset><image source="tiles.png"/></tileset>`), "no width or no height"},
		{tmx(finite, `<imagelayer><image source="Tiles.PNG"/></imagelayer>`), `"tiles.png" differs only in letter case`},
		{tmx(finite, `<imagelayer><image source="map"/></imagelayer>`), `image "map": not a PNG`},
		{tmx(finite, `<tileset source="../a.tsx"/>`), "outside the folder"},
		{tmx(finite, `<tileset source="loop.tsx"/>`), `loop.tsx:1: tileset "loop.tsx" refers to itself`},
		{tmx(finite, objects(`<object template="loop.tx"/>`)), `template "loop.tx" refers to itself`},
		{tmx(finite, `<tileset source="ring.tsx"/>`), `ring.tx:1: tileset "ring.tsx" refers to itself`},
		{tmx(finite, objects(`<object template="lost.tx"/>`)), "lost.tx:1: object: tile id 1 is not in the template's tileset"},
	} {
		t.Run(c.want, func(t *testing.T) {
			_, err := tiled.Load(folder("map", c.text,
				"loop.tsx", `<tileset source="loop.tsx"/>`,
				"loop.tx", `<template><object template="loop.tx"/></template>`,
				"ring.tsx", `<tileset><tile id="0"><objectgroup><object template="ring.tx"/></objectgroup></tile></tileset>`,
				"ring.tx", `<template><tileset source="ring.tsx"/><object gid="1"/></template>`,
				"lost.tx", `<template><object gid="1"/></template>`), "map")
			wantError(t, err, c.want)
		})
	}
}

func TestMissingFile(t *testing.T) {
	_, err := tiled.Load(folder("map", tmx(finite, `<tileset source="gone.tsx"/>`)), "map")
	wantError(t, err, `map:2: tileset "gone.tsx": no such file`)
	if !errors.Is(err, fs.ErrNotExist) {
		t.Error("the error does not match fs.ErrNotExist")
	}
}

func TestABadImageIsNamedAsTheMapWritesIt(t *testing.T) {
	text := tmx(finite, `<imagelayer><image source="../art/sky.png"/></imagelayer>`)
	_, err := tiled.Load(folder("game/levels/map", text, "game/art/sky.png", "no picture"), "game/levels/map")
	wantError(t, err, `image "../art/sky.png": not a PNG`)
}

// promising returns a PNG whose header claims a size, padded to a length.
func promising(side uint32, length int) string {
	data := append([]byte(sheet(1, 1)), make([]byte, length)...)
	binary.BigEndian.PutUint32(data[16:], side)
	binary.BigEndian.PutUint32(data[20:], side)
	binary.BigEndian.PutUint32(data[29:], crc32.ChecksumIEEE(data[12:29]))
	return string(data)
}

func nested(depth int) string {
	return strings.Repeat("<group>", depth) + "<imagelayer/>" + strings.Repeat("</group>", depth)
}

func TestLimitsRefuseBeforeAllocating(t *testing.T) {
	const largest = `width="2048" height="2048"`
	picture := func(name string) string { return `<imagelayer><image source="` + name + `"/></imagelayer>` }
	zeros := make([]tiled.GID, 2048*2048)
	cases := []struct{ name, text, want string }{
		{"side", tmx(`width="4097" height="1"`, ""), "limit of 4096"},
		{"cells", tmx(`width="4096" height="1025"`, ""), "limit of 4194304 cells"},
		{"layer", tmx(finite, `<layer width="4096" height="4096"/>`), "limit of 4194304 cells"},
		{"chunks apart", tmx(infinite, fourSet+chunked(chunk(-9000, 0, 1), chunk(9000, 0, 1))), "limit of 4096"},
		{"layers apart", tmx(infinite, fourSet+chunked(chunk(0, 0, 1))+chunked(chunk(3000, 3000, 1))), "limit of 4194304 cells"},
		{"chunk far out", tmx(infinite, fourSet+chunked(chunk(2147483647, 0, 1))), "limit of 1048576"},
		{"sparse layers", tmx(infinite, fourSet+strings.Repeat(chunked(chunk(0, 0, 1), chunk(2047, 2047, 1)), 33)), "limit of 512 MiB"},
		{"full layers", tmx(largest, strings.Repeat(packedLayer(largest, "zlib", pack("zlib", zeros)), 33)), "limit of 512 MiB"},
		{"short data", tmx(largest, packedLayer(largest, "zlib", pack("zlib", zeros[:4]))), "only 4 of the 4194304"},
		{"layers", tmx(finite, strings.Repeat("<layer/>", 257)), "limit of 256 layers"},
		{"groups", tmx(finite, nested(33)), "limit of 32 deep"},
		{"unknown elements", tmx(finite, strings.Repeat("<a>", 100_000)), "limit of 128 deep"},
		{"classes", tmj(`"properties":[{"value":` + strings.Repeat(`{"a":`, 500) + "1" + strings.Repeat("}", 501) + "]"), "limit of 128 deep"},
		{"image", tmx(finite, picture("huge.png")), "limit of 8192"},
		{"images", tmx(finite, picture("a.png")+picture("b.png")), "limit of 512 MiB"},
		{"hollow image", tmx(finite, picture("hollow.png")), "promises more pixels"},
		{"tiles", tmx(finite, `<tileset tilewidth="1" tileheight="1"><image source="a.png"/></tileset>`), "limit of 512 MiB"},
	}
	for _, c := range compressions[1:] {
		cases = append(cases, struct{ name, text, want string }{c + " bomb", tmx(finite, packedLayer(finite, c, pack(c, zeros))), "more than the 4 cells"})
	}
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			fsys := folder("map", c.text, "huge.png", promising(8193, 9000), "hollow.png", promising(8192, 0),
				"a.png", promising(8192, 9000), "b.png", promising(8192, 9000))
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			_, err := tiled.Load(fsys, "map")
			runtime.ReadMemStats(&after)
			wantError(t, err, c.want)
			if used := after.TotalAlloc - before.TotalAlloc; used > 8<<20 {
				t.Errorf("allocated %d bytes", used)
			}
		})
	}
}

func TestMapsAtTheLimitsLoad(t *testing.T) {
	loadText(t, tmx(`width="4096" height="1024"`, "<layer/>"))
	loadText(t, tmx(finite, strings.Repeat("<layer/>", 256)))
	loadText(t, tmx(finite, nested(32)))
	loadText(t, tmx(finite, objects(strings.Repeat("<object/>", 65536))))
	_, err := tiled.Load(folder("map", tmx(finite, objects(strings.Repeat("<object/>", 65537)))), "map")
	wantError(t, err, "limit of 65536 objects")
	_, err = tiled.Load(folder("map", tmx(finite, strings.Repeat("<a/>", 1<<20+1))), "map")
	wantError(t, err, "limit of 1048576")
}
