package sound

// resample converts the frames of a plain WAV effect from their own rate to Rate, in whole numbers.
func resample(in [][2]int16, rate int64) [][2]int16 {
	if rate == Rate {
		return in
	}
	out := make([][2]int16, (int64(len(in))*Rate+rate-1)/rate)
	for i := range out {
		for ear := range 2 {
			if rate < Rate {
				out[i][ear] = interpolate(in, ear, int64(i)*rate)
			} else {
				out[i][ear] = average(in, ear, int64(i)*rate, rate)
			}
		}
	}
	return out
}

func sampleAt(in [][2]int16, ear int, i int64) int64 {
	return int64(in[min(max(i, 0), int64(len(in)-1))][ear])
}

// interpolate follows a Catmull-Rom curve to a place in Rate-ths of a frame.
func interpolate(in [][2]int16, ear int, place int64) int16 {
	i, t := place/Rate, place%Rate
	a, b, c, d := sampleAt(in, ear, i-1), sampleAt(in, ear, i), sampleAt(in, ear, i+1), sampleAt(in, ear, i+2)
	v := (3*(b-c) + d - a) * t / Rate
	v = (v + 2*a - 5*b + 4*c - d) * t / Rate
	v = (v + c - a) * t / Rate
	return int16(min(max(b+v/2, -full), full-1))
}

// average weighs the frames within reach of a place by their nearness, which
// damps what is too high to be played at Rate.
func average(in [][2]int16, ear int, place, reach int64) int16 {
	var sum, weights int64
	for i := (place - reach) / Rate; i*Rate < place+reach; i++ {
		weight := max(reach-max(i*Rate-place, place-i*Rate), 0)
		sum += weight * sampleAt(in, ear, i)
		weights += weight
	}
	return int16(sum / weights)
}
