package project_test

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/internal/project"
)

// zipOf returns a zip with a game.toml and some empty files, and whatever more writes.
func zipOf(t testing.TB, more func(*zip.Writer), names ...string) []byte {
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	for _, name := range append(names, "mine/game.toml") {
		if _, err := w.Create(name); err != nil {
			t.Fatal(err)
		}
	}
	if more != nil {
		more(w)
	}
	w.Close()
	return data.Bytes()
}

func TestUnzipFindsTheGame(t *testing.T) {
	files, err := project.Unzip(zipOf(t, nil, "mine/", `mine\levels\é.tmx`, "./mine/a/game.toml", "mine/.git/config", "__MACOSX/mine/x", "other.txt",
		"docs/What? Notes.md", "mine/Icon\r", "mine/levels/Thumbs.db", "mine/.cache/a:b"))
	if got := slices.Sorted(maps.Keys(files)); err != nil || strings.Join(got, " ") != "a/game.toml game.toml levels/é.tmx" {
		t.Errorf("it holds %q, %v", got, err)
	}
}

func TestUnzipRefuses(t *testing.T) {
	claiming := func(size uint64, count int) func(*zip.Writer) {
		return func(w *zip.Writer) {
			for i := range count {
				file, err := w.CreateRaw(&zip.FileHeader{Name: fmt.Sprint("mine/", i), Method: zip.Deflate, UncompressedSize64: size, CompressedSize64: 2000})
				must(t, err)
				var packed bytes.Buffer
				zeros, _ := flate.NewWriter(&packed, flate.BestSpeed)
				_, _ = zeros.Write(make([]byte, 1<<20))
				zeros.Close()
				_, _ = file.Write(append(packed.Bytes(), make([]byte, 2000)...)[:2000])
			}
		}
	}
	link := func(w *zip.Writer) {
		header := &zip.FileHeader{Name: "mine/link"}
		header.SetMode(fs.ModeSymlink)
		_, _ = w.CreateHeader(header)
	}
	cases := map[string][][]byte{
		"outside the folder": {zipOf(t, link)},
		"two files":          {zipOf(t, nil, "mine/Game.toml"), zipOf(t, nil, "mine/game.toml/x"), zipOf(t, nil, "mine/a", "mine/A/b")},
		"several games":      {zipOf(t, nil, "other/game.toml")},
		"not in UTF-8":       {zipOf(t, nil, "mine/h\x82ros.png")},
		"unpacks to over":    {zipOf(t, claiming(1<<63, 2)), zipOf(t, claiming(50<<20, 3))},
		"damaged":            {zipOf(t, claiming(10, 1)), []byte("PK")},
		"more than":          {zipOf(t, nil, slices.Repeat([]string{"x/"}, 5000)...)},
	}
	for _, name := range []string{"../x", "mine/../../x", "/x", `..\x`, `C:\x`, "mine/NUL.txt", "mine/x.", "mine/x:y", "mine/\x00"} {
		cases["outside the folder"] = append(cases["outside the folder"], zipOf(t, nil, name))
	}
	for want, zips := range cases {
		for i, data := range zips {
			if files, err := project.Unzip(data); files != nil || err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%s %d: %v", want, i, err)
			}
		}
	}
}

func FuzzUnzip(f *testing.F) {
	f.Add(zipOf(f, nil, "mine/levels/one.tmx"))
	f.Fuzz(func(t *testing.T, data []byte) {
		files, _ := project.Unzip(data)
		for name := range files {
			if !project.IsPlainPath(name) {
				t.Errorf("it holds %q", name)
			}
		}
	})
}
