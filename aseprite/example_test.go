package aseprite_test

import (
	"fmt"
	"log"
	"os"

	"github.com/tickcade/tickcade/aseprite"
)

func Example() {
	knight, err := aseprite.Load(os.DirFS("testdata"), "knight.aseprite")
	if err != nil {
		log.Fatal(err)
	}
	swing := knight.Tags[1]
	for frame := range swing.Frames() {
		picture := knight.Image(frame)
		fmt.Println(swing.Name, frame, picture.Bounds(), knight.Frames[frame].Duration)
	}
	// Output:
	// swing 1 (0,0)-(4,2) 70ms
	// swing 2 (0,0)-(4,2) 50ms
	// swing 3 (0,0)-(4,2) 200ms
	// swing 2 (0,0)-(4,2) 50ms
	// swing 1 (0,0)-(4,2) 70ms
}
