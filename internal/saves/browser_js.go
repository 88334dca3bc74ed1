package saves

import (
	"fmt"
	"io/fs"
	"syscall/js"
)

// Open returns the player's save for a game. The store is always usable; the error is a *Fault.
func Open(game string) (*Store, error) { return open(storage("tickcade/" + folderName(game) + "/")) }

// storage is a backend in the browser's local storage, under keys with this prefix.
type storage string

func (s storage) describe(name string) string { return string(s) + name }

func (s storage) read(name string) ([]byte, error) {
	value, err := callStorage("getItem", s.describe(name))
	if err != nil {
		return nil, err
	}
	if value.IsNull() {
		return nil, fs.ErrNotExist
	}
	return []byte(value.String()), nil
}

func (s storage) write(name string, data []byte) error {
	_, err := callStorage("setItem", s.describe(name), string(data))
	return err
}

func (s storage) rename(from, to string) error {
	data, err := s.read(from)
	if err == nil {
		err = s.write(to, data)
	}
	if err == nil {
		_, err = callStorage("removeItem", s.describe(from))
	}
	return err
}

// lock has nothing to take: a page reads, merges and writes without yielding, and one page is played at a time.
func (storage) lock() (func(), error) { return func() {}, nil }

// callStorage turns into an error what the browser throws when storage is full or forbidden.
func callStorage(method string, args ...any) (value js.Value, err error) {
	defer func() {
		thrown := recover()
		if fault, ok := thrown.(js.Error); ok && fault.Get("name").String() == "QuotaExceededError" {
			err = fmt.Errorf("%w: %w", errFull, fault)
		} else if thrown != nil {
			err = fmt.Errorf("%w: %v", errBlocked, thrown)
		}
	}()
	// Even getting the storage can throw, and Go catches only what a call throws.
	return js.Global().Get("Reflect").Call("get", js.Global(), "localStorage").Call(method, args...), nil
}
