package cli

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/sim"
)

// searchReport follows the searches of prove or audit in their own order, and sums them up.
type searchReport struct {
	in      *invocation
	bar     *progressbar.ProgressBar // nil unless standard error is a terminal
	started time.Time
	tests   []junitTest
	faults  content.Problems
}

func newSearchReport(in *invocation, total int) *searchReport {
	r := &searchReport{in: in, started: time.Now()}
	if file, ok := in.stderr.(*os.File); ok && total > 0 && term.IsTerminal(int(file.Fd())) {
		r.bar = progressbar.NewOptions(total, progressbar.OptionSetWriter(file), progressbar.OptionSetWidth(20),
			progressbar.OptionShowCount(), progressbar.OptionSetPredictTime(false))
	}
	return r
}

// await shows progress until the next search is done.
func (r *searchReport) await(done <-chan struct{}, describe func() string) {
	for waiting := r.bar != nil; waiting; {
		select {
		case <-done:
			waiting = false
			_ = r.bar.Clear() // progress is only for show
		case <-time.After(200 * time.Millisecond):
			_ = r.bar.Set(len(r.tests))
			r.bar.Describe(describe())
		}
	}
	<-done
}

func (r *searchReport) add(test junitTest, warnings content.Problems) {
	r.in.warn(warnings)
	r.faults.Add(test.err)
	r.tests = append(r.tests, test)
}

// close counts the verdicts after a heading, writes the report for CI, and returns the command's answer.
func (r *searchReport) close(flags *searchFlags, game *sim.Game, command, heading string) error {
	var counts []string
	for _, verdict := range []prove.Verdict{prove.Beatable, prove.Clear, prove.Trapped, prove.Incomplete, prove.Unbeatable, prove.Unknown} {
		if n := len(slices.DeleteFunc(slices.Clone(r.tests), func(t junitTest) bool { return t.verdict != verdict })); n > 0 {
			counts = append(counts, fmt.Sprintf("%d %s", n, verdict))
		}
	}
	if len(r.tests) == 0 {
		fmt.Fprintln(r.in.stderr, "this shard has nothing to", command)
	} else if !flags.JSON && len(r.tests) > 1 && counts != nil {
		fmt.Fprintf(r.in.stdout, "%s%s, in %.2f s\n", heading, strings.Join(counts, ", "), time.Since(r.started).Seconds())
	}
	if flags.JUnit != "" {
		r.faults.Add(writeJUnit(flags.JUnit, game.Name, r.tests))
	}
	switch {
	case r.faults != nil:
		return r.faults
	case slices.ContainsFunc(r.tests, func(t junitTest) bool { return !t.passed }):
		return answerNo{}
	}
	return nil
}

// cellLine is a place as --json gives it.
type cellLine struct {
	Room string `json:"room"`
	Col  int    `json:"col"`
	Row  int    `json:"row"`
}

func cellLineOf(spot prove.Spot) cellLine {
	return cellLine{spot.Room.Name, content.CellOf(spot.At.X), content.CellOf(spot.At.Y)}
}
