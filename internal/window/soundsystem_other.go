//go:build !headless && !js && !linux && !windows

package window

func quietenSoundLibraries() {}

func mayHaveSpeaker() bool { return true }
