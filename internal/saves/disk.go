//go:build !js

package saves

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"syscall"

	"github.com/tickcade/tickcade/internal/files"
)

// Open returns the player's save for a game. The store is always usable; the error is a *Fault.
func Open(game string) (*Store, error) {
	root, err := os.UserConfigDir()
	if err != nil {
		return Memory(), faultf(notKept(err), "there is no folder for saves (%w), so progress is not kept", err)
	}
	return OpenIn(filepath.Join(root, "tickcade"), game)
}

// OpenIn is Open for saves that are kept under the given folder.
func OpenIn(root, game string) (*Store, error) {
	return open(folder(filepath.Join(root, folderName(game))))
}

// folder is a backend on disk.
type folder string

func (f folder) describe(name string) string { return filepath.Join(string(f), name) }

func (f folder) read(name string) ([]byte, error) { return os.ReadFile(f.describe(name)) }

func (f folder) write(name string, data []byte) error {
	err := files.WriteAtomic(f.describe(name), data)
	if errors.Is(err, syscall.ENOSPC) {
		return fmt.Errorf("%w: %w", errFull, err)
	}
	return err
}

func (f folder) rename(from, to string) error { return files.Rename(f.describe(from), f.describe(to)) }

// lock is let go by the system if the program dies, so there is never a stale one.
func (f folder) lock() (func(), error) {
	if err := os.MkdirAll(string(f), 0o755); err != nil {
		return nil, err
	}
	file, err := os.OpenFile(f.describe("lock"), os.O_CREATE|os.O_RDWR, 0o644)
	if err != nil {
		return nil, err
	}
	if err := lockFile(file); err != nil {
		file.Close()
		return nil, err
	}
	return func() { file.Close() }, nil
}
