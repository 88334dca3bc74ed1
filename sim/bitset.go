package sim

import "math/bits"

// bitset is a set of slots.
type bitset []uint32

func newBitset(slots int) bitset { return make(bitset, (slots+31)/32) }

func (b bitset) has(slot int) bool { return b[slot>>5]&(1<<(slot&31)) != 0 }
func (b bitset) set(slot int)      { b[slot>>5] |= 1 << (slot & 31) }
func (b bitset) clear(slot int)    { b[slot>>5] &^= 1 << (slot & 31) }

// next returns the first slot in the set at or after from, or -1.
func (b bitset) next(from int) int {
	for word := from >> 5; word < len(b); word, from = word+1, 0 {
		if rest := b[word] >> (from & 31) << (from & 31); rest != 0 {
			return word<<5 + bits.TrailingZeros32(rest)
		}
	}
	return -1
}

// nextMissing returns the first slot at or after from that is not in the set.
func (b bitset) nextMissing(from int) int {
	for word, skip := from>>5, from&31; word < len(b); word, skip = word+1, 0 {
		if rest := ^b[word] >> skip << skip; rest != 0 {
			return word<<5 + bits.TrailingZeros32(rest)
		}
	}
	return max(from, len(b)<<5)
}
