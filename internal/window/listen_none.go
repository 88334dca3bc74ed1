//go:build headless || js

package window

import (
	"context"
	"errors"
	"io"
)

// Play fails, since this build has no sound of its own.
func Play(context.Context, io.Reader) error {
	return errors.New("this program was built without sound")
}
