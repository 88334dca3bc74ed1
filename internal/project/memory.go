package project

import (
	"io/fs"
	"sync"
	"testing/fstest"
	"time"
)

// Memory is a Store with nothing behind it. The zero value is empty.
type Memory struct {
	mutex  sync.Mutex
	files  fstest.MapFS
	writes int64 // serves as the time, by which a Tracker sees changes
}

// Open implements fs.FS.
func (m *Memory) Open(name string) (fs.File, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return m.files.Open(name)
}

// WriteFile implements Store. It keeps data, which must not change.
func (m *Memory) WriteFile(name string, data []byte) error {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.writes++; m.files == nil {
		m.files = fstest.MapFS{}
	}
	m.files[name] = &fstest.MapFile{Data: data, Mode: 0o666, ModTime: time.Unix(m.writes, 0)}
	return nil
}

// Remove implements Store.
func (m *Memory) Remove(name string) error {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	delete(m.files, name)
	return nil
}
