package ldtk_test

import (
	"fmt"
	"log"
	"os"

	"github.com/tickcade/tickcade/ldtk"
)

func ExampleLoad() {
	project, err := ldtk.Load(os.DirFS("testdata"), "caves.ldtk")
	if err != nil {
		log.Fatal(err)
	}
	for _, level := range project.Worlds[0].Levels {
		fmt.Println(level.Name, level.Size, level.Neighbours[0].Side, level.Neighbours[0].Level.Name)
	}
	// Output:
	// Mouth (48,32) e Hall
	// Hall (48,32) w Mouth
	// Cellar (48,32) > Hall
}
