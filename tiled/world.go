package tiled

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"strconv"

	"github.com/tickcade/tickcade/internal/files"
)

// WorldEnding ends the name of a Tiled world.
const WorldEnding = ".world"

// Limits on a world.
const (
	maxWorldMaps = 1 << 14
	maxWorldSpan = 1 << 30 // pixels from the origin
)

// WorldMap is a map's place in a world.
type WorldMap struct {
	File string  // its fs path
	X, Y float64 // of its pixel (0, 0)
}

// LoadWorld reads where a world file puts its maps: those that it lists, and those beside it that match its patterns.
// It does not read the maps. Any error is an [*Error]. It refuses a world of more than 16,384 maps.
func LoadWorld(fsys fs.FS, name string) ([]WorldMap, error) {
	l, name := newLoader(fsys), path.Clean(name)
	text := files.Text(l.read(nil, name, "world"))
	if l.err != nil {
		return nil, l.err
	}
	var saved struct {
		Maps []struct {
			FileName string
			X, Y     float64
		}
		Patterns []worldPattern
	}
	if err := json.Unmarshal(text, &saved); err != nil {
		return nil, damagedJSON(name, "world", text, err)
	}
	if len(saved.Maps)+len(saved.Patterns) > maxWorldMaps {
		return nil, tooManyMaps(name)
	}
	var maps []WorldMap
	for i, m := range saved.Maps {
		if m.FileName == "" {
			return nil, &Error{File: name, Place: fmt.Sprintf("map %d", i+1), Message: `it names no file; give it a "fileName", or remove it`}
		}
		maps = append(maps, WorldMap{files.Resolve(name, m.FileName), m.X, m.Y})
	}
	beside, _ := fs.ReadDir(fsys, path.Dir(name)) // the world itself was read from there
	for _, pattern := range saved.Patterns {
		found, err := pattern.match(name, beside)
		if maps = append(maps, found...); err != nil {
			return nil, err
		}
		if len(maps) > maxWorldMaps {
			return nil, tooManyMaps(name)
		}
	}
	for _, m := range maps {
		if max(m.X, -m.X, m.Y, -m.Y) > maxWorldSpan {
			return nil, &Error{File: name, Place: path.Base(m.File), Message: fmt.Sprintf("it lies past the limit of %d pixels from the origin; move it nearer", maxWorldSpan)}
		}
	}
	return maps, nil
}

func tooManyMaps(name string) error {
	return &Error{File: name, Message: fmt.Sprintf("the world is past the limit of %d maps; split it in two", maxWorldMaps)}
}

// worldPattern places maps by two numbers in their names.
type worldPattern struct {
	Regexp                   string
	MultiplierX, MultiplierY *float64 // 1 if absent
	OffsetX, OffsetY         float64
}

func (p worldPattern) match(world string, beside []fs.DirEntry) (maps []WorldMap, err error) {
	pattern, err := regexp.Compile(p.Regexp)
	fault := func(message string) error {
		return &Error{File: world, Place: fmt.Sprintf("pattern %.60q", p.Regexp), Message: message}
	}
	if err != nil || pattern.NumSubexp() != 2 {
		return nil, fault(`it does not give a column and a row; write a plain regular expression with two groups, as in "room-(\\d+)-(\\d+)\\.tmx"`)
	}
	if p.MultiplierX != nil && *p.MultiplierX == 0 || p.MultiplierY != nil && *p.MultiplierY == 0 {
		return nil, fault("a multiplier is 0, which Tiled refuses too; make it the width or height of a map in pixels")
	}
	place := func(number string, multiplier *float64, offset float64) float64 {
		n, _ := strconv.Atoi(number) // Tiled, too, takes anything else for 0
		if multiplier == nil {
			return float64(n) + offset
		}
		return float64(float64(n)**multiplier) + offset
	}
	for _, entry := range beside {
		if groups := pattern.FindStringSubmatch(entry.Name()); groups != nil && !entry.IsDir() {
			file := path.Join(path.Dir(world), entry.Name())
			maps = append(maps, WorldMap{file, place(groups[1], p.MultiplierX, p.OffsetX), place(groups[2], p.MultiplierY, p.OffsetY)})
		}
	}
	return maps, nil
}
