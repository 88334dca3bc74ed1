package content

import (
	"slices"

	"golang.org/x/text/unicode/norm"
)

// Find reads the file of a kind that has the given name, in Normal form. It looks in the game's folder, then in the
// genre's and the kit's. It returns nil if there is no such file.
func (g *Game) Find(kind AssetKind, name string) (*File, error) {
	return find(g.search, kind, name)
}

// FindBuiltIn is Find for what the genre and the kit supply, even if the game replaces it.
func (g *Game) FindBuiltIn(kind AssetKind, name string) (*File, error) {
	return find(g.builtIn(), kind, name)
}

func find(folders []Folder, kind AssetKind, name string) (*File, error) {
	name = Normal(norm.NFC.String(name))
	for _, folder := range folders {
		for _, found := range folder.list(kind.Folder, kind.Endings...) {
			if Normal(found.name) == name {
				return folder.Read(found.relative)
			}
		}
	}
	return nil, nil
}

// Names lists, sorted and in Normal form, every name that Find can find.
func (g *Game) Names(kind AssetKind) []string {
	return names(g.search, kind)
}

// BuiltInNames is Names for what the genre and the kit supply.
func (g *Game) BuiltInNames(kind AssetKind) []string {
	return names(g.builtIn(), kind)
}

func names(folders []Folder, kind AssetKind) (all []string) {
	for _, folder := range folders {
		for _, found := range folder.list(kind.Folder, kind.Endings...) {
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

// IsBuiltIn reports whether the file is the genre's or the kit's, and not the game's own.
func (f *File) IsBuiltIn() bool { return f.Folder.builtIn }
