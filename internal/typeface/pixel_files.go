//go:build !js

package typeface

import (
	"bytes"
	"compress/flate"
)

// PixelFiles returns the whole pixel font, by the names under which the studio for browsers fetches it.
func PixelFiles() map[string][]byte {
	all := make([]rune, 0x10000) // it has nothing past the first plane
	for r := range all {
		all[r] = rune(r)
	}
	files := map[string][]byte{}
	for _, forms := range []string{japanese, simplified, traditional} {
		var data bytes.Buffer
		w, _ := flate.NewWriter(&data, flate.DefaultCompression) // none of this can fail
		_, _ = w.Write(Subset(Pixel(forms), all))
		_ = w.Close()
		files[pixelFile(forms)] = data.Bytes()
	}
	return files
}
