package sim

import (
	"fmt"
	"reflect"
	"slices"
)

// layout has a word for each word of an actor's state, with the bits that are padding clear.
type layout []uint32

// actorPart is a type as a nil pointer to it, since a type assertion is several times as quick as comparing reflect.Types.
type actorPart any

func partFor(t reflect.Type) actorPart { return reflect.Zero(reflect.PointerTo(t)).Interface() }

func (k *Kind) hasPart(part actorPart) bool { return slices.Contains(k.parts, part) }

func partsOf(actorType reflect.Type) ([]actorPart, error) {
	parts := []actorPart{partFor(actorType)}
	for part := actorType; part != reflect.TypeFor[Actor](); parts = append(parts, partFor(part)) {
		if part.Kind() != reflect.Struct || part.NumField() == 0 || !part.Field(0).Anonymous {
			return nil, fmt.Errorf("%v must embed sim.Actor or physics.Body as its first field, and not by pointer", actorType)
		}
		part = part.Field(0).Type
	}
	return parts, nil
}

func (mask layout) mark(t reflect.Type, offset uintptr, path string) error {
	switch t.Kind() {
	case reflect.Bool, reflect.Int8, reflect.Int16, reflect.Int32, reflect.Uint8, reflect.Uint16, reflect.Uint32:
		for b := offset; b < offset+t.Size(); b++ {
			mask[b/4] |= 0xff << (b % 4 * 8)
		}
	case reflect.Array:
		for i := range t.Len() {
			if err := mask.mark(t.Elem(), offset+uintptr(i)*t.Elem().Size(), path+"[]"); err != nil {
				return err
			}
		}
	case reflect.Struct:
		for field := range t.Fields() {
			if err := mask.mark(field.Type, offset+field.Offset, path+"."+field.Name); err != nil {
				return err
			}
		}
	default:
		return fmt.Errorf("field %s is of type %v, which cannot be saved alike on every machine; use %s", path, t, replacementFor(t.Kind()))
	}
	return nil
}

func replacementFor(kind reflect.Kind) string {
	switch kind {
	case reflect.Int, reflect.Int64, reflect.Uint, reflect.Uint64, reflect.Uintptr:
		return "int32 or uint32"
	case reflect.Float32, reflect.Float64:
		return "fix.Num"
	case reflect.String:
		return "sim.Text or content.Key"
	case reflect.Slice, reflect.Map:
		return "an array"
	}
	return "a sim.Ref for another actor, or Traits.Data for what never changes"
}

func (mask layout) markBools(t reflect.Type, offset uintptr) {
	switch t.Kind() {
	case reflect.Bool:
		mask[offset/4] |= 0xff << (offset % 4 * 8)
	case reflect.Array:
		for i := range t.Len() {
			mask.markBools(t.Elem(), offset+uintptr(i)*t.Elem().Size())
		}
	case reflect.Struct:
		for field := range t.Fields() {
			mask.markBools(field.Type, offset+field.Offset)
		}
	}
}
