package tiled

import (
	"image/color"
	"math"
	"strconv"
	"strings"
)

func parseFinite(s string) (float64, bool) {
	f, err := strconv.ParseFloat(strings.TrimSpace(s), 64)
	if err != nil || math.IsNaN(f) || math.IsInf(f, 0) {
		return 0, false
	}
	return f, true
}

func parseWhole(s string) (int, bool) {
	f, ok := parseFinite(s)
	if !ok || f != math.Trunc(f) || f < math.MinInt32 || f > math.MaxInt32 {
		return 0, false
	}
	return int(f), true
}

// parseColour reads #RGB, #RRGGBB or #AARRGGBB.
func parseColour(s string) (color.NRGBA, bool) {
	digits, marked := strings.CutPrefix(strings.TrimSpace(s), "#")
	n, err := strconv.ParseUint(digits, 16, 32)
	if !marked || err != nil {
		return color.NRGBA{}, false
	}
	switch len(digits) {
	case 3:
		return color.NRGBA{uint8(n>>8) * 17, uint8(n>>4&15) * 17, uint8(n&15) * 17, 255}, true
	case 6:
		return color.NRGBA{uint8(n >> 16), uint8(n >> 8), uint8(n), 255}, true
	case 8:
		return color.NRGBA{uint8(n >> 16), uint8(n >> 8), uint8(n), uint8(n >> 24)}, true
	}
	return color.NRGBA{}, false
}
