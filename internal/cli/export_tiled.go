package cli

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/files"
	"github.com/tickcade/tickcade/internal/scaffold"
	"github.com/tickcade/tickcade/tiled"
)

type exportTiledCommand struct {
	gameFlags
}

func (c *exportTiledCommand) Run(in *invocation) error {
	s, err := in.locateOnDisk(c.gameFlags)
	if err != nil {
		return err
	}
	game, err := s.open()
	if err != nil {
		return err
	}
	if game.Book.Level != nil {
		return fmt.Errorf("%s: the %s genre has no maps, so there is nothing for Tiled", s.dir, game.Genre)
	}
	path, earlier, err := tiledProject(s.dir, scaffold.Plan{Folder: game.Title}.Slug())
	if err != nil {
		return err
	}
	project, err := scaffold.Project(game, earlier)
	if err != nil {
		return fmt.Errorf("%s: this is not a Tiled project (%w); save it again from Tiled, or delete it", path, err)
	}
	_, stop := in.interruptible()
	defer stop()
	if err := files.WriteAtomic(path, project); err != nil {
		return err
	}
	fmt.Fprintf(in.stdout, "wrote %s; if Tiled has it open, open it again\n", path)
	return nil
}

// tiledProject returns the path and the text of a folder's project. If it has none, the path is that of a new one.
func tiledProject(dir, newName string) (path string, text []byte, err error) {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		if name := entry.Name(); content.Projects.Matches(name) && name[0] != '.' {
			path = filepath.Join(dir, name)
			file, err := readFile(path)
			if err != nil {
				return "", nil, err
			}
			return path, file.Data, nil
		}
	}
	return filepath.Join(dir, newName+tiled.ProjectEnding), nil, err
}
