//go:build !js

package export

import (
	"bytes"
	"net/http"
	"strings"
	"time"
)

// ServeHTTP serves the files from memory, for a preview.
func (p Package) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := strings.TrimPrefix(r.URL.Path, "/")
	if name == "" {
		name = pageName
	}
	data, ok := p.Files[name]
	if !ok {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Cache-Control", "no-store")
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
}
