package content

import (
	"maps"
	"slices"
	"sync"

	"golang.org/x/text/unicode/norm"
)

// Find reads the file in a subfolder that has the given name, in Normal form, and one of the endings. It looks in the
// game's folder, then in the genre's and the kit's. It returns nil if there is no such file.
func (g *Game) Find(subfolder, name string, endings ...string) (*File, error) {
	g.searched.note(subfolder, endings)
	return find(g.search, subfolder, name, endings)
}

func find(folders []Folder, subfolder, name string, endings []string) (*File, error) {
	name = Normal(norm.NFC.String(name))
	for _, folder := range folders {
		for _, found := range folder.list(subfolder, endings...) {
			if Normal(found.name) == name {
				return folder.Read(found.relative)
			}
		}
	}
	return nil, nil
}

// Names lists, sorted and in Normal form, every name that Find can find.
func (g *Game) Names(subfolder string, endings ...string) []string {
	g.searched.note(subfolder, endings)
	return names(g.search, subfolder, endings)
}

// BuiltInNames is Names for what the genre and the kit supply.
func (g *Game) BuiltInNames(subfolder string, endings ...string) []string {
	return names(g.builtIn(), subfolder, endings)
}

func names(folders []Folder, subfolder string, endings []string) (all []string) {
	for _, folder := range folders {
		for _, found := range folder.list(subfolder, endings...) {
			all = append(all, Normal(found.name))
		}
	}
	slices.Sort(all)
	return slices.Compact(all)
}

func (g *Game) builtIn() []Folder {
	if g.Bare {
		return g.search
	}
	return g.search[1:]
}

// Searched returns each subfolder in which the game has looked for files so far, with the endings that it looked for.
func (g *Game) Searched() map[string][]string {
	g.searched.mutex.Lock()
	defer g.searched.mutex.Unlock()
	return maps.Clone(g.searched.endings)
}

type searchLog struct {
	mutex   sync.Mutex
	endings map[string][]string
}

func (s *searchLog) note(subfolder string, endings []string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for _, ending := range endings {
		if !slices.Contains(s.endings[subfolder], ending) {
			s.endings[subfolder] = append(slices.Clip(s.endings[subfolder]), ending)
		}
	}
}
