package project

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
)

const draftFormat = 1

// Draft is a working copy's unsaved work, in a form that outlives a crash.
type Draft struct {
	Version int         `json:"version"`
	Files   []DraftFile `json:"files"`
}

// DraftFile is one file's unsaved state.
type DraftFile struct {
	Path    string `json:"path"`
	Data    []byte `json:"data"`
	Removed bool   `json:"removed"`
	// Base is the checksum of the saved file that it was made from.
	Base string `json:"base"`
}

func (v *version) checksum() string { return fmt.Sprintf("%x", sha256.Sum256(v.data)) }

// Draft returns the unsaved work as a file for ReadDraft, or nil if there is none.
func (w *WorkingCopy) Draft() ([]byte, error) {
	d := Draft{Version: draftFormat}
	for _, relative := range w.Unsaved() {
		v := w.current[w.Path(relative)]
		data, err := v.bytes()
		if err != nil {
			return nil, err
		}
		d.Files = append(d.Files, DraftFile{relative, data, v.missing, w.stored[w.Path(relative)].checksum()})
	}
	if d.Files == nil {
		return nil, nil
	}
	return json.Marshal(d)
}

// ReadDraft reads what Draft wrote.
func ReadDraft(data []byte) (d Draft, err error) {
	if json.Unmarshal(data, &d) != nil || d.Version != draftFormat {
		err = errors.New("it is damaged, or was written by a newer Tickcade")
	}
	return d, err
}

// Compare lists the files that recovering a draft would change, and those of them that have changed since it was made.
func (w *WorkingCopy) Compare(d Draft) (differing, changedSince []string) {
	for _, file := range d.Files {
		v, err := w.hold(w.Path(file.Path))
		if err == nil && v.same(&version{data: file.Data, missing: file.Removed}) {
			continue
		}
		if differing = append(differing, file.Path); err != nil || v.checksum() != file.Base {
			changedSince = append(changedSince, file.Path)
		}
	}
	return differing, changedSince
}

// Recover makes a draft's changes again. They are unsaved, and can be undone.
func (w *WorkingCopy) Recover(d Draft) (err error) {
	for _, file := range d.Files {
		err = errors.Join(err, w.replace(w.Path(file.Path), &version{data: file.Data, missing: file.Removed}))
	}
	return err
}
