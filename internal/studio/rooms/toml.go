package rooms

import (
	"slices"
	"strconv"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/project"
	"github.com/tickcade/tickcade/internal/tomledit"
)

func editTOML(p *project.Project, relative string, edit func(*tomledit.File)) error {
	file, err := p.Read(relative)
	if err != nil {
		return err
	}
	f, err := tomledit.Parse(file.Data)
	if err == nil {
		edit(f)
		file.Data, err = f.Bytes()
	}
	if err != nil {
		return content.Problem{File: file.Name, Message: err.Error()}
	}
	return p.Write(relative, file.Data)
}

// replaceLevel changes "levels" in game.toml, if there is such a list. A level that is "" is added or removed.
func replaceLevel(p *project.Project, level, with string) error {
	return editTOML(p, "game.toml", func(f *tomledit.File) {
		list := f.Get().Find("levels")
		if list == nil {
			return
		}
		at := slices.IndexFunc(list.Items(), func(item *tomledit.Node) bool { return content.SameName(item.Text(), level) })
		switch {
		case !list.IsList() && level == "":
			f.Set(tomledit.List(list.Value(), tomledit.String(with)), list.Key)
		case level == "":
			f.Set(tomledit.String(with), list.Key, strconv.Itoa(len(list.Items())))
		case at < 0:
		case !list.IsList():
			f.Set(tomledit.String(with), list.Key)
		case with == "":
			f.Delete(list.Key, strconv.Itoa(at))
		default:
			f.Set(tomledit.String(with), list.Key, strconv.Itoa(at))
		}
	})
}

// findTexts returns the path of each string under a node for which wanted is true.
func findTexts(n *tomledit.Node, wanted func(key, text string) bool) (paths [][]string) {
	for _, field := range n.Fields() {
		if field.IsText() && wanted(content.Normal(field.Key), field.Text()) {
			paths = append(paths, []string{field.Key})
		}
		for _, inner := range findTexts(field, wanted) {
			paths = append(paths, append([]string{field.Key}, inner...))
		}
	}
	return paths
}
