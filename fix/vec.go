package fix

// Vec is a place, a size or a speed. Y points down.
type Vec struct{ X, Y Num }

// V returns the Vec with whole coordinates x and y.
func V(x, y int) Vec { return Vec{Int(x), Int(y)} }

// Add returns v + u.
func (v Vec) Add(u Vec) Vec { return Vec{v.X + u.X, v.Y + u.Y} }

// Sub returns v - u.
func (v Vec) Sub(u Vec) Vec { return Vec{v.X - u.X, v.Y - u.Y} }

// Mul returns v scaled by n.
func (v Vec) Mul(n Num) Vec { return Vec{v.X.Mul(n), v.Y.Mul(n)} }

// Half returns v ÷ 2.
func (v Vec) Half() Vec { return Vec{v.X / 2, v.Y / 2} }

// Len returns the length of v, rounded down.
func (v Vec) Len() Num {
	x, y := int64(v.X), int64(v.Y)
	return saturate(int64(squareRoot(uint64(x*x) + uint64(y*y))))
}

// WithLen returns a Vec of the given length in v's direction, or zero if v is zero.
func (v Vec) WithLen(length Num) Vec {
	now := v.Len()
	return Vec{v.X.Scale(length, now), v.Y.Scale(length, now)}
}

func squareRoot(n uint64) uint64 {
	root, bit := uint64(0), uint64(1)<<62
	for bit > n {
		bit >>= 2
	}
	for ; bit != 0; bit >>= 2 {
		if n >= root+bit {
			n -= root + bit
			root = root>>1 + bit
		} else {
			root >>= 1
		}
	}
	return root
}

// Box is a rectangle that holds Min and stops just short of Max.
type Box struct{ Min, Max Vec }

// BoxAt returns the Box with the given top left corner and size.
func BoxAt(corner, size Vec) Box { return Box{corner, corner.Add(size)} }

// Size returns b's width and height.
func (b Box) Size() Vec { return b.Max.Sub(b.Min) }

// Centre returns the middle of b.
func (b Box) Centre() Vec { return b.Min.Add(b.Size().Half()) }

// Feet returns the middle of b's bottom edge.
func (b Box) Feet() Vec { return Vec{b.Centre().X, b.Max.Y} }

// Add returns b moved by v.
func (b Box) Add(v Vec) Box { return Box{b.Min.Add(v), b.Max.Add(v)} }

// Grow returns b with each side moved out by n.
func (b Box) Grow(n Num) Box { return Box{b.Min.Sub(Vec{n, n}), b.Max.Add(Vec{n, n})} }

// Union returns the smallest Box that holds b and c.
func (b Box) Union(c Box) Box {
	return Box{Vec{min(b.Min.X, c.Min.X), min(b.Min.Y, c.Min.Y)}, Vec{max(b.Max.X, c.Max.X), max(b.Max.Y, c.Max.Y)}}
}

// Overlaps reports whether b and c share any area. Sharing an edge is not overlapping.
func (b Box) Overlaps(c Box) bool {
	return b.Min.X < c.Max.X && c.Min.X < b.Max.X && b.Min.Y < c.Max.Y && c.Min.Y < b.Max.Y
}

// Contains reports whether v is in b.
func (b Box) Contains(v Vec) bool {
	return b.Min.X <= v.X && v.X < b.Max.X && b.Min.Y <= v.Y && v.Y < b.Max.Y
}
