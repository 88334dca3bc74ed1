package cli

import (
	"testing"

	"github.com/tickcade/tickcade/internal/sketch"
)

func TestEditRefusesWhatItCannotEdit(t *testing.T) {
	inSketch(t, sketch.Files{"odd/cut.tmx": "<map"})
	for _, c := range []struct{ line, want string }{
		{"edit skyline", " new\""},
		{"edit game --level celar", `did you mean "cellar"?`},
		{"edit game/odd/cut.tmx", "game/odd/cut.tmx:"},
	} {
		invoke(t, c.line).refuses(c.want)
	}
}
