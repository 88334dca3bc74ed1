package cli

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/kit"
	"github.com/tickcade/tickcade/internal/usage"
)

type copyCommand struct {
	Game string `arg:"" optional:"" help:"A folder with game.toml."`
	Name string `arg:"" optional:"" help:"Such as door, or sprites/door for the sprite alone. With none, they are listed."`
}

// builtInAsset is a file that a game has without holding it.
type builtInAsset struct {
	kind content.AssetKind
	name string
	file *content.File
	own  string // the game's file that replaces it, or ""
}

func (a builtInAsset) qualified() string { return a.kind.Folder + "/" + a.name }

func (c *copyCommand) Run(in *invocation) error {
	s, err := in.locate(gameFlags{Game: c.Game})
	if err == nil && s.bareMap != "" {
		err = fmt.Errorf("%s: only a game's folder can hold a copy; name a folder with %s, or make one with \"%s new\"", c.Game, settingsFile, in.Name)
	}
	if err == nil && (c.Name != "" || in.Own != nil && isGameDir(in.OwnDir)) {
		s, err = in.onDisk(s)
	}
	if err != nil {
		return err
	}
	game, err := s.open()
	if game == nil { // other faults may be just what the copy is wanted for
		return err
	}
	all, err := builtInAssets(game.Game)
	if err != nil {
		return err
	}
	if c.Name == "" {
		listAssets(in, all)
		return nil
	}
	named, err := c.choose(all)
	if err != nil {
		return fmt.Errorf("%s: the %s genre has no built-in table, sprite, sound or tune of this name; %w", c.Name, game.Genre, err)
	}
	return copyAssets(in, s.dir, named)
}

func builtInAssets(game *content.Game) (all []builtInAsset, err error) {
	for _, kind := range game.AssetKinds() {
		for _, name := range game.BuiltInNames(kind) {
			asset := builtInAsset{kind: kind, name: name}
			if asset.file, err = game.FindBuiltIn(kind, name); err != nil {
				return nil, err
			}
			used, err := game.Find(kind, name)
			if unreadable, ok := errors.AsType[content.Problem](err); ok {
				asset.own = unreadable.File
			} else if used != nil && used.Name != asset.file.Name {
				asset.own = used.Name
			}
			all = append(all, asset)
		}
	}
	slices.SortFunc(all, func(a, b builtInAsset) int { return strings.Compare(a.qualified(), b.qualified()) })
	return all, nil
}

func listAssets(in *invocation, all []builtInAsset) {
	for _, asset := range all {
		if asset.own == "" {
			fmt.Fprintln(in.stdout, asset.qualified())
		} else {
			fmt.Fprintf(in.stdout, "%s (replaced by %s)\n", asset.qualified(), asset.own)
		}
	}
}

// choose returns what the name stands for, which may have a folder and an ending. The error is the cure alone.
func (c *copyCommand) choose(all []builtInAsset) (named []builtInAsset, cure error) {
	folder, base := path.Split(content.Normal(strings.ReplaceAll(c.Name, `\`, "/")))
	var known, elsewhere []string
	for _, asset := range all {
		stem, _ := asset.kind.Cut(base)
		if known = append(known, asset.name, asset.qualified()); stem != asset.name {
			continue
		}
		if elsewhere = append(elsewhere, asset.qualified()); folder == "" || path.Clean(folder) == asset.kind.Folder {
			named = append(named, asset)
		}
	}
	if named != nil {
		return named, nil
	}
	stem, _, _ := strings.Cut(base, ".")
	nearest, ok := content.Nearest(stem, known)
	switch {
	case elsewhere != nil:
		if nearest, ok = content.Nearest(folder+stem, elsewhere); !ok {
			nearest = elsewhere[0]
		}
	case !ok:
		return nil, errors.New("leave the name out to list them")
	case slices.Contains(known, folder+nearest):
		nearest = folder + nearest
	}
	return nil, fmt.Errorf("did you mean %q?", nearest) //nolint:staticcheck // it ends a longer message
}

// copyAssets writes all of those that the game has not replaced, or none.
func copyAssets(in *invocation, dir string, named []builtInAsset) error {
	var own, names []string
	copies := map[string][]byte{}
	for _, asset := range named {
		if names = append(names, asset.qualified()); asset.own != "" {
			own = append(own, asset.own)
		} else if err := addCopies(copies, dir, asset.file); err != nil {
			return err
		}
	}
	if len(copies) == 0 {
		return fmt.Errorf("%s: the game has its own already, which is never overwritten; move it away first", strings.Join(own, ", "))
	}
	_, stop := in.interruptible()
	defer stop()
	if err := kit.WriteNew(dir, copies); err != nil {
		return err
	}
	if len(named) > 1 {
		fmt.Fprintf(in.stdout, "%q names %d files: %s\n", named[0].name, len(named), strings.Join(names, ", "))
	}
	for _, name := range slices.Sorted(maps.Keys(copies)) {
		fmt.Fprintln(in.stdout, "wrote", filepath.Join(dir, filepath.FromSlash(name)))
	}
	for _, name := range own {
		fmt.Fprintf(in.stdout, "kept the game's own %s\n", name)
	}
	return nil
}

// addCopies adds a file, by its path in a game, and the pictures and recordings that it names.
func addCopies(copies map[string][]byte, dir string, file *content.File) error {
	top := file.Folder.Dir + "/"
	copies[strings.TrimPrefix(file.Path, top)] = file.Data
	for literal := range usage.SyntaxOf(file.Path, file.Data).Literals(file.Data) {
		needed, err := file.Beside(literal.Value)
		if err != nil || !literal.Quoted || !strings.HasPrefix(needed.Path, top) {
			continue // it is no path
		}
		name := strings.TrimPrefix(needed.Path, top)
		target := filepath.Join(dir, filepath.FromSlash(name))
		if there, err := os.ReadFile(target); err != nil {
			copies[name] = needed.Data
		} else if !bytes.Equal(there, needed.Data) {
			return fmt.Errorf("%s: %s needs a file of this name, and the game's own is never overwritten; rename it first", target, path.Base(file.Path))
		}
	}
	return nil
}
