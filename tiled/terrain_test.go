package tiled_test

import (
	"image/color"
	"testing"

	"github.com/tickcade/tickcade/tiled"
)

func TestTerrainSets(t *testing.T) {
	fromXML := loadText(t, tmx(finite, `<tileset firstgid="1" tilewidth="8" tileheight="8"><image source="tiles.png"/>
<transformations hflip="1" vflip="0" rotate="0"/><tile id="1" probability="0.5"/>
<wangsets><wangset name="set" type="edge" tile="-1"><wangcolor name="road" color="#ff8000" tile="2" probability="2"/>
 <wangtile tileid="1" wangid="1,0,0,0,1,0,9,0"/><wangtile tileid="2" wangid="0x1010"/><wangtile tileid="99" wangid="1,0,0,0,1,0,0,0"/>
</wangset></wangsets></tileset>`)).Tilesets[0]
	fromJSON := loadText(t, `{"orientation":"orthogonal","tilewidth":8,"tileheight":8,"width":1,"height":1,"tilesets":[{"firstgid":1,
"tilewidth":8,"tileheight":8,"image":"tiles.png","transformations":{"hflip":true},"tiles":[{"id":1,"probability":0.5}],
"wangsets":[{"name":"set","type":"edge","tile":-1,"colors":[{"name":"road","color":"#ff8000","tile":2,"probability":2}],
"wangtiles":[{"tileid":1,"wangid":[1, 0,0,0,1,0,0,
0]}]}]}]}`).Tilesets[0]
	for _, set := range []*tiled.Tileset{fromXML, fromJSON} {
		got := set.TerrainSets[0]
		if want := (tiled.Terrain{Name: "road", Colour: color.NRGBA{255, 128, 0, 255}, Picture: set.Tiles[2], Probability: 2}); got.Terrains[0] != want {
			t.Errorf("the terrain is %+v", got.Terrains[0])
		}
		equal(t, "kind", got.Kind, tiled.EdgeTerrain)
		equal(t, "marks", got.Marks, map[int]tiled.Marks{1: {0: 1, 4: 1}})
		equal(t, "probabilities", []float64{set.Tiles[0].Probability, set.Tiles[1].Probability}, []float64{1, 0.5})
		equal(t, "transformations", set.Transformations, tiled.Transformations{FlipHorizontally: true})
	}
}
