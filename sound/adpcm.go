package sound

import "encoding/binary"

// The bytes that start a block, for each channel.
const (
	imaHeader = 4
	msHeader  = 7
)

// The tables that define the two codes.
var (
	imaSteps = [...]int{
		7, 8, 9, 10, 11, 12, 13, 14, 16, 17, 19, 21, 23, 25, 28, 31, 34, 37, 41, 45, 50, 55, 60, 66, 73, 80, 88, 97, 107, 118,
		130, 143, 157, 173, 190, 209, 230, 253, 279, 307, 337, 371, 408, 449, 494, 544, 598, 658, 724, 796, 876, 963, 1060,
		1166, 1282, 1411, 1552, 1707, 1878, 2066, 2272, 2499, 2749, 3024, 3327, 3660, 4026, 4428, 4871, 5358, 5894, 6484, 7132,
		7845, 8630, 9493, 10442, 11487, 12635, 13899, 15289, 16818, 18500, 20350, 22385, 24623, 27086, 29794, 32767,
	}
	imaMoves        = [8]int{-1, -1, -1, -1, 2, 4, 6, 8}
	msAdaptation    = [16]int64{230, 230, 230, 230, 307, 409, 512, 614, 768, 614, 512, 409, 307, 230, 230, 230}
	usualPredictors = [][2]int16{{256, 0}, {512, -256}, {0, 0}, {192, 64}, {240, 0}, {460, -208}, {392, -232}}
)

// startsRightly reports whether the header of a block points inside the tables.
func (w *wavFile) startsRightly(block []byte) bool {
	for channel := range int(w.Channels) {
		if w.Encoding == formatIMAADPCM && int(block[imaHeader*channel+2]) >= len(imaSteps) ||
			w.Encoding == formatMSADPCM && int(block[channel]) >= len(w.predictors) {
			return false
		}
	}
	return true
}

// decodeIMA writes one channel of a block to its places in out.
func decodeIMA(out []int16, block []byte, channel, channels int) {
	header := block[imaHeader*channel:]
	level, index := int(int16(binary.LittleEndian.Uint16(header))), int(header[2])
	out[channel] = int16(level)
	for i := range len(out)/channels - 1 {
		// The channels take turns, with four bytes each.
		code := int(block[4*((1+i/8)*channels+channel)+i%8/2] >> (i % 2 * 4))
		change := (2*(code&7) + 1) * imaSteps[index] / 8
		if code&8 != 0 {
			change = -change
		}
		level = min(max(level+change, -full), full-1)
		index = min(max(index+imaMoves[code&7], 0), len(imaSteps)-1)
		out[(i+1)*channels+channel] = int16(level)
	}
}

// decodeMS is decodeIMA for Microsoft's ADPCM.
func decodeMS(out []int16, block []byte, channel, channels int, predictors [][2]int16) {
	weights := predictors[block[channel]]
	field := func(n int) int64 { return int64(int16(binary.LittleEndian.Uint16(block[(1+2*n)*channels+2*channel:]))) }
	step, last, earlier := field(0), field(1), field(2)
	out[channel], out[channels+channel] = int16(earlier), int16(last)
	codes, rest := block[msHeader*channels:], out[2*channels:]
	for i := channel; i < len(rest); i += channels {
		code := int8(codes[i/2]<<(i%2*4)) >> 4
		predicted := (last*int64(weights[0]) + earlier*int64(weights[1])) / 256
		earlier, last = last, min(max(predicted+int64(code)*step, -full), full-1)
		step = min(max(step*msAdaptation[code&15]>>8, 16), 1<<24)
		rest[i] = int16(last)
	}
}
