package fix_test

import (
	"encoding/json"
	"math"
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/tickcade/tickcade/fix"
)

// samples calls check with pairs of numbers of every size up to 2^bits steps.
func samples(bits int, check func(a, b fix.Num)) {
	random := rand.New(rand.NewPCG(1, 2))
	draw := func() fix.Num {
		return fix.Num(random.Int32() >> (31 - random.IntN(bits+1)) * (1 - 2*random.Int32N(2)))
	}
	for range 20_000 {
		check(draw(), draw())
	}
}

func TestRoundingAgreesWithFloats(t *testing.T) {
	samples(30, func(n, _ fix.Num) {
		f := n.Float()
		if n.Floor() != int(math.Floor(f)) || n.Ceil() != int(math.Ceil(f)) || n.Round() != int(math.Floor(f+0.5)) || n.Abs().Float() != math.Abs(f) {
			t.Fatalf("%v: floor %d, ceiling %d, nearest %d, size %v", n, n.Floor(), n.Ceil(), n.Round(), n.Abs())
		}
	})
}

func TestProductsRoundTowardZero(t *testing.T) {
	toward0 := func(f float64) fix.Num { return fix.Num(max(min(math.Trunc(f*4096), math.MaxInt32), -math.MaxInt32)) }
	samples(21, func(a, b fix.Num) {
		if got := a.Mul(b); got != toward0(a.Float()*b.Float()) || (-a).Mul(b) != -got {
			t.Fatalf("%v × %v = %v", a, b, got)
		}
		if got := a.Div(b); b != 0 && got != toward0(a.Float()/b.Float()) {
			t.Fatalf("%v ÷ %v = %v", a, b, got)
		}
	})
}

func TestEdges(t *testing.T) {
	for name, c := range map[string][2]fix.Num{
		"1 ÷ 0":              {fix.One.Div(0), fix.Max},
		"-1 ÷ 0":             {(-fix.One).Div(0), -fix.Max},
		"0 ÷ 0":              {fix.Num(0).Div(0), 0},
		"scale of the large": {fix.Int(400_000).Scale(fix.Int(300_000), fix.Int(400_000)), fix.Int(300_000)},
		"scale by nothing":   {fix.One.Scale(fix.One, 0), 0},
		"toward, short":      {fix.Int(5).Toward(0, fix.Int(2)), fix.Int(3)},
		"toward, there":      {fix.Int(-1).Toward(0, fix.Int(2)), 0},
		"sign":               {fix.Int(-7).Sign().Times(fix.Half), -fix.Half},
		"product saturates":  {fix.Int(3000).Mul(fix.Int(-3000)), -fix.Max},
		"longest":            {fix.Vec{X: fix.Max, Y: fix.Max}.Len(), fix.Max},
	} {
		if c[0] != c[1] {
			t.Errorf("%s: got %v, want %v", name, c[0], c[1])
		}
	}
}

func TestTextIsExact(t *testing.T) {
	samples(31, func(n, _ fix.Num) {
		text, _ := json.Marshal(n)
		written, _ := new(big.Rat).SetString(string(text))
		var back fix.Num
		if err := json.Unmarshal(text, &back); err != nil || back != n || written.Cmp(big.NewRat(int64(n), 4096)) != 0 {
			t.Fatalf("%d/4096 is written %s", int32(n), text)
		}
		if back, err := fix.Parse(n.String()); err != nil || back != n {
			t.Fatalf("%v reads back as %v, %v", n, back, err)
		}
	})
	for _, bad := range []string{"", "1,5", "NaN", "Inf", "524288", "-1e30"} {
		if n, err := fix.Parse(bad); err == nil {
			t.Errorf("%q reads as %v", bad, n)
		}
	}
}

func TestAngles(t *testing.T) {
	samples(23, func(n, _ fix.Num) {
		a := fix.Angle(n)
		sin, cos := math.Sincos(n.Float() * math.Pi / 180)
		if math.Abs(a.Sin().Float()-sin) > 1.0/4096 || math.Abs(a.Cos().Float()-cos) > 1.0/4096 || (-a).Sin() != -a.Sin() || (-a).Cos() != a.Cos() {
			t.Fatalf("%v°: sine %v, cosine %v", n, a.Sin(), a.Cos())
		}
		if w := a.Wrap(); w <= -180*fix.Degree || w > 180*fix.Degree || (a-w)%(360*fix.Degree) != 0 {
			t.Fatalf("%v° wraps to %v°", n, fix.Num(w))
		}
	})
	if got := (170 * fix.Degree).Toward(-170*fix.Degree, 15*fix.Degree); got != -175*fix.Degree {
		t.Errorf("turning the short way gives %v°", fix.Num(got))
	}
	for v, want := range map[fix.Vec]fix.Angle{{}: 0, fix.V(3, 0): 0, fix.V(0, 3): 90, fix.V(-3, 0): 180, fix.V(-3, -3): -135} {
		if got := v.Angle(); got != want*fix.Degree {
			t.Errorf("%v points at %v°, want %d°", v, fix.Num(got), want)
		}
	}
}

func TestVectors(t *testing.T) {
	samples(29, func(x, y fix.Num) {
		v := fix.Vec{X: x, Y: y}
		if short := math.Hypot(float64(x), float64(y)) - float64(v.Len()); short < -1e-6 || short >= 1 {
			t.Fatalf("%v has length %v", v, v.Len())
		}
		if off := fix.Num(v.Angle()).Float() - math.Atan2(float64(y), float64(x))*180/math.Pi; math.Abs(off) > 0.01 {
			t.Fatalf("the direction of %v is off by %g°", v, off)
		}
		if got := v.WithLen(fix.Int(3)); v.Len() > fix.One && (got.Len()-fix.Int(3)).Abs() > 4 {
			t.Fatalf("%v at length 3 is %v", v, got)
		}
	})
}

func TestBoxesStopShortOfMax(t *testing.T) {
	box := fix.BoxAt(fix.V(-2, 0), fix.V(4, 6))
	if box.Overlaps(box.Add(fix.V(4, 0))) || box.Overlaps(box.Add(fix.V(0, -6))) || !box.Overlaps(box.Add(fix.Vec{X: fix.Int(4) - 1})) {
		t.Error("boxes must overlap when they share area, and not when they share an edge")
	}
	if !box.Contains(box.Min) || box.Contains(box.Feet()) || box.Feet() != fix.V(0, 6) || box.Centre() != fix.V(0, 3) {
		t.Errorf("feet %v, centre %v", box.Feet(), box.Centre())
	}
	if got := box.Union(box.Add(fix.V(2, 2))); got != box.Add(fix.V(1, 1)).Grow(fix.One) {
		t.Errorf("the union is %v", got)
	}
}
