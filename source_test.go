//go:build !js

package tickcade_test

import (
	"io/fs"
	"path"
	"strings"
	"testing"

	"github.com/tickcade/tickcade"
)

func TestSourceHasEveryPackageThatAGameMayImport(t *testing.T) {
	for _, row := range rowsOfPackages(t) {
		for _, dir := range row {
			if strings.HasPrefix(dir, "cmd/") || dir == "games" || dir == "examples" {
				continue
			}
			if files, _ := fs.Glob(tickcade.Source(), path.Join(dir, "*.go")); files == nil {
				t.Errorf("%s is missing; add it to source.go", dir)
			}
		}
	}
}
