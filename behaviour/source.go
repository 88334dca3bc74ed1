package behaviour

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/files"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/tiled"
)

// source is a table's file. It is read once for its class, and again for each object that sets its properties.
type source struct {
	*loader
	name    string
	file    *content.File
	thing   bool
	written *content.Value

	declared content.Properties
	needs    []string // an object should set one of these
	readsMap bool
	class    *sim.Kind
	faults   content.Problems // that every reading has
}

func (s *source) readyMade() bool { return s.thing && s.file.IsBuiltIn() }

// load returns the table's kind, and the reader that has read it.
func (s *source) load(problems *content.Problems) (*sim.Kind, *reader) {
	s.declared = s.written.Filled(nil, content.Problem{}).Get("properties").Parameters()
	r := s.newReader()
	top := s.written.Filled(s.declared, content.Problem{})
	s.class, s.faults = s.read(r, top)
	s.game.DeclareSetBy(top.Get("life"), s.name, "life")
	s.game.DeclareSetBy(top.Get("heading"), s.name, "heading", "direction")
	problems.Add(s.faults)
	if s.readsMap = r.readsMap; s.faults.Err() == nil && (s.readsMap || s.declared != nil) {
		s.class.Vary = s.vary
	}
	return s.class, r
}

func (s *source) newReader() *reader {
	return &reader{loader: s.loader, table: &table{thing: s.thing}, builtIn: s.readyMade(), declared: s.declared, meanings: map[string]sim.Meaning{}}
}

func (s *source) read(r *reader, top *content.Value) (*sim.Kind, content.Problems) {
	top.Get("version")
	top.Get("properties").Parameters()
	s.readNeeds(r, top.Get("needs"))
	initial, traits := r.read(s.name, top)
	traits.IdleWithoutProperties = s.needs != nil
	if s.thing || r.object != nil {
		traits.Digest = fmt.Sprintln(traits.Size, top, r.digest.String())
	}
	if comment, ok := bytes.CutPrefix(files.Text(s.file.Data), []byte("# ")); ok {
		line, _, _ := bytes.Cut(comment, []byte("\n"))
		traits.Help = string(bytes.TrimSpace(line))
	}
	for _, p := range s.declared {
		traits.Parameters = append(traits.Parameters, sim.Property{Name: p.Name, Type: p.Type, Default: p.Value, Meaning: r.meanings[p.Name]})
	}
	problems := top.Done()
	if problems.Add(r.problems); problems.Err() != nil {
		// The class stays known, so that maps are not blamed for the table's faults.
		traits.Data, traits.States = &table{setting: &s.setting, states: []state{{name: "broken"}}, start: []transition{{targets: []uint16{0}}}}, nil
		initial.state = 0
	}
	for _, kind := range slices.Backward(s.cast) {
		if kind.Name == s.name && EnemyIn(kind.Initial()) != nil {
			r.table.driven = true
			return driven(kind, initial, traits), problems
		}
	}
	if s.thing && !slices.ContainsFunc(r.table.states, func(s state) bool { return s.stomp }) {
		return sim.Define(s.name, initial, traits), problems
	}
	return s.setting.Define(s.name, initial, traits), problems
}

func (s *source) readNeeds(r *reader, list *content.Value) {
	var names []string
	for _, p := range s.declared {
		names = append(names, p.Name)
	}
	for _, item := range list.Items() {
		if name := item.Name("", "property", names); r.object == nil && name != "" {
			s.needs = append(s.needs, name)
		}
	}
}

// vary returns the kind as one object's properties, and its room, make it.
func (s *source) vary(room *content.Room, object *content.Object) (*sim.Kind, error) {
	values, problems := room.ValuesOf(s.declared, object)
	isSet := func(name string) bool {
		value, _ := values.Get(name)
		usual, _ := s.declared.Get(name)
		return value.Value != usual.Value
	}
	if s.needs != nil && !slices.ContainsFunc(s.needs, isSet) && problems == nil {
		quoted := make([]string, len(s.needs))
		for i, name := range s.needs {
			quoted[i] = strconv.Quote(name)
		}
		problems.Add(room.Warning(object.Place(), "it has nothing to do; set its property %s", strings.Join(quoted, " or ")))
	}
	kind := s.class
	if s.readsMap || slices.ContainsFunc(values, func(p tiled.Property) bool { return isSet(p.Name) }) {
		r, place := s.newReader(), room.Problem(object.Place(), "")
		r.room, r.object = room, object
		varied, faults := s.read(r, s.written.Filled(values, place))
		if fault, found := s.firstOwn(faults, place); found {
			problems.Add(fault)
		}
		if faults.Err() == nil {
			kind = varied
		}
	}
	for i := range problems {
		problems[i].Warning = problems[i].Warning || s.game.Bare // the properties may be another engine's
	}
	return kind, problems
}

// firstOwn returns the first fault that the object has caused. Any others mostly follow from it.
func (s *source) firstOwn(faults content.Problems, object content.Problem) (content.Problem, bool) {
	for _, fault := range slices.Concat(faults.Errors(), faults) {
		if fault.File == object.File {
			return fault, true
		}
		if !slices.ContainsFunc(s.faults, func(known content.Problem) bool { return known.Line == fault.Line }) {
			object.Message, object.Warning = fault.Error(), fault.Warning
			return object, true
		}
	}
	return content.Problem{}, false
}
