package behaviour

import (
	"slices"
	"sort"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/tiled"
)

// longestPath is in units. Twice that still fits in a fix.Num.
const longestPath = 100_000

// path is a line through some points.
type path struct {
	points  []fix.Vec
	reaches []fix.Num // how far along each point is
}

func newPath(points []fix.Vec) (p path, ok bool) {
	p = path{points: slices.Compact(points), reaches: []fix.Num{0}}
	for i, point := range p.points[1:] {
		way := point.Sub(p.points[i])
		if max(way.X.Abs(), way.Y.Abs()) > fix.Int(longestPath) || p.length()+way.Len() > fix.Int(longestPath) {
			return p, false
		}
		p.reaches = append(p.reaches, p.length()+way.Len())
	}
	return p, true
}

func (p *path) length() fix.Num { return p.reaches[len(p.reaches)-1] }

// at returns the place at a distance along the path. Past its end, it comes back.
func (p *path) at(along fix.Num) fix.Vec {
	along = p.length() - (p.length() - along).Abs()
	next := sort.Search(len(p.reaches), func(i int) bool { return p.reaches[i] > along })
	if next == 0 || next == len(p.points) {
		return p.points[max(next-1, 0)]
	}
	from, way := p.points[next-1], p.points[next].Sub(p.points[next-1])
	part, whole := along-p.reaches[next-1], p.reaches[next]-p.reaches[next-1]
	return from.Add(fix.Vec{X: way.X.Scale(part, whole), Y: way.Y.Scale(part, whole)})
}

// route is the verb "move".
type route struct {
	path
	relative     bool // to where the enemy entered
	speed        fix.Num
	back, repeat bool
	closed       bool // a polygon
}

func move(a Args) Action {
	r := &route{speed: a.speed("speed", fix.One), back: a.Get("back").Bool(false), repeat: a.Get("repeat").Bool(false), relative: true}
	points := []fix.Vec{{}}
	if by := a.Get("by").Ints(2, -4096, 4096); by != nil {
		if points = []fix.Vec{fix.V(by[0], by[1])}; r.repeat || r.back {
			points = []fix.Vec{{}, points[0]}
		}
	}
	if a.Get("by").Present() == a.Get("path").Present() {
		a.Errorf("\"move\" needs either \"by\" or \"path\"; give one, such as by = [0, -64]")
	}
	if object := a.Object("path"); object != nil {
		if points, r.relative = slices.Clone(object.Points), false; points == nil {
			points = []fix.Vec{object.Box.Centre()}
		} else if r.closed = object.Source != nil && object.Source.Shape == tiled.ShapePolygon; r.closed {
			points = append(points, points[0])
		}
	}
	var ok bool
	if r.path, ok = newPath(points); !ok {
		a.Get("path").Errorf("the path is past the limit of %d tiles; shorten it", longestPath/content.TileUnits)
		return nil
	}
	if a.state.arrived, a.state.parks = r.arrived, !r.repeat; !r.repeat {
		a.verb.route = r
	}
	m := &a.verb.does.motion
	if m.Speed = r.speed + r.speed/16; !r.relative {
		m.places = r.points
	} else {
		last := r.points[len(r.points)-1]
		m.offsets = m.offsets.Union(fix.Box{Min: last, Max: last})
	}
	return r.follow
}

func (r *route) place(e *Enemy, along fix.Num) fix.Vec {
	if r.relative {
		return r.at(along).Add(e.Origin)
	}
	return r.at(along)
}

func (r *route) end() fix.Num {
	if r.back {
		return 0
	}
	return r.length()
}

func (r *route) arrived(_ *sim.World, e *Enemy) bool {
	return !r.repeat && (r.length() == 0 || e.along == r.end()) && r.place(e, r.end()) == e.Centre()
}

// finish puts the enemy at the end, where it got to while the player was away.
func (r *route) finish(w *sim.World, e *Enemy) {
	e.along = r.end()
	e.SetCentre(r.place(e, e.along))
	physics.Replaced(w, &e.Actor)
}

// follow first makes for the path, and then goes along it.
func (r *route) follow(w *sim.World, e *Enemy) {
	if kept, _ := w.Kept(e.Ref()); e.Age == 1 && kept >= 0 && !r.repeat && !e.bearsPlayer(w) {
		r.finish(w, e) // its state may have changed since it started
	}
	if r.length() > 0 && r.place(e, e.along).Sub(e.Centre()).Len() <= r.speed/4 {
		e.along = r.advanced(e.along)
	}
	way := r.place(e, e.along).Sub(e.Centre())
	if length := way.Len(); length > r.speed+r.speed/16 {
		way = fix.Vec{X: way.X.Scale(r.speed, length), Y: way.Y.Scale(r.speed, length)}
	}
	e.Vel, e.Speed = way, 0
}

func (r *route) advanced(along fix.Num) fix.Num {
	lap := 2 * r.length()
	if r.closed {
		lap = r.length()
	}
	switch {
	case !r.repeat:
		return (r.length() - (r.length() - min(along, 2*r.length())).Abs()).Toward(r.end(), r.speed)
	case r.back:
		return ((along-r.speed)%lap + lap) % lap
	}
	return (along + r.speed) % lap
}
