package export

import (
	"encoding/json"
	"maps"
	"path"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/files"
	"github.com/tickcade/tickcade/internal/usage"
	"github.com/tickcade/tickcade/sim"
)

func isProject(name string) bool { return content.Projects.Matches(name) }

// trimProjects leaves of each Tiled project only the types that the maps use. The rest holds the author's commands and
// folders, and names every tune and enemy, which would make drafts look used.
func trimProjects(contents Tree) error {
	named := map[string]bool{}
	for name, text := range contents {
		if syntax := usage.SyntaxOf(name, text); !isProject(name) && syntax != usage.TOML {
			for literal := range syntax.Literals(text) {
				named[content.Normal(literal.Value)] = true
			}
		}
	}
	for name, text := range contents {
		if isProject(name) {
			trimmed, err := trimProject(files.Text(text), maps.Clone(named))
			if err != nil {
				return err
			}
			contents[name] = trimmed
		}
	}
	return nil
}

func trimProject(text []byte, named map[string]bool) ([]byte, error) {
	var project struct {
		Types []json.RawMessage `json:"propertyTypes"`
	}
	var outline struct {
		PropertyTypes []struct {
			Name, Type, StorageType string
			Members                 []struct{ PropertyType string }
		}
	}
	if err := json.Unmarshal(text, &project); err != nil {
		return nil, err
	}
	if err := json.Unmarshal(text, &outline); err != nil {
		return nil, err
	}
	for count := -1; count != len(named); { // until no kept class has a member of a further type
		count = len(named)
		for _, t := range outline.PropertyTypes {
			for _, member := range t.Members {
				if named[content.Normal(t.Name)] {
					named[content.Normal(member.PropertyType)] = true
				}
			}
		}
	}
	var kept []json.RawMessage
	for i, t := range outline.PropertyTypes {
		if named[content.Normal(t.Name)] && (t.Type == "class" || t.StorageType == "int") { // other enums are saved as words
			kept = append(kept, project.Types[i])
		}
	}
	project.Types = kept
	return json.Marshal(project)
}

// gatherProjects puts beside a lone map the projects from the folder above that apply to it, and drops the others.
func gatherProjects(contents Tree, game *sim.Game) error {
	room, err := game.Room(game.Levels()[0])
	if err != nil {
		return err
	}
	for _, name := range slices.Collect(maps.Keys(contents)) {
		if text := contents[name]; isProject(name) {
			if delete(contents, name); slices.Contains(room.Classes.Files, name) {
				contents[path.Join(game.Folder.Dir, path.Base(name))] = text
			}
		}
	}
	return nil
}
