package files_test

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/image/bmp"

	"github.com/tickcade/tickcade/internal/files"
)

func TestResolve(t *testing.T) {
	for ref, want := range map[string]string{
		"a.png": "maps/a.png", `..\art\a.png`: "art/a.png", "../../a.png": "../a.png",
		"/art/a.png": "art/a.png", `D:\art\a.png`: "art/a.png", "/../a.png": "a.png",
	} {
		if got := files.Resolve("maps/one.tmx", ref); got != want {
			t.Errorf("%s gave %s, want %s", ref, got, want)
		}
	}
}

func TestReadExplainsFailure(t *testing.T) {
	fsys := fstest.MapFS{"Art/Été.png": {}}
	for name, want := range map[string]string{
		"art/été.PNG": `"Art/Été.png" differs only in letter case`,
		"Art/b.png":   "no such file; ",
		"../a.png":    "outside the folder",
		"Art":         "is a folder",
	} {
		_, err := files.Read(fsys, name)
		if err == nil || !strings.Contains(err.Error(), want) || errors.Is(err, fs.ErrNotExist) == (name == "Art") {
			t.Errorf("%s gave %v, want %s", name, err, want)
		}
	}
}

func TestReadRefusesALargeFile(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "big")
	if err := errors.Join(os.WriteFile(path, nil, 0o600), os.Truncate(path, files.MaxSize+1)); err != nil {
		t.Fatal(err)
	}
	if _, err := files.Read(os.DirFS(dir), "big"); err == nil || !strings.Contains(err.Error(), "256 MiB") {
		t.Errorf("got %v", err)
	}
}

func TestText(t *testing.T) {
	for in, want := range map[string]string{"": "", "a": "a", "\ufeffé": "é", "\xff\xfe\xe9\x00": "é", "\xe9": "\xe9"} {
		if got := string(files.Text([]byte(in))); got != want {
			t.Errorf("%q gave %q, want %q", in, got, want)
		}
	}
}

func TestDecodeImage(t *testing.T) {
	grey, glass := color.NRGBA{128, 128, 128, 255}, color.NRGBA{200, 100, 50, 3}
	for _, c := range []struct {
		colour color.NRGBA
		encode func(io.Writer, image.Image) error
	}{
		{glass, png.Encode},
		{grey, bmp.Encode},
		{grey, func(w io.Writer, m image.Image) error { return gif.Encode(w, m, nil) }},
		{grey, func(w io.Writer, m image.Image) error { return jpeg.Encode(w, m, nil) }},
	} {
		var buf bytes.Buffer
		if err := c.encode(&buf, image.NewPaletted(image.Rect(0, 0, 3, 2), color.Palette{c.colour})); err != nil {
			t.Fatal(err)
		}
		img, err := files.DecodeImage(buf.Bytes())
		if err != nil || img.Rect != image.Rect(0, 0, 3, 2) || img.NRGBAAt(2, 1) != c.colour {
			t.Errorf("%.4q gave %v, %v", buf.Bytes(), img, err)
		}
		if _, err := files.DecodeImage(buf.Bytes()[:buf.Len()-8]); err == nil {
			t.Errorf("%.4q was accepted though cut short", buf.Bytes())
		}
	}
}

func TestDecodeWebP(t *testing.T) {
	img, err := files.DecodeImage([]byte("RIFF\x1e\x00\x00\x00WEBPVP8L\x11\x00\x00\x00\x2f\x02\x40\x00\x00\x07P\xb2\x22W\xa6\xff\x81\x88\xe8\x7f\x00\x00"))
	if err != nil || img.NRGBAAt(2, 1) != (color.NRGBA{200, 100, 50, 255}) {
		t.Errorf("got %v, %v", img, err)
	}
}

func TestWriteAtomic(t *testing.T) {
	dir := t.TempDir()
	path, link := filepath.Join(dir, "save"), filepath.Join(dir, "link")
	if err := errors.Join(files.WriteAtomic(path, []byte("old")), os.Chmod(path, 0o600)); err != nil {
		t.Fatal(err)
	}
	if err := files.WriteAtomic(filepath.Join(dir, "gone", "save"), nil); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a missing folder gave %v", err)
	}
	if err := os.Symlink(path, link); err != nil {
		t.Skip("no symbolic links here:", err)
	}
	before, _ := os.Stat(path)
	if err := files.WriteAtomic(link, []byte("new")); err != nil {
		t.Fatal(err)
	}
	data, _ := os.ReadFile(path)
	after, _ := os.Stat(path)
	entries, _ := os.ReadDir(dir)
	if string(data) != "new" || after.Mode() != before.Mode() || len(entries) != 2 {
		t.Errorf("got %q with mode %v among %v", data, after.Mode(), entries)
	}
}
