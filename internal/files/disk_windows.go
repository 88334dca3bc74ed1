package files

import (
	"errors"
	"io/fs"
	"os"

	"golang.org/x/sys/windows"
)

// DiskRoot is what the operating system puts in front of a path in Disk.
const DiskRoot = ""

// Disk returns all the files of the computer. Its top folders are the drives and shares.
func Disk() fs.FS { return volumes{} }

type volumes struct{}

func (volumes) Open(name string) (fs.File, error) {
	volume, rest := onVolume(name)
	return volume.Open(rest)
}

func (volumes) Stat(name string) (fs.FileInfo, error) { return fs.Stat(onVolume(name)) }

func onVolume(name string) (fs.FS, string) {
	volume, rest := cutVolume(name)
	if rest == "" {
		rest = "."
	}
	return os.DirFS(volume + `\`), rest
}

// isHeld reports whether a rename failed because another program has one of the files open.
func isHeld(err error) bool {
	return errors.Is(err, windows.ERROR_SHARING_VIOLATION) || errors.Is(err, windows.ERROR_ACCESS_DENIED)
}
