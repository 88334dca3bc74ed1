package vorbis

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"sync"
)

const (
	pageStart  = "OggS\x00"
	headerSize = 27

	firstPage = 2
	lastPage  = 4

	// fullSegment is the size of a segment that does not end its packet.
	fullSegment = 255
)

// A page is the bytes of a file from the start of an Ogg page on.
type page []byte

func (p page) has(flag byte) bool { return p[5]&flag != 0 }
func (p page) granule() int64     { return int64(binary.LittleEndian.Uint64(p[6:])) }
func (p page) serial() uint32     { return binary.LittleEndian.Uint32(p[14:]) }
func (p page) sequence() uint32   { return binary.LittleEndian.Uint32(p[18:]) }
func (p page) segments() []byte   { return p[headerSize:][:p[headerSize-1]] }
func (p page) bodyStart() int     { return headerSize + int(p[headerSize-1]) }

func (p page) size() int {
	size := p.bodyStart()
	for _, segment := range p.segments() {
		size += int(segment)
	}
	return size
}

// checkedPage returns the page at an offset, if it is whole and its checksum is right.
func checkedPage(data []byte, at int) (page, error) {
	p := page(data[at:])
	if len(p) >= len(pageStart) && !bytes.HasPrefix(p, []byte(pageStart)) {
		return nil, fmt.Errorf("byte %d: %w: no page starts here", at, ErrDamaged)
	}
	if len(p) < headerSize || len(p) < p.bodyStart() || len(p) < p.size() {
		return nil, fmt.Errorf("byte %d: %w", len(data), ErrCutShort)
	}
	p = p[:p.size()]
	if p.checksum() != binary.LittleEndian.Uint32(p[22:]) {
		return nil, fmt.Errorf("byte %d: %w: a page's checksum is wrong", at, ErrDamaged)
	}
	return p, nil
}

func (p page) checksum() uint32 {
	return updateCRC(updateCRC(updateCRC(0, p[:22]), make([]byte, 4)), p[26:])
}

// crcTables holds the CRC of each byte with 0 to 7 zeros after it. hash/crc32 has only the opposite order of bits.
var crcTables = sync.OnceValue(func() *[8][256]uint32 {
	var tables [8][256]uint32
	for b := range uint32(256) {
		crc := b << 24
		for zeros := range tables {
			for range 8 {
				crc = crc<<1 ^ crc>>31*0x04C11DB7
			}
			tables[zeros][b] = crc
		}
	}
	return &tables
})

func updateCRC(crc uint32, data []byte) uint32 {
	t := crcTables()
	for ; len(data) >= 8; data = data[8:] {
		crc ^= binary.BigEndian.Uint32(data)
		crc = t[7][crc>>24] ^ t[6][byte(crc>>16)] ^ t[5][byte(crc>>8)] ^ t[4][byte(crc)] ^
			t[3][data[4]] ^ t[2][data[5]] ^ t[1][data[6]] ^ t[0][data[7]]
	}
	for _, b := range data {
		crc = crc<<8 ^ t[0][byte(crc>>24)^b]
	}
	return crc
}

// An oggFile is the checked pages of one logical stream.
type oggFile struct {
	pages       []page
	lastGranule int64
}

// openOgg finds the stream whose first packet begins with signature, among any others, such as a picture's.
func openOgg(data []byte, signature string) (packetReader, error) {
	if !bytes.HasPrefix(data, []byte("OggS")) {
		return packetReader{}, ErrNotVorbis
	}
	f := &oggFile{}
	for at := 0; ; {
		p, err := checkedPage(data, at)
		if err != nil {
			return packetReader{}, err
		}
		ours := len(f.pages) > 0 && p.serial() == f.pages[0].serial()
		switch {
		case len(f.pages) == 0 && !p.has(firstPage):
			return packetReader{}, ErrNotVorbis
		case ours && p.sequence() != f.pages[len(f.pages)-1].sequence()+1:
			return packetReader{}, fmt.Errorf("byte %d: %w: a page is missing", at, ErrDamaged)
		case ours, len(f.pages) == 0 && bytes.HasPrefix(p[p.bodyStart():], []byte(signature)):
			f.pages = append(f.pages, p)
		}
		at += len(p)
		if ours && p.has(lastPage) {
			// Anything else that follows, such as a tag, is no part of the sound.
			if again := bytes.Index(data[at:], []byte(pageStart+"\x02")); again >= 0 {
				return packetReader{}, fmt.Errorf("byte %d: %w", at+again, ErrChained)
			}
			f.lastGranule = p.granule()
			return packetReader{file: f}, nil
		}
	}
}

// A place is the start of a segment: its page, its number there, and its offset in that page's body.
type place struct{ page, segment, offset int32 }

// A packetReader joins segments into packets.
type packetReader struct {
	place
	file   *oggFile
	joined []byte
}

// next returns a packet, which is good until the next call, or false at the end.
func (r *packetReader) next() ([]byte, bool) {
	r.joined = r.joined[:0]
	for ; int(r.page) < len(r.file.pages); r.place = (place{page: r.page + 1}) {
		p := r.file.pages[r.page]
		body, start := p[p.bodyStart():], r.offset
		for _, size := range p.segments()[r.segment:] {
			r.segment++
			r.offset += int32(size)
			if size == fullSegment {
				continue
			}
			if len(r.joined) == 0 {
				return body[start:r.offset], true
			}
			r.joined = append(r.joined, body[start:r.offset]...)
			return r.joined, true
		}
		r.joined = append(r.joined, body[start:]...)
	}
	return nil, false
}

// granule returns the position at the end of the packet just read, or -1 if it is not the last to end on its page.
func (r *packetReader) granule() (position int64, onLastPage bool) {
	p := r.file.pages[r.page]
	for _, size := range p.segments()[r.segment:] {
		if size != fullSegment {
			return -1, p.has(lastPage)
		}
	}
	return p.granule(), p.has(lastPage)
}
