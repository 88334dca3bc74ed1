//go:build !headless

package window

import "github.com/ebitengine/purego"

// quietenSoundLibraries stops ALSA, and JACK behind it, from printing a complaint for each device that oto tries. As
// their handlers, they are given functions of their own that do nothing.
func quietenSoundLibraries() {
	for _, library := range []struct{ file, setHandler, idle string }{
		{"libasound.so.2", "snd_lib_error_set_handler", "snd_asoundlib_version"},
		{"libjack.so.0", "jack_set_error_function", "jack_get_version_string"},
	} {
		handle, err := purego.Dlopen(library.file, purego.RTLD_LAZY)
		if err != nil {
			continue
		}
		set, _ := purego.Dlsym(handle, library.setHandler)
		if idle, _ := purego.Dlsym(handle, library.idle); set != 0 && idle != 0 {
			purego.SyscallN(set, idle)
		}
	}
}

func mayHaveSpeaker() bool { return true }
