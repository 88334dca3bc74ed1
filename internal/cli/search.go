package cli

import (
	"errors"
	"fmt"
	"image"
	"os"
	"runtime"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/tickcade/tickcade/sim"
)

// searchMemory is where the collector starts to work harder, so that the process stays under 1 GiB.
const searchMemory = 850 << 20

// searchFlags are those that prove and audit share. A command embeds it.
type searchFlags struct {
	gameFlags
	Level string  `placeholder:"NAME" help:"One level, or a range such as 1-16. Default: every defined level."`
	Seed  *uint64 `placeholder:"N" xor:"seed" help:"The seed of the random numbers. Default: 1."`
	Nodes *int    `placeholder:"N" help:"The budget in nodes, for the same answer on every machine."`
	Shard shard   `placeholder:"I/N" help:"Do only part I of N, counted from 1."`
	JUnit string  `name:"junit" placeholder:"FILE" group:"Results" help:"Write a report for CI."`
	JSON  bool    `group:"Results" help:"Print a line of JSON for each level and seed."`

	drawing sync.Mutex
}

func (f *searchFlags) seed() uint64 { return levelFlags{Seed: f.Seed}.seedOr(1) }

// writeMap draws one large picture at a time.
func (f *searchFlags) writeMap(path string, draw func() (*image.RGBA, error)) error {
	f.drawing.Lock()
	defer f.drawing.Unlock()
	picture, err := draw()
	if err != nil {
		return fmt.Errorf("--map: %w", err)
	}
	return writePNG(path, picture)
}

// shard is one of several equal parts of the work. The zero shard is all of it.
type shard struct{ index, count int }

// UnmarshalText reads I/N.
func (s *shard) UnmarshalText(text []byte) error {
	before, after, _ := strings.Cut(string(text), "/")
	index, indexErr := strconv.Atoi(before)
	count, countErr := strconv.Atoi(after)
	if indexErr != nil || countErr != nil || index < 1 || index > count {
		return fmt.Errorf("%q is not a shard; write I/N with I from 1 to N, such as 2/4", text)
	}
	*s = shard{index - 1, count}
	return nil
}

func (s shard) has(job int) bool { return s.count == 0 || job%s.count == s.index }

// chooseLevels takes a level's name, a range from one name to another, or "" for those that the game defines.
func chooseLevels(game *sim.Game, chosen string) ([]string, error) {
	levels := game.Levels()
	switch {
	case chosen == "" && game.Book.Defined > 0:
		return levels[:min(game.Book.Defined, len(levels))], nil
	case chosen == "":
		return levels, nil
	case slices.Contains(levels, chosen):
		return []string{chosen}, nil
	}
	for cut, c := range chosen {
		if c != '-' {
			continue
		}
		from, to := slices.Index(levels, chosen[:cut]), slices.Index(levels, chosen[cut+1:])
		if to >= 0 && from > to {
			return nil, fmt.Errorf("--level: the range %s runs backwards; write %s-%s", chosen, levels[to], levels[from])
		}
		if from >= 0 && to >= 0 {
			return levels[from : to+1], nil
		}
	}
	return []string{chosen}, nil // a draft, or else loading it says what there is
}

func budgetOf(timeoutFlag *time.Duration, nodesFlag *int) (timeout time.Duration, nodes int, err error) {
	if timeoutFlag != nil {
		if timeout = *timeoutFlag; timeout <= 0 {
			return 0, 0, errors.New("--timeout must be more than zero, such as 10s or 2m")
		}
	}
	if nodesFlag != nil {
		if nodes = *nodesFlag; nodes <= 0 {
			return 0, 0, errors.New("--nodes must be 1 or more")
		}
	}
	return timeout, nodes, nil
}

func limitMemory() (undo func()) {
	if os.Getenv("GOMEMLIMIT") != "" {
		return func() {}
	}
	before := debug.SetMemoryLimit(searchMemory)
	return func() { debug.SetMemoryLimit(before) }
}

// startInOrder works through some jobs in the background, on every core. Taking them in order keeps few stages in memory.
func startInOrder[T any](jobs []T, do func(T)) {
	var taken atomic.Int64
	for range min(runtime.GOMAXPROCS(0), len(jobs)) {
		go func() {
			for i := int(taken.Add(1)) - 1; i < len(jobs); i = int(taken.Add(1)) - 1 {
				do(jobs[i])
			}
		}()
	}
}
