package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/check"
	"github.com/tickcade/tickcade/internal/files"
	"github.com/tickcade/tickcade/internal/usage"
	"github.com/tickcade/tickcade/ldtk"
	"github.com/tickcade/tickcade/sim"
)

const settingsFile = "game.toml"

// source is where a game is and how to open it. Each call of its open reads the files afresh.
type source struct {
	folder content.Folder
	dir    string // the folder on disk; "" if the game is inside the binary
	// bareMap is the name, in the folder, of a map or an LDtk project that is played on its own; "" for a game with a game.toml.
	bareMap string
	// level is set when GAME was one of a game's own maps, which is then the level to play.
	level  string
	genre  string // as asked for; "" leaves it to game.toml, or to the default
	flags  content.MapFlags
	genres []sim.Genre
}

// locate finds what GAME names. What is on disk comes before a built-in game of the same name, as long as it is a
// game; and a map in a game's folder "levels" is a level of that game, with its settings, art and enemies.
func (in *invocation) locate(f gameFlags) (source, error) {
	s := source{genre: content.Normal(f.Genre), flags: f.content(), genres: in.Genres}
	if names := genreNames(in.Genres); s.genre != "" && !slices.Contains(names, s.genre) {
		return s, fmt.Errorf("--genre: unknown genre %q; %s", f.Genre, content.Suggest(f.Genre, names))
	}
	if f.Game == "" && in.Own != nil {
		s.folder = *in.Own
		return s.asExported(in.exported), nil
	}
	if f.Game == "" {
		return s, fmt.Errorf("which game? Give a folder with %s or a Tiled map, or %s", settingsFile, content.Suggest("", in.builtInNames()))
	}
	info, err := os.Stat(f.Game)
	switch builtIn := slices.Index(in.builtInNames(), strings.ToLower(f.Game)); {
	case err == nil && info.IsDir() && isGameDir(f.Game):
		return s.at(f.Game)
	case builtIn >= 0:
		s.folder = in.BuiltIn[builtIn]
		return s, nil
	case err != nil:
		return s, in.notFound(f.Game)
	case info.IsDir():
		if s, err = s.at(f.Game); err != nil {
			return s, err
		}
		_, err = s.folder.Read(settingsFile) // for its word on letter case
		return s, fmt.Errorf("%s: this folder is not a game; name a folder with %s, or one Tiled map (%s)", f.Game, settingsFile, messageOf(err))
	case filepath.Base(f.Game) == settingsFile:
		return s.at(filepath.Dir(f.Game))
	}
	return s.atMap(f.Game)
}

// at returns the source with a folder on disk.
func (s source) at(dir string) (_ source, err error) {
	s.dir = dir
	s.folder, err = content.DiskFolder(dir)
	return s, err
}

func (s source) atMap(file string) (source, error) {
	name := filepath.Base(file)
	if dir, ok := gameAround(file, "levels"); ok {
		game, err := s.at(dir)
		game.level = norm.NFC.String(strings.TrimSuffix(name, filepath.Ext(name)))
		if err == nil && game.claim(name) {
			return game, nil
		}
	}
	s.bareMap = name
	return s.at(filepath.Dir(file))
}

// isOneMap reports whether the game is a Tiled map on its own, whose only level needs no name.
func (s source) isOneMap() bool { return s.bareMap != "" && !content.LDtkProjects.Matches(s.bareMap) }

// claim reports whether the game would play a file in its folder "levels" as s.level, in the genre asked for.
// A game.toml that cannot be read claims it, so that its fault is reported. An LDtk project stands for its first level,
// or for the whole game if that has no other maps.
func (s *source) claim(file string) bool {
	var defaults []content.Defaults
	for _, genre := range s.genres {
		defaults = append(defaults, genre.Defaults)
	}
	game, err := content.Open(s.folder, s.flags, defaults...)
	if err != nil {
		return s.genre == ""
	}
	if content.LDtkProjects.Matches(file) {
		own := slices.DeleteFunc(game.Maps(), func(name string) bool {
			relative, _ := game.MapPath(name) // it is one of the game's
			return path.Base(relative) != file
		})
		if s.level = ""; len(own) > 0 && len(own) < len(game.Maps()) {
			s.level = own[0]
		}
		return s.genre == "" || s.genre == game.Genre
	}
	relative, err := game.MapPath(s.level)
	return err == nil && path.Base(relative) == file && (s.genre == "" || s.genre == game.Genre)
}

// gameAround returns the folder of the game that has a file in the given subfolder, if there is one.
func gameAround(file, subfolder string) (dir string, ok bool) {
	parent, err := filepath.Abs(filepath.Dir(file))
	dir = filepath.Join(filepath.Dir(file), "..")
	return dir, err == nil && filepath.Base(parent) == subfolder && isGameDir(dir)
}

func isGameDir(dir string) bool {
	_, err := os.Stat(filepath.Join(dir, settingsFile))
	return !errors.Is(err, fs.ErrNotExist)
}

// notFound explains a GAME that is neither on disk nor built in.
func (in *invocation) notFound(name string) error {
	_, err := readFile(name)
	if strings.ContainsAny(name, `./\`) || len(in.BuiltIn) == 0 || strings.Contains(messageOf(err), "letter case") {
		return err
	}
	return fmt.Errorf("%s: no such folder, map or built-in game; %s", name, content.Suggest(name, in.builtInNames()))
}

func (p Program) builtInNames() (names []string) {
	for _, folder := range p.BuiltIn {
		names = append(names, folder.Label)
	}
	return names
}

func genreNames(genres []sim.Genre) (names []string) {
	for _, genre := range genres {
		names = append(names, genre.Genre)
	}
	return names
}

// locateOnDisk is locate for a command that changes the game's files.
func (in *invocation) locateOnDisk(f gameFlags) (source, error) {
	s, err := in.locate(f)
	if err != nil {
		return s, err
	}
	return in.onDisk(s)
}

// onDisk returns the source as files that can be changed and watched.
func (in *invocation) onDisk(s source) (source, error) {
	switch {
	case s.dir != "":
		return s, nil
	case in.Own == nil:
		return s, fmt.Errorf("%s: a built-in game has no files on disk; make a game of your own with \"%s new\"", s.folder.Label, in.Name)
	case in.OwnDir == "" || !isGameDir(in.OwnDir):
		return s, fmt.Errorf("%s: the game's sources are not here; run this from the folder of its Go module", filepath.Join(in.OwnDir, settingsFile))
	}
	return s.at(in.OwnDir)
}

// open reads the game's settings. Like sim.Open, it may return a game along with its faults.
func (s source) open() (*sim.Game, error) {
	if s.bareMap == "" {
		game, err := sim.Open(s.folder, s.flags, s.genres...)
		if game != nil && s.genre != "" && s.genre != game.Genre {
			return nil, fmt.Errorf("%s: its genre is %s, not %s; --genre is for a bare map, so leave it out", s.folder.Label, game.Genre, s.genre)
		}
		return game, err
	}
	if err := s.checkIsMap(); err != nil {
		return nil, err
	}
	genre := s.genres[max(slices.Index(genreNames(s.genres), s.genre), 0)]
	game, err := sim.OpenMap(s.folder, s.bareMap, s.flags, genre)
	if game != nil && game.Book.Level != nil {
		return nil, fmt.Errorf("%s: the %s genre does not play maps; give a game's folder, or choose another --genre", path.Join(s.folder.Label, s.bareMap), genre.Genre)
	}
	return game, err
}

// checkIsMap says what a file is, if it was given as GAME and is plainly no map.
func (s source) checkIsMap() error {
	if ending := strings.ToLower(path.Ext(s.bareMap)); ending == ".tmx" || ending == ".tmj" || ending == ldtk.Ending {
		return nil
	}
	file, err := s.folder.Read(s.bareMap)
	if err != nil {
		return err
	}
	const cure = "give a game's folder or a Tiled map"
	switch kind := check.KindOf(file); {
	case kind == check.Map:
	case kind == check.LDtkLevel:
		return file.Problem(0, "this is %s; give the project's %s file, and the level's name after --level", kind, ldtk.Ending)
	case kind == check.Replay:
		return file.Problem(0, "this is %s, not a game; %s, and this file after --replay", kind, cure)
	case kind == check.Sprite:
		return file.Problem(0, "this is %s, not a game; %s, or draw it with \"render\"", kind, cure)
	case kind != check.Other:
		return file.Problem(0, "this is %s, not a game; %s, or look it over with \"check\"", kind, cure)
	case usage.SyntaxOf(file.Path, files.Text(file.Data)) == usage.Binary: // a map may have any ending
		if _, err := files.ImageSize(file.Data); err == nil {
			return file.Problem(0, "this is a picture, not a game; %s", cure)
		}
		return file.Problem(0, "this is %s; %s", kind, cure)
	}
	return nil
}

// levelOr returns the level that --level names, or else the one that GAME named, or else "".
func (s source) levelOr(flag string) string {
	if flag == "" {
		return s.level
	}
	return flag
}

// levelWith takes a room that has no start for the level that it is in. Any other name stays as it is.
func levelWith(game *sim.Game, name string) string {
	if game == nil || name == "" || game.Book.Level != nil {
		return name
	}
	if room, _ := game.Room(name); room == nil || game.HasStart(room) { // its faults are told when its level loads
		return name
	}
	return cmp.Or(game.LevelOf(name), name)
}

// openStage opens a game and one of its levels, and shows their warnings. The level "" is the default.
func (in *invocation) openStage(s source, level string) (*sim.Stage, error) {
	game, err := s.open()
	if err != nil {
		return nil, err
	}
	stage, err := game.Stage(levelWith(game, s.levelOr(level)))
	if err != nil {
		return nil, err
	}
	in.warn(game.Warnings)
	in.warn(stage.Warnings)
	return stage, nil
}

// readFile reads a file that the user named.
func readFile(name string) (*content.File, error) {
	folder, err := content.DiskFolder(filepath.Dir(name))
	if err != nil {
		return nil, err
	}
	return folder.Read(filepath.Base(name))
}

// messageOf returns an error's cause and cure, without its file.
func messageOf(err error) string {
	if problem, ok := errors.AsType[content.Problem](err); ok {
		return problem.Message
	}
	return fmt.Sprint(err)
}
