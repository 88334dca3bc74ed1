// Package fix is the arithmetic of the simulation: 20.12 fixed-point numbers, vectors, boxes and angles.
// It uses integers alone, so every machine gets the same result.
package fix

import (
	"fmt"
	"math"
	"strconv"
)

// Num is a number in steps of 1/4096, between about -524,288 and 524,288.
// Add, subtract and compare with Go's operators, and scale by a constant with * and /.
// Use Mul and Div between two Nums.
type Num int32

// Shift is how many bits of a Num hold its fraction.
const Shift = 12

// Handy constants. Write others in terms of One, such as One * 3 / 4.
const (
	One  Num = 1 << Shift
	Half Num = One / 2
	Max  Num = math.MaxInt32
)

// Int returns n as a Num.
func Int(n int) Num { return Num(n) << Shift }

// FromFloat rounds a number from a file to the nearest Num, and reports whether it fits.
func FromFloat(f float64) (Num, bool) {
	steps := math.Round(f * float64(One))
	if !(math.Abs(steps) <= float64(Max)) {
		return 0, false
	}
	return Num(steps), true
}

// Parse reads a decimal number.
func Parse(text string) (Num, error) {
	f, err := strconv.ParseFloat(text, 64)
	if err != nil {
		return 0, fmt.Errorf("%q is not a number", text)
	}
	n, ok := FromFloat(f)
	if !ok {
		return 0, fmt.Errorf("%s is out of range; keep it between -524287 and 524287", text)
	}
	return n, nil
}

// Mul returns n × m, rounded toward zero so that mirrored inputs give mirrored results. A product that does not fit
// is ±Max.
func (n Num) Mul(m Num) Num { return saturate(int64(n) * int64(m) / int64(One)) }

// Div returns n ÷ m, rounded toward zero. A quotient that does not fit, as in division by zero, is ±Max.
func (n Num) Div(m Num) Num {
	if m == 0 {
		return n.Sign().Times(Max)
	}
	return saturate(int64(n) << Shift / int64(m))
}

// Scale returns n × part ÷ whole without overflowing on the way. It is zero when whole is zero.
func (n Num) Scale(part, whole Num) Num {
	if whole == 0 {
		return 0
	}
	return saturate(int64(n) * int64(part) / int64(whole))
}

func saturate(n int64) Num { return Num(min(max(n, -int64(Max)), int64(Max))) }

// Abs returns the size of n.
func (n Num) Abs() Num { return max(n, -n) }

// Sign is a direction along one axis: -1, 0 or 1. It is no distance, so it does not mix with a Num but through Times.
type Sign int8

// Times returns n in the direction s: -n, 0 or n.
func (s Sign) Times(n Num) Num { return Num(s) * n }

// Sign returns the direction of n.
func (n Num) Sign() Sign { return Sign(min(max(n, -1), 1)) }

// Floor returns the greatest integer that is not above n.
func (n Num) Floor() int { return int(n >> Shift) }

// Ceil returns the least integer that is not below n.
func (n Num) Ceil() int { return -int(-n >> Shift) }

// Round returns the nearest integer; a half goes up.
func (n Num) Round() int { return (n + Half).Floor() }

// Clamp returns n limited to the range from low to high.
func (n Num) Clamp(low, high Num) Num { return min(max(n, low), high) }

// Toward returns n moved by at most step toward target.
func (n Num) Toward(target, step Num) Num { return n + (target-n).Clamp(-step, step) }

// Float returns n exactly, for reports. The simulation never calls it.
func (n Num) Float() float64 { return float64(n) / float64(One) }

// String returns n exactly, in decimal.
func (n Num) String() string { return strconv.FormatFloat(n.Float(), 'f', -1, 64) }

// MarshalJSON writes n as an exact JSON number.
func (n Num) MarshalJSON() ([]byte, error) {
	// The shortest form that reads back as the same float can stop short of the twelfth decimal.
	text := strconv.AppendFloat(nil, n.Float(), 'f', Shift, 64)
	for text[len(text)-1] == '0' {
		text = text[:len(text)-1]
	}
	if text[len(text)-1] == '.' {
		text = text[:len(text)-1]
	}
	return text, nil
}

// UnmarshalJSON reads a JSON number.
func (n *Num) UnmarshalJSON(text []byte) (err error) {
	*n, err = Parse(string(text))
	return err
}
