package gfx

import (
	"image"
	"sync"
)

// dubois holds Eric Dubois's least-squares matrices in thousandths, row by row, for the left eye and the right.
var dubois = [...][2][9]int64{
	RedCyan:      {{437, 449, 164, -62, -62, -24, -48, -50, -17}, {-11, -32, -7, 377, 761, 9, -26, -93, 1234}},
	GreenMagenta: {{-62, -158, -39, 284, 668, 143, -15, -27, 21}, {529, 705, 24, -16, -15, -65, 9, 75, 937}},
	AmberBlue:    {{1062, -205, 299, -26, 908, 68, -38, -173, 22}, {-16, -123, -17, 6, 62, -17, 94, 185, 911}},
}

// A mixed pixel is summed in three lanes of one word, with white as 1<<16. Each lane starts at one white so that it
// cannot go negative, and stays below four.
const (
	laneBits  = 21
	laneStart = 1<<16 | 1<<(16+laneBits) | 1<<(16+2*laneBits)
	laneDrop  = 3 // bits too fine to change the result
	laneMask  = 1<<(18-laneDrop) - 1
)

type mixTables struct {
	share  [len(dubois)][6][256]uint64 // what each level of each eye's channels adds to the lanes
	encode [laneMask + 1]uint8         // from a lane to sRGB, clamped
}

var mixing = sync.OnceValue(func() *mixTables {
	t := new(mixTables)
	for mode, eyes := range dubois {
		for input := range 6 {
			for level, light := range linearLight {
				for lane := range 3 {
					share := eyes[input/3][3*lane+input%3] * int64(light) / 1000
					t.share[mode][input][level] += uint64(share << (lane * laneBits))
				}
			}
		}
	}
	level := 0
	for i := range t.encode {
		light := i<<laneDrop + 1<<laneDrop/2 - 1<<16
		for level < 255 && 2*light > int(linearLight[level])+int(linearLight[level+1]) {
			level++
		}
		t.encode[i] = uint8(level)
	}
	return t
})

// Mix makes an opaque anaglyph of two eyes' pictures in dst, which may be one of them. All three must be of one size.
// A mode that is not an anaglyph does nothing.
func (m Mode) Mix(dst, left, right *image.RGBA) {
	if !m.isAnaglyph() {
		return
	}
	tables, width := mixing(), dst.Rect.Dx()
	for y := range dst.Rect.Dy() {
		mixRow(surfaceOf(dst).row(y, 0, width), surfaceOf(left).row(y, 0, width), surfaceOf(right).row(y, 0, width),
			&tables.share[m], &tables.encode)
	}
}

func mixRow(dst, left, right []byte, share *[6][256]uint64, encode *[laneMask + 1]uint8) {
	left, right = left[:len(dst)], right[:len(dst)]
	for i := 0; i < len(dst)-3; i += 4 {
		l, r := load(left[i:i+4]), load(right[i:i+4])
		sum := laneStart + share[0][uint8(l)] + share[1][uint8(l>>8)] + share[2][uint8(l>>16)] +
			share[3][uint8(r)] + share[4][uint8(r>>8)] + share[5][uint8(r>>16)]
		store(dst[i:i+4], pixel(encode[sum>>laneDrop&laneMask])|
			pixel(encode[sum>>(laneBits+laneDrop)&laneMask])<<8|
			pixel(encode[sum>>(2*laneBits+laneDrop)&laneMask])<<16|0xff<<24)
	}
}

// linearLight is the sRGB curve out of 65,535. It is written out because math.Pow differs between machines.
var linearLight = [256]uint16{
	0, 20, 40, 60, 80, 99, 119, 139, 159, 179, 199, 219, 241, 264, 288, 313,
	340, 367, 396, 427, 458, 491, 526, 562, 599, 637, 677, 718, 761, 805, 851, 898,
	947, 997, 1048, 1101, 1156, 1212, 1270, 1330, 1391, 1453, 1517, 1583, 1651, 1720, 1790, 1863,
	1937, 2013, 2090, 2170, 2250, 2333, 2418, 2504, 2592, 2681, 2773, 2866, 2961, 3058, 3157, 3258,
	3360, 3464, 3570, 3678, 3788, 3900, 4014, 4129, 4247, 4366, 4488, 4611, 4736, 4864, 4993, 5124,
	5257, 5392, 5530, 5669, 5810, 5953, 6099, 6246, 6395, 6547, 6700, 6856, 7014, 7174, 7335, 7500,
	7666, 7834, 8004, 8177, 8352, 8528, 8708, 8889, 9072, 9258, 9445, 9635, 9828, 10022, 10219, 10417,
	10619, 10822, 11028, 11235, 11446, 11658, 11873, 12090, 12309, 12530, 12754, 12980, 13209, 13440, 13673, 13909,
	14146, 14387, 14629, 14874, 15122, 15371, 15623, 15878, 16135, 16394, 16656, 16920, 17187, 17456, 17727, 18001,
	18277, 18556, 18837, 19121, 19407, 19696, 19987, 20281, 20577, 20876, 21177, 21481, 21787, 22096, 22407, 22721,
	23038, 23357, 23678, 24002, 24329, 24658, 24990, 25325, 25662, 26001, 26344, 26688, 27036, 27386, 27739, 28094,
	28452, 28813, 29176, 29542, 29911, 30282, 30656, 31033, 31412, 31794, 32179, 32567, 32957, 33350, 33745, 34143,
	34544, 34948, 35355, 35764, 36176, 36591, 37008, 37429, 37852, 38278, 38706, 39138, 39572, 40009, 40449, 40891,
	41337, 41785, 42236, 42690, 43147, 43606, 44069, 44534, 45002, 45473, 45947, 46423, 46903, 47385, 47871, 48359,
	48850, 49344, 49841, 50341, 50844, 51349, 51858, 52369, 52884, 53401, 53921, 54445, 54971, 55500, 56032, 56567,
	57105, 57646, 58190, 58737, 59287, 59840, 60396, 60955, 61517, 62082, 62650, 63221, 63795, 64372, 64952, 65535,
}
