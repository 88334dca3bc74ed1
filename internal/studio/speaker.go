package studio

import (
	"io"
	"sync"
)

// speaker is the window's endless stream of sound: whatever it was last given, and then silence.
type speaker struct {
	mutex sync.Mutex
	pcm   io.Reader
}

func (s *speaker) play(pcm io.Reader) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.pcm = pcm
}

// Read implements io.Reader.
func (s *speaker) Read(p []byte) (int, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	filled := 0
	if s.pcm != nil {
		filled, _ = io.ReadFull(s.pcm, p)
	}
	clear(p[filled:])
	return len(p), nil
}
