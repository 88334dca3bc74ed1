package files

import (
	"slices"
	"strconv"
	"strings"
)

// Describe returns "file:line: place: message", without the parts that are unknown.
func Describe(file string, line int, place, message string) string {
	if line > 0 {
		file += ":" + strconv.Itoa(line)
	}
	return strings.Join(slices.DeleteFunc([]string{file, place, message}, func(part string) bool { return part == "" }), ": ")
}
