package shell

import "github.com/tickcade/tickcade/sim"

// music plays the tune of a screen that has just come up, and ends any pause. The one that is playing goes on.
func (s *Shell) music(tune string) {
	s.mixer.Pause(false)
	s.mixer.Music(s.playable(tune))
}

// changeTune cross-fades to a tune during play.
func (s *Shell) changeTune(tune string) { s.mixer.CrossFade(s.playable(tune)) }

// preloadMusic opens the tunes of a level's rooms before its first tick.
func (s *Shell) preloadMusic(w *sim.World) {
	for _, room := range w.Stage.Rooms {
		s.mixer.PreloadMusic(s.playable(room.Tune))
	}
}

// playable returns "", which is silence, for a tune that the game does not have.
func (s *Shell) playable(tune string) string {
	if !s.art.tunes[tune] {
		return ""
	}
	return tune
}
