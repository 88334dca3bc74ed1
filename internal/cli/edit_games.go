package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tickcade/tickcade/internal/files"
	"github.com/tickcade/tickcade/internal/project"
)

// recentGames is the studio's library on a desktop. A game's name is the path of its folder.
type recentGames struct {
	list string // the file that has those paths, one to a line; "" if there is none
}

// Games implements studio.Library.
func (r recentGames) Games() []string {
	text, _ := os.ReadFile(r.list) // there is none at first
	return slices.DeleteFunc(strings.Split(string(text), "\n"), func(dir string) bool { return dir == "" || !isGameDir(dir) })
}

// remember is only a convenience, so it does not fail.
func (r recentGames) remember(dir string) {
	const most = 30
	dir, err := filepath.Abs(dir)
	if err != nil || r.list == "" || os.MkdirAll(filepath.Dir(r.list), 0o777) != nil {
		return
	}
	dir = filepath.ToSlash(dir)
	games := slices.Insert(slices.DeleteFunc(r.Games(), func(other string) bool { return other == dir }), 0, dir)
	_ = files.WriteAtomic(r.list, []byte(strings.Join(games[:min(len(games), most)], "\n")))
}

// Open implements studio.Library.
func (r recentGames) Open(dir string) (*project.Project, error) {
	if dir = strings.Trim(dir, `"`); !isGameDir(dir) { // Windows copies a path with its quotes
		return nil, fmt.Errorf("%s: there is no %s there; give the folder of a game", dir, settingsFile)
	}
	r.remember(dir)
	return project.OnDisk(dir)
}

// New implements studio.Library.
func (r recentGames) New(name string) (*project.Project, error) {
	if _, err := os.Lstat(name); !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s is here already, and is never overwritten; choose another name", name)
	}
	r.remember(name)
	return project.OnDisk(name)
}

// writeBeside puts a file in a game's folder. Like a download, it takes a number if its name is taken.
func writeBeside(p *project.Project, name string, data []byte) (news string, err error) {
	free, ending := name, path.Ext(name)
	for n := 2; p.Exists(free); n++ {
		free = fmt.Sprintf("%s-%d%s", strings.TrimSuffix(name, ending), n, ending)
	}
	return "Wrote " + files.OSPath(p.Path(free)), p.Create(free, data)
}
