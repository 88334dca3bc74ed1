package sound

import (
	"encoding/binary"
	"math"
	"slices"
)

type wavDecoder struct {
	*wavFile
	at      int     // the next block's offset in data
	drop    int     // samples of it that come before the place that was sought
	samples []int16 // of the last block, one for each channel in turn
	unread  []int16
}

func (d *wavDecoder) seek(sample int64) {
	each := int64(d.samplesIn(int(d.BlockBytes)))
	d.at, d.drop, d.unread = int(sample/each)*int(d.BlockBytes), int(sample%each), nil
}

func (d *wavDecoder) read(out []stereo) error {
	channels := len(d.mix)
	for len(out) > 0 {
		if len(d.unread) == 0 {
			d.decodeBlock()
			d.unread, d.drop = d.samples[d.drop*channels:], 0
		}
		count := min(len(out), len(d.unread)/channels)
		mixDown(out[:count], d.unread, d.mix, 1)
		out, d.unread = out[count:], d.unread[count*channels:]
	}
	return nil
}

func (d *wavDecoder) decodeBlock() {
	block := d.data[d.at:min(d.at+int(d.BlockBytes), len(d.data))]
	d.at += len(block)
	channels := len(d.mix)
	count := d.samplesIn(len(block)) * channels
	d.samples = slices.Grow(d.samples[:0], count)[:count]
	for channel := range channels {
		switch d.Encoding {
		case formatIMAADPCM:
			decodeIMA(d.samples, block, channel, channels)
		case formatMSADPCM:
			decodeMS(d.samples, block, channel, channels, d.predictors)
		default:
			width := len(block) / channels
			d.samples[channel] = d.sample(block[channel*width:][:width])
		}
	}
}

// sample converts one sample of one channel to 16 bits.
func (f wavFormat) sample(b []byte) int16 {
	switch {
	case f.Encoding == formatFloat && len(b) == 4:
		return floatSample(float64(math.Float32frombits(binary.LittleEndian.Uint32(b))))
	case f.Encoding == formatFloat:
		return floatSample(math.Float64frombits(binary.LittleEndian.Uint64(b)))
	case f.Encoding == formatMuLaw:
		return muLawSample(b[0])
	case f.Encoding == formatALaw:
		return aLawSample(b[0])
	case len(b) == 1:
		return (int16(b[0]) - 128) << 8
	}
	return int16(binary.LittleEndian.Uint16(b[len(b)-2:]))
}

// floatSample scales by a power of two, which is exact on every machine.
func floatSample(v float64) int16 {
	if math.IsNaN(v) {
		return 0
	}
	return int16(min(max(v*full, -full), full-1))
}

// muLawSample and aLawSample expand the two codes of G.711: a sign, three bits of exponent and four of mantissa.
func muLawSample(code byte) int16 {
	const bias = 0x84
	code = ^code
	level := (int16(code&15)<<3+bias)<<(code>>4&7) - bias
	if code&0x80 != 0 {
		return -level
	}
	return level
}

func aLawSample(code byte) int16 {
	code ^= 0x55
	level := int16(code&15)<<4 + 8
	if exponent := code >> 4 & 7; exponent > 0 {
		level = (level + 0x100) << (exponent - 1)
	}
	if code&0x80 == 0 {
		return -level
	}
	return level
}
