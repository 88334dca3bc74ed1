package cli

import (
	"fmt"
	"math"
	"strings"

	"github.com/tickcade/tickcade/internal/chart"
	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/sim"
)

// auditLine is an audit as --json gives it. Its lists are never null.
type auditLine struct {
	Level     string          `json:"level"`
	Seed      uint64          `json:"seed"`
	Verdict   prove.Verdict   `json:"verdict"`
	Places    int             `json:"places"`
	Nodes     int             `json:"nodes"`
	Seconds   float64         `json:"seconds"`
	Reason    string          `json:"reason,omitempty"`
	Traps     []trapLine      `json:"traps"`
	Hardest   *int            `json:"hardest,omitempty"` // nil with no win
	Jumps     []jumpLine      `json:"jumps"`
	Optional  []string        `json:"optional"`
	Unreached []unreachedLine `json:"unreached"`
	Map       string          `json:"map,omitempty"`
}

type trapLine struct {
	cellLine
	Variables  map[string]int `json:"variables"`
	Certain    bool           `json:"certain"`
	Checkpoint bool           `json:"checkpoint"`
	Cause      string         `json:"cause"`
	Replay     string         `json:"replay,omitempty"`
}

type jumpLine struct {
	cellLine
	Slack int `json:"slack"`
}

type unreachedLine struct {
	cellLine
	Kind string `json:"kind"`
}

func newAuditLine(level string, seed uint64) auditLine {
	return auditLine{Level: level, Seed: seed, Traps: []trapLine{}, Jumps: []jumpLine{}, Optional: []string{}, Unreached: []unreachedLine{}}
}

func (l *auditLine) note(f prove.Findings) {
	l.Verdict, l.Places, l.Nodes, l.Reason, l.Optional = f.Verdict, f.Places, f.Nodes, f.Reason, append(l.Optional, f.Optional...)
	if l.Seconds = math.Round(f.Elapsed.Seconds()*1e4) / 1e4; f.Replay != nil {
		l.Hardest = &f.Hardest
	}
	for _, t := range f.Traps {
		l.Traps = append(l.Traps, trapLine{cellLine: cellLineOf(t.Spot), Variables: t.Variables, Certain: t.Certain, Checkpoint: t.Checkpoint, Cause: t.Cause})
	}
	for _, j := range f.Jumps {
		l.Jumps = append(l.Jumps, jumpLine{cellLineOf(j.Spot), j.Slack})
	}
	for _, u := range f.Unreached {
		l.Unreached = append(l.Unreached, unreachedLine{cellLineOf(chart.SpotOf(u)), u.Kind})
	}
}

// report prints the audits in their own order, each as soon as it can, and returns the command's answer.
func (c *auditCommand) report(in *invocation, game *sim.Game, jobs []*auditJob) error {
	r := newSearchReport(in, len(jobs))
	for _, j := range jobs {
		r.await(j.done, func() string {
			return fmt.Sprintf("%s: %d places, %d nodes", j.line.Level, j.places.Load(), j.nodes.Load())
		})
		if r.add(c.judge(j), j.warnings); j.line.Verdict != "" {
			r.faults.Add(c.print(in, j))
		}
	}
	return r.close(&c.searchFlags, game, "audit", "")
}

// judge adds to a job's details if its hardest jump is too hard.
func (c *auditCommand) judge(j *auditJob) junitTest {
	line := &j.line
	tooHard := line.Hardest != nil && *line.Hardest < c.MinSlack
	if tooHard {
		j.details = append(j.details, fmt.Sprintf("that is too hard for --min-slack %d", c.MinSlack))
	}
	name := fmt.Sprintf("%s (audit, seed %d)", line.Level, line.Seed)
	return junitTest{name, line.Seconds, line.Verdict, line.Verdict == prove.Clear && !tooHard, strings.Join(j.details, "\n"), j.err}
}

func (c *auditCommand) print(in *invocation, j *auditJob) error {
	line := &j.line
	if c.JSON {
		return printJSON(in.stdout, line)
	}
	text := fmt.Sprintf("%s: %s (%d places, %d nodes, %.2f s)\n", line.Level, line.Verdict, line.Places, line.Nodes, line.Seconds)
	for _, detail := range j.details {
		text += "  " + detail + "\n"
	}
	for _, trap := range line.Traps {
		if trap.Replay != "" {
			text += "  saved " + trap.Replay + "\n"
		}
	}
	_, err := fmt.Fprint(in.stdout, text)
	return err
}
