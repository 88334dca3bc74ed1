package vorbis

import (
	"errors"
	"math"
	"math/bits"
)

const (
	// maxCodebookValues bounds the entries and vectors of all codebooks together, since a few bytes can ask for
	// gigabytes. Encoders use a tenth of it at most.
	maxCodebookValues = 1 << 22

	quickBits = 9
)

var (
	errCodebook     = errors.New("a codebook is wrong")
	errCodebookSize = errors.New("its codebooks are larger than any encoder makes")
)

// A codebook is a Huffman code, with perhaps a vector for each entry.
type codebook struct {
	dimensions int
	vectors    []float32 // end to end
	// quick holds entry<<6 | length for each run of bits that starts with a short codeword, and otherwise 0.
	quick [1 << quickBits]int32
	// tree holds every codeword. A branch is the number of a node, the complement of an entry, or 0 if it is unused.
	tree [][2]int32
}

// readCodebook takes the size of what it reads from budget.
func readCodebook(r *bitReader, budget *int) (*codebook, error) {
	if r.read(24) != 0x564342 {
		return nil, errCodebook
	}
	c := &codebook{dimensions: r.read(16), tree: make([][2]int32, 1)}
	entries := r.read(24)
	if *budget -= entries; *budget < 0 {
		return nil, errCodebookSize
	}
	lengths, ok := readLengths(r, entries)
	if !ok || !c.assignCodewords(lengths) {
		return nil, errCodebook
	}
	lookup := r.read(4)
	switch {
	case lookup == 0:
		return c, nil
	case lookup > 2 || c.dimensions == 0:
		return nil, errCodebook
	case entries > *budget/c.dimensions:
		return nil, errCodebookSize
	}
	*budget -= entries * c.dimensions
	c.readVectors(r, entries, lookup == 1)
	return c, nil
}

// readLengths returns the length of each entry's codeword, or 0 if it has none.
func readLengths(r *bitReader, entries int) ([]uint8, bool) {
	lengths := make([]uint8, 0, entries)
	if ordered := r.flag(); ordered {
		for length := r.read(5) + 1; len(lengths) < entries; length++ {
			left := entries - len(lengths)
			count := r.read(ilog(left))
			if count > left || length > 32 {
				return nil, false
			}
			for range count {
				lengths = append(lengths, uint8(length))
			}
		}
		return lengths, true
	}
	for sparse := r.flag(); len(lengths) < entries && !r.ended(); {
		length := 0
		if !sparse || r.flag() {
			length = r.read(5) + 1
		}
		lengths = append(lengths, uint8(length))
	}
	return lengths, !r.ended()
}

// assignCodewords gives each entry in turn the lowest codeword of its length that is free.
func (c *codebook) assignCodewords(lengths []uint8) bool {
	// Filling from the left leaves at most one free subtree at each depth, and the deepest is the lowest.
	var prefixes [33]uint32
	free, used := uint64(1), 0
	for entry, length := range lengths {
		if length == 0 {
			continue
		}
		depth := bits.Len64(free&(2<<length-1)) - 1
		if depth < 0 {
			return false
		}
		free &^= 1 << depth
		code := prefixes[depth] // with its first bit lowest, as it is read
		for ; depth < int(length); depth++ {
			prefixes[depth+1] = code | 1<<depth
			free |= 2 << depth
		}
		c.add(int32(entry), code, int(length))
		used++
	}
	if used == 1 && c.tree[0][0] < 0 {
		c.add(^c.tree[0][0], 1, 1) // a lone entry takes one bit, whatever its value
	}
	return true
}

func (c *codebook) add(entry int32, code uint32, length int) {
	if length <= quickBits {
		for run := code; run < 1<<quickBits; run += 1 << length {
			c.quick[run] = entry<<6 | int32(length)
		}
	}
	node := int32(0)
	for range length - 1 {
		if c.tree[node][code&1] == 0 {
			c.tree[node][code&1] = int32(len(c.tree))
			c.tree = append(c.tree, [2]int32{})
		}
		node, code = c.tree[node][code&1], code>>1
	}
	c.tree[node][code&1] = ^entry
}

func (c *codebook) readVectors(r *bitReader, entries int, lattice bool) {
	least, step := readFloat(r), readFloat(r)
	width, cumulative := r.read(4)+1, r.flag()
	count := entries * c.dimensions
	if lattice {
		count = wholeRoot(entries, c.dimensions)
	}
	values := make([]float32, count)
	for i := range values {
		values[i] = float32(r.read(width))*step + least
	}
	c.vectors = make([]float32, 0, entries*c.dimensions)
	for entry := range entries {
		last, digits := float32(0), entry
		for range c.dimensions {
			i := len(c.vectors)
			if lattice {
				i, digits = digits%count, digits/count
			}
			value := values[i] + last
			c.vectors = append(c.vectors, value)
			if cumulative {
				last = value
			}
		}
	}
}

func readFloat(r *bitReader) float32 {
	mantissa, exponent := float64(r.read(21)), r.read(10)
	if r.flag() {
		mantissa = -mantissa
	}
	return float32(math.Ldexp(mantissa, exponent-788))
}

// wholeRoot returns the greatest number whose power is at most n. The half keeps rounding from hiding an exact root.
func wholeRoot(n, power int) int { return int(math.Pow(float64(n)+0.5, 1/float64(power))) }

// entry reads a codeword. If there is none, the packet has ended, and the entry is 0.
func (c *codebook) entry(r *bitReader) int {
	run := r.peek()
	if found := c.quick[run%(1<<quickBits)]; found != 0 {
		r.at += int(found & 63)
		return int(found >> 6)
	}
	for node := int32(0); ; run >>= 1 {
		r.at++
		if node = c.tree[node][run&1]; node < 0 {
			return int(^node)
		} else if node == 0 {
			r.abandon()
			return 0
		}
	}
}

// vector reads a codeword and returns its vector, or nil if the packet has ended.
func (c *codebook) vector(r *bitReader) []float32 {
	entry := c.entry(r)
	if r.ended() || len(c.vectors) == 0 {
		r.abandon()
		return nil
	}
	return c.vectors[entry*c.dimensions:][:c.dimensions]
}
