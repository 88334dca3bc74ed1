package aseprite

import (
	"encoding/binary"
	"strings"
)

// reader takes little-endian fields from the front of some bytes. Past their end
// it gives zeros and remembers, so that a caller checks once after many fields.
type reader struct {
	rest  []byte
	short bool
}

func (r *reader) bytes(n int64) []byte {
	if n < 0 || n > int64(len(r.rest)) {
		r.rest, r.short = nil, true
		return nil
	}
	taken := r.rest[:n]
	r.rest = r.rest[n:]
	return taken
}

func (r *reader) skip(n int64) { r.bytes(n) }

func (r *reader) byte() uint8 {
	if b := r.bytes(1); b != nil {
		return b[0]
	}
	return 0
}

func (r *reader) word() int {
	if b := r.bytes(2); b != nil {
		return int(binary.LittleEndian.Uint16(b))
	}
	return 0
}

func (r *reader) dword() uint32 {
	if b := r.bytes(4); b != nil {
		return binary.LittleEndian.Uint32(b)
	}
	return 0
}

func (r *reader) signedWord() int { return int(int16(r.word())) }

func (r *reader) long() int32 { return int32(r.dword()) }

func (r *reader) box() box { return box{r.long(), r.long(), r.long(), r.long()} }

func (r *reader) text() string {
	return strings.ToValidUTF8(string(r.bytes(int64(r.word()))), "\uFFFD")
}

// block takes a frame or a chunk: some bytes that begin with their own length.
func (r *reader) block() *reader {
	body := r.bytes(int64(r.dword()) - 4)
	return &reader{rest: body, short: r.short}
}

// err reports whether a field was missing.
func (r *reader) err() error {
	if r.short {
		return damaged("the data ends sooner than its header promises")
	}
	return nil
}
