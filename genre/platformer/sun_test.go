package platformer_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/platformer"
	"github.com/tickcade/tickcade/simtest"
)

// sunPath plays a script in a level where the Sun cannot reach the hero, and describes each tick of the Sun's.
func sunPath(t *testing.T, seed uint64, script string) (path []string) {
	p := simtest.Start(t, stageOf(t, level{Text: plain(400, 13, "Ps"), Objects: objects{'s': object("sun")}}), seed)
	p.EachTick = func() {
		sun := simtest.First[platformer.Sun](p)
		offset, face := sun.Pos.Sub(p.World.View().Min).Sub(fix.V(110, 33)), 0
		if sun.Playing("calm") {
			face = 1
		}
		equal(t, "harmful", sun.Harmful, sun.State(p.World) != "calm")
		path = append(path, fmt.Sprintf("%d,%s,%d,%v,%v", p.World.Tick(), sun.State(p.World), face, offset.X, offset.Y))
	}
	p.Run(script)
	return path
}

func TestSunMatchesItsRecordedPath(t *testing.T) {
	corpus := os.Getenv("TICKCADE_CORPUS")
	if corpus == "" {
		t.Skip("TICKCADE_CORPUS is not set")
	}
	text, err := os.ReadFile(filepath.Join(corpus, "sun-path.csv"))
	if err != nil {
		t.Fatal(err)
	}
	want := strings.Fields(string(text))[1:]
	// The path is for circles of 2, 3, 4 and 5 laps in turn, so find a seed that draws those.
	seed, stage := uint64(0), stageOf(t, level{Text: "P"})
	for ; ; seed++ {
		if w := stage.NewWorld(seed, nil); [...]int{w.Random(4), w.Random(4), w.Random(4), w.Random(4)} == [...]int{0, 1, 2, 3} {
			break
		}
	}
	for i, got := range sunPath(t, seed, fmt.Sprint("wait*", len(want))) {
		if got != want[i] {
			t.Fatalf("got %s, want %s", got, want[i])
		}
	}
}

func TestSunKeepsItsPathWhileTheViewScrolls(t *testing.T) {
	still := sunPath(t, 3, "wait*1800")
	equal(t, "the ticks played", len(still), 1800)
	equal(t, "the paths being the same", slices.Equal(sunPath(t, 3, "right+run*1200 left*600"), still), true)
	swoop := slices.IndexFunc(still, func(line string) bool { return strings.Contains(line, "swoop") })
	equal(t, "the end of a swoop of 130 ticks", strings.HasSuffix(still[swoop+129], ",162.5,-4.0625") && strings.Contains(still[swoop+130], "circle"), true)
}

func TestAngrySunHurtsAndCannotBeStomped(t *testing.T) {
	for patience, hearts := range map[string]int32{"5": 2, "500": 3} {
		p := level{Text: plain(24, 12, "Ps"), Objects: objects{'s': object("sun", "patience="+patience)}}.Start(t, genre).Run("wait*10")
		hero(p).SetFeet(simtest.First[platformer.Sun](p).Centre().Sub(fix.V(0, 13)))
		hero(p).Vel.Y, hero(p).Grounded = 4*fix.One, false
		equal(t, "hearts", hero(p.Run("wait*3")).Lives, hearts)
		equal(t, "still falling", hero(p).Vel.Y > 0, true)
	}
}
