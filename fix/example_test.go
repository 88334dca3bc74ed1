package fix_test

import (
	"fmt"

	"github.com/tickcade/tickcade/fix"
)

func Example() {
	const speed = fix.One * 3 / 2
	fmt.Println(speed*4, speed.Mul(speed), (90 * fix.Degree).Vec(speed), fix.V(3, 4).Len())
	// Output: 6 2.25 {0 1.5} 5
}
