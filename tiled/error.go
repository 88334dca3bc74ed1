package tiled

import "github.com/tickcade/tickcade/internal/files"

// Error is a fault in a file, or a warning about one.
type Error struct {
	File    string // the fs path
	Line    int    // from 1, or 0 if unknown
	Place   string // such as `layer "Ground"` or `object 41`; may be empty
	Message string // the cause and the cure

	cause error
}

// Error returns "file:line: place: message", without the parts that are unknown.
func (e *Error) Error() string { return files.Describe(e.File, e.Line, e.Place, e.Message) }

// Unwrap returns the error from reading a file, if that was the cause, so that
// a missing file matches [io/fs.ErrNotExist].
func (e *Error) Unwrap() error { return e.cause }
