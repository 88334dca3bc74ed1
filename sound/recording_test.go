package sound

import (
	"bytes"
	"math"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/content"
)

func decodeAll(t testing.TB, file []byte) (*recording, []stereo) {
	t.Helper()
	r, err := openRecording(file, maxMusicSeconds)
	if err != nil {
		t.Fatal(err)
	}
	all := make([]stereo, r.length)
	if err := r.newDecoder().read(all); err != nil {
		t.Fatal(err)
	}
	return r, all
}

// agree holds a file to ffmpeg's 16-bit decoding of it, and what follows a seek to what reading gives. A length of 0 is ffmpeg's.
func agree(t *testing.T, file, reference []byte, channels, length int) {
	t.Helper()
	r, got := decodeAll(t, file)
	count := len(reference) / 2 / channels
	if length == 0 {
		length = count
	}
	if len(got) != length || count < length-1024 {
		t.Errorf("got %d samples, and ffmpeg %d; want %d", len(got), count, length)
	}
	worst, where := 0.0, 0
	for i := range min(len(got), count) {
		for ear, sample := range got[i] {
			want := int16(le.Uint16(reference[2*(i*channels+ear%channels):]))
			if off := math.Abs(float64(clip(sample)) - float64(want)); off > worst {
				worst, where = off, i
			}
		}
	}
	if worst > 3 {
		t.Errorf("sample %d is %g from ffmpeg's", where, worst)
	}
	d := r.newDecoder()
	for _, at := range []int{len(got) / 2, 1, len(got) - 1, len(got) / 3, 0, len(got) * 7 / 8} {
		part := make([]stereo, min(3000, len(got)-at))
		d.seek(int64(at))
		if err := d.read(part); err != nil || !slices.Equal(part, got[at:][:len(part)]) {
			t.Errorf("what follows a seek to %d differs: %v", at, err)
		}
	}
}

func fixture(t testing.TB, name string) []byte {
	t.Helper()
	file, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestFixturesDecodeAsFFmpegDid(t *testing.T) {
	for name, c := range map[string]struct{ channels, length int }{
		"stereo.ogg": {2, 8820}, "mono.ogg": {1, 4000}, "surround.ogg": {2, 4410},
		"stereo.mp3": {2, 8820}, "mono.mp3": {1, 8820}, "low.mp3": {1, 4410},
		"ima.wav": {2, 0}, "ms.wav": {2, 0}, "mulaw.wav": {1, 1600}, "alaw.wav": {1, 1600},
	} {
		t.Run(name, func(t *testing.T) {
			file := fixture(t, name)
			agree(t, file, fixture(t, name+".pcm"), c.channels, c.length)
			m := folder{"sounds/x" + path.Ext(name): string(file)}.mixer(t)
			m.Play("x")
			r, _ := decodeAll(t, file)
			if got, most := listen(m, 40).length(), 60*float64(r.length)/float64(r.rate); got > most || got < most-2 {
				t.Errorf("as an effect it lasts %g ticks, want %g", got, most)
			}
		})
	}
}

func id3(version byte, frames ...[]byte) []byte {
	body := append(slices.Concat(frames...), 0, 0, 0)
	return append([]byte{'I', 'D', '3', version, 0, 0, 0, 0, byte(len(body) >> 7), byte(len(body) & 127)}, body...)
}

func id3Frame(name, body string) []byte {
	return append(append([]byte(name), 0, 0, 0, byte(len(body)), 0, 0), body...)
}

func TestMP3AsPeopleSaveIt(t *testing.T) {
	file := fixture(t, "stereo.mp3")
	bare, _, _ := cutID3(file)
	_, want := decodeAll(t, file)
	cover := id3(3, id3Frame("APIC", string(bare[:100])))
	for name, saved := range map[string][]byte{
		"no tag":            bare,
		"two tags and gaps": slices.Concat(cover, cover, make([]byte, 9000), bare),
		"junk first":        slices.Concat([]byte("\r\njunk"), bare),
		"tags last":         slices.Concat(file, []byte("APETAGEX\xff\xfb\x90\x00"), make([]byte, 600), []byte("TAG"), make([]byte, 125)),
	} {
		if _, got := decodeAll(t, saved); !slices.Equal(got, want) {
			t.Errorf("with %s, it sounds different", name)
		}
	}
}

func TestFaultyRecordings(t *testing.T) {
	ogg, mp3, ima := fixture(t, "stereo.ogg"), fixture(t, "stereo.mp3"), fixture(t, "ima.wav")
	spoil := func(file []byte, at int, with string) []byte {
		return slices.Concat(file[:at], []byte(with), file[at+len(with):])
	}
	bare, _, _ := cutID3(mp3)
	frames := &mp3File{data: bare, first: headerAt(bare, 0)}
	if err := frames.index(0); err != nil {
		t.Fatal(err)
	}
	third := int(frames.frames[3])
	for want, file := range map[string][]byte{
		"the file is empty":                          nil,
		"this is Opus, which cannot be played; expo": fixture(t, "other.opus"),
		"this is FLAC":                               fixture(t, "other.flac"),
		"this is AAC in MP4":                         fixture(t, "other.m4a"),
		"this is AAC, ":                              append(id3(4), fixture(t, "other.aac")...),
		"this is AIFF":                               fixture(t, "other.aiff"),
		"this is MPEG layer II":                      fixture(t, "other.mp2"),
		"this is a tracker's module":                 append(make([]byte, 1080), "M.K."...),
		`run "git lfs pull"`:                         []byte("version https://git-lfs.github.com/spec/v1\n"),
		"the Ogg file is cut short; copy":            ogg[:len(ogg)-1],
		"the Ogg file is damaged: a page's checksum": spoil(ogg, len(ogg)-9, "oops"),
		"joined end to end":                          slices.Concat(ogg, ogg),
		"cut short inside its ID3 tag":               mp3[:15],
		"the MP3 is cut short: a frame has":          mp3[:len(mp3)-1],
		"the MP3 is cut short: it has 2 of its":      bare[:third],
		"the MP3 is damaged: no frame starts here":   spoil(bare, third, "oops"),
		"a frame cannot be decoded":                  spoil(bare, third+6, "\xff\xff\xff\xff"),
		"changes from 44100 to 22050":                slices.Concat(mp3, fixture(t, "mono.mp3")),
		"block 1 of its ADPCM starts wrongly":        spoil(ima, bytes.Index(ima, []byte("data"))+10, "\xff"),
		"the loop ends at sample 90001":              loopedWAV(5, 90000),
		"the loop starts at sample 900 and ends at":  loopedWAV(900, 800),
		`the tag LOOPSTART is "soon"`:                append(id3(4, id3Frame("TXXX", "\x03LOOPSTART\x00soon")), bare...),
		"8000 Hz, which is too low to be played; ex": bytes.Repeat(append([]byte{0xFF, 0xE3, 0x18, 0xC0}, make([]byte, 68)...), 9),
		"lasts over 3600 seconds":                    bytes.Repeat(append([]byte{0xFF, 0xF3, 0x18, 0xC0}, make([]byte, 32)...), 100_100),
	} {
		problems := Check(folder{"music/x.ogg": string(file)}.open(t))
		if problems.Err() == nil || problems[0].File != "music/x.ogg" || !strings.Contains(problems.Error(), want) {
			t.Errorf("got %v, want %q", problems, want)
		}
	}
}

func TestMP3WithAWrongChecksumGetsAWarning(t *testing.T) {
	file := fixture(t, "stereo.mp3")
	if problems := Check(folder{"music/x.mp3": string(file)}.open(t)); len(problems) > 0 {
		t.Fatal(problems)
	}
	file[len(file)-1]++
	if problems := Check(folder{"music/x.mp3": string(file)}.open(t)); len(problems) != 1 || !strings.Contains(problems.Error(), "checksum is wrong") {
		t.Errorf("got %v", problems)
	}
}

func TestFilesThatAreNotHeardAreReported(t *testing.T) {
	game := folder{
		"music/a.ogg": string(fixture(t, "mono.ogg")), "music/A.wav": string(plainWAV.bytes()), "music/a.flac": "its source",
		"music/b.opus": "",
	}.open(t)
	m := NewMixer(game)
	m.PreloadMusic("a", "b")
	for _, problems := range []content.Problems{Check(game), m.Problems()} {
		if len(problems) < 2 || !problems[0].Warning || problems[0].File != "music/A.wav" || !strings.HasPrefix(problems[1].Error(), "music/b.opus: this is Opus") {
			t.Errorf("got %v", problems)
		}
	}
}

func fuzzRecording(f *testing.F, names ...string) {
	for _, name := range names {
		f.Add(fixture(f, name))
	}
	f.Fuzz(func(_ *testing.T, file []byte) {
		p, err := recordedTune(file)
		if err != nil {
			return
		}
		_, _ = recordedEffect(file, full) // a fault is as good as none
		c := newChannel(edge)
		c.play(p)
		for range 30 {
			c.mix(make([]frame, tickSamples), make([]frame, tickSamples))
		}
	})
}

func FuzzMP3(f *testing.F)      { fuzzRecording(f, "stereo.mp3", "mono.mp3", "low.mp3") }
func FuzzWAVMusic(f *testing.F) { fuzzRecording(f, "ima.wav", "ms.wav", "mulaw.wav") }
