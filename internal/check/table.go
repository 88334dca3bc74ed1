package check

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"
	"testing/fstest"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/sim"
)

// IsGenreTable reports whether a file has the name of one of a genre's own tables, such as a gallery's guns.toml.
func IsGenreTable(genre sim.Genre, file *content.File) bool {
	if genre.Assets == nil {
		return false
	}
	_, err := fs.Stat(genre.Assets, path.Join("assets", path.Base(file.Path)))
	return err == nil
}

// LoneTable checks a table that is in no game, as the only file of a game in whichever genre suits it best.
func LoneTable(file *content.File, genres []sim.Genre) content.Problems {
	var readings []content.Problems
	for _, genre := range genres {
		if IsGenreTable(genre, file) {
			return tableIn(genre, ".", file)
		}
		for _, kind := range genre.AssetKinds {
			if kind.Matches(file.Path) {
				readings = append(readings, tableIn(genre, kind.Folder, file))
			}
		}
	}
	if readings == nil {
		return content.Problems{file.Problem(0, "this genre reads no table of this name; rename the file, or choose another --genre")}
	}
	return slices.MinFunc(readings, func(a, b content.Problems) int { return cmp.Or(len(a.Errors())-len(b.Errors()), len(a)-len(b)) })
}

// tableIn returns the problems of a table when it is put in a folder of an empty game.
func tableIn(genre sim.Genre, folder string, file *content.File) (problems content.Problems) {
	at := path.Join(folder, strings.ToLower(path.Base(file.Path)))
	game, err := sim.Open(content.Folder{FS: fstest.MapFS{"game.toml": {}, "levels/a.tmx": {}, at: {Data: file.Data}}, Dir: "."}, content.MapFlags{}, genre)
	for _, problem := range newChecker(game, err).sorted() {
		if problem.File == at {
			problem.File = file.Name
			problems = append(problems, problem)
		}
	}
	return problems
}
