package saves

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"hash/fnv"
	"io/fs"
	"regexp"
	"strings"
)

const fileName = "save.json"

// shelf is the place where one game's files are kept.
type shelf interface {
	// read fails with fs.ErrNotExist if there is no such file.
	read(name string) ([]byte, error)
	write(name string, data []byte) error
	rename(from, to string) error
	// lock keeps other running copies of the game out until unlock is called.
	lock() (unlock func(), err error)
	// describe names a file for the player.
	describe(name string) string
}

// Store is a game's Save, joined to the place where it is kept. Change the Save, then call Commit.
type Store struct {
	Save
	shelf   shelf
	options []byte // as they were when last read or written
}

// Memory returns a store that keeps nothing once the program ends.
func Memory() *Store { return &Store{Save: fresh()} }

// open always returns a usable store. Its error is a message for the player.
func open(place shelf) (*Store, error) {
	s := &Store{Save: fresh(), shelf: place}
	s.options = encode(s.Options)
	if _, err := place.read(fileName); errors.Is(err, fs.ErrNotExist) {
		return s, nil // and nothing is made until there is something to keep
	}
	if unlock, err := place.lock(); err == nil { // a save that cannot be locked can still be read
		defer unlock()
	}
	var err error
	s.Save, _, err = s.load()
	s.options = encode(s.Options)
	return s, err
}

// load returns what is on the shelf, or else a fresh save, and says whether the file may be replaced.
func (s *Store) load() (save Save, replace bool, err error) {
	data, err := s.shelf.read(fileName)
	if errors.Is(err, fs.ErrNotExist) {
		return fresh(), true, nil
	}
	if err != nil {
		return fresh(), false, fmt.Errorf("%s: cannot read the save (%w); progress is not kept until that is put right", s.shelf.describe(fileName), err)
	}
	save, fault := parse(data)
	if fault == nil {
		return save, true, nil
	}
	aside, err := s.setAside()
	if err != nil {
		return fresh(), false, fmt.Errorf("%s: %w, and it cannot be set aside (%w); progress is not kept until it is moved", s.shelf.describe(fileName), fault, err)
	}
	return fresh(), true, fmt.Errorf("%s: %w; it is kept as %s, and a new save has been started", s.shelf.describe(fileName), fault, aside)
}

func (s *Store) setAside() (string, error) {
	for n := 1; ; n++ {
		name := fmt.Sprintf("save-set-aside-%d.json", n)
		if _, err := s.shelf.read(name); errors.Is(err, fs.ErrNotExist) {
			return name, s.shelf.rename(fileName, name)
		} else if err != nil {
			return "", err
		}
	}
}

// Commit writes the save, having taken in the records that other running copies have written. Its error is a message
// for the player, and the Save stays usable.
func (s *Store) Commit() error {
	if s.shelf == nil {
		return nil
	}
	unlock, err := s.shelf.lock()
	if err != nil {
		return s.unsaved(err)
	}
	defer unlock()
	kept, replace, notice := s.load()
	if !replace {
		return notice
	}
	s.merge(kept)
	out, options := s.Save, encode(s.Options)
	if notice == nil && bytes.Equal(options, s.options) && !bytes.Equal(encode(kept), encode(fresh())) {
		out.Options = kept.Options // another copy may have changed them, and this one has not
	}
	if err := s.shelf.write(fileName, encode(out)); err != nil {
		return errors.Join(notice, s.unsaved(err))
	}
	s.options = options
	return notice
}

func (s *Store) unsaved(err error) error {
	return fmt.Errorf("%s: cannot save (%w); check that there is room, and that you may write there", s.shelf.describe(fileName), err)
}

func encode[T Save | Options](value T) []byte {
	data, _ := json.MarshalIndent(value, "", "  ") // neither type holds anything that can fail
	return append(data, '\n')
}

var (
	unsafeRun = regexp.MustCompile(`[^a-z0-9]+`)
	reserved  = regexp.MustCompile(`^(|con|prn|aux|nul|com\d|lpt\d)$`) // by Windows
)

// folderName turns a game's name, which may be any text, into one plain word that no other game's name gives.
func folderName(game string) string {
	const longest = 40
	plain := strings.Trim(unsafeRun.ReplaceAllString(strings.ToLower(game), "-"), "-")
	if plain == game && len(plain) <= longest && !reserved.MatchString(plain) {
		return plain
	}
	sum := fnv.New32a()
	sum.Write([]byte(game))
	return fmt.Sprintf("%s_%08x", plain[:min(len(plain), longest)], sum.Sum32())
}
