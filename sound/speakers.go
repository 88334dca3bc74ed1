package sound

import (
	"math"
	"math/bits"
)

// A speaker is a place for a channel, numbered as in a WAV's mask.
type speaker int

const (
	frontLeft speaker = iota
	frontRight
	centre
	subwoofer
	backLeft
	backRight
	innerLeft
	innerRight
	backCentre
	sideLeft
	sideRight
)

const halfPower = math.Sqrt2 / 2

// speakerGains is how much of each speaker goes to each ear.
var speakerGains = [...]stereo{
	frontLeft: {1, 0}, frontRight: {0, 1}, centre: {halfPower, halfPower}, subwoofer: {},
	backLeft: {halfPower, 0}, backRight: {0, halfPower}, innerLeft: {1, 0}, innerRight: {0, 1},
	backCentre: {0.5, 0.5}, sideLeft: {halfPower, 0}, sideRight: {0, halfPower},
}

// vorbisSpeakers is the order of each count of channels.
var vorbisSpeakers = map[int][]speaker{
	3: {frontLeft, centre, frontRight},
	4: {frontLeft, frontRight, backLeft, backRight},
	5: {frontLeft, centre, frontRight, backLeft, backRight},
	6: {frontLeft, centre, frontRight, backLeft, backRight, subwoofer},
	7: {frontLeft, centre, frontRight, sideLeft, sideRight, backCentre, subwoofer},
	8: {frontLeft, centre, frontRight, sideLeft, sideRight, backLeft, backRight, subwoofer},
}

// wavSpeakers lists the speakers in a mask. With none, they are the usual ones for so many channels.
func wavSpeakers(mask uint32, channels int) (speakers []speaker) {
	if mask == 0 {
		for _, s := range vorbisSpeakers[channels] {
			mask |= 1 << s
		}
	}
	for ; mask != 0; mask &= mask - 1 {
		speakers = append(speakers, speaker(bits.TrailingZeros32(mask)))
	}
	return speakers
}

// A downmix is how much of each channel goes to each ear.
type downmix []stereo

// newDownmix scales the mix so that it cannot clip. A channel with no known place goes to both ears.
func newDownmix(channels int, speakers []speaker) downmix {
	if channels == 2 {
		return downmix{{1, 0}, {0, 1}}
	}
	d := make(downmix, channels)
	var sum stereo
	for i := range d {
		d[i] = stereo{1, 1}
		if channels > 2 && i < len(speakers) && int(speakers[i]) < len(speakerGains) {
			d[i] = speakerGains[speakers[i]]
		}
		sum = stereo{sum[0] + d[i][0], sum[1] + d[i][1]}
	}
	for i, gain := range d {
		d[i] = stereo{gain[0] / max(sum[0], sum[1]), gain[1] / max(sum[0], sum[1])}
	}
	return d
}

// mixDown fills out from samples of each channel in turn.
func mixDown[T int16 | float32](out []stereo, samples []T, d downmix, scale float32) {
	for i := range out {
		var left, right float32
		for channel, sample := range samples[i*len(d):][:len(d)] {
			left += float32(sample) * d[channel][0]
			right += float32(sample) * d[channel][1]
		}
		out[i] = stereo{left * scale, right * scale}
	}
}
