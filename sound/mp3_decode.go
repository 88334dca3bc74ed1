package sound

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"fmt"
	"io"
	"slices"

	mp3 "github.com/hajimehoshi/go-mp3"
)

// mp3Warmup is how many frames bear on the sound of the one after them.
const mp3Warmup = 2

// An mp3Decoder gives go-mp3 one frame at a time, repacked at the highest bit rate. Left to itself, that library
// misjudges the size of many frames at 22,050 Hz, refuses MPEG-2.5, and seeks without the data that a frame keeps in
// those before it.
type mp3Decoder struct {
	*mp3File
	library *mp3.Decoder // nil after a seek or a fault
	input   bytes.Buffer
	next    int // the frame
	drop    int // samples to decode before any that is wanted
	pcm     []byte
	unread  []byte
	main    []byte
	packed  []byte
}

func newMP3Decoder(f *mp3File) *mp3Decoder {
	d := &mp3Decoder{mp3File: f, pcm: make([]byte, f.first.samples()*frameBytes)}
	d.seek(0)
	return d
}

func (d *mp3Decoder) seek(sample int64) {
	at := int(sample) + d.skip
	d.next = max(at/d.first.samples()-mp3Warmup, 0)
	d.library, d.unread, d.drop = nil, nil, at-d.next*d.first.samples()
}

func (d *mp3Decoder) read(out []stereo) (err error) {
	for i := range out {
		for len(d.unread) == 0 {
			if fault := d.decodeFrame(); fault != nil {
				err = cmp.Or(err, d.undecodable(d.next))
				d.library = nil
				clear(d.pcm)
			}
			dropped := min(d.drop, d.first.samples())
			d.next, d.drop, d.unread = d.next+1, d.drop-dropped, d.pcm[dropped*frameBytes:]
		}
		out[i] = stereo{float32(int16(binary.LittleEndian.Uint16(d.unread))), float32(int16(binary.LittleEndian.Uint16(d.unread[2:])))}
		d.unread = d.unread[frameBytes:]
	}
	return err
}

// decodeFrame fills pcm from the next frame.
func (d *mp3Decoder) decodeFrame() (err error) {
	defer func() {
		if cause := recover(); cause != nil { // go-mp3 indexes its tables by what a frame says
			err = fmt.Errorf("%v", cause)
		}
	}()
	if d.library == nil {
		d.input.Reset()
		d.input.Write(d.repack(d.next, true))
		if d.library, err = mp3.NewDecoder(&d.input); err != nil {
			return err
		}
		if _, err := io.ReadFull(d.library, d.pcm); err != nil {
			return err
		}
	}
	d.input.Write(d.repack(d.next, false))
	_, err = io.ReadFull(d.library, d.pcm)
	return err
}

// roomy returns a header like h with the most room for main data that go-mp3 measures rightly, and that room.
func (h mp3Header) roomy() (mp3Header, int) {
	h = h&^(mp3Bitrate|mp3Padded|mp3Emphasis) | 14<<12 | mp3NoCRC
	if h.mpeg1() {
		h |= mp3Padded
	} else if h&mp3Version == 0 {
		h = h&^mp3Rate | 2<<19 | 2<<10 // 11,025 and 12,000 Hz are coded as MPEG-2 codes 16,000
	}
	_, sideEnd := h.sideInfo()
	return h, h.size() - sideEnd
}

// An mp3Frame is a frame's parts. Its main data begins so many bytes back, in the bodies of earlier frames.
type mp3Frame struct {
	mp3Header
	side, body []byte
	back       int
}

func (f *mp3File) frame(number int) mp3Frame {
	data := f.data[f.frames[number]:]
	h := headerAt(data, 0)
	start, end := h.sideInfo()
	return mp3Frame{h, data[start:end], data[end:h.size()], int(binary.BigEndian.Uint16(data[start:]) >> (16 - h.backBits()))}
}

func (h mp3Header) backBits() int {
	if h.mpeg1() {
		return 9
	}
	return 8
}

// mainSize returns the bytes of main data, which is a sum over each channel in each granule. It returns false if the
// side information cannot be right.
func (f mp3Frame) mainSize() (int, bool) {
	const mostPairs = 288
	first, stride := 10, 63
	switch {
	case f.mpeg1() && f.mono():
		first, stride = 18, 59
	case f.mpeg1():
		first, stride = 20, 59
	case f.mono():
		first = 9
	}
	bits := 0
	for at := first; at < 8*len(f.side); at += stride {
		fields := binary.BigEndian.Uint32(f.side[at/8:]) << (at % 8) // 12 bits of length, then 9 that count pairs of values
		if bits += int(fields >> 20); fields>>11&0x1FF > mostPairs {
			return 0, false
		}
	}
	return (bits + 7) / 8, bits <= 8*(f.back+len(f.body))
}

// planRepacking finds how much of each frame's main data must go in the repacked frame before it.
func (f *mp3File) planRepacking() error {
	f.early = make([]uint16, len(f.frames)+1)
	for number := range slices.Backward(f.frames) {
		frame := f.frame(number)
		size, ok := frame.mainSize()
		if !ok {
			return f.undecodable(number)
		}
		_, room := frame.roomy()
		f.early[number] = uint16(min(max(size+int(f.early[number+1])-room, 0), 1<<frame.backBits()-1))
	}
	return nil
}

func (f *mp3File) undecodable(number int) error {
	return fmt.Errorf("byte %d: the MP3 is damaged: a frame cannot be decoded; %s", f.frames[number], copyAgain)
}

// mainData returns a frame's main data, which is good until the next call, in the two parts that it is repacked in.
// It returns false if the file lacks the start, as when it was cut from a longer one.
func (d *mp3Decoder) mainData(number int) (early, rest []byte, ok bool) {
	frame, split := d.frame(number), int(d.early[number])
	d.main = slices.Grow(d.main[:0], frame.back)[:frame.back]
	d.main = append(d.main, frame.body...)
	for missing := frame.back; missing > 0; {
		if number--; number < 0 {
			return nil, nil, false
		}
		earlier := d.frame(number).body
		count := min(missing, len(earlier))
		missing -= copy(d.main[missing-count:missing], earlier[len(earlier)-count:])
	}
	split = min(split, len(d.main))
	return d.main[:split], d.main[split:], true
}

// repack returns a frame to decode, or with lead, a silent one to go before it.
func (d *mp3Decoder) repack(number int, lead bool) []byte {
	frame := d.frame(number)
	h, room := frame.roomy()
	d.packed = append(binary.BigEndian.AppendUint32(d.packed[:0], uint32(h)), make([]byte, len(frame.side)+room)...)
	side, body := d.packed[4:][:len(frame.side)], d.packed[4+len(frame.side):]
	if !lead {
		if early, rest, ok := d.mainData(number); ok {
			copy(body, rest)
			copy(side, frame.side)
			others := 16 - h.backBits()
			binary.BigEndian.PutUint16(side, uint16(len(early))<<others|binary.BigEndian.Uint16(side)&(1<<others-1))
		}
		number++
	}
	if number < len(d.frames) {
		early, _, _ := d.mainData(number)
		copy(body[room-len(early):], early)
	}
	return d.packed
}
