package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"syscall"

	"github.com/tickcade/tickcade/content"
)

// The exit codes.
const (
	exitDone = 0
	exitNo   = 1 // the command worked, and its answer is no
	exitBad  = 2 // bad usage, or input that cannot be loaded
)

// mostWarnings is how many warnings a command shows before it leaves the rest to check.
const mostWarnings = 10

// invocation is one run of a command.
type invocation struct {
	Program
	self           string // the path of the running program
	ctx            context.Context
	stdout, stderr io.Writer
	warned         content.Problems
}

// answerNo is the error of a command whose answer is no. Its cause is nil if the command has said why.
type answerNo struct{ cause error }

func (a answerNo) Error() string {
	if a.cause == nil {
		return ""
	}
	return a.cause.Error()
}

// exitCode shows a command's error, if it has one.
func (in *invocation) exitCode(err error) int {
	if err == nil {
		return exitDone
	}
	if errors.Is(err, syscall.EPIPE) {
		return exitNo // whoever was reading, such as head, has had enough
	}
	if no, ok := errors.AsType[answerNo](err); ok {
		if no.cause != nil {
			fmt.Fprintln(in.stderr, no)
		}
		return exitNo
	}
	for _, problem := range problemsOf(err) {
		switch {
		case !problem.Warning:
			fmt.Fprintln(in.stderr, problem)
		case strings.Contains(problem.Message, "did you mean"):
			// Other warnings would bury the error, but a slip of the keys may be its cause.
			in.warn(content.Problems{problem})
		}
	}
	return exitBad
}

func problemsOf(err error) (problems content.Problems) {
	problems.Add(err)
	return problems
}

// warn shows problems that do not stop the command, each once.
func (in *invocation) warn(problems content.Problems) {
	for _, problem := range problems {
		if len(in.warned) > mostWarnings || slices.Contains(in.warned, problem) {
			continue
		}
		if in.warned = append(in.warned, problem); len(in.warned) > mostWarnings {
			fmt.Fprintf(in.stderr, "warning: there are more; \"%s check\" lists them all\n", in.Name)
		} else {
			fmt.Fprintln(in.stderr, "warning:", problem)
		}
	}
}

// printJSON writes a value as one line.
func printJSON[T any](w io.Writer, value T) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// count returns a number with a noun that has a regular plural.
func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
