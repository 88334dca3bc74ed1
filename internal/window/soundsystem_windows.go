//go:build !headless

package window

import "golang.org/x/sys/windows"

var countSpeakers = windows.NewLazySystemDLL("winmm.dll").NewProc("waveOutGetNumDevs")

func quietenSoundLibraries() {}

// mayHaveSpeaker is asked first because, with no device, oto reports no error and plays to nothing for ever.
func mayHaveSpeaker() bool {
	if countSpeakers.Find() != nil {
		return true
	}
	count, _, _ := countSpeakers.Call()
	return uint32(count) > 0
}
