package shell

import (
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
)

// recorder keeps the latest try at one level. A win gives way only to another win, and a try in which nothing was
// pressed replaces nothing, so that leaving the game does not spoil what was just recorded.
type recorder struct {
	write func(*replay.Replay) error // nil once recording has ended
	level string
	fault error // of the last write

	run   *replay.Run // that was last written
	ticks int
	won   bool
}

func (r *recorder) offer(p *play) error {
	won := p.run.World.Outcome() == sim.Won
	switch {
	case r.write == nil, p.first != r.level:
		return nil
	case p.run == r.run && p.run.Ticks() == r.ticks && won == r.won && r.fault == nil:
		return nil
	case p.run != r.run && r.run != nil && !won && (r.won || !p.touched):
		return nil
	}
	recording, err := p.run.Replay()
	if err == nil {
		err = r.write(recording)
	}
	r.run, r.ticks, r.won, r.fault = p.run, p.run.Ticks(), won, err
	return err
}
