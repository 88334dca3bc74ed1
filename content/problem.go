package content

import (
	"errors"
	"slices"
	"strings"

	"github.com/tickcade/tickcade/internal/files"
)

// Problem is something wrong with a game's files, told so that its author can put it right.
type Problem struct {
	Warning bool   // the game still plays
	File    string // as the user would write it
	Line    int    // 0 if unknown
	Place   string // such as "object 41 (pulley)"; may be empty
	Message string // the cause and the cure
}

// Error returns the problem as one line.
func (p Problem) Error() string { return files.Describe(p.File, p.Line, p.Place, p.Message) }

// Problems is a list of problems. Loaders go on after the first, so that one run reports them all.
type Problems []Problem

// Error returns one line for each problem.
func (ps Problems) Error() string {
	lines := make([]string, len(ps))
	for i, p := range ps {
		lines[i] = p.Error()
	}
	return strings.Join(lines, "\n")
}

// Add appends the problems in err, which may be nil, leaving out any that is listed already.
func (ps *Problems) Add(err error) {
	var list Problems
	var one Problem
	switch {
	case err == nil:
	case errors.As(err, &list):
	case errors.As(err, &one):
		list = Problems{one}
	default:
		list = Problems{{Message: err.Error()}}
	}
	for _, p := range list {
		// A fault that repeats does so close by, and the bound keeps a very broken map from taking quadratic time.
		if !slices.Contains((*ps)[max(0, len(*ps)-500):], p) {
			*ps = append(*ps, p)
		}
	}
}

// Errors returns the problems that are more than warnings.
func (ps Problems) Errors() Problems {
	return slices.DeleteFunc(slices.Clone(ps), func(p Problem) bool { return p.Warning })
}

// Err returns ps as an error if any of them is more than a warning, and nil otherwise.
func (ps Problems) Err() error {
	if slices.ContainsFunc(ps, func(p Problem) bool { return !p.Warning }) {
		return ps
	}
	return nil
}
