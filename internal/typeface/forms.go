package typeface

import (
	"slices"
	"strings"
)

// The forms of Chinese characters that the pixel font has.
const (
	japanese    = "ja"
	simplified  = "zh-hans"
	traditional = "zh-hant"
)

// formsFor returns those that a language prefers. Its code is in lower case.
func formsFor(language string) string {
	switch parts := strings.Split(language, "-"); {
	case parts[0] != "zh":
		return japanese
	case slices.Contains(parts, "hans"):
	case slices.ContainsFunc(parts, func(part string) bool { return slices.Contains([]string{"hant", "tw", "hk", "mo"}, part) }):
		return traditional
	}
	return simplified
}

// pixelFile names the file that has the whole pixel font in some forms, as a compressed subset. The studio for browsers
// fetches one only when a text needs it, since together they are a quarter of its size.
func pixelFile(forms string) string { return "glyphs-" + forms + ".bin" }
