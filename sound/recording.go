package sound

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
)

const (
	minRecordingRate     = 4000
	maxRecordingRate     = 384000
	maxRecordingChannels = 32
	maxEffectSeconds     = 120
	maxMusicSeconds      = 60 * 60

	// recordedMusicGain leaves room for effects, and is that of a recorded effect.
	recordedMusicGain = defaultVolume / 100.0

	copyAgain = "copy or export it again"
)

// A recording is an opened file of sound. It never changes, and holds little but the file's bytes.
type recording struct {
	file           []byte
	rate, channels int
	length         int64 // in samples of one channel, at rate
	newDecoder     func() decoder

	loop    span
	badLoop error // what is wrong with the file's loop points, which matters only to music
	// plain is whether it is a WAV of PCM or floats, in mono or stereo.
	plain bool
	// intact, if set, reads the whole file and reports whether it is as its encoder left it.
	intact func() bool
}

// A span is the samples from one up to, but not including, another.
type span struct{ from, until int64 }

// A stereo is a sample for each ear, on a scale from -full to full.
type stereo [2]float32

// A decoder gives a recording's samples, in order from the start.
type decoder interface {
	seek(sample int64)
	// read fills out, which must not reach past the end. What it cannot decode is silence.
	read(out []stereo) error
}

// openRecording goes by what a file holds, since people rename them.
func openRecording(file []byte, maxSeconds int) (*recording, error) {
	body, tags, err := cutID3(file)
	if err != nil {
		return nil, err
	}
	var r *recording
	switch {
	case len(file) == 0:
		err = errors.New("the file is empty; " + copyAgain)
	case bytes.HasPrefix(body, []byte("OggS")):
		r, err = openOgg(body)
	case len(body) >= 12 && string(body[:4]) == "RIFF" && string(body[8:12]) == "WAVE":
		r, err = openWAV(body)
	default:
		r, err = openMP3(file, len(file)-len(body), tags)
	}
	switch {
	case err != nil:
		return nil, err
	case r.channels > maxRecordingChannels:
		return nil, fmt.Errorf("the recording has %d channels, and the limit is %d; mix it down to stereo", r.channels, maxRecordingChannels)
	case r.rate < minRecordingRate || r.rate > maxRecordingRate:
		return nil, fmt.Errorf("the recording has %d samples a second; resample it to between %d and %d", r.rate, minRecordingRate, maxRecordingRate)
	case r.length <= 0:
		return nil, errors.New("the recording holds no samples; export it again")
	case r.length > int64(maxSeconds)*int64(r.rate):
		return nil, fmt.Errorf("the recording lasts over %d seconds, which is the limit; shorten it", maxSeconds)
	}
	r.file = file
	return r, nil
}

// recordedEffect decodes a whole file, scales it and softens its two ends.
func recordedEffect(file []byte, gain int32) (*piece, error) {
	frames, err := decodeWhole(file)
	length := int32(len(frames))
	for i := range length {
		g := between(0, gain, min(i, length-1-i), edge)
		for ear, s := range frames[i] {
			frames[i][ear] = int16(int32(s) * g / full)
		}
	}
	return &piece{sample: frames, length: length, priority: defaultPriority}, err
}

// decodeWhole returns a file's sound at Rate.
func decodeWhole(file []byte) ([][2]int16, error) {
	r, err := openRecording(file, maxEffectSeconds)
	if err != nil {
		return nil, err
	}
	from := r.rate
	if r.plain {
		from = Rate // it is resampled below, in whole numbers, and so is the same on every machine
	}
	s := newStream(r, newFilter(from), false)
	frames := make([][2]int16, (r.length*Rate+int64(from)-1)/int64(from))
	for i := range frames {
		both := s.next()
		frames[i] = [2]int16{clip(both[0]), clip(both[1])}
	}
	if r.plain {
		frames = resample(frames, int64(r.rate))
	}
	return frames, s.err
}

// recordedTune opens a file, to be decoded as it plays.
func recordedTune(file []byte) (*piece, error) {
	r, err := openRecording(file, maxMusicSeconds)
	if err != nil {
		return nil, err
	}
	if err := cmp.Or(r.badLoop, r.settleLoop()); err != nil {
		return nil, err
	}
	return &piece{recording: r, filter: newFilter(r.rate), length: 1, loops: true}, nil // the stream keeps its own place
}

// clip rounds a level to 16 bits.
func clip(level float32) int16 {
	if level < 0 {
		return int16(max(level-0.5, -full))
	}
	if level > 0 {
		return int16(min(level+0.5, full-1))
	}
	return 0 // or not a number
}
