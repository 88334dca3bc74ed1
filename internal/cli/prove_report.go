package cli

import (
	"fmt"
	"math"
	"slices"
	"sync"
	"unicode/utf8"

	"github.com/tickcade/tickcade/internal/chart"
	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/sim"
)

// proofLine is a proof as --json gives it.
type proofLine struct {
	Level     string        `json:"level"`
	Seed      uint64        `json:"seed"`
	Goal      string        `json:"goal"`
	Verdict   prove.Verdict `json:"verdict"`
	Ticks     int           `json:"ticks"`
	Nodes     int           `json:"nodes"`
	Seconds   float64       `json:"seconds"`
	Reason    string        `json:"reason,omitempty"`
	Closest   *approach     `json:"closest,omitempty"`
	TimeLimit int           `json:"time_limit,omitempty"` // suggested, in seconds
	Replay    string        `json:"replay,omitempty"`
	Map       string        `json:"map,omitempty"`
}

type approach struct {
	cellLine
	Tick int `json:"tick"`
}

func (p *proof) note(result prove.Result, stage *sim.Stage) {
	p.line.Verdict, p.line.Ticks, p.line.Nodes, p.line.Reason = result.Verdict, result.Ticks, result.Nodes, result.Reason
	p.line.Seconds = math.Round(result.Elapsed.Seconds()*1e4) / 1e4
	p.detail = chart.Detail(result)
	if _, ok := chart.Closest(result); ok {
		p.line.Closest = &approach{cellLineOf(result.Route[len(result.Route)-1]), len(result.Route)}
	}
	properties := stage.Game.Book.MapProperties
	par := slices.IndexFunc(properties, func(p sim.Property) bool { return p.Meaning == sim.ParTime })
	if p.options.Fastest && result.Verdict == prove.Beatable && par >= 0 {
		p.line.TimeLimit = suggestLimit(result.Ticks)
		p.detail += fmt.Sprintf("; suggested time limit %d s", p.line.TimeLimit)
		if limit, ok := stage.Rooms[0].Properties.Get(properties[par].Name); ok {
			p.detail += fmt.Sprintf(" (the map has %s)", limit.Value)
		}
	}
}

// suggestLimit returns whole seconds that leave a person a fifth more than the search needed, and at least a second.
func suggestLimit(ticks int) int {
	return (ticks + max(ticks/5, sim.TicksPerSecond) + sim.TicksPerSecond - 1) / sim.TicksPerSecond
}

// report prints the proofs in their own order, each as soon as it can, and returns the command's answer.
func (c *proveCommand) report(in *invocation, game *sim.Game, proofs []*proof) error {
	r, levelWidth, seedWidth := newSearchReport(in, len(proofs)), len("LEVEL"), len("SEED")
	for _, p := range proofs {
		levelWidth, seedWidth = max(levelWidth, utf8.RuneCountInString(p.line.Level)), max(seedWidth, len(fmt.Sprint(p.line.Seed)))
	}
	row := func(level, seed, verdict, nodes, search, detail string) {
		_, err := fmt.Fprintf(in.stdout, "%-*s  %*s  %-10s  %9s  %8s  %s\n", levelWidth, level, seedWidth, seed, verdict, nodes, search, detail)
		r.faults.Add(err)
	}
	heading := sync.OnceFunc(func() { row("LEVEL", "SEED", "VERDICT", "NODES", "SEARCH", "RESULT") })
	for _, p := range proofs {
		line := &p.line
		r.await(p.done, func() string { return fmt.Sprintf("%s: %d nodes in all", line.Level, c.nodes.Load()) })
		name := fmt.Sprintf("%s (goal %s, seed %d)", line.Level, line.Goal, line.Seed)
		r.add(junitTest{name, line.Seconds, line.Verdict, line.Verdict == prove.Beatable, p.detail, p.err}, p.warnings)
		switch {
		case line.Verdict == "":
		case c.JSON:
			r.faults.Add(printJSON(in.stdout, line))
		default:
			heading()
			row(line.Level, fmt.Sprint(line.Seed), string(line.Verdict), fmt.Sprint(line.Nodes), fmt.Sprintf("%.2f s", line.Seconds), p.detail)
		}
	}
	return r.close(&c.searchFlags, game, "prove", "goal "+c.Goal+": ")
}
