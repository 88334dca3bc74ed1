package clip

import (
	"cmp"
	"slices"
)

const (
	clearIndex  = 0
	mostColours = 255
)

// palette chooses the colours of one frame, by median cut if there are too many.
type palette struct {
	swatches []swatch
	place    map[uint32]int // in swatches
	last     int            // of the last pixel counted, which the next is likely to share
}

type swatch struct {
	pixel uint32
	count int64
	index byte
	exact bool
}

func (s swatch) channel(c int) int64 { return int64(s.pixel >> (8 * c) & 0xff) }

func (p *palette) reset() {
	if p.place == nil {
		p.place = map[uint32]int{}
	}
	clear(p.place)
	p.swatches, p.last = p.swatches[:0], 0
}

func (p *palette) count(pixel uint32) {
	if len(p.swatches) == 0 || p.swatches[p.last].pixel != pixel {
		var known bool
		if p.last, known = p.place[pixel]; !known {
			p.last, p.place[pixel] = len(p.swatches), len(p.swatches)
			p.swatches = append(p.swatches, swatch{pixel: pixel})
		}
	}
	p.swatches[p.last].count++
}

// choose returns the colour table, which starts with the clear entry.
func (p *palette) choose() (table []byte) {
	table = make([]byte, 3)
	if len(p.swatches) == 0 {
		return table
	}
	groups := []group{groupOf(p.swatches)}
	for len(groups) < min(mostColours, len(p.swatches)) {
		worst := 0
		for i := range groups {
			if groups[i].spread > groups[worst].spread {
				worst = i
			}
		}
		low, high := groups[worst].split()
		groups[worst] = low
		groups = append(groups, high)
	}
	for i, g := range groups {
		table = append(table, byte(g.mean[0]), byte(g.mean[1]), byte(g.mean[2]))
		for j := range g.swatches {
			g.swatches[j].index, g.swatches[j].exact = byte(i+1), len(g.swatches) == 1
		}
	}
	for i, s := range p.swatches {
		p.place[s.pixel] = i
	}
	return table
}

// find returns the entry for a pixel, and whether it is that very colour.
func (p *palette) find(pixel uint32) (index byte, exact bool) {
	if at, known := p.place[pixel]; known {
		return p.swatches[at].index, p.swatches[at].exact
	}
	return clearIndex, false
}

// group is colours that share an entry.
type group struct {
	swatches []swatch
	mean     [3]int64
	widest   int   // the channel in which they differ most
	spread   int64 // the squared error there; -1 for a single colour
}

func groupOf(swatches []swatch) group {
	g := group{swatches: swatches, spread: -1}
	for c := range g.mean {
		var sum, pixels, spread int64
		for _, s := range swatches {
			sum, pixels = sum+s.channel(c)*s.count, pixels+s.count
		}
		g.mean[c] = (sum + pixels/2) / pixels
		for _, s := range swatches {
			off := s.channel(c) - g.mean[c]
			spread += off * off * s.count
		}
		if len(swatches) > 1 && spread > g.spread {
			g.widest, g.spread = c, spread
		}
	}
	return g
}

func (g group) split() (low, high group) {
	slices.SortFunc(g.swatches, func(a, b swatch) int { return cmp.Compare(a.channel(g.widest), b.channel(g.widest)) })
	cut := 1
	for cut < len(g.swatches)-1 && g.swatches[cut].channel(g.widest) <= g.mean[g.widest] {
		cut++
	}
	return groupOf(g.swatches[:cut]), groupOf(g.swatches[cut:])
}
