//go:build e2e

package sound

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func ffmpeg(t *testing.T, args ...string) []byte {
	t.Helper()
	var complaints bytes.Buffer
	cmd := exec.Command("ffmpeg", append([]string{"-v", "error", "-y"}, args...)...)
	cmd.Stderr = &complaints
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("ffmpeg %q: %v\n%s", args, err, &complaints)
	}
	return out
}

// testSignal has a sweep, a tone and bursts of noise, which call for short blocks. No two channels are alike.
func testSignal(rate, channels int, seconds float64) string {
	var each []string
	for c := range channels {
		each = append(each, fmt.Sprintf(`0.2*sin(2*PI*(%d+900*t)*t)+0.15*sin(2*PI*330*t)+0.3*(random(0)-0.5)*lt(mod(t+%d/50\,0.11)\,0.02)`, 200+170*c, c))
	}
	return fmt.Sprintf("aevalsrc=%s:s=%d:d=%g", strings.Join(each, "|"), rate, seconds)
}

// Every encoder's files must decode as ffmpeg decodes them, and have the length of what went in.
func TestRecordingsAgreeWithFFmpeg(t *testing.T) {
	type format struct {
		ending, options string
		rate, channels  int
	}
	var formats []format
	for i, rate := range []int{8000, 11025, 16000, 22050, 32000, 44100, 48000, 96000} {
		for j, quality := range []int{-1, 4, 10} {
			formats = append(formats, format{".ogg", fmt.Sprint("-c:a libvorbis -q:a ", quality), rate, 1 + (i+j)%2})
		}
	}
	for channels := 3; channels <= 8; channels++ {
		formats = append(formats, format{".ogg", "-c:a libvorbis", 44100, channels})
	}
	// At 24,000 Hz ffmpeg puts the edge of one band at line 330, where LAME, mpg123 and go-mp3 have 332.
	for i, rate := range []int{11025, 12000, 16000, 22050, 32000, 44100, 48000} {
		for j, options := range []string{"-b:a 32k", "-b:a 96k -joint_stereo 0", "-b:a 320k", "-q:a 2"} {
			formats = append(formats, format{".mp3", options, rate, 2 - (i+j)%3/2})
		}
	}
	for _, codec := range strings.Fields("adpcm_ima_wav adpcm_ms pcm_mulaw pcm_alaw pcm_u8 pcm_s24le pcm_f32le") {
		formats = append(formats, format{".wav", "-c:a " + codec, 22050, 1}, format{".wav", "-c:a " + codec, 44100, 2})
	}
	formats = append(formats, format{".wav", "-c:a pcm_s16le", 48000, 6}, format{".wav", "-c:a pcm_s24le", 48000, 8})
	for _, f := range formats {
		t.Run(fmt.Sprint(f), func(t *testing.T) {
			t.Parallel()
			name := filepath.Join(t.TempDir(), "a"+f.ending)
			ffmpeg(t, append(append([]string{"-f", "lavfi", "-i", testSignal(f.rate, f.channels, 2)}, strings.Fields(f.options)...), name)...)
			file, err := os.ReadFile(name)
			if err != nil {
				t.Fatal(err)
			}
			reference := []string{"-i", name, "-f", "s16le", "-"}
			if f.channels > 2 {
				reference = []string{"-i", name, "-ac", "2", "-f", "s16le", "-"}
			}
			length := 2 * f.rate
			if strings.Contains(f.options, "adpcm") {
				length = 0 // ffmpeg counts what fills the last block
			}
			agree(t, file, ffmpeg(t, reference...), min(f.channels, 2), length)
		})
	}
}
