package tiled_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/tickcade/tickcade/tiled"
)

func loadProject(text string) (*tiled.Project, error) {
	return tiled.LoadProject(fstest.MapFS{"g/p.tiled-project": {Data: []byte(text)}}, "g/p.tiled-project")
}

const nestedProject = `{"folders": ["maps"], "propertyTypes": [
{"type": "class", "name": "bat", "useAs": ["object"], "members": [
	{"name": "flight", "type": "class", "propertyType": "path", "value": {"from": {"y": 7}}},
	{"name": "cry", "type": "file", "value": "cry.wav"}]},
{"type": "class", "name": "path", "members": [
	{"name": "from", "type": "class", "propertyType": "point", "value": {"x": 5}},
	{"name": "side", "type": "int", "propertyType": "side", "value": 1}]},
{"type": "class", "name": "point", "members": [{"name": "x", "type": "float", "value": 1}, {"name": "y", "type": "float", "value": 2}, {"name": "z", "type": "float", "value": 3.5}]},
{"type": "enum", "name": "side", "storageType": "int", "values": ["left", "right"]}]}`

func spelled(properties tiled.Properties) string {
	var parts []string
	for _, p := range properties {
		if p.Members != nil {
			p.Value = "(" + spelled(p.Members) + ")"
		}
		parts = append(parts, p.Name+"="+p.Value)
	}
	return strings.Join(parts, " ")
}

func TestProjectCompletesNestedClasses(t *testing.T) {
	p, err := loadProject(nestedProject)
	if err != nil {
		t.Fatal(err)
	}
	bat := p.Classes[0]
	if got := spelled(bat.Members); got != "flight=(from=(x=5 y=7 z=3.5) side=1) cry=g/cry.wav" || p.Folders[0] != "g/maps" {
		t.Errorf("got %s in %v", got, p.Folders)
	}
	if name, _ := p.EnumName(bat.Members[0].Members[1]); name != "right" {
		t.Errorf("the side is %q", name)
	}
	own := tiled.Properties{{Name: "at", Type: tiled.TypeClass, CustomType: "point", Members: tiled.Properties{{Name: "y", Value: "9"}}}}
	if got := spelled(p.Complete(own)); got != "at=(x=1 y=9 z=3.5)" || len(own[0].Members) != 1 {
		t.Errorf("got %s", got)
	}
}

func TestBadProjectsAreRefused(t *testing.T) {
	holding := func(name, inner int) string {
		member := fmt.Sprintf(`"type": "class", "propertyType": "c%d", "value": {}}`, inner)
		return fmt.Sprintf(`{"type": "class", "name": "c%d", "members": [{"name": "a", %s, {"name": "b", %[2]s]}`, name, member)
	}
	var doubling []string
	for i := range 30 {
		doubling = append(doubling, holding(i, i+1))
	}
	for text, want := range map[string]string{
		"":                          "the project is damaged",
		"{\n<<<<<<< HEAD\n}":        "p.tiled-project:2: the project is damaged",
		"null":                      "must be a JSON object",
		"{\n\"propertyTypes\": 1 }": ":2: propertyTypes cannot be a JSON number",
		`{"propertyTypes": [` + holding(1, 1) + `]}`:               `"c1" holds itself`,
		`{"propertyTypes": [` + strings.Join(doubling, ",") + `]}`: "limit of 4096 members",
	} {
		if _, err := loadProject(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40s gave %v, want %s", text, err, want)
		}
	}
}

func FuzzProject(f *testing.F) {
	f.Add(nestedProject)
	f.Fuzz(func(t *testing.T, text string) {
		if p, err := loadProject(text); (p == nil) == (err == nil) {
			t.Errorf("got %v and %v", p, err)
		}
	})
}
