package vorbis

import (
	"io"
	"slices"
	"sort"
)

// A Decoder reads a stream's samples. It allocates almost nothing after it is made.
type Decoder struct {
	stream   *Stream
	packets  packetReader
	bits     bitReader
	channels []channel
	previous int // the size of the last block, or 0 if the next only primes the decoder

	// These count samples, skipped ones included.
	position   int64 // the next to be read
	readyFrom  int64
	readyUntil int64

	samples []float32
	points  []phasor
	scratch residueScratch
}

type channel struct {
	hasFloor, hasResidue bool
	curve, spectrum      []float32
	overlap              []float32 // the second half of the last block
	ready                []float32 // finished samples
}

// NewDecoder returns a decoder at the start of the stream.
func (s *Stream) NewDecoder() *Decoder {
	size := s.blocks[1].size
	d := &Decoder{
		stream: s, packets: packetReader{file: s.file}, channels: make([]channel, s.Channels),
		samples: make([]float32, size), points: make([]phasor, size/4),
		scratch: residueScratch{woven: make([]float32, size/2*s.Channels)},
	}
	for i := range d.channels {
		c := &d.channels[i]
		for _, buffer := range []*[]float32{&c.curve, &c.spectrum, &c.overlap, &c.ready} {
			*buffer = make([]float32, size/2)
		}
	}
	d.SetPosition(0)
	return d
}

// SetPosition moves to a sample, counted in one channel. What follows is exactly what reading up to it would give.
func (d *Decoder) SetPosition(sample int64) {
	s := d.stream
	d.position = s.skipped + min(max(sample, 0), s.Length)
	if after := sort.Search(len(s.marks), func(i int) bool { return s.marks[i].next > d.position }); after > 0 {
		m := s.marks[after-1]
		d.packets.place, d.readyFrom, d.readyUntil, d.previous = m.place, m.next, m.next, 0
	}
}

// Read fills out with samples from about -1 to 1, one for each channel in turn, and returns how many numbers it wrote.
// That is fewer than fit only at the end. The only error is io.EOF, when there are none left.
func (d *Decoder) Read(out []float32) (int, error) {
	stride := len(d.channels)
	left := d.stream.skipped + d.stream.Length - d.position
	if left == 0 {
		return 0, io.EOF
	}
	total := int(min(int64(len(out)/stride), left))
	for done := 0; done < total; {
		for d.readyUntil <= d.position {
			packet, ok := d.packets.next()
			if !ok {
				return done * stride, io.EOF
			}
			d.decode(packet)
		}
		count := min(total-done, int(d.readyUntil-d.position))
		for i := range d.channels {
			for j, sample := range d.channels[i].ready[d.position-d.readyFrom:][:count] {
				out[(done+j)*stride+i] = sample
			}
		}
		done += count
		d.position += int64(count)
	}
	return total * stride, nil
}

// decode finishes the samples from the middle of the last block to the middle of this one.
func (d *Decoder) decode(packet []byte) {
	d.bits = bitReader{data: packet}
	b, ok := d.stream.readBlock(&d.bits)
	if !ok {
		return
	}
	d.decodeSpectra(b)
	count := 0
	if d.previous > 0 {
		count = (d.previous + b.size) / 4
	}
	samples := d.samples[:b.size]
	for i := range d.channels {
		c := &d.channels[i]
		if c.hasFloor {
			for line, gain := range c.curve {
				c.spectrum[line] *= gain
			}
			b.inverse(samples, c.spectrum, d.points)
			b.window(samples)
		} else {
			clear(samples)
		}
		c.ready = c.ready[:count]
		clear(c.ready[copy(c.ready, c.overlap):])
		shared := min(count, b.size/2)
		tail := c.ready[count-shared:]
		for j, sample := range samples[b.size/2-shared : b.size/2] {
			tail[j] += sample
		}
		c.overlap = append(c.overlap[:0], samples[b.size/2:]...)
	}
	d.previous, d.readyFrom, d.readyUntil = b.size, d.readyUntil, d.readyUntil+int64(count)
}

// decodeSpectra reads each channel's floor and residue.
func (d *Decoder) decodeSpectra(b block) {
	for i := range d.channels {
		c := &d.channels[i]
		c.curve, c.spectrum = c.curve[:b.size/2], c.spectrum[:b.size/2]
		clear(c.spectrum)
		c.hasFloor = b.mapping.floors[i].decode(&d.bits, c.curve)
		c.hasResidue = c.hasFloor
	}
	for _, pair := range b.mapping.couplings {
		magnitude, angle := &d.channels[pair.magnitude], &d.channels[pair.angle]
		either := magnitude.hasResidue || angle.hasResidue
		magnitude.hasResidue, angle.hasResidue = either, either
	}
	for _, submap := range b.mapping.submaps {
		submap.decode(&d.bits, d.channels, &d.scratch)
	}
	for _, pair := range slices.Backward(b.mapping.couplings) {
		uncouple(d.channels[pair.magnitude].spectrum, d.channels[pair.angle].spectrum)
	}
}

func uncouple(magnitudes, angles []float32) {
	for i, m := range magnitudes {
		a := angles[i]
		change := a
		if m <= 0 {
			change = -a
		}
		if a > 0 {
			angles[i] = m - change
		} else {
			magnitudes[i], angles[i] = m+change, m
		}
	}
}
