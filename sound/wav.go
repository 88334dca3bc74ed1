package sound

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
)

const (
	formatPCM        = 1
	formatFloat      = 3
	formatExtensible = 0xFFFE

	minWAVRate    = 4000
	maxWAVRate    = 384000
	maxWAVSeconds = 120

	// Programs that write a WAV to a pipe cannot go back to fill in its size,
	// and put this much or more instead.
	unknownSize = 0x7FFF0000

	exportAgain = "export it again as a 16-bit PCM WAV"
)

// A wavFormat is the start of a "fmt " chunk.
type wavFormat struct {
	Encoding, Channels uint16
	Rate, ByteRate     uint32
	FrameBytes, Bits   uint16
}

// EncodeWAV writes PCM from a [Mixer] as a WAV file.
func EncodeWAV(w io.Writer, pcm []byte) error {
	if len(pcm)%frameBytes != 0 {
		return fmt.Errorf("sound: %d bytes are not whole samples of %d bytes each", len(pcm), frameBytes)
	}
	if len(pcm) >= unknownSize {
		return errors.New("sound: a WAV file holds at most three hours; record a shorter run")
	}
	if _, err := w.Write(WAVHeader(len(pcm))); err != nil {
		return err
	}
	_, err := w.Write(pcm)
	return err
}

// UnknownLength is the length to give [WAVHeader] for sound that is written as it is made.
const UnknownLength = unknownSize

// WAVHeader returns what comes before so many bytes of a [Mixer]'s PCM in a WAV file. Its own size is always the same.
func WAVHeader(length int) []byte {
	le := binary.LittleEndian
	header := le.AppendUint32([]byte("RIFF"), uint32(36+length))
	header = le.AppendUint32(append(header, "WAVEfmt "...), 16)
	header, _ = binary.Append(header, le, wavFormat{formatPCM, 2, Rate, Rate * frameBytes, frameBytes, 16}) // its size is fixed
	return le.AppendUint32(append(header, "data"...), uint32(length))
}

// decodeWAV returns a WAV file's sound in stereo at Rate.
func decodeWAV(file []byte) ([][2]int16, error) {
	header, data, err := wavChunks(file)
	if err != nil {
		return nil, err
	}
	format, err := parseWAVFormat(header)
	if err != nil {
		return nil, err
	}
	size := int(format.FrameBytes)
	count := len(data) / size
	if count == 0 {
		return nil, errors.New("the WAV holds no samples; " + exportAgain)
	}
	if count > maxWAVSeconds*int(format.Rate) {
		return nil, fmt.Errorf("the WAV lasts over %d seconds, which is the limit; shorten it", maxWAVSeconds)
	}
	frames := make([][2]int16, count)
	width := size / int(format.Channels)
	for i := range frames {
		both := data[i*size:][:size]
		frames[i] = [2]int16{format.sample(both[:width]), format.sample(both[size-width:])}
	}
	return resample(frames, int64(format.Rate)), nil
}

// wavChunks finds the two chunks that matter, in any order, among any others.
func wavChunks(file []byte) (format, data []byte, err error) {
	if len(file) < 12 || string(file[:4]) != "RIFF" || string(file[8:12]) != "WAVE" {
		return nil, nil, errors.New("this is not a WAV file (it does not begin with RIFF and WAVE); " + exportAgain)
	}
	for at := 12; format == nil || data == nil; {
		if at+8 > len(file) {
			return nil, nil, errors.New(`the WAV lacks its "fmt " or "data" chunk; ` + exportAgain)
		}
		name, size, body := string(file[at:at+4]), binary.LittleEndian.Uint32(file[at+4:]), file[at+8:]
		if int64(size) <= int64(len(body)) {
			body = body[:size]
		} else if name != "data" || size < unknownSize {
			return nil, nil, fmt.Errorf("byte %d: the WAV is cut short: chunk %q has %d of its %d bytes; copy or %s", at, name, len(body), size, exportAgain)
		}
		switch name {
		case "fmt ":
			format = body
		case "data":
			data = body
		}
		at += 8 + len(body) + len(body)%2
	}
	return format, data, nil
}

func parseWAVFormat(chunk []byte) (wavFormat, error) {
	var f wavFormat
	if _, err := binary.Decode(chunk, binary.LittleEndian, &f); err != nil {
		return f, errors.New(`the WAV's "fmt " chunk is too short; ` + exportAgain)
	}
	if f.Encoding == formatExtensible && len(chunk) >= 26 {
		f.Encoding = binary.LittleEndian.Uint16(chunk[24:])
	}
	width := (f.Bits + 7) / 8
	switch {
	case f.Encoding != formatPCM && f.Encoding != formatFloat:
		return f, fmt.Errorf("the WAV is compressed (format %#x); %s", f.Encoding, exportAgain)
	case f.Channels != 1 && f.Channels != 2:
		return f, fmt.Errorf("the WAV has %d channels; mix it down to mono or stereo", f.Channels)
	case f.Rate < minWAVRate || f.Rate > maxWAVRate:
		return f, fmt.Errorf("the WAV has %d samples a second; resample it to between %d and %d", f.Rate, minWAVRate, maxWAVRate)
	case f.Encoding == formatPCM && (width < 1 || width > 4), f.Encoding == formatFloat && f.Bits != 32 && f.Bits != 64:
		return f, fmt.Errorf("the WAV has samples of %d bits; %s", f.Bits, exportAgain)
	case f.FrameBytes != width*f.Channels:
		return f, fmt.Errorf("the WAV's header gives %d bytes to %d channels of %d bits; %s", f.FrameBytes, f.Channels, f.Bits, exportAgain)
	}
	return f, nil
}

// sample converts one sample of one channel to 16 bits.
func (f wavFormat) sample(b []byte) int16 {
	switch {
	case f.Encoding == formatFloat && len(b) == 4:
		return floatSample(float64(math.Float32frombits(binary.LittleEndian.Uint32(b))))
	case f.Encoding == formatFloat:
		return floatSample(math.Float64frombits(binary.LittleEndian.Uint64(b)))
	case len(b) == 1:
		return (int16(b[0]) - 128) << 8
	}
	return int16(binary.LittleEndian.Uint16(b[len(b)-2:]))
}

// floatSample scales by a power of two, which is exact on every machine.
func floatSample(v float64) int16 {
	if math.IsNaN(v) {
		return 0
	}
	return int16(min(max(v*full, -full), full-1))
}
