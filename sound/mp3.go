package sound

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
)

const (
	// mp3Delay is how many samples late every MP3 decoder's output is.
	mp3Delay = 529
	// maxMP3Junk is how far into a file its first frame may be.
	maxMP3Junk = 4096
	// maxMP3Frames is more than the longest music has, at any rate.
	maxMP3Frames = maxMusicSeconds*48000/1152 + 1000
)

// An mp3Header is the four bytes that start a frame.
type mp3Header uint32

// The fields of a header that are read or changed by name.
const (
	mp3Version  mp3Header = 3 << 19 // 3 is MPEG-1, 2 is MPEG-2 and 0 is MPEG-2.5
	mp3Layer    mp3Header = 3 << 17 // 1 is layer III
	mp3NoCRC    mp3Header = 1 << 16
	mp3Bitrate  mp3Header = 15 << 12
	mp3Rate     mp3Header = 3 << 10
	mp3Padded   mp3Header = 1 << 9
	mp3Mono     mp3Header = 3 << 6
	mp3Emphasis mp3Header = 3
)

func (h mp3Header) field(mask mp3Header) int { return int(h & mask / (mask & -mask)) }
func (h mp3Header) mpeg1() bool              { return h&mp3Version == mp3Version }
func (h mp3Header) mono() bool               { return h&mp3Mono == mp3Mono }

// mpegAudio reports whether it is the header of any layer.
func (h mp3Header) mpegAudio() bool {
	return h>>21 == 0x7FF && h.field(mp3Version) != 1 && h&mp3Layer != 0 && h&mp3Bitrate != mp3Bitrate && h&mp3Rate != mp3Rate
}

func (h mp3Header) valid() bool { return h.mpegAudio() && h.field(mp3Layer) == 1 && h&mp3Bitrate != 0 }

func (h mp3Header) rate() int {
	return [...]int{44100, 48000, 32000}[h.field(mp3Rate)] / [...]int{4, 0, 2, 1}[h.field(mp3Version)]
}

func (h mp3Header) samples() int {
	if h.mpeg1() {
		return 1152
	}
	return 576
}

func (h mp3Header) size() int {
	kilobits := [...]int{0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160}
	if h.mpeg1() {
		kilobits = [...]int{0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320}
	}
	return h.samples()/8*1000*kilobits[h.field(mp3Bitrate)]/h.rate() + h.field(mp3Padded)
}

// sideInfo returns where a frame's side information starts and ends. Its main data follows.
func (h mp3Header) sideInfo() (start, end int) {
	start = 6 - 2*h.field(mp3NoCRC)
	switch {
	case h.mpeg1() && !h.mono():
		return start, start + 32
	case !h.mpeg1() && h.mono():
		return start, start + 9
	}
	return start, start + 17
}

// An mp3File is where the frames of sound are in a file.
type mp3File struct {
	data   []byte
	frames []int32
	early  []uint16 // see planRepacking
	first  mp3Header
	crc    uint16 // of the frames, by the encoder; 0 if it gave none
	skip   int    // samples before the sound begins
}

// headerAt returns 0, which is not valid, too near the end.
func headerAt(data []byte, at int) mp3Header {
	if at+4 > len(data) {
		return 0
	}
	return mp3Header(binary.BigEndian.Uint32(data[at:]))
}

// findFrames returns the first place in a range at which three frames follow one another, or -1.
func findFrames(data []byte, from, until int) int {
	for start := from; start < min(until, len(data)); start++ {
		at, count := start, 0
		for ; count < 3 && data[start] == 0xFF && headerAt(data, at).valid(); count++ {
			at += headerAt(data, at).size()
		}
		if count == 3 {
			return start
		}
	}
	return -1
}

// openMP3 reads the frames that begin at start, or soon after.
func openMP3(data []byte, start int, tags []string) (*recording, error) {
	body := data[start:]
	start = len(data) - len(bytes.TrimLeft(body, "\x00"))
	if h := headerAt(data, start); !h.valid() {
		found := findFrames(data, start, start+maxMP3Junk)
		switch {
		case found >= 0:
			start = found
		case !h.mpegAudio() || h.field(mp3Layer) != 1:
			return nil, refuseOther(body)
		default:
			return nil, errors.New("the MP3 has a free bit rate, which cannot be played; export it at a usual one, such as 128 kbit/s")
		}
	}
	f := &mp3File{data: data, first: headerAt(data, start)}
	if f.first.rate() == 8000 {
		return nil, errors.New("the MP3 has a sample rate of 8000 Hz, which is too low to be played; export it at 11025 Hz or more, or as Ogg Vorbis or WAV")
	}
	if err := f.index(start); err != nil {
		return nil, err
	}
	padding, err := f.readInfoFrame()
	if err != nil {
		return nil, err
	}
	if err := f.planRepacking(); err != nil {
		return nil, err
	}
	r := &recording{rate: f.first.rate(), channels: 2, intact: f.intact, length: int64(len(f.frames)*f.first.samples() - f.skip - padding)}
	r.newDecoder = func() decoder { return newMP3Decoder(f) }
	r.readLoopTags(tags)
	return r, nil
}

// index lists the frames. Tags may lie between them and anything after them, but other gaps are damage.
func (f *mp3File) index(at int) error {
	for at < len(f.data) && len(f.frames) <= maxMP3Frames {
		h := headerAt(f.data, at)
		if !h.valid() {
			if rest, _, err := cutID3(f.data[at:]); err == nil && len(rest) < len(f.data[at:]) {
				at = len(f.data) - len(rest)
				continue
			}
			again := findFrames(f.data, at, len(f.data))
			if again < 0 {
				return nil
			}
			if !bytes.HasPrefix(f.data[at:], []byte("TAG")) && !bytes.HasPrefix(f.data[at:], []byte("APETAGEX")) {
				return fmt.Errorf("byte %d: the MP3 is damaged: no frame starts here; %s", at, copyAgain)
			}
			at = again
			continue
		}
		_, sideEnd := h.sideInfo()
		switch {
		case h.rate() != f.first.rate():
			return fmt.Errorf("byte %d: the MP3 changes from %d to %d samples a second; export it again at one rate", at, f.first.rate(), h.rate())
		case h.size() < sideEnd:
			return fmt.Errorf("byte %d: the MP3 is damaged: a frame is too small; %s", at, copyAgain)
		case at+h.size() > len(f.data):
			return fmt.Errorf("byte %d: the MP3 is cut short: a frame has %d of its %d bytes; %s", at, len(f.data)-at, h.size(), copyAgain)
		}
		f.frames = append(f.frames, int32(at))
		at += h.size()
	}
	return nil
}

// readInfoFrame takes away a first frame that only describes the others. LAME's says how many samples the encoder
// added at each end; it returns those to cut from the last frame.
func (f *mp3File) readInfoFrame() (padding int, err error) {
	frame := f.data[f.frames[0]:][:f.first.size()]
	if len(frame) >= 40 && string(frame[36:40]) == "VBRI" {
		f.frames = f.frames[1:]
		return 0, nil
	}
	_, at := (f.first | mp3NoCRC).sideInfo()
	info := append(slices.Clip(frame[at:]), make([]byte, 160)...) // fields that do not fit are zero
	if name := string(info[:4]); name != "Xing" && name != "Info" {
		return 0, nil
	}
	f.frames = f.frames[1:]
	flags := info[7]
	info = info[8:]
	// Some encoders count this frame too.
	if count := int64(binary.BigEndian.Uint32(info)); flags&1 != 0 && count > int64(len(f.frames))+1 && len(f.frames) < maxMP3Frames {
		return 0, fmt.Errorf("the MP3 is cut short: it has %d of its %d frames; %s", len(f.frames), count, copyAgain)
	}
	for bit, size := range []int{4, 4, 100, 4} { // the frames, the bytes, a table for seeking and the quality
		if flags>>bit&1 != 0 {
			info = info[size:]
		}
	}
	if !slices.Contains([]string{"LAME", "Lavf", "Lavc", "GOGO", "L3.9"}, string(info[:4])) {
		return 0, nil
	}
	f.crc = binary.BigEndian.Uint16(info[32:])
	both := int(binary.BigEndian.Uint32(info[20:]))
	f.skip = both>>12&0xFFF + mp3Delay
	return max(both&0xFFF-mp3Delay, 0), nil
}

// intact compares the frames with the encoder's checksum, which is CRC-16/ARC.
func (f *mp3File) intact() bool {
	var table [256]uint16
	for i := range table {
		table[i] = uint16(i)
		for range 8 {
			table[i] = table[i]>>1 ^ table[i]&1*0xA001
		}
	}
	var crc uint16
	for _, at := range f.frames {
		for _, b := range f.data[at:][:headerAt(f.data, int(at)).size()] {
			crc = crc>>8 ^ table[byte(crc)^b]
		}
	}
	return f.crc == 0 || f.crc == crc
}
