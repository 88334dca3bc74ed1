//go:build headless

package window

import (
	"context"
	"errors"
	"io"

	"github.com/tickcade/tickcade/internal/device"
)

// Run fails, since this build has no window.
func Run(device.App) error {
	return errors.New(`this program was built with the tag "headless", so it has no window; use the "run" command to play without one`)
}

// Play fails, since this build has no sound.
func Play(context.Context, io.Reader) error {
	return errors.New(`this program was built with the tag "headless", so it has no sound`)
}
