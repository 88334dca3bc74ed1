package vorbis

import "math"

// A floor is a way to code the outline of a spectrum.
type floor interface {
	// decode fills curve, and returns false if the channel is silent in this packet.
	decode(r *bitReader, curve []float32) bool
}

// A floor0 is the response of a filter, given as line spectral pairs. Only early encoders write it.
type floor0 struct {
	order, bands                   int
	amplitudeBits, amplitudeOffset int
	books                          []*codebook
	bandOf                         map[int][]uint16 // each line's band on the Bark scale, by the length of the curve
}

func (r *setupReader) floor0() floor {
	f := &floor0{order: r.read(8), bandOf: map[int][]uint16{}}
	rate := float64(r.read(16))
	f.bands, f.amplitudeBits, f.amplitudeOffset = r.read(16), r.read(6), r.read(8)
	for range r.read(4) + 1 {
		f.books = append(f.books, r.book())
	}
	if r.require(f.order > 0 && rate > 0 && f.bands > 0 && f.amplitudeBits < 32, "a floor"); r.err != nil {
		return f
	}
	for _, block := range r.blocks {
		bands := make([]uint16, block.size/2)
		for i := range bands {
			bands[i] = uint16(min(f.bands-1, int(bark(rate*float64(i)/float64(block.size))*float64(f.bands)/bark(rate/2))))
		}
		f.bandOf[len(bands)] = bands
	}
	return f
}

func bark(hertz float64) float64 {
	return 13.1*math.Atan(.00074*hertz) + 2.24*math.Atan(.0000000185*hertz*hertz) + .0001*hertz
}

func (f *floor0) decode(r *bitReader, curve []float32) bool {
	amplitude := r.read(f.amplitudeBits)
	if amplitude == 0 {
		return false
	}
	number := r.read(ilog(len(f.books)))
	if number >= len(f.books) {
		r.abandon()
		return false
	}
	cosines := make([]float64, 0, 256)
	for last := float32(0); len(cosines) < f.order; {
		vector := f.books[number].vector(r)
		if vector == nil {
			return false
		}
		for _, angle := range vector[:min(len(vector), f.order-len(cosines))] {
			cosines = append(cosines, math.Cos(float64(angle+last)))
		}
		last += vector[len(vector)-1]
	}
	offset := float64(f.amplitudeOffset)
	gain := float64(amplitude) * offset / float64(int64(1)<<f.amplitudeBits-1)
	bands := f.bandOf[len(curve)]
	for i, band := range bands {
		if i > 0 && band == bands[i-1] {
			curve[i] = curve[i-1]
			continue
		}
		decibels := gain/response(cosines, math.Cos(math.Pi*float64(band)/float64(f.bands))) - offset
		curve[i] = float32(math.Exp(.11512925 * decibels))
	}
	return true
}

// response returns the filter's magnitude at the frequency whose cosine is w.
func response(cosines []float64, w float64) float64 {
	products := [2]float64{(1 + w) / 2, (1 - w) / 2} // over the even coefficients and the odd
	if len(cosines)%2 == 1 {
		products = [2]float64{0.25, 1 - w*w}
	}
	for i, c := range cosines {
		products[i%2] *= 4 * (c - w) * (c - w)
	}
	return math.Sqrt(products[0] + products[1])
}
