package vorbis

import (
	"encoding/binary"
	"math/rand/v2"
	"slices"
)

type bitWriter struct {
	data  []byte
	count int
}

// write takes widths and values by turns.
func (w *bitWriter) write(fields ...int) {
	for field := range slices.Chunk(fields, 2) {
		for bit := range field[0] {
			if w.count%8 == 0 {
				w.data = append(w.data, 0)
			}
			w.data[w.count/8] |= byte(field[1]>>bit&1) << (w.count % 8)
			w.count++
		}
	}
}

// rareHeaders uses what today's encoders do not: floor 0 of odd and even order, residue 0, two submaps, and codebooks
// that are ordered, cumulative or listed in full. It has three channels, and blocks of 64 and 256.
func rareHeaders() [][]byte {
	var id, w bitWriter
	id.write(32, 0, 8, 3, 32, 8000, 32, 0, 32, 0, 32, 0, 4, 6, 4, 8, 1, 1)
	w.write(8, 2)
	// Book 0 gives the steps between a floor's angles, book 1 classes, and book 2 a residue's values.
	w.write(24, 0x564342, 16, 2, 24, 4, 1, 1, 5, 1, 3, 4)
	w.write(4, 1, 21, 19, 10, 782, 1, 0, 21, 4, 10, 782, 1, 0, 4, 0, 1, 1, 1, 0, 1, 1)
	w.write(24, 0x564342, 16, 2, 24, 4, 1, 0, 1, 0, 5, 1, 5, 0, 5, 2, 5, 2, 4, 0)
	w.write(24, 0x564342, 16, 4, 24, 16, 1, 0, 1, 1)
	for _, length := range []int{12, 1, 11, 0, 2, 3, 10, 4, 5, 0, 12, 6, 7, 8, 9, 0} {
		if w.write(1, min(length, 1)); length > 0 {
			w.write(5, length-1)
		}
	}
	w.write(4, 1, 21, 1, 10, 788, 1, 1, 21, 3, 10, 788, 1, 0, 4, 0, 1, 0, 1, 0, 1, 1)
	w.write(6, 0, 16, 0, 6, 1)
	for _, order := range []int{8, 9} {
		w.write(16, 0, 8, order, 16, 8000, 16, 32, 6, 4, 8, 60, 4, 0, 8, 0)
	}
	w.write(6, 1)
	for kind := range 2 {
		w.write(16, kind, 24, 0, 24, 32, 24, 7, 6, 1, 8, 1, 3, 1, 1, 0, 3, 5, 1, 0, 8, 2, 8, 2, 8, 2)
	}
	w.write(6, 0, 16, 0, 1, 1, 4, 1, 1, 1, 8, 0, 2, 0, 2, 1, 2, 0, 4, 0, 4, 0, 4, 1, 8, 0, 8, 0, 8, 0, 8, 0, 8, 1, 8, 1)
	w.write(6, 1, 1, 0, 16, 0, 16, 0, 8, 0, 1, 1, 16, 0, 16, 0, 8, 0, 1, 1)
	return [][]byte{
		append([]byte(identification), id.data...),
		[]byte("\x03vorbis\x00\x00\x00\x00\x01\x00\x00\x00\x0a\x00\x00\x00TITLE=Rare\x01"),
		append([]byte("\x05vorbis"), w.data...),
	}
}

// rarePackets returns packets of noise for rareHeaders, and the samples decoded by the end of each.
func rarePackets() (packets [][]byte, ends []int64) {
	random := rand.NewPCG(1, 2)
	long := []int{0, 0, 1, 1, 1, 0, 1, 0, 0, 0, 1, 1, 0, 1, 1, 1, 1, 0, 0, 1, 1, 1}
	end := int64(0)
	for i := 1; i < len(long)-1; i++ {
		var w bitWriter
		if w.write(1, 0, 1, long[i]); long[i] == 1 {
			w.write(1, long[i-1], 1, long[i+1])
		}
		for channel, vectors := range []int{4, 4, 5} {
			if i%7 == channel { // silent
				w.write(4, 0)
			} else {
				w.write(4, 1+int(random.Uint64()%3), 1, 0, 2*vectors, int(random.Uint64()%1024))
			}
		}
		for range 100 + 170*(i%2) { // some span segments
			w.write(8, int(random.Uint64()%256))
		}
		if i > 1 {
			end += int64(16<<(2*long[i-1]) + 16<<(2*long[i]))
		}
		packets, ends = append(packets, w.data), append(ends, end)
	}
	return packets, ends
}

// oggWriter puts one segment on each page, so that every long packet spans pages.
type oggWriter struct {
	data      []byte
	pages     uint32
	lastStart int
}

func (w *oggWriter) add(packet []byte, granule int64) {
	le := binary.LittleEndian
	for flags := byte(0); ; flags = 1 {
		size, position := min(len(packet), fullSegment), granule
		if size == fullSegment {
			position = -1
		}
		if w.pages == 0 {
			flags |= firstPage
		}
		w.lastStart = len(w.data)
		w.data = le.AppendUint64(append(append(w.data, pageStart...), flags), uint64(position))
		w.data = le.AppendUint32(le.AppendUint32(w.data, 7), w.pages)
		w.data = append(append(w.data, 0, 0, 0, 0, 1, byte(size)), packet[:size]...)
		w.seal()
		w.pages++
		if packet = packet[size:]; size < fullSegment {
			return
		}
	}
}

func (w *oggWriter) seal() {
	p := page(w.data[w.lastStart:])
	binary.LittleEndian.PutUint32(p[22:], p.checksum())
}

func (w *oggWriter) finish() []byte {
	w.data[w.lastStart+5] |= lastPage
	w.seal()
	return w.data
}

// rareFile moves every granule position by shift, and takes trim from the last.
func rareFile(shift, trim int64) []byte {
	var w oggWriter
	for _, header := range rareHeaders() {
		w.add(header, 0)
	}
	packets, ends := rarePackets()
	ends[len(ends)-1] -= trim
	for i, packet := range packets {
		w.add(packet, max(ends[i]+shift, 0))
	}
	return w.finish()
}
