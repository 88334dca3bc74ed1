package tiled_test

import (
	"os"
	"testing"

	"github.com/tickcade/tickcade/aseprite"
	"github.com/tickcade/tickcade/tiled"
)

const oldJSON = `{"version":1,"orientation":"orthogonal","tilewidth":8,"tileheight":8,"width":2,"height":1,
"propertytypes":{"speed":"float"},"properties":{"speed":2,"title":"Old"},
"layers":[{"type":"tilelayer","name":"g","width":2,"height":1,"x":0,"y":0,"data":[1,2],"properties":{}},
 {"type":"objectgroup","name":"o","objects":[{"id":1,"type":"door","x":1,"y":2,"properties":{"tint":"#ff102030"},"propertytypes":{"tint":"color"}}]}],
"tilesets":[{"firstgid":1,"name":"four","tilewidth":8,"tileheight":8,"image":"tiles.png","terrains":[{"name":"a","tile":0}],
 "tileproperties":{"0":{"collides":true},"1":{"value":"5"}},"tilepropertytypes":{"0":{"collides":"bool"},"1":{"value":"int"}},
 "tiles":{"1":{"type":"gem","terrain":[0,0,0,0],"animation":[{"tileid":2,"duration":50}],
  "objectgroup":{"objects":[{"id":1,"width":4,"height":3}]}}}}]}`

func TestJSONFromBeforeTiled12(t *testing.T) {
	same(t, loadText(t, oldJSON), loadText(t, tmx(`width="2" height="1"`, `
<properties><property name="speed" type="float" value="2"/><property name="title" value="Old"/></properties>
<tileset firstgid="1" name="four" tilewidth="8" tileheight="8"><image source="tiles.png"/>
 <terraintypes><terrain name="a" tile="0"/></terraintypes>
 <tile id="0"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="1" type="gem" terrain="0,0,0,0"><properties><property name="value" type="int" value="5"/></properties>
  <objectgroup><object id="1" width="4" height="3"/></objectgroup><animation><frame tileid="2" duration="50"/></animation></tile>
</tileset>
<layer name="g"><data encoding="csv">1,2</data></layer>
<objectgroup name="o"><object id="1" type="door" x="1" y="2">
 <properties><property name="tint" type="color" value="#ff102030"/></properties></object></objectgroup>`)))
}

func TestAsepriteFileAsImage(t *testing.T) {
	data, err := os.ReadFile("../aseprite/testdata/knight.aseprite")
	if err != nil {
		t.Fatal(err)
	}
	sprite, err := aseprite.Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	text := tmx(finite, `<tileset firstgid="1" tilewidth="2" tileheight="2"><image source="a.aseprite"/></tileset>
<imagelayer><image source="a.aseprite"/></imagelayer>`)
	m := loadText(t, text, "a.aseprite", string(data))
	equal(t, "tiles", len(m.Tilesets[0].Tiles), 2)
	equal(t, "pixels", m.Layers[0].Image.Pixels, sprite.Image(0))

	_, err = tiled.Load(folder("map", text, "a.aseprite", string(data[:len(data)/2])), "map")
	wantError(t, err, `image "a.aseprite"`)
}
