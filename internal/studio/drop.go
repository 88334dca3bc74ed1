package studio

import (
	"fmt"
	"io/fs"
	"slices"

	"github.com/tickcade/tickcade/internal/files"
)

// drop offers each dropped file to the tabs.
func (s *Studio) drop(dropped fs.FS) {
	entries, err := fs.ReadDir(dropped, ".")
	s.ui.Complain("The files cannot be read", err)
	for _, entry := range entries {
		data, err := files.Read(dropped, entry.Name())
		if err != nil {
			s.ui.Complain("The file cannot be read", fmt.Errorf("%s: %w", entry.Name(), err))
			return
		}
		for _, e := range slices.Concat([]*editor{s.shown}, s.tabs) {
			if s.usable(e) && e.Drop(entry.Name(), data) {
				s.switchTo(e)
				break
			}
		}
	}
}
