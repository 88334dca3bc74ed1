package sound

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
)

var le = binary.LittleEndian

func chunk(name string, body []byte) []byte {
	return slices.Concat(le.AppendUint32([]byte(name), uint32(len(body))), body, make([]byte, len(body)%2))
}

type testWAV struct {
	encoding, channels, bits, rate int
	extensible                     bool
}

// bytes returns a fifth of a second: 440 Hz at half scale on the left, and silence on any right.
func (w testWAV) bytes() []byte {
	size := w.channels * w.bits / 8
	format := wavFormat{uint16(w.encoding), uint16(w.channels), uint32(w.rate), uint32(w.rate * size), uint16(size), uint16(w.bits)}
	var extension []byte
	if w.extensible {
		format.Encoding = formatExtensible
		extension = append([]byte{22, 0, byte(w.bits), 0, 3, 0, 0, 0, byte(w.encoding), 0}, "\x00\x00\x00\x00\x10\x00\x80\x00\x00\xaa\x00\x38\x9b\x71"...)
	}
	header, _ := binary.Append(nil, le, format)
	var data []byte
	for i := range w.rate / 5 {
		data = w.appendSample(data, math.Sin(2*math.Pi*440*float64(i)/float64(w.rate))/2)
		for range w.channels - 1 {
			data = w.appendSample(data, 0)
		}
	}
	return chunk("RIFF", slices.Concat([]byte("WAVE"), chunk("JUNK", []byte("odd")),
		chunk("fmt ", append(header, extension...)), chunk("data", data), chunk("LIST", []byte("INFO"))))
}

func (w testWAV) appendSample(data []byte, v float64) []byte {
	switch {
	case w.bits == 64:
		return le.AppendUint64(data, math.Float64bits(v))
	case w.encoding == formatFloat:
		return le.AppendUint32(data, math.Float32bits(float32(v)))
	case w.bits == 8:
		return append(data, byte(128.5+v*128))
	}
	return append(data, le.AppendUint32(nil, uint32(int32(v*(1<<31))))[4-w.bits/8:]...)
}

var plainWAV = testWAV{encoding: formatPCM, channels: 1, bits: 16, rate: 8000}

func TestEveryKindOfWAVSoundsTheSame(t *testing.T) {
	for _, kind := range [][2]int{{formatPCM, 8}, {formatPCM, 16}, {formatPCM, 24}, {formatPCM, 32}, {formatFloat, 32}, {formatFloat, 64}} {
		for i, rate := range []int{8000, 11025, 22050, 44100, 48000, 88200, 96000, 192000} {
			w := testWAV{kind[0], 1 + i%2, kind[1], rate, i%3 == 0}
			what := fmt.Sprintf("%+v", w)
			m := folder{"sounds/x.wav": string(w.bytes())}.mixer(t)
			m.Play("x")
			h := listen(m, 15)
			near(t, "the length of "+what, h.length(), 12, 0.02)
			inTune(t, what, h, 440)
			near(t, "the strength of "+what, h.ticks(3, 9).strength(440), 0.6*full/2, 100)
			near(t, "the level in both ears of "+what, h.ticks(3, 9).rms(), 0.6*full/2/math.Sqrt(2*float64(w.channels)), 70)
		}
	}
}

func TestSoundFileGivesAWAVPriorityAndVolume(t *testing.T) {
	m := folder{
		"sounds/takes/voix é.wav":  string(plainWAV.bytes()),
		"sounds/speech.sound.toml": `wav = 'takes\voix é.wav'` + "\npriority = 99\nvolume = 50",
	}.mixer(t)
	m.Play("speech")
	m.Play("win")
	near(t, "its strength", listen(m, 12).ticks(3, 9).strength(440), full/4, 80)
}

func TestWAVWrittenToAPipe(t *testing.T) {
	file, _, _ := bytes.Cut(plainWAV.bytes(), []byte("LIST"))
	le.PutUint32(file[bytes.Index(file, []byte("data"))+4:], 0x7FFFF000)
	if frames, err := decodeWhole(file); err != nil || len(frames) != Rate/5 {
		t.Errorf("got %d frames and %v", len(frames), err)
	}
}

func TestFaultyWAVs(t *testing.T) {
	good := plainWAV.bytes()
	header, _, _ := bytes.Cut(good, []byte("data"))
	for want, file := range map[string][]byte{
		"not an Ogg Vorbis, MP3 or WAV file": []byte("some words"),
		"cut short":                          good[:len(good)/2],
		`lacks its "fmt "`:                   header,
		"holds no samples":                   slices.Concat(header, chunk("data", nil)),
		"over 120 seconds":                   slices.Concat(header, chunk("data", make([]byte, 121*8000*2))),
		"compressed as GSM":                  testWAV{0x31, 1, 16, 8000, false}.bytes(),
		"33 channels":                        testWAV{formatPCM, 33, 16, 8000, true}.bytes(),
		"100 samples a second":               testWAV{formatPCM, 1, 16, 100, false}.bytes(),
		"has samples of 64 bit":              testWAV{formatPCM, 1, 64, 8000, false}.bytes(),
	} {
		if _, err := decodeWhole(file); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestEncodeWAV(t *testing.T) {
	var file bytes.Buffer
	if err := EncodeWAV(&file, []byte{1, 0, 0xFE, 0xFF}); err != nil {
		t.Fatal(err)
	}
	const want = "RIFF\x28\x00\x00\x00WAVEfmt \x10\x00\x00\x00\x01\x00\x02\x00\x80\xbb\x00\x00\x00\xee\x02\x00\x04\x00\x10\x00" +
		"data\x04\x00\x00\x00\x01\x00\xfe\xff"
	if file.String() != want {
		t.Errorf("got  %q\nwant %q", file.String(), want)
	}
	if EncodeWAV(&file, []byte{1, 2, 3}) == nil {
		t.Error("part of a sample was accepted")
	}
}
