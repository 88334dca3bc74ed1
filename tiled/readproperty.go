package tiled

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/tickcade/tickcade/internal/files"
)

func (l *loader) readProperties(parent *element) Properties {
	var properties Properties
	for _, e := range parent.children {
		if e.name == "property" || e.name == "item" {
			properties = append(properties, l.readProperty(e))
		}
	}
	return properties
}

func (l *loader) readProperty(e *element) Property {
	p := Property{
		Name:       e.get("name"),
		Type:       PropertyType(cmp.Or(e.get("type"), e.get("valuetype"), string(TypeString))),
		CustomType: cmp.Or(e.get("propertytype"), e.get("propertyType")), // a project has the capital
		Value:      cmp.Or(e.get("value"), string(e.text)),
	}
	switch p.Type {
	case TypeClass, TypeList:
		p.Value, p.Members = "", l.readProperties(e)
	case TypeInt, TypeFloat, TypeObject:
		n, ok := parseFinite(cmp.Or(p.Value, "0"))
		if !ok {
			l.fail(e, "its value is %.40q; make it a finite number, such as 1.5", p.Value)
		}
		p.Value = strconv.FormatFloat(n, 'f', -1, 64)
	case TypeBool:
		text := strings.ToLower(strings.TrimSpace(p.Value))
		p.Value = strconv.FormatBool(text != "" && text != "0" && text != "false")
	case TypeFile:
		if p.Value != "" && !strings.Contains(p.Value, "://") {
			p.Value = files.Resolve(e.file, p.Value)
		}
	}
	return p
}

// inherit lays own over base, and changes neither.
func (l *loader) inherit(e *element, base, own Properties) Properties {
	if len(own) == 0 {
		return slices.Clip(base)
	}
	if len(base) == 0 || !l.spend(e, len(base)+len(own), propertyCost) {
		return own
	}
	index := make(map[string]int, len(base))
	for i, p := range base {
		index[p.Name] = i
	}
	merged := append(make(Properties, 0, len(base)+len(own)), base...)
	for _, p := range own {
		if i, ok := index[p.Name]; ok {
			merged[i] = p
		} else {
			merged = append(merged, p)
		}
	}
	return merged
}
