package tiled_test

import (
	"fmt"
	"log"
	"os"

	"github.com/tickcade/tickcade/tiled"
)

func ExampleLoad() {
	m, err := tiled.Load(os.DirFS("testdata/everything"), "map.tmx")
	if err != nil {
		log.Fatal(err)
	}
	for _, layer := range m.Leaves() {
		if tile := m.Tile(layer.At(2, 0)); tile != nil {
			fmt.Println(layer.Name, "has a", tile.Class, "cut from", tile.Image.File, "at", tile.Rect)
		}
		for _, object := range layer.Objects {
			if object.Class == "goal" {
				fmt.Printf("%s has a goal at %+v\n", layer.Name, object.Rect())
			}
		}
	}
	// Output:
	// Ground has a spike cut from sets/sheet.png at (11,1)-(19,9)
	// Things has a goal at {X:1 Y:2 Width:3 Height:4}
}
