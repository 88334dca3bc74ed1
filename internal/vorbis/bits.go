package vorbis

import (
	"encoding/binary"
	"math/bits"
)

// A bitReader reads a packet from the lowest bit of each byte up. Past the end it gives zeros.
type bitReader struct {
	data []byte
	at   int // in bits
}

// peek returns at least the next 32 bits.
func (r *bitReader) peek() uint64 {
	i := r.at >> 3
	if i+8 <= len(r.data) {
		return binary.LittleEndian.Uint64(r.data[i:]) >> (r.at & 7)
	}
	var last [8]byte
	copy(last[:], r.data[min(i, len(r.data)):])
	return binary.LittleEndian.Uint64(last[:]) >> (r.at & 7)
}

// read returns a number of up to 31 bits.
func (r *bitReader) read(count int) int {
	value := r.peek() & (1<<count - 1)
	r.at += count
	return int(value)
}

func (r *bitReader) flag() bool { return r.read(1) == 1 }

// ended reports whether a read has gone past the end.
func (r *bitReader) ended() bool { return r.at > 8*len(r.data) }

// abandon makes the packet end here.
func (r *bitReader) abandon() { r.at = 8*len(r.data) + 1 }

// ilog returns how many bits it takes to write n.
func ilog(n int) int { return bits.Len(uint(max(n, 0))) }
