package fix

// Angle is a direction in degrees, in the steps of a Num: 0 is right and 90 is down.
type Angle Num

// Degree is one degree. Write other angles in terms of it, such as 45 * Degree.
const Degree = Angle(One)

const (
	quarterTurn = 90 * Degree
	halfTurn    = 180 * Degree
	fullTurn    = 360 * Degree
)

// sines holds 65,536 times the sine of each whole degree from 0 to 90.
var sines = [91]int32{
	0, 1144, 2287, 3430, 4572, 5712, 6850, 7987, 9121, 10252, 11380, 12505, 13626,
	14742, 15855, 16962, 18064, 19161, 20252, 21336, 22415, 23486, 24550, 25607, 26656, 27697,
	28729, 29753, 30767, 31772, 32768, 33754, 34729, 35693, 36647, 37590, 38521, 39441, 40348,
	41243, 42126, 42995, 43852, 44695, 45525, 46341, 47143, 47930, 48703, 49461, 50203, 50931,
	51643, 52339, 53020, 53684, 54332, 54963, 55578, 56175, 56756, 57319, 57865, 58393, 58903,
	59396, 59870, 60326, 60764, 61183, 61584, 61966, 62328, 62672, 62997, 63303, 63589, 63856,
	64104, 64332, 64540, 64729, 64898, 65048, 65177, 65287, 65376, 65446, 65496, 65526, 65536,
}

// Wrap returns the same direction in the range above -180 and up to 180 degrees.
func (a Angle) Wrap() Angle {
	a %= fullTurn
	switch {
	case a > halfTurn:
		return a - fullTurn
	case a <= -halfTurn:
		return a + fullTurn
	}
	return a
}

// Toward returns a turned by at most step toward target, the shorter way round.
func (a Angle) Toward(target, step Angle) Angle {
	return (a + min(max((target-a).Wrap(), -step), step)).Wrap()
}

// Sin returns the sine of a.
func (a Angle) Sin() Num {
	a = a.Wrap()
	if a < 0 {
		return -(-a).Sin()
	}
	return Num((fineSine(min(a, halfTurn-a)) + 8) >> 4)
}

// Cos returns the cosine of a.
func (a Angle) Cos() Num { return (a.Wrap() + quarterTurn).Sin() }

// fineSine interpolates the table, for an angle from 0 to 90 degrees.
func fineSine(a Angle) int32 {
	whole, part := a/Degree, int32(a%Degree)
	if part == 0 {
		return sines[whole]
	}
	return sines[whole] + (sines[whole+1]-sines[whole])*part>>Shift
}

// Vec returns the Vec of the given length in direction a.
func (a Angle) Vec(length Num) Vec { return Vec{a.Cos().Mul(length), a.Sin().Mul(length)} }

// Angle returns the direction of v, or 0 if v is zero.
func (v Vec) Angle() Angle {
	x, y := int64(v.X.Abs()), int64(v.Y.Abs())
	a := shallowAngle(max(x, y), min(x, y))
	if y > x {
		a = quarterTurn - a
	}
	if v.X < 0 {
		a = halfTurn - a
	}
	if v.Y < 0 {
		return -a
	}
	return a
}

// shallowAngle finds, by bisection, the least angle up to 45 degrees whose tangent reaches rise ÷ run.
func shallowAngle(run, rise int64) Angle {
	low, high := Angle(0), quarterTurn/2
	for low < high {
		middle := (low + high) / 2
		if int64(fineSine(middle))*run < int64(fineSine(quarterTurn-middle))*rise {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return low
}
