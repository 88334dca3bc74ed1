package mapedit

import (
	"errors"
	"image"
	"path"

	"github.com/tickcade/tickcade/internal/files"
	"github.com/tickcade/tickcade/internal/project"
	"github.com/tickcade/tickcade/tiled"
)

// World is a world's file while EditWorld has it open. It knows maps by their paths in the project's folder.
type World struct {
	root    node
	project *project.Project
	name    string // in the project's store
	err     error
}

const emptyWorld = "{\n    \"maps\": [\n    ],\n    \"onlyShowAdjacentMaps\": false,\n    \"type\": \"world\"\n}\n"

var errPattern = errors.New(`a pattern places this room by its name; list the rooms under "maps" instead, or rename the file in another program`)

// EditWorld changes a world's file, which it makes if there is none, and keeps all else in it as it is.
func EditWorld(p *project.Project, relative string, edit func(*World)) error {
	if !p.Exists(relative) {
		if err := p.Create(relative, []byte(emptyWorld)); err != nil {
			return err
		}
	}
	if _, err := tiled.LoadWorld(p.FS, p.Path(relative)); err != nil {
		return err
	}
	return editFile(p, relative, func(root node) error {
		w := &World{root: root, project: p, name: p.Path(relative)}
		edit(w)
		return w.err
	})
}

// entries returns those that list a map. It is an error if only a pattern places it.
func (w *World) entries(file string) (found []node) {
	name := w.project.Path(file)
	for _, n := range w.root.list(worldMaps) {
		if files.Resolve(w.name, textOf(n, "fileName")) == name {
			found = append(found, n)
		}
	}
	placed, _ := tiled.LoadWorld(w.project.FS, w.name) // it has loaded already
	for _, m := range placed {
		if found == nil && m.File == name {
			w.err = errPattern
		}
	}
	return found
}

// Place puts a map in the world, or moves it, so that it covers some pixels.
func (w *World) Place(file string, pixels image.Rectangle) {
	entries := w.entries(file)
	if entries == nil {
		n := w.root.blank("map")
		w.root.insert(worldMaps, lastOf(w.root.list(worldMaps)), n)
		n.set("fileName", word(reference(w.name, w.project.Path(file))))
		entries = []node{n}
	}
	for _, n := range entries {
		setRectangle(n, "x", "y", pixels)
	}
}

// Rename follows a map whose file gets another name in its folder. Call it before the file is renamed.
func (w *World) Rename(file, to string) {
	for _, n := range w.entries(file) {
		n.set("fileName", word(path.Join(path.Dir(textOf(n, "fileName")), path.Base(to))))
	}
}

// Remove takes a map out of the world.
func (w *World) Remove(file string) {
	for _, n := range w.entries(file) {
		w.root.remove(worldMaps, n)
	}
}
