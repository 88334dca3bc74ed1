package shell

import (
	"flag"
	"image"
	"math/rand/v2"
	"runtime"
	"testing"

	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/sound"
)

var monkeyTicks = flag.Int("monkey", 12_000, "how many ticks of random input each game gets")

// liveBytes measures at the title, since what is alive depends on which levels are on screen.
func liveBytes(s *Shell) int64 {
	defer runtime.KeepAlive(s)
	s.showTitle()
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

// fidget works the devices at random. While calm it leaves alone what would interrupt play.
func fidget(in *device.State, random *rand.Rand, calm bool) {
	flip := func(b *device.Button) {
		if b.Held() {
			b.Release()
		} else {
			b.Press()
		}
	}
	common := [...]device.Key{device.KeyLeft, device.KeyRight, device.KeyUp, device.KeyDown, device.KeySpace, device.KeyX, device.KeyEnter, device.KeyEscape}
	somewhere := image.Pt(random.IntN(500)-50, random.IntN(300)-40)
	switch choice := random.IntN(40); {
	case choice < 6:
		flip(&in.Keys[common[random.IntN(len(common)-1)]])
	case choice < 8:
		in.Mouse.At, in.Mouse.Moved = somewhere, true
	case choice < 10:
		flip(&in.Mouse.Buttons[random.IntN(2)])
	case choice < 11:
		in.Pad.Left, in.Pad.Right = in.Pad.Right, device.Stick{X: float64(random.IntN(3)-1) * random.Float64(), Y: float64(random.IntN(3)-1) * random.Float64()}
	case calm:
	case choice < 13:
		flip(&in.Keys[common[random.IntN(len(common))]])
	case choice < 14:
		flip(&in.Keys[random.IntN(int(device.KeyCount))])
	case choice < 16:
		flip(&in.Pad.Buttons[random.IntN(int(device.PadButtonCount))])
	case choice < 18:
		in.Touches = append(in.Touches[:random.IntN(len(in.Touches)+1)], device.Touch{ID: random.IntN(1000), At: somewhere, Began: true})
	case choice < 21:
		in.Touches, in.Unfocused = in.Touches[:0], random.IntN(20) == 0
	case choice == 22:
		in.WindowSize = [...]image.Point{upright, sideways, {}, {1, 900}, {900, 1}, {300, 300}, {1024, 768}}[random.IntN(7)]
	case choice < 22:
		in.Mouse.WheelY = random.NormFloat64()
	}
}

func TestRandomInputNeverPanicsOrGrowsMemory(t *testing.T) {
	// Filling caches is allowed this much, however long the run.
	const headroom = 4 << 20
	for _, name := range []string{"skyline", "vesper", "gridlock", "undertow"} {
		s := must(New(builtIn(name), Config{Embedded: true, Seed: new(uint64(1))}))
		random, seen := rand.New(rand.NewPCG(1, 2)), map[string]bool{}
		var in device.State
		var settled int64
		pcm := make([]byte, sound.TickBytes)
		for tick := range *monkeyTicks {
			fidget(&in, random, tick%6000 > 3000)
			if err := s.Tick(&in); err != nil || s.Window().Quit {
				t.Fatalf("%s: quit at tick %d (%v)", name, tick, err)
			}
			if in.Advance(); tick%37 == 0 || !seen[s.title] {
				s.Frame(tick)
				must(s.Audio().Read(pcm))
			}
			if seen[s.title] = true; tick == *monkeyTicks/10 {
				settled = liveBytes(s)
			}
		}
		grown := liveBytes(s) - settled
		t.Logf("%s: %d screens, grew by %d KiB", s.game.Name, len(seen), grown>>10)
		if grown > headroom || len(seen) < 4 {
			t.Errorf("%s: grew by %d bytes over the screens %v", name, grown, seen)
		}
	}
}
