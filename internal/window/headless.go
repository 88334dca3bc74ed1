//go:build headless

package window

import (
	"errors"

	"github.com/tickcade/tickcade/internal/device"
)

// Run fails, since this build has no window.
func Run(device.App) error {
	return errors.New(`this program was built with the tag "headless", so it has no window; use the "run" command to play without one`)
}
