package cli

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"path/filepath"
	"strings"

	"github.com/tickcade/tickcade/internal/files"
)

// checkOutputs finds out, before the work is done, whether its results can be written. It skips "".
func checkOutputs(paths ...string) error {
	seen := map[string]bool{}
	for _, path := range paths {
		switch clean := filepath.Clean(path); {
		case path == "":
			continue
		case strings.HasPrefix(path, "-"):
			return fmt.Errorf("%s: a file's name was expected here; if this is one, write ./%s", path, path)
		case seen[clean] && !files.IsDevice(path):
			return fmt.Errorf("%s: two results would be written to this one file; give each its own", path)
		default:
			seen[clean] = true
		}
		if err := files.CheckWritable(path); err != nil {
			return err
		}
	}
	return nil
}

func writePNG(path string, picture image.Image) error {
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, picture); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return files.WriteAtomic(path, encoded.Bytes())
}
