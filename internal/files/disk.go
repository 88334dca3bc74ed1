package files

import (
	"cmp"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
)

// IsFile reports whether something is a file. On Windows one that is kept in the cloud, as by OneDrive, is irregular.
func IsFile(info fs.FileInfo) bool { return info.Mode().Type()&^fs.ModeIrregular == 0 }

// OnDisk returns the path in Disk of a path of the operating system.
func OnDisk(osPath string) (string, error) {
	absolute, err := filepath.Abs(osPath)
	volume := filepath.VolumeName(absolute)
	return path.Join(".", volume, filepath.ToSlash(absolute[len(volume):])), err
}

// OSPath is the reverse of OnDisk.
func OSPath(name string) string {
	if volume, rest := cutVolume(name); volume != "" && DiskRoot == "" {
		return volume + filepath.Clean(`\`+rest)
	}
	return filepath.Join(DiskRoot, filepath.FromSlash(name))
}

// cutVolume takes a drive, such as C:, or a share, such as \\server\art, off the front of a path in Disk.
func cutVolume(name string) (volume, rest string) {
	first, rest, _ := strings.Cut(name, "/")
	if len(first) == 2 && first[1] == ':' || strings.HasPrefix(first, `\\`) {
		return first, rest
	}
	return "", name
}

// RealPath returns the absolute path, free of symbolic links, at which a file is or would be made.
func RealPath(osPath string) string {
	linksLeft := 40 // links may form a loop
	return realPath(osPath, &linksLeft)
}

func realPath(osPath string, linksLeft *int) string {
	for ; *linksLeft > 0; *linksLeft-- {
		// Cleaning a path first would be wrong where ".." follows a link.
		if resolved, err := filepath.EvalSymlinks(osPath); err == nil {
			if here, err := os.Getwd(); err == nil && !filepath.IsAbs(resolved) && DiskRoot != "" {
				return filepath.Join(RealPath(here), resolved)
			}
			osPath = resolved
			break
		}
		dir, name := filepath.Split(strings.TrimRight(filepath.FromSlash(osPath), string(filepath.Separator)))
		if name == "" || osPath == "." {
			break
		}
		dir = realPath(cmp.Or(dir, "."), linksLeft)
		target, err := os.Readlink(filepath.Join(dir, name))
		switch {
		case err != nil:
			return filepath.Join(dir, name)
		case filepath.IsAbs(target):
			osPath = target
		default:
			osPath = dir + string(filepath.Separator) + target
		}
	}
	absolute, _ := filepath.Abs(osPath) // with no working directory, nothing relative can be opened either
	return absolute
}
