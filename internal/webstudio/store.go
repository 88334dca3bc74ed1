//go:build js

package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"syscall/js"
	"time"

	"github.com/tickcade/tickcade/internal/project"
)

const (
	gamesDir = "games"
	// openedDir holds, for each game, the time when it was last opened.
	openedDir = "opened"
)

// store is the browser's files, and the library of the games among them. It reads from a copy in memory.
type store struct {
	project.Memory
	database js.Value
	blocked  bool
}

func openStore() *store {
	s := &store{database: js.Global().Get("studioStore")}
	_, err := await(s.database.Call("open"))
	s.blocked = err != nil
	s.takeNews()
	return s
}

// takeNews takes in what other tabs have written, and reports whether there was any. It runs between ticks, so that
// a save sees the same files as its test for conflicts did.
func (s *store) takeNews() bool {
	news := s.database.Call("news")
	for i := range news.Length() {
		if name, data := news.Index(i).Index(0).String(), news.Index(i).Index(1); data.Truthy() {
			_ = s.Memory.WriteFile(name, bytesOf(data)) // neither can fail
		} else {
			_ = s.Memory.Remove(name)
		}
	}
	return news.Length() > 0
}

func (s *store) write(name string, data js.Value) error {
	if s.blocked {
		return errors.New("this browser blocks storage for this page; save the game as a zip to keep it")
	}
	_, err := await(s.database.Call("write", name, data))
	switch fault, _ := errors.AsType[exception](err); {
	case err == nil:
		return nil
	case fault.name == "QuotaExceededError":
		return errors.New("this browser's storage is full; save the game as a zip to keep it, and delete games that you no longer need")
	case fault.name == "StaleError":
		return fmt.Errorf("another tab has just changed %s; save again to choose which version to keep", path.Base(name))
	}
	return fmt.Errorf("this browser's storage has failed (%w); save the game as a zip to keep it", err)
}

// WriteFile implements project.Store.
func (s *store) WriteFile(name string, data []byte) error {
	if err := s.write(name, arrayOf(data)); err != nil {
		return err
	}
	return s.Memory.WriteFile(name, data)
}

// Remove implements project.Store.
func (s *store) Remove(name string) error {
	if err := s.write(name, js.Undefined()); err != nil {
		return err
	}
	return s.Memory.Remove(name)
}

// Games implements studio.Library.
func (s *store) Games() (names []string) {
	entries, _ := fs.ReadDir(s, gamesDir) // a folder that is not there holds nothing
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	opened := func(name string) string {
		when, _ := fs.ReadFile(s, path.Join(openedDir, name))
		return string(when)
	}
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Compare(opened(b), opened(a)) })
	return names
}

// library is the store as a studio.Library, whose Open is not that of a file system.
type library struct{ *store }

// Open implements studio.Library.
func (l library) Open(name string) (*project.Project, error) {
	_ = l.WriteFile(path.Join(openedDir, name), []byte(time.Now().UTC().Format(time.RFC3339))) // it only orders the list
	return project.New(l.store, path.Join(gamesDir, name), name), nil
}

// New implements studio.Library.
func (l library) New(name string) (*project.Project, error) {
	if slices.ContainsFunc(l.Games(), func(other string) bool { return strings.EqualFold(other, name) }) {
		return nil, fmt.Errorf("there is a game called %q already; choose another name", name)
	}
	l.database.Call("persist")
	return l.Open(name)
}

func (s *store) deleteGame(name string) error {
	return fs.WalkDir(s, path.Join(gamesDir, name), func(file string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		return s.Remove(file)
	})
}
