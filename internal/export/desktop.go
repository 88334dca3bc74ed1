package export

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/tickcade/tickcade/internal/bundle"
	"github.com/tickcade/tickcade/internal/files"
)

// Attached returns the game at the end of an exported executable, or bundle.ErrNone. The file stays open until the
// returned function is called.
func Attached(executable string) (game *bundle.Bundle, done func(), err error) {
	info, err := os.Stat(executable)
	if err != nil || !info.Mode().IsRegular() {
		return nil, nil, bundle.ErrNone
	}
	file, err := os.Open(executable)
	if err != nil {
		return nil, nil, bundle.ErrNone
	}
	if game, err = bundle.Read(file, info.Size()); err != nil {
		file.Close()
		return nil, nil, err
	}
	return game, func() { file.Close() }, nil
}

// CheckDesktopTarget returns an error unless out is new, empty or an earlier export.
func CheckDesktopTarget(out string) error {
	info, err := os.Stat(out)
	switch {
	case errors.Is(err, fs.ErrNotExist) || err == nil && isEmptyFile(info):
		return nil
	case err != nil:
		return cannotWrite(out, err)
	}
	_, done, err := Attached(out)
	if err == nil {
		done()
	} else if errors.Is(err, bundle.ErrNone) {
		return notOurs(out)
	}
	return nil
}

// WriteDesktop writes an executable that is a player with a game at its end.
func WriteDesktop(out string, game *Game, player []byte) error {
	if err := CheckDesktopTarget(out); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(out), 0o777); err != nil {
		return cannotWrite(out, err)
	}
	if err := files.WriteAtomic(out, slices.Concat(player, game.Bundle)); err != nil {
		return err
	}
	info, err := os.Stat(out)
	if err != nil {
		return cannotWrite(out, err)
	}
	// Whoever may read it may run it. Some file systems have no permissions.
	_ = os.Chmod(out, info.Mode()|info.Mode()&0o444>>2)
	return nil
}
