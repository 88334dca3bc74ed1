package behaviour

import (
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/sim"
)

// pattern is what tells one shooting verb from another: the defaults of the arguments that they all share.
type pattern struct {
	every, count, spread, turn int
	toward                     string
}

func shootingVerbs() []Word {
	return []Word{
		Verb("aimed", pattern{every: 60, count: 1, toward: "player"}.read).Does("Shoots at the player", sim.Passive),
		Verb("fan", pattern{every: 60, count: 3, spread: 40, toward: "player"}.read).Does("Shoots a fan at the player", sim.Passive),
		Verb("ring", pattern{every: 60, count: 12, spread: 360, toward: "right"}.read).Does("Shoots all round", sim.Passive),
		Verb("spiral", pattern{every: 6, count: 2, spread: 360, turn: 13, toward: "right"}.read).Does("Shoots all round, further on each time", sim.Passive),
	}
}

func (p pattern) read(a Args) Action {
	every, count := a.Every(p.every), a.Get("count").Int(p.count, 1, 360)
	toward := a.Get("toward").Choice(p.toward, "player", "heading", "facing", "right")
	angle, turn, scatter := a.angle("angle", 0), a.angle("turn", p.turn), a.Get("scatter").Num(0, 0, fix.Num(halfTurn))
	spread := fix.Angle(a.Get("spread").Num(fix.Int(p.spread), 0, fix.Num(fullTurn)))
	gaps := fix.Angle(count)
	if spread < fullTurn {
		gaps, angle = max(gaps-1, 1), angle-min(gaps-1, 1)*spread/2
	}
	g := readGun(a)
	return func(w *sim.World, e *Enemy) {
		volley := max(e.StateTicks()-a.verb.after, 0) / every
		first := angle + fix.Angle(int64(turn)*int64(volley)%int64(fullTurn))
		from := offset(e, g.from)
		switch toward {
		case "player":
			first += e.ToPlayer(w).Add(e.Centre()).Sub(from).Angle()
		case "heading":
			first += e.Heading
		case "facing":
			first = facingAngle(e) + fix.Angle(e.Facing().Times(fix.Num(first)))
		}
		if scatter > 0 {
			first += fix.Angle(w.Between(-scatter, scatter))
		}
		for i := range fix.Angle(count) {
			if !g.fire(w, from, first+spread*i/gaps) {
				return
			}
			if i == 0 {
				e.sound(w, g.sound)
			}
		}
	}
}

// gun is what a shooting verb says about each bullet.
type gun struct {
	from           fix.Vec
	speed, gravity fix.Num
	life, limit    int
	look           uint16
	sound          string
}

func readGun(a Args) *gun {
	l := a.reader
	l.shoots = true
	return &gun{
		from:    readOffset(a),
		speed:   a.speed("speed", fix.One*5/4),
		gravity: a.Get("gravity").Num(0, 0, fix.One),
		life:    a.Get("life").Int(bulletLife, 1, mostTicks),
		limit:   l.setting.Limit,
		look:    l.bulletLook(a),
		sound:   a.Sound("sound", l.setting.ShotSound),
	}
}

// fire reports whether there was room for a bullet.
func (g *gun) fire(w *sim.World, from fix.Vec, angle fix.Angle) bool {
	if w.Count(sim.PhaseCast) >= g.limit {
		return false
	}
	b := sim.As[Bullet](w, w.Spawn(bulletName, from))
	if b == nil {
		return false
	}
	b.look, b.life, b.gravity, b.Vel = g.look, int32(g.life), g.gravity, angle.Vec(g.speed)
	b.Size, b.FacingLeft = b.looks(w).size, b.Vel.X < 0
	b.SetCentre(from)
	return true
}

func readOffset(a Args) fix.Vec {
	if from := a.Get("from").Ints(2, -256, 256); from != nil {
		return fix.V(from[0], from[1])
	}
	return fix.Vec{}
}

// offset returns a place that is measured from an enemy's centre, and is mirrored with it.
func offset(e *Enemy, by fix.Vec) fix.Vec {
	return e.Centre().Add(fix.Vec{X: e.Facing().Times(by.X), Y: by.Y})
}
