package vorbis

import "slices"

// The types of residue.
const (
	strided     = iota // a vector's values are spread through its partition
	inOrder            // they lie side by side
	interleaved        // likewise, with all the channels woven into one
)

// A residue is a way to code the fine detail of spectra, in up to eight passes over partitions of equal size.
type residue struct {
	kind, begin, end, partitionSize int
	classBook                       *codebook
	books                           [][8]*codebook // for each class and pass; nil for none
	passes                          int
}

func (r *setupReader) residue() *residue {
	s := &residue{kind: r.read(16), begin: r.read(24), end: r.read(24), partitionSize: r.read(24) + 1, passes: 1}
	cascades := make([]int, r.read(6)+1)
	s.classBook = r.book()
	r.require(s.kind <= interleaved && s.classBook.dimensions > 0, "a residue")
	for i := range cascades {
		if cascades[i] = r.read(3); r.flag() {
			cascades[i] |= r.read(5) << 3
		}
		s.passes = max(s.passes, ilog(cascades[i]))
	}
	s.books = make([][8]*codebook, len(cascades))
	for class, cascade := range cascades {
		for pass := range 8 {
			if cascade>>pass&1 == 1 {
				s.books[class][pass] = r.book()
				r.require(s.books[class][pass].dimensions > 0, "a residue")
			}
		}
	}
	return s
}

// residueScratch is the memory that decoding a residue reuses.
type residueScratch struct {
	vectors [][]float32
	woven   []float32
	classes []uint8
}

// decode adds to the spectra of a submap's channels, which are zero at first.
func (m submap) decode(r *bitReader, channels []channel, scratch *residueScratch) {
	vectors := scratch.vectors[:0]
	for _, i := range m.channels {
		if channels[i].hasResidue {
			vectors = append(vectors, channels[i].spectrum)
		}
	}
	scratch.vectors = vectors
	if len(vectors) == 0 {
		return
	}
	if m.residue.kind != interleaved {
		m.residue.decode(r, vectors, scratch)
		return
	}
	stride := len(m.channels)
	woven := scratch.woven[:len(vectors[0])*stride]
	clear(woven)
	m.residue.decode(r, append(vectors[:0], woven), scratch)
	for offset, i := range m.channels {
		spectrum := channels[i].spectrum
		for line := range spectrum {
			spectrum[line] = woven[line*stride+offset]
		}
	}
}

func (s *residue) decode(r *bitReader, vectors [][]float32, scratch *residueScratch) {
	count := max(min(s.end, len(vectors[0]))-s.begin, 0) / s.partitionSize
	scratch.classes = slices.Grow(scratch.classes[:0], count*len(vectors))
	classes := scratch.classes[:count*len(vectors)]
	group := s.classBook.dimensions
	for pass := range s.passes {
		for partition := range count {
			if pass == 0 && partition%group == 0 {
				for v := range vectors {
					s.readClasses(r, classes[v*count+partition:(v+1)*count])
				}
			}
			if r.ended() {
				return
			}
			for v, vector := range vectors {
				if book := s.books[classes[v*count+partition]][pass]; book != nil {
					s.addPartition(r, book, vector[s.begin+partition*s.partitionSize:])
				}
			}
		}
	}
}

// readClasses reads one codeword, whose digits are the classes of the next few partitions.
func (s *residue) readClasses(r *bitReader, classes []uint8) {
	clear(classes[:min(len(classes), s.classBook.dimensions)])
	digits := s.classBook.entry(r)
	for i := s.classBook.dimensions - 1; i >= 0 && digits > 0 && len(s.books) > 1; i-- {
		if i < len(classes) {
			classes[i] = uint8(digits % len(s.books))
		}
		digits /= len(s.books)
	}
}

// addPartition adds to the partition at the start of out.
func (s *residue) addPartition(r *bitReader, book *codebook, out []float32) {
	if s.kind == strided {
		stride := s.partitionSize / book.dimensions
		for i := range stride {
			for j, value := range book.vector(r) {
				out[i+j*stride] += value
			}
		}
		return
	}
	for at := 0; at < s.partitionSize; at += book.dimensions {
		vector, rest := book.vector(r), out[at:]
		for j := range min(len(vector), len(rest)) {
			rest[j] += vector[j]
		}
	}
}
