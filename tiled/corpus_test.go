package tiled_test

import (
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/tiled"
)

func corpus(t *testing.T) fs.FS {
	dir := os.Getenv("TICKCADE_CORPUS")
	if dir == "" {
		t.Skip("TICKCADE_CORPUS is not set")
	}
	return os.DirFS(dir)
}

func TestCorpusLoads(t *testing.T) {
	fsys := corpus(t)
	manifest, err := fs.ReadFile(fsys, "tiled/MANIFEST.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range strings.Split(strings.TrimSpace(string(manifest)), "\n")[1:] {
		fields := strings.Split(row, "\t")
		name, orientation, features := fields[0], fields[3], fields[4]
		t.Run(name, func(t *testing.T) {
			m, err := tiled.Load(fsys, "tiled/"+name)
			if orientation != "orthogonal" {
				wantError(t, err, `"`+orientation+`"`)
				return
			}
			if err != nil {
				t.Fatal(err)
			}
			checkPromises(t, m)
			if (len(m.Warnings) > 0) != strings.Contains(features, "blend-mode") {
				t.Errorf("warnings: %v", m.Warnings)
			}
		})
	}
}

func TestCorpusTwins(t *testing.T) {
	fsys := corpus(t)
	for _, twins := range [][2]string{
		{"reported/template-gid/map.tmx", "reported/template-gid/resolved.tmx"},
		{"reported/class-or-type/map-class.tmx", "reported/class-or-type/map-type.tmx"},
	} {
		same(t, load(t, fsys, twins[0]), load(t, fsys, twins[1]))
	}
}
