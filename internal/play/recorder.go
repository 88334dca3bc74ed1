package play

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

func (r *recorder) offer(t *Try) error {
	won := t.run.World.Outcome() == sim.Won
	switch {
	case r.write == nil, t.first != r.level:
		return nil
	case t.run == r.run && t.run.Ticks() == r.ticks && won == r.won && r.fault == nil:
		return nil
	case t.run != r.run && r.run != nil && !won && (r.won || !t.hasInput):
		return nil
	}
	recording, err := t.run.Replay()
	if err == nil {
		err = r.write(recording)
	}
	r.run, r.ticks, r.won, r.fault = t.run, t.run.Ticks(), won, err
	return err
}

func (s *Session) record(t *Try) {
	if err := s.recorder.offer(t); err != nil {
		s.config.Report(err)
	}
}

// StopRecording records no more tries, and reports whether it was doing so.
func (s *Session) StopRecording() bool {
	was := s.recorder.write != nil
	s.recorder.write = nil
	return was
}

// RecordingFault returns why the latest recording could not be written, or nil.
func (s *Session) RecordingFault() error { return s.recorder.fault }
