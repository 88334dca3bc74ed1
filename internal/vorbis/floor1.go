package vorbis

import (
	"math"
	"slices"
)

// maxPoints is the most that a floor's header can list: 31 partitions of 8, and the two ends.
const maxPoints = 31*8 + 2

// A floor1 is straight lines between points, on a scale of decibels.
type floor1 struct {
	partitions  []*floorClass
	multiplier  int
	points      []floorPoint
	leftToRight []int
}

// A floorPoint's height is predicted from the nearest earlier points on its two sides.
type floorPoint struct{ x, low, high int }

// A floorClass says how the heights of a few points are coded.
type floorClass struct {
	points, subclassBits int
	master               *codebook
	books                [8]*codebook // nil where the height is always as predicted
}

// amplitudes turns a height into a gain, in even steps over 140 decibels.
var amplitudes = func() (table [256]float32) {
	for i := range table {
		table[i] = float32(math.Pow(1.0649863e-07, float64(255-i)/255))
	}
	return table
}()

func (r *setupReader) floor1() floor {
	f := &floor1{}
	var classes [16]floorClass
	count := 0
	for range r.read(5) {
		number := r.read(4)
		f.partitions, count = append(f.partitions, &classes[number]), max(count, number+1)
	}
	for i := range count {
		c := &classes[i]
		c.points, c.subclassBits = r.read(3)+1, r.read(2)
		if c.subclassBits > 0 {
			c.master = r.book()
		}
		for j := range 1 << c.subclassBits {
			if number := r.read(8); number > 0 {
				c.books[j] = pick(r, r.books, number-1)
			}
		}
	}
	f.multiplier = r.read(2) + 1
	width := r.read(4)
	f.points, f.leftToRight = []floorPoint{{x: 0}, {x: 1 << width}}, []int{0, 1}
	for _, class := range f.partitions {
		for range class.points {
			x := r.read(width)
			at, taken := slices.BinarySearchFunc(f.leftToRight, x, func(i, x int) int { return f.points[i].x - x })
			if r.require(!taken, "a floor"); taken {
				return f
			}
			f.points = append(f.points, floorPoint{x, f.leftToRight[at-1], f.leftToRight[at]})
			f.leftToRight = slices.Insert(f.leftToRight, at, len(f.points)-1)
		}
	}
	return f
}

func (f *floor1) decode(r *bitReader, curve []float32) bool {
	if !r.flag() {
		return false
	}
	span := [...]int{256, 128, 86, 64}[f.multiplier-1]
	heights := append(make([]int, 0, maxPoints), r.read(ilog(span-1)), r.read(ilog(span-1)))
	for _, class := range f.partitions {
		subclasses := 0
		if class.master != nil {
			subclasses = class.master.entry(r)
		}
		for range class.points {
			height := 0
			if book := class.books[subclasses&(1<<class.subclassBits-1)]; book != nil {
				height = book.entry(r)
			}
			heights, subclasses = append(heights, height), subclasses>>class.subclassBits
		}
	}
	if r.ended() {
		return false
	}
	drawn := [maxPoints]bool{true, true}
	for i := 2; i < len(heights); i++ {
		p := f.points[i]
		if heights[i] != 0 {
			drawn[i], drawn[p.low], drawn[p.high] = true, true, true
		}
		left, right := f.points[p.low].x, f.points[p.high].x
		predicted := heights[p.low] + (heights[p.high]-heights[p.low])*(p.x-left)/(right-left)
		heights[i] = min(max(correct(predicted, heights[i], span), 0), span-1)
	}
	x, y := 0, min(heights[0]*f.multiplier, 255)
	for _, i := range f.leftToRight[1:] {
		if drawn[i] {
			toX, toY := f.points[i].x, min(heights[i]*f.multiplier, 255)
			drawLine(curve, x, y, toX, toY)
			x, y = toX, toY
		}
	}
	for ; x < len(curve); x++ {
		curve[x] = amplitudes[y]
	}
	return true
}

// correct applies a coded difference, which goes down and up by turns until one side has no more room.
func correct(predicted, code, span int) int {
	above, below := span-predicted, predicted
	switch {
	case code == 0:
		return predicted
	case code >= 2*min(above, below) && above > below:
		return code
	case code >= 2*min(above, below):
		return span - 1 - code
	case code%2 == 1:
		return predicted - (code+1)/2
	}
	return predicted + code/2
}

func drawLine(curve []float32, x, y, toX, toY int) {
	run, rise, direction := toX-x, toY-y, 1
	if rise < 0 {
		rise, direction = -rise, -1
	}
	whole, part, excess := direction*(rise/run), rise%run, 0
	for ; x < min(toX, len(curve)); x++ {
		curve[x] = amplitudes[uint8(y)]
		y += whole
		if excess += part; excess >= run {
			y, excess = y+direction, excess-run
		}
	}
}
