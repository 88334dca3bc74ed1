package sim

import "fmt"

// Figure is a named number, truth or word in a trace.
type Figure struct {
	Name string
	// JSON is the value as JSON text.
	JSON string
}

// IntFigure returns a Figure that is a number.
func IntFigure[N ~int | ~int32 | ~int16 | ~int8 | ~uint16 | ~uint8](name string, n N) Figure {
	return Figure{name, fmt.Sprint(int(n))}
}

// BoolFigure returns a Figure that is true or false.
func BoolFigure(name string, b bool) Figure { return Figure{name, fmt.Sprint(b)} }

// TextFigure returns a Figure that is a word.
func TextFigure(name, text string) Figure { return Figure{name, jsonText(text)} }
