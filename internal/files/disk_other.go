//go:build !windows

package files

import (
	"io/fs"
	"os"
)

// DiskRoot is what the operating system puts in front of a path in Disk.
const DiskRoot = "/"

// Disk returns all the files of the computer.
func Disk() fs.FS { return os.DirFS(DiskRoot) }

func isHeld(error) bool { return false }
