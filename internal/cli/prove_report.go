package cli

import (
	"fmt"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"github.com/tickcade/tickcade/content"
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
	Room string `json:"room"`
	Col  int    `json:"col"`
	Row  int    `json:"row"`
	Tick int    `json:"tick"`
}

func (p *proof) note(result prove.Result, stage *sim.Stage) {
	p.line.Verdict, p.line.Ticks, p.line.Nodes, p.line.Reason = result.Verdict, result.Ticks, result.Nodes, result.Reason
	p.line.Seconds = math.Round(result.Elapsed.Seconds()*1e4) / 1e4
	p.detail = chart.Detail(result)
	if cell, ok := chart.Closest(result); ok {
		p.line.Closest = &approach{result.Route[len(result.Route)-1].Room.Name, cell.Col, cell.Row, len(result.Route)}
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

// proofReport prints proofs in their own order, each as soon as it can.
type proofReport struct {
	in       *invocation
	command  *proveCommand
	total    int
	widths   [2]int                   // of the columns of levels and seeds
	bar      *progressbar.ProgressBar // nil unless standard error is a terminal
	started  time.Time
	awaited  int
	verdicts map[prove.Verdict]int
	faults   content.Problems
}

func newProofReport(in *invocation, command *proveCommand, proofs []*proof) *proofReport {
	r := &proofReport{in: in, command: command, total: len(proofs), widths: [2]int{len("LEVEL"), len("SEED")}, started: time.Now(), verdicts: map[prove.Verdict]int{}}
	for _, p := range proofs {
		r.widths[0] = max(r.widths[0], utf8.RuneCountInString(p.line.Level))
		r.widths[1] = max(r.widths[1], len(strconv.FormatUint(p.line.Seed, 10)))
	}
	r.bar = newProgressBar(in, r.total)
	return r
}

// newProgressBar returns nil unless standard error is a terminal.
func newProgressBar(in *invocation, total int) *progressbar.ProgressBar {
	if file, ok := in.stderr.(*os.File); ok && total > 0 && term.IsTerminal(int(file.Fd())) {
		return progressbar.NewOptions(total, progressbar.OptionSetWriter(file), progressbar.OptionSetWidth(20),
			progressbar.OptionShowCount(), progressbar.OptionSetPredictTime(false))
	}
	return nil
}

// showProgress waits for a job, which some others have gone before.
func showProgress(bar *progressbar.ProgressBar, done <-chan struct{}, before int, describe func() string) {
	for waiting := bar != nil; waiting; {
		select {
		case <-done:
			waiting = false
			_ = bar.Clear() // progress is only for show
		case <-time.After(200 * time.Millisecond):
			_ = bar.Set(before)
			bar.Describe(describe())
		}
	}
	<-done
}

// await shows progress until a proof is done, and then prints it.
func (r *proofReport) await(p *proof) {
	showProgress(r.bar, p.done, r.awaited, func() string { return fmt.Sprintf("%s: %d nodes in all", p.line.Level, r.command.nodes.Load()) })
	r.awaited++
	r.in.warn(p.warnings)
	if r.faults.Add(p.err); p.line.Verdict == "" {
		return
	}
	if r.command.JSON {
		r.faults.Add(printJSON(r.in.stdout, p.line))
	} else {
		if len(r.verdicts) == 0 {
			r.row("LEVEL", "SEED", "VERDICT", "NODES", "SEARCH", "RESULT")
		}
		r.row(p.line.Level, strconv.FormatUint(p.line.Seed, 10), string(p.line.Verdict), strconv.Itoa(p.line.Nodes), fmt.Sprintf("%.2f s", p.line.Seconds), p.detail)
	}
	r.verdicts[p.line.Verdict]++
}

func (r *proofReport) row(level, seed, verdict, nodes, search, detail string) {
	_, err := fmt.Fprintf(r.in.stdout, "%-*s  %*s  %-10s  %9s  %8s  %s\n", r.widths[0], level, r.widths[1], seed, verdict, nodes, search, detail)
	r.faults.Add(err)
}

// close sums up, and returns the command's answer.
func (r *proofReport) close() error {
	var counts []string
	for _, verdict := range []prove.Verdict{prove.Beatable, prove.Unbeatable, prove.Unknown} {
		if n := r.verdicts[verdict]; n > 0 {
			counts = append(counts, fmt.Sprintf("%d %s", n, verdict))
		}
	}
	if r.total == 0 {
		fmt.Fprintln(r.in.stderr, "this shard has nothing to prove")
	} else if !r.command.JSON && r.total > 1 && counts != nil {
		fmt.Fprintf(r.in.stdout, "goal %s: %s, in %.2f s\n", r.command.Goal, strings.Join(counts, ", "), time.Since(r.started).Seconds())
	}
	switch {
	case r.faults != nil:
		return r.faults
	case r.verdicts[prove.Beatable] < r.total:
		return answerNo{}
	}
	return nil
}
