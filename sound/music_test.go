package sound

import (
	"math"
	"runtime"
	"slices"
	"testing"
)

// loopedWAV is plainWAV with a sampler's loop from one sample to another, both included.
func loopedWAV(first, last uint32) []byte {
	sampler := make([]byte, 60)
	sampler[28] = 1
	le.PutUint32(sampler[44:], first)
	le.PutUint32(sampler[48:], last)
	return append(plainWAV.bytes(), chunk("smpl", sampler)...)
}

func hearRecording(t *testing.T, file []byte, ticks int) heard {
	t.Helper()
	m := folder{"music/x.ogg": string(file)}.mixer(t)
	m.Music("x")
	return listen(m, ticks)
}

// A whole number of waves must come out as one endless tone, whatever the rate.
func TestRecordedMusicLoopsWithNoGap(t *testing.T) {
	for _, rate := range []int{8000, 11025, 22050, 44100, 48000, 96000, 384000, 12345} {
		h := hearRecording(t, testWAV{formatFloat, 1, 32, rate, false}.bytes(), 40)
		for i := 200; i < len(h); i++ {
			if want := 0.6 * full / 2 * math.Sin(2*math.Pi*440*float64(i)/Rate); math.Abs(float64(h[i][0])-want) > 4 {
				t.Fatalf("from %d Hz, sample %d is %d, want %.0f", rate, i, h[i][0], want)
			}
		}
	}
}

func TestResamplingKeepsHighNotesAndAddsNone(t *testing.T) {
	hear := func(rate int, hertz float64) heard {
		w := testWAV{formatPCM, 1, 16, rate, false}
		file := w.bytes()
		data := file[:len(file)-12-rate/5*2]
		for i := range rate / 5 {
			data = w.appendSample(data, math.Sin(2*math.Pi*hertz*float64(i)/float64(rate))/2)
		}
		return hearRecording(t, data, 12).ticks(3, 9)
	}
	h := hear(44100, 15000)
	near(t, "15 kHz", h.strength(15000), 0.6*full/2, 50)
	near(t, "its image", h.strength(48000-(44100-15000)), 0, 3)
	near(t, "what is too high to play", hear(96000, 30000).rms(), 0, 3)
}

func TestLoopPoints(t *testing.T) {
	mp3, _, _ := cutID3(fixture(t, "stereo.mp3"))
	for name, c := range map[string]struct {
		file []byte
		want span
	}{
		"Vorbis comments": {fixture(t, "mono.ogg"), span{1000, 3000}},
		"ID3":             {fixture(t, "mono.mp3"), span{2205, 6615}},
		"ID3 in UTF-16":   {append(id3(3, id3Frame("TXXX", "\x01\xff\xfel\x00o\x00o\x00p\x00_\x00e\x00n\x00d\x00\x00\x00\xff\xfe8\x008\x002\x00")), mp3...), span{0, 882}},
		"a time":          {append(id3(4, id3Frame("TXXX", "\x03LoopStart\x000:00.1")), mp3...), span{4410, 8820}},
		"a sampler's":     {loopedWAV(101, 700), span{101, 701}},
		"one sample over": {loopedWAV(100, 1600), span{100, 1600}},
		"none":            {fixture(t, "stereo.ogg"), span{0, 8820}},
	} {
		p, err := recordedTune(c.file)
		if err != nil || p.recording.loop != c.want {
			t.Fatalf("%s: got %+v and %v", name, p, err)
		}
		_, all := decodeAll(t, c.file)
		s := newStream(p.recording, newFilter(Rate), true)
		for i, want := range slices.Concat(all[:c.want.until], slices.Repeat(all[c.want.from:c.want.until], 3)) {
			if got := s.next(); got != want {
				t.Fatalf("%s: sample %d is %v, want %v", name, i, got, want)
			}
		}
	}
}

func TestLongMusicCostsLittleMoreThanItsFile(t *testing.T) {
	bare, _, _ := cutID3(fixture(t, "stereo.mp3"))
	file := slices.Repeat(bare[headerAt(bare, 0).size():], 2500) // ten minutes
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	p, err := recordedTune(file)
	if err != nil {
		t.Fatal(err)
	}
	newStream(p.recording, p.filter, true).next()
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; used > uint64(len(file)/8) {
		t.Errorf("%d bytes were allocated for a file of %d", used, len(file))
	}
}

var rooms = folder{
	"music/cave.wav":        string(plainWAV.bytes()),
	"music/hall.music.toml": band["music/high.music.toml"],
}

func TestCrossFade(t *testing.T) {
	const cave, hall = 440, 164.81
	m := rooms.mixer(t)
	m.Music("cave")
	whole := listen(m, 30).ticks(6, 30).strength(cave)
	m.CrossFade("hall")
	h := listen(m, 90)
	wholeHall := h.ticks(60, 90).strength(hall)
	near(t, "the old tune, halfway", h.ticks(24, 36).strength(cave)/whole, 0.75, 0.03)
	near(t, "the new tune, halfway", h.ticks(24, 36).strength(hall)/wholeHall, 0.75, 0.03)
	near(t, "the old tune at the end", h.ticks(60, 90).strength(cave)/whole, 0, 0.01)

	listen(m, 30) // to the start of its note
	m.CrossFade("cave")
	listen(m, 12)
	m.CrossFade("hall")
	h = listen(m, 36)
	near(t, "a tune that is called back, soon after", h.ticks(12, 36).strength(hall)/wholeHall, 1, 0.03)
	near(t, "the tune that had begun", h.ticks(12, 36).strength(cave)/whole, 0, 0.01)

	m.CrossFade("cave")
	listen(m, 20)
	m.Music("")
	near(t, "both tunes after a stop", listen(m, 30).length(), 3, 0.1)
	m.Music("cave")
	near(t, "a tune that starts after that", listen(m, 12).ticks(6, 12).strength(cave)/whole, 1, 0.01)
}

func TestReloadLeavesRecordedMusicPlaying(t *testing.T) {
	files := folder{"music/x.ogg": string(fixture(t, "stereo.ogg"))}
	m := files.mixer(t)
	m.Music("x")
	h := listen(m, 5)
	m.Reload(files.open(t))
	if !slices.Equal(append(h, listen(m, 5)...), hearRecording(t, fixture(t, "stereo.ogg"), 10)) {
		t.Error("the music changed")
	}
}

func TestEffectsOnSeveralChannels(t *testing.T) {
	files := folder{"game.toml": "effect-channels = 2", "sounds/alarm.sound.toml": steady(60, 500, 30)}
	for name, text := range band {
		files[name] = text
	}
	for _, c := range []struct {
		played []string
		heard  []float64
	}{
		{[]string{"power-up", "shot"}, []float64{200, 300}},
		{[]string{"shot", "step", "power-up"}, []float64{100, 300}},
		{[]string{"power-up", "shot", "step"}, []float64{100, 300}},
		{[]string{"power-up", "alarm", "shot"}, []float64{300, 500}},
		{[]string{"shot", "shot", "shot"}, []float64{200}},
	} {
		m := files.mixer(t)
		for _, name := range c.played {
			m.Play(name)
		}
		h := listen(m, 15).ticks(3, 15)
		got := slices.DeleteFunc([]float64{100, 200, 300, 500}, func(hertz float64) bool {
			return math.Abs(h.strength(hertz)/toneGain-0.8) > 0.25
		})
		if !slices.Equal(got, c.heard) {
			t.Errorf("after %q, heard %v Hz, want %v", c.played, got, c.heard)
		}
		m.Stop()
		near(t, "what follows Stop", listen(m, 5).length(), 0, 0.15)
	}
}
