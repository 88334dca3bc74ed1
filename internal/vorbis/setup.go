package vorbis

import "errors"

// A setup is what the headers say about how to decode packets.
type setup struct {
	file   *oggFile
	blocks [2]*transform // short and long
	modes  []mode
}

type mode struct {
	long    bool
	mapping *mapping
}

// A mapping says which channels are coupled, and which floor and residue each one has.
type mapping struct {
	couplings []coupling
	floors    []floor // of each channel
	submaps   []submap
}

type coupling struct{ magnitude, angle int }

type submap struct {
	channels []int
	residue  *residue
}

// A setupReader reads the third header. After its first fault, what it returns is not to be used.
type setupReader struct {
	bitReader
	channels int
	blocks   [2]*transform
	books    []*codebook
	floors   []floor
	residues []*residue
	err      error
}

func (r *setupReader) require(ok bool, part string) {
	if !ok && r.err == nil {
		r.err = errors.New(part + " is wrong")
	}
}

// pick returns an item of a list that is not empty.
func pick[T any](r *setupReader, list []T, index int) T {
	r.require(index < len(list), "a reference in its setup")
	return list[min(index, len(list)-1)]
}

func (r *setupReader) book() *codebook { return pick(r, r.books, r.read(8)) }

func (s *Stream) readSetup(packet []byte) error {
	r := &setupReader{bitReader: bitReader{data: packet}, channels: s.Channels, blocks: s.blocks}
	budget := maxCodebookValues
	for range r.read(8) + 1 {
		book, err := readCodebook(&r.bitReader, &budget)
		if err != nil {
			return err
		}
		r.books = append(r.books, book)
	}
	for range r.read(6) + 1 {
		r.require(r.read(16) == 0, "a time transform")
	}
	for range r.read(6) + 1 {
		if kind := r.read(16); kind == 0 {
			r.floors = append(r.floors, r.floor0())
		} else {
			r.require(kind == 1, "a floor's type")
			r.floors = append(r.floors, r.floor1())
		}
	}
	for range r.read(6) + 1 {
		r.residues = append(r.residues, r.residue())
	}
	var mappings []*mapping
	for range r.read(6) + 1 {
		mappings = append(mappings, r.mapping())
	}
	for range r.read(6) + 1 {
		long := r.flag()
		window, transform := r.read(16), r.read(16)
		r.require(window == 0 && transform == 0, "a mode")
		s.modes = append(s.modes, mode{long, pick(r, mappings, r.read(8))})
	}
	r.require(r.flag(), "the end of its setup")
	return r.err
}

func (r *setupReader) mapping() *mapping {
	r.require(r.read(16) == 0, "a mapping's type")
	m := &mapping{submaps: make([]submap, 1), floors: make([]floor, r.channels)}
	if r.flag() {
		m.submaps = make([]submap, r.read(4)+1)
	}
	if r.flag() {
		for range r.read(8) + 1 {
			c := coupling{r.read(ilog(r.channels - 1)), r.read(ilog(r.channels - 1))}
			r.require(c.magnitude != c.angle && max(c.magnitude, c.angle) < r.channels, "a coupling of channels")
			m.couplings = append(m.couplings, c)
		}
	}
	r.require(r.read(2) == 0, "a mapping")
	for channel := range r.channels {
		i := 0
		if len(m.submaps) > 1 {
			i = r.read(4)
		}
		if r.require(i < len(m.submaps), "a channel's submap"); r.err == nil {
			m.submaps[i].channels = append(m.submaps[i].channels, channel)
		}
	}
	for i := range m.submaps {
		r.read(8) // unused
		floor := pick(r, r.floors, r.read(8))
		for _, channel := range m.submaps[i].channels {
			m.floors[channel] = floor
		}
		m.submaps[i].residue = pick(r, r.residues, r.read(8))
	}
	return m
}

// A block is what the start of a packet of sound says.
type block struct {
	*transform
	mapping     *mapping
	left, right *transform // whose slopes the two sides of its window have
}

// readBlock returns false for a packet that holds no sound.
func (s *setup) readBlock(r *bitReader) (block, bool) {
	header, number := r.flag(), r.read(ilog(len(s.modes)-1))
	if header || number >= len(s.modes) {
		return block{}, false
	}
	b := block{s.blocks[0], s.modes[number].mapping, s.blocks[0], s.blocks[0]}
	if s.modes[number].long {
		b.transform, b.left, b.right = s.blocks[1], s.blocks[r.read(1)], s.blocks[r.read(1)]
	}
	return b, !r.ended()
}
