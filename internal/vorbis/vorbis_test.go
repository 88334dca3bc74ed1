package vorbis

import (
	"bytes"
	"encoding/binary"
	"errors"
	"flag"
	"io"
	"math"
	"os"
	"os/exec"
	"slices"
	"testing"

	"github.com/tickcade/tickcade/internal/alloctest"
)

var update = flag.Bool("update", false, "have ffmpeg write testdata/rare.f32 again")

func decodeAll(t testing.TB, file []byte) (*Stream, []float32) {
	t.Helper()
	s, err := Open(file)
	if err != nil {
		t.Fatal(err)
	}
	all, d := make([]float32, s.Length*int64(s.Channels)), s.NewDecoder()
	if n, err := d.Read(all); n != len(all) || err != nil {
		t.Fatalf("read %d of %d: %v", n, len(all), err)
	}
	if n, err := d.Read(all); n != 0 || !errors.Is(err, io.EOF) {
		t.Fatalf("read %d more: %v", n, err)
	}
	return s, all
}

// Package sound holds the files of real encoders to ffmpeg's decoding.
func TestRareFeaturesAgreeWithFFmpeg(t *testing.T) {
	file := rareFile(0, 0)
	if *update {
		ffmpeg := exec.Command("ffmpeg", "-y", "-i", "-", "-af", "channelmap=0|2|1", "-f", "f32le", "testdata/rare.f32")
		ffmpeg.Stdin = bytes.NewReader(file)
		if out, err := ffmpeg.CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, out)
		}
	}
	reference, err := os.ReadFile("testdata/rare.f32")
	if err != nil {
		t.Fatal(err)
	}
	s, got := decodeAll(t, file)
	want := make([]float32, len(reference)/4)
	if _, err := binary.Decode(reference, binary.LittleEndian, want); err != nil || len(got) != len(want) {
		t.Fatalf("got %d numbers, want %d: %v", len(got), len(want), err)
	}
	for i := range got {
		if !(math.Abs(float64(got[i]-want[i])) < 1e-4*float64(slices.Max(want))) {
			t.Fatalf("number %d is %g, want %g", i, got[i], want[i])
		}
	}
	if s.Rate != 8000 || s.Channels != 3 || !slices.Equal(s.Comments, []string{"TITLE=Rare"}) {
		t.Errorf("got %d Hz, %d channels and %q", s.Rate, s.Channels, s.Comments)
	}
}

func TestListedVectors(t *testing.T) {
	var w bitWriter
	w.write(24, 0x564342, 16, 2, 24, 2, 1, 0, 1, 0, 5, 0, 5, 0)
	w.write(4, 2, 21, 1, 10, 788, 1, 1, 21, 1, 10, 787, 1, 0, 4, 2, 1, 1, 3, 0, 3, 1, 3, 6, 3, 7, 1, 1, 1, 0)
	r := &bitReader{data: w.data}
	book, err := readCodebook(r, new(100))
	if err != nil {
		t.Fatal(err)
	}
	if got := slices.Concat(book.vector(r), book.vector(r)); !slices.Equal(got, []float32{2, 4.5, -1, -1.5}) {
		t.Errorf("got %v", got)
	}
}

func TestGranulePositionsTrimBothEnds(t *testing.T) {
	_, whole := decodeAll(t, rareFile(0, 0))
	for _, c := range []struct{ shift, trim, from int64 }{{0, 37, 0}, {-11, 0, 11}, {-11, 37, 11}, {90000, 5, 0}} {
		if _, got := decodeAll(t, rareFile(c.shift, c.trim)); !slices.Equal(got, whole[3*c.from:int64(len(whole))-3*c.trim]) {
			t.Errorf("%+v: got %d of %d samples, or the wrong ones", c, len(got)/3, len(whole)/3)
		}
	}
}

func TestSeekingToEverySample(t *testing.T) {
	s, whole := decodeAll(t, rareFile(-11, 37))
	d, part := s.NewDecoder(), make([]float32, 3*20)
	for at := s.Length - 1; at >= 0; at-- {
		d.SetPosition(at)
		if n, _ := d.Read(part); n != min(len(part), len(whole[3*at:])) || !slices.Equal(part[:n], whole[3*at:][:n]) {
			t.Fatalf("what follows sample %d differs", at)
		}
	}
	if alloctest.Allocates(func() { d.SetPosition(0); _, _ = d.Read(whole) }) {
		t.Error("decoding allocates")
	}
}

func TestEveryCutAndEveryWrongByteIsRefused(t *testing.T) {
	file := rareFile(0, 0)
	for at := 4; at < len(file); at++ {
		if _, err := Open(file[:at]); !errors.Is(err, ErrCutShort) {
			t.Fatalf("cut at %d: %v", at, err)
		}
		file[at] ^= 0x10
		if _, err := Open(file); !errors.Is(err, ErrDamaged) && !errors.Is(err, ErrCutShort) {
			t.Fatalf("wrong at %d: %v", at, err)
		}
		file[at] ^= 0x10
	}
}

func TestWhatSurroundsAStream(t *testing.T) {
	file := rareFile(0, 0)
	var other oggWriter
	other.add([]byte("fishead"), 0)
	other.data[14]++ // its serial number
	last := bytes.LastIndex(file, []byte(pageStart))
	for name, c := range map[string]struct {
		file []byte
		want error
	}{
		"a tag after it":      {append(slices.Clone(file), "TAGand a title"...), nil},
		"another beside it":   {slices.Concat(other.finish(), file), nil},
		"another after it":    {slices.Concat(file, file), ErrChained},
		"a page that is lost": {slices.Concat(file[:bytes.LastIndex(file[:last], []byte(pageStart))], file[last:]), ErrDamaged},
		"no Ogg":              {[]byte("RIFF"), ErrNotVorbis},
	} {
		if _, err := Open(c.file); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}

func TestHugeCodebookIsRefusedUnread(t *testing.T) {
	var w bitWriter
	w.write(24, 0x564342, 16, 60000, 24, 1024, 1, 1, 5, 9, 11, 1024, 4, 1)
	if _, err := readCodebook(&bitReader{data: w.data}, new(maxCodebookValues)); !errors.Is(err, errCodebookSize) {
		t.Errorf("got %v", err)
	}
}

func playSome(t *testing.T, file []byte) {
	s, err := Open(file)
	if err != nil {
		return
	}
	d, out := s.NewDecoder(), make([]float32, 3000*s.Channels)
	for _, at := range []int64{0, s.Length / 2} {
		d.SetPosition(at)
		if n, _ := d.Read(out); int64(n/s.Channels) != min(3000, s.Length-at) {
			t.Fatalf("read %d numbers from sample %d of %d", n, at, s.Length)
		}
	}
}

func FuzzOgg(f *testing.F) {
	f.Add(rareFile(0, 0))
	f.Fuzz(playSome)
}

// FuzzPackets gets past the checksums, which stop nearly all that FuzzOgg tries.
func FuzzPackets(f *testing.F) {
	headers := rareHeaders()
	packets, _ := rarePackets()
	f.Add(headers[0], headers[1], headers[2], packets[0], packets[1], int64(500))
	file, err := os.ReadFile("../../sound/testdata/stereo.ogg")
	if err != nil {
		f.Fatal(err)
	}
	reader, _ := openOgg(file, identification)
	next := func() []byte { packet, _ := reader.next(); return slices.Clone(packet) }
	f.Add(next(), next(), next(), next(), next(), int64(5000))
	f.Fuzz(func(t *testing.T, id, comments, setup, a, b []byte, granule int64) {
		var w oggWriter
		for i, packet := range [][]byte{id, comments, setup, a, b, b, a, a} {
			w.add(packet, granule*int64(max(i-3, 0))/4)
		}
		playSome(t, w.finish())
	})
}
