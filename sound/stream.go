package sound

import (
	"cmp"
	"math"
)

const (
	filterTaps = 32   // at rates up to Rate; higher ones need more
	maxPhases  = 1024 // every usual rate needs fewer, and so has exact ones
	// streamChunk is how many samples are decoded at a time.
	streamChunk = 512
)

// A filter converts from one rate to Rate, by a windowed sinc. It has a row of weights for each place between two samples.
type filter struct {
	rate, taps, phases int
	weights            []float32
}

func newFilter(rate int) *filter {
	if rate == Rate {
		return &filter{rate: rate, taps: 1, phases: 1, weights: []float32{1}}
	}
	common := Rate
	for rest := rate; rest != 0; {
		common, rest = rest, common%rest
	}
	stretch := max(float64(rate)/Rate, 1)
	f := &filter{rate: rate, taps: 2 * int(filterTaps/2*stretch), phases: min(Rate/common, maxPhases)}
	f.weights = make([]float32, f.taps*f.phases)
	for phase := range f.phases {
		row, sum := f.weights[phase*f.taps:][:f.taps], float32(0)
		for i := range row {
			distance := float64(i-f.lead()) - float64(phase)/float64(f.phases)
			row[i] = float32(sinc(0.92*distance/stretch) * blackman(distance/float64(f.taps)))
			sum += row[i]
		}
		for i := range row {
			row[i] /= sum
		}
	}
	return f
}

// lead is how many of a row's weights come before the present sample.
func (f *filter) lead() int { return (f.taps - 1) / 2 }

func sinc(x float64) float64 {
	if x == 0 {
		return 1
	}
	return math.Sin(math.Pi*x) / (math.Pi * x)
}

// blackman is a window from -0.5 to 0.5.
func blackman(x float64) float64 {
	cos := math.Cos(2 * math.Pi * x)
	return 0.34 + 0.5*cos + 0.16*cos*cos
}

// A stream plays a recording at Rate. It loops before it resamples, so the join is as smooth as the recording.
type stream struct {
	*filter
	recording *recording
	decoder   decoder
	loops     bool
	position  int64 // of the decoder
	err       error // the first that the decoder gave

	buffer   []stereo
	at       int // where in buffer the next sample's weights begin
	fraction int // of a sample beyond that, in Rate-ths
}

func newStream(r *recording, f *filter, loops bool) *stream {
	return &stream{filter: f, recording: r, decoder: r.newDecoder(), loops: loops, buffer: make([]stereo, f.lead(), f.taps+streamChunk)}
}

// next returns a sample. After the end of a stream that does not loop, that is silence.
func (s *stream) next() stereo {
	if s.at+s.taps > len(s.buffer) {
		s.refill()
	}
	weights := s.weights[s.fraction*s.phases/Rate*s.taps:][:s.taps]
	near := s.buffer[s.at:][:len(weights)]
	var left, right float32
	for i, weight := range weights {
		left += near[i][0] * weight
		right += near[i][1] * weight
	}
	s.fraction += s.rate
	s.at, s.fraction = s.at+s.fraction/Rate, s.fraction%Rate
	return stereo{left, right}
}

func (s *stream) refill() {
	kept := copy(s.buffer, s.buffer[s.at:])
	s.buffer, s.at = s.buffer[:cap(s.buffer)], 0
	loop, end := s.recording.loop, s.recording.length
	if s.loops {
		end = loop.until
	}
	for out := s.buffer[kept:]; len(out) > 0; {
		if s.position == end {
			if !s.loops {
				clear(out)
				return
			}
			s.position = loop.from
			s.decoder.seek(loop.from)
		}
		count := min(int64(len(out)), end-s.position)
		s.err = cmp.Or(s.err, s.decoder.read(out[:count]))
		s.position, out = s.position+count, out[count:]
	}
}
