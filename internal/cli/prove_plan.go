package cli

import (
	"fmt"
	"regexp"
	"strings"
	"sync"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
)

// mostProofs is the limit of levels times seeds.
const mostProofs = 100_000

// proof is the search of one level with one seed.
type proof struct {
	options prove.Options
	// stage loads the level once for all its seeds. Each proof lets go of it when it is done.
	stage           func() (*sim.Stage, error)
	record, picture string // the files to write, or ""

	done chan struct{} // closed once what follows is set
	// line has no verdict if there was no search. It can have one as well as an error, in writing the files.
	line     proofLine
	detail   string
	warnings content.Problems
	err      error
}

// plan lists this shard's proofs, by level and then by seed.
func (c *proveCommand) plan(game *sim.Game, chosen string, options prove.Options) (proofs []*proof, err error) {
	levels, err := chooseLevels(game, chosen)
	if err != nil {
		return nil, err
	}
	first, seeds := c.seed(), 1
	if c.Seeds != nil {
		if seeds = *c.Seeds; seeds < 1 || seeds > mostProofs/len(levels) {
			return nil, fmt.Errorf("--seeds is %d; with %s it must be from 1 to %d", seeds, count(len(levels), "level"), mostProofs/len(levels))
		}
	}
	several := len(levels)*seeds > 1
	for i, level := range levels {
		stage := sync.OnceValues(func() (*sim.Stage, error) { return game.Stage(level) })
		for j := range seeds {
			if !c.Shard.has(i*seeds + j) {
				continue
			}
			options.Seed = first + uint64(j)
			name := fileName(level, options, seeds > 1)
			proofs = append(proofs, &proof{
				options: options, stage: stage, done: make(chan struct{}),
				record: outputFor(c.Record, name+replay.Ending, several), picture: pictureFor(c.Map, name, several),
				line: proofLine{Level: level, Seed: options.Seed, Goal: options.Goal},
			})
		}
	}
	return proofs, nil
}

var notInNames = regexp.MustCompile(`[^\pL\pN]+`)

// fileName returns LEVEL, followed by any of .GOAL, .without-NAME and .seed-N.
func fileName(level string, options prove.Options, bySeed bool) string {
	if options.Goal != prove.Finish {
		level += "." + strings.Trim(notInNames.ReplaceAllString(options.Goal, "-"), "-")
	}
	for _, name := range options.From.Clone().Without {
		level += ".without-" + name
	}
	if bySeed {
		level += fmt.Sprintf(".seed-%d", options.Seed)
	}
	return level
}
