package content

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"sync"
)

// Glossary gathers what readers ask of the TOML files in a Folder that has it, so that an editor can complete and
// explain the keys of any file. The zero value is empty, and goroutines may share it.
type Glossary struct {
	mutex sync.Mutex
	files map[string]*term // by path in their file systems
	words map[string][]Word
}

// Word is a value that brings keys of its own to its table, as a verb does.
type Word struct {
	Name, Help string
	Arguments  []Declaration
}

// term is a key that has been asked for, and those that were asked for inside it.
type term struct {
	Declaration
	glossary *Glossary
	keys     []*term
}

// anyKey stands for the keys that are the user's own names.
const anyKey = "*"

func (g *Glossary) file(name string) *term {
	if g == nil {
		return nil
	}
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if g.files == nil {
		g.files = map[string]*term{}
	}
	if g.files[name] == nil {
		g.files[name] = &term{glossary: g}
	}
	return g.files[name]
}

func (t *term) find(key string) *term {
	if at := slices.IndexFunc(t.keys, func(inner *term) bool { return inner.Key == key }); at >= 0 {
		return t.keys[at]
	}
	return nil
}

func (t *term) ask(key string) *term {
	if t == nil {
		return nil
	}
	t.glossary.mutex.Lock()
	defer t.glossary.mutex.Unlock()
	if t.find(key) == nil {
		t.keys = append(t.keys, &term{Declaration: Declaration{Key: key, Type: TableKey}, glossary: t.glossary})
	}
	return t.find(key)
}

func (t *term) declare(d Declaration) {
	if t == nil {
		return
	}
	t.glossary.mutex.Lock()
	defer t.glossary.mutex.Unlock()
	if t.Required = t.Required || d.Required; !d.Required && t.Count == 0 { // a list's items are declared after it
		d.Key, d.Required = t.Key, t.Required
		t.Declaration = d
	}
}

// SetWords says what a key may hold, in any table.
func (g *Glossary) SetWords(key string, words []Word) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if g.words == nil {
		g.words = map[string][]Word{}
	}
	g.words[key] = words
}

// Words returns what SetWords was given for a key, or nil.
func (g *Glossary) Words(key string) []Word {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	return g.words[key]
}

// Keys lists the keys of a table in a file of a folder, and of the same table in other files of its kind. The table is
// given by the keys that lead to it. Lists count for nothing on the way.
func (g *Glossary) Keys(folder Folder, relative string, table []string) (keys []Declaration) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	alike := slices.DeleteFunc(slices.Sorted(maps.Keys(g.files)), func(name string) bool {
		return path.Base(path.Dir(name)) != path.Dir(relative)
	})
	for _, name := range slices.Insert(alike, 0, path.Join(folder.Dir, relative)) {
		t := g.files[name]
		for _, key := range table {
			if t != nil {
				t = cmp.Or(t.find(Normal(key)), t.find(anyKey))
			}
		}
		if t == nil {
			continue
		}
		for _, inner := range t.keys {
			if inner.Key != anyKey && !slices.ContainsFunc(keys, func(d Declaration) bool { return d.Key == inner.Key }) {
				keys = append(keys, inner.Declaration)
			}
		}
	}
	return keys
}
