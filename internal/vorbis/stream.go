// Package vorbis decodes Ogg Vorbis, as the Vorbis I specification describes it. [Open] checks a whole file and reads
// its headers. A [Decoder] then gives its samples, from any place.
package vorbis

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
)

// The kinds of error. Each error from [Open] wraps one.
var (
	ErrNotVorbis = errors.New("not an Ogg Vorbis file")
	ErrCutShort  = errors.New("the Ogg file is cut short")
	ErrDamaged   = errors.New("the Ogg file is damaged")
	ErrChained   = errors.New("the Ogg file is several files joined end to end")
)

// markSpacing is the packets from one mark to the next, and so the most that a seek decodes.
const markSpacing = 8

// A Stream is an opened file. It never changes, so decoders may share it.
type Stream struct {
	Rate     int      // samples a second
	Channels int      // in Vorbis's order, as in left, centre, right
	Length   int64    // in samples of one channel
	Comments []string // as in "TITLE=Dawn"

	setup
	skipped int64 // samples that are decoded before the first one that counts
	marks   []mark
}

// A mark is a packet at which decoding can begin. That packet only primes the decoder.
type mark struct {
	place
	next int64 // the first sample that the packet after it gives, skipped ones included
}

// Open reads the Vorbis stream in an Ogg file. The stream keeps data, which must not change.
func Open(data []byte) (*Stream, error) {
	packets, err := openOgg(data, identification)
	if err != nil {
		return nil, err
	}
	s := &Stream{}
	for _, header := range []struct {
		start string
		read  func([]byte) error
	}{{identification, s.readIdentification}, {"\x03vorbis", s.readComments}, {"\x05vorbis", s.readSetup}} {
		packet, _ := packets.next()
		body, ok := bytes.CutPrefix(packet, []byte(header.start))
		if !ok {
			return nil, fmt.Errorf("%w: a header is missing", ErrDamaged)
		}
		if err := header.read(body); err != nil {
			return nil, fmt.Errorf("%w: %w", ErrDamaged, err)
		}
	}
	s.file = packets.file
	s.measure(&packets)
	return s, nil
}

const identification = "\x01vorbis"

func (s *Stream) readIdentification(packet []byte) error {
	var h struct {
		Version             uint32
		Channels            uint8
		Rate                int32
		_                   [3]int32
		BlockSizes, Framing uint8
	}
	_, err := binary.Decode(packet, binary.LittleEndian, &h)
	s.Rate, s.Channels = int(h.Rate), int(h.Channels)
	short, long := 1<<(h.BlockSizes&15), 1<<(h.BlockSizes>>4)
	if err != nil || h.Version != 0 || s.Channels == 0 || s.Rate <= 0 || short < 64 || short > long || long > 8192 || h.Framing&1 == 0 {
		return errors.New("its first header is not that of Vorbis I")
	}
	s.blocks = [2]*transform{newTransform(short), newTransform(long)}
	return nil
}

// readComments keeps what it can, as a fault in this header is not fatal.
func (s *Stream) readComments(packet []byte) error {
	const most = 4096
	text := func() (string, bool) {
		if len(packet) < 4 || int64(binary.LittleEndian.Uint32(packet)) > int64(len(packet)-4) {
			return "", false
		}
		body := packet[4:][:binary.LittleEndian.Uint32(packet)]
		packet = packet[4+len(body):]
		return string(body), true
	}
	if _, ok := text(); !ok || len(packet) < 4 { // the encoder's name
		return nil
	}
	count := binary.LittleEndian.Uint32(packet)
	packet = packet[4:]
	for range min(count, most) {
		if comment, ok := text(); ok {
			s.Comments = append(s.Comments, comment)
		}
	}
	return nil
}

// measure counts the samples and sets the marks. The granule position of the first page of sound can cut samples from
// the start, and that of the last page from the end.
func (s *Stream) measure(packets *packetReader) {
	var decoded, origin int64 // origin is the granule position of the first sample decoded, by the latest page
	var count, previous int
	placed := false
	for {
		before := packets.place
		packet, ok := packets.next()
		if !ok {
			break
		}
		if b, ok := s.readBlock(&bitReader{data: packet}); ok {
			if count > 0 {
				decoded += int64(previous+b.size) / 4
			}
			if count%markSpacing == 0 {
				s.marks = append(s.marks, mark{before, decoded})
			}
			count, previous = count+1, b.size
		}
		if granule, last := packets.granule(); !last && granule >= 0 && decoded > 0 {
			if origin = granule - decoded; !placed {
				s.skipped, placed = min(max(-origin, 0), decoded), true
			}
		}
	}
	if end := s.file.lastGranule; end >= 0 {
		decoded = min(decoded, end-origin)
	}
	s.Length = max(decoded, s.skipped) - s.skipped
}
