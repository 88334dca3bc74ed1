package sound

import (
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
)

const exportAsSupported = "export it as Ogg Vorbis, MP3 or WAV"

// otherFormats is what cannot be played: each one's name, its files' endings, and a pattern for how they start.
var otherFormats = []struct{ name, endings, start string }{
	{"Opus", ".opus", `OggS.*OpusHead`},
	{"FLAC", ".flac", `fLaC|OggS.*\x7FFLAC`},
	{"Speex", ".spx", `OggS.*Speex   `},
	{"Theora video", ".ogv", `OggS.*\x80theora`},
	{"AAC in MP4 (M4A)", ".m4a .mp4", `....ftyp`},
	{"AAC", ".aac", `ADIF|\xFF[\xF0\xF1\xF8\xF9]`},
	{"AIFF", ".aif .aiff .aifc", `FORM....AIF`},
	{"WMA", ".wma", `0&\xB2u`},
	{"WebM or Matroska", ".webm .weba .mka", `\x1AE\xDF\xA3`},
	{"MIDI", ".mid .midi", `MThd|RIFF....RMID`},
	{"Core Audio (CAF)", ".caf", `caff`},
	{"Sun audio (AU)", ".au", `\.snd`},
	{"WavPack", ".wv", `wvpk`},
	{"Monkey's Audio", ".ape", `MAC `},
	{"AMR", ".amr", `#!AMR`},
	{"AC-3", ".ac3", `\x0Bw`},
	{"MPEG layer II (MP2)", ".mp2", `\xFF[\xF4\xF5\xFC\xFD]`},
	{"a 64-bit WAV", ".w64", `RF64|BW64|riff`},
	{"a tracker's module", ".xm .it .s3m .mod", `Extended Module|IMPM|.{44}SCRM|.{540}.{540}(M\.K\.|[468]CHN)`},
}

// Unplayable returns why a file cannot be played, if its ending is that of another format of sound, and otherwise nil.
func Unplayable(name string) error {
	for _, other := range otherFormats {
		if slices.Contains(strings.Fields(other.endings), strings.ToLower(path.Ext(name))) {
			return cannotPlay(other.name)
		}
	}
	return nil
}

// refuseOther names the format of a file that is none of ours, by how it starts.
func refuseOther(file []byte) error {
	start := make([]rune, min(len(file), 1100)) // patterns match characters, so each byte becomes one
	for i := range start {
		start[i] = rune(file[i])
	}
	for _, other := range otherFormats {
		if regexp.MustCompile(`(?s)^(` + other.start + `)`).MatchString(string(start)) {
			return cannotPlay(other.name)
		}
	}
	if strings.HasPrefix(string(start), "version https://git-lfs") {
		return errors.New(`this is a pointer of Git LFS, and not the recording; run "git lfs pull"`)
	}
	return errors.New("this is not an Ogg Vorbis, MP3 or WAV file; export it as one of those")
}

func cannotPlay(format string) error {
	return fmt.Errorf("this is %s, which cannot be played; %s", format, exportAsSupported)
}
