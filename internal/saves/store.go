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
	"sync"
	"sync/atomic"
)

const fileName = "save.json"

// backend is the place where one game's files are kept.
type backend interface {
	// read fails with fs.ErrNotExist if there is no such file.
	read(name string) ([]byte, error)
	write(name string, data []byte) error
	rename(from, to string) error
	// lock keeps other running copies of the game out until unlock is called.
	lock() (unlock func(), err error)
	// describe names a file for the player.
	describe(name string) string
}

// Store is a game's Save, joined to the place where it is kept. Change the Save, then call Commit. Its errors are
// of type *Fault, and the Save stays usable.
type Store struct {
	Save
	backend backend
	seen    []byte // the file, as it was when last read or written
	base    Save   // what seen holds

	unwritten atomic.Int64 // a high score that waits for a writer, or 0
	writers   sync.WaitGroup
}

// Memory returns a store that keeps nothing once the program ends.
func Memory() *Store { return &Store{Save: fresh()} }

// open always returns a usable store.
func open(place backend) (*Store, error) {
	s := &Store{Save: fresh(), backend: place, base: fresh()}
	if _, err := place.read(fileName); errors.Is(err, fs.ErrNotExist) {
		return s, nil // and nothing is made until there is something to keep
	}
	if unlock, err := place.lock(); err == nil { // a save that cannot be locked can still be read
		defer unlock()
	}
	_, err := s.load()
	return s, err
}

// takeIn merges the text of a save into this one.
func (s *Store) takeIn(data []byte) error {
	kept, err := parse(data)
	if err == nil {
		s.merge(kept, s.base)
		s.seen, s.base = data, kept
	}
	return err
}

// Refresh takes in what other running copies have kept, and reports whether the file had changed. It leaves any
// trouble for Commit to deal with.
func (s *Store) Refresh() bool {
	if s.backend == nil {
		return false
	}
	data, err := s.backend.read(fileName)
	return err == nil && !bytes.Equal(data, s.seen) && s.takeIn(data) == nil
}

// load takes in what the backend holds, sets aside what cannot be read, and says whether the file may be replaced.
func (s *Store) load() (replace bool, err error) {
	data, err := s.backend.read(fileName)
	if errors.Is(err, fs.ErrNotExist) {
		return true, nil
	}
	file := s.backend.describe(fileName)
	if err != nil {
		return false, faultf(notKept(err), "%s: cannot read the save (%w); progress is not kept until that is put right", file, err)
	}
	flaw := s.takeIn(data)
	if flaw == nil {
		return true, nil
	}
	aside, err := s.setAside()
	if err != nil {
		return false, faultf(notKept(err), "%s: %w, and it cannot be set aside (%w); progress is not kept until it is moved", file, flaw, err)
	}
	return true, faultf(setAsideBecause(flaw), "%s: %w; it is kept as %s, and a new save has been started", file, flaw, aside)
}

func (s *Store) setAside() (string, error) {
	for n := 1; ; n++ {
		name := fmt.Sprintf("save-set-aside-%d.json", n)
		if _, err := s.backend.read(name); errors.Is(err, fs.ErrNotExist) {
			return name, s.backend.rename(fileName, name)
		} else if err != nil {
			return "", err
		}
	}
}

// Commit writes the save, having taken in what other running copies have kept.
func (s *Store) Commit() error {
	if s.backend == nil {
		return nil
	}
	s.writers.Wait()
	unlock, err := s.backend.lock()
	if err != nil {
		return s.unsaved(err)
	}
	defer unlock()
	replace, notice := s.load()
	if !replace {
		return notice
	}
	data := encode(s.Save)
	if err := s.backend.write(fileName, data); err != nil {
		return errors.Join(s.unsaved(err), notice)
	}
	s.seen, s.base = data, s.snapshot()
	return notice
}

// RaiseHighScore sets the high score, and writes it without making play wait for a disk. Follow it with Commit when
// play stops: that waits for the writing, and reports any trouble.
func (s *Store) RaiseHighScore(score int) {
	s.HighScore = score
	if s.backend != nil && s.unwritten.Swap(int64(score)) == 0 {
		s.writers.Go(s.writeHighScore)
	}
}

// writeHighScore works as another running copy would, and so shares nothing with play but the score.
func (s *Store) writeHighScore() {
	unlock, err := s.backend.lock()
	score := int(s.unwritten.Swap(0))
	if err != nil {
		return
	}
	defer unlock()
	kept := fresh()
	data, err := s.backend.read(fileName)
	if err == nil {
		kept, err = parse(data)
	}
	if (err == nil || errors.Is(err, fs.ErrNotExist)) && score > kept.HighScore {
		kept.HighScore = score
		_ = s.backend.write(fileName, encode(kept)) // Commit will meet the same trouble
	}
}

func (s *Store) unsaved(err error) error {
	return faultf(notKept(err), "%s: cannot save (%w); check that there is room, and that you may write there", s.backend.describe(fileName), err)
}

func encode(save Save) []byte {
	data, _ := json.MarshalIndent(save, "", "  ") // it holds nothing that can fail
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
