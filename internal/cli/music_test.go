package cli

import (
	"encoding/binary"
	"math"
	"math/cmplx"
	"testing"

	"github.com/tickcade/tickcade/internal/sketch"
	"github.com/tickcade/tickcade/sound"
)

// toneWAV is a tenth of a second of one pitch.
func toneWAV(hertz float64) string {
	var pcm []byte
	for i := range sound.Rate / 10 {
		level := uint16(int16(10000 * math.Sin(2*math.Pi*hertz*float64(i)/sound.Rate)))
		pcm = binary.LittleEndian.AppendUint16(binary.LittleEndian.AppendUint16(pcm, level), level)
	}
	return string(sound.WAVHeader(len(pcm))) + string(pcm)
}

// strengthAt returns the amplitude of a pitch in a WAV that a run wrote, over six ticks.
func strengthAt(wav string, tick int, hertz float64) float64 {
	const samples = sound.Rate / 10
	pcm := []byte(wav[len(sound.WAVHeader(0))+tick*sound.TickBytes:])
	var sum complex128
	for i := range samples {
		sum += cmplx.Rect(float64(int16(binary.LittleEndian.Uint16(pcm[4*i:]))), 2*math.Pi*hertz*float64(i)/sound.Rate)
	}
	return 2 * cmplx.Abs(sum) / samples
}

func TestRecordedMusicCrossFadesBetweenRooms(t *testing.T) {
	const hall, vault = 5000, 7000
	inCastle(t, sketch.Files{
		"levels/vault.tmx": sketch.Map("....#. ....#. ....#. ######", entrance(1, "stairs", 1, 2), sketch.Properties("music=deep")),
		"music/theme.wav":  toneWAV(hall), "music/deep.wav": toneWAV(vault), "music/spare.wav": toneWAV(100),
	})
	invoke(t, "run game --inputs right*180 --wav a.wav").exits(0)
	wav, together := textOf(t, "a.wav"), false
	for tick := range 170 {
		together = together || strengthAt(wav, tick, hall) > 4000 && strengthAt(wav, tick, vault) > 4000
	}
	if first, old, last := strengthAt(wav, 0, hall), strengthAt(wav, 170, hall), strengthAt(wav, 170, vault); !together || first < 5900 || old > 50 || last < 5900 {
		t.Errorf("the hall's tune goes from %.0f to %.0f, and the vault's ends at %.0f; both were loud at once: %t", first, old, last, together)
	}
	invoke(t, "export web game --list").exits(0, "packed game/music/theme.wav", "packed game/music/deep.wav", "unused game/music/spare.wav")
}

func TestCheckNamesAFormatThatCannotBePlayed(t *testing.T) {
	inSketch(t, sketch.Files{"music/theme.opus": "OggS", "sounds/jump.ogg": "fLaC", "sounds/win.wav": toneWAV(440), "sounds/win.flac": "fLaC"})
	invoke(t, "check game --json").exits(exitNo).lists("error game/music/theme.opus: this is Opus", "error game/sounds/jump.ogg: this is FLAC")
}
