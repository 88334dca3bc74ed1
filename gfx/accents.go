package gfx

import (
	"image"
	"strings"
)

// accent is a combining mark, and the letters that are built with it rather than drawn in font.txt.
type accent struct {
	mark           rune
	below          bool
	rows           string
	bases, letters string
}

var accents = [...]accent{
	{'\u0300', false, "#. .#", "AEIOUaeiou", "ÀÈÌÒÙàèìòù"},
	{'\u0301', false, ".# #.", "AEIOUYaeiouyCcLlNnRrSsZz", "ÁÉÍÓÚÝáéíóúýĆćĹĺŃńŔŕŚśŹź"},
	{'\u0302', false, ".#. #.#", "AEIOUaeiouCcGgHhJjSsWwYy", "ÂÊÎÔÛâêîôûĈĉĜĝĤĥĴĵŜŝŴŵŶŷ"},
	{'\u0303', false, ".#.# #.#.", "ANOanoIiUu", "ÃÑÕãñõĨĩŨũ"},
	{'\u0304', false, "###", "AaEeIiOoUu", "ĀāĒēĪīŌōŪū"},
	{'\u0306', false, "#..# .##.", "AaEeGgIiOoUu", "ĂăĔĕĞğĬĭŎŏŬŭ"},
	{'\u0307', false, "#", "CcEeGgIZz", "ĊċĖėĠġİŻż"},
	{'\u0308', false, "#.#", "AEIOUaeiouyY", "ÄËÏÖÜäëïöüÿŸ"},
	{'\u030a', false, ".#. #.# .#.", "AaUu", "ÅåŮů"},
	{'\u030b', false, "#.# #.#", "OoUu", "ŐőŰű"},
	{'\u030c', false, "#.# .#.", "CcDdEeLlNnRrSsTtZz", "ČčĎďĚěĽľŇňŘřŠšŤťŽž"},
	{'\u0326', true, "# #", "SsTt", "ȘșȚț"},
	{'\u0327', true, ".# ##", "CcGgKkLlNnRrSsTt", "ÇçĢģĶķĻļŅņŖŗŞşŢţ"},
	{'\u0328', true, "#. ##", "AaEeIiUu", "ĄąĘęĮįŲų"},
}

// on returns the dots of a letter with the accent added.
func (a accent) on(base []image.Point) []image.Point {
	mark := dotsOf(strings.Fields(a.rows))
	letter, size := boundsOf(base), boundsOf(mark).Max
	if size.X == 3 && letter.Dx() == 4 && a.mark != '\u030c' { // to centre it; but a wide caron would be a breve
		mark, size.X = widened(mark), 4
	}
	at := image.Pt(floorDiv(letter.Dx()-size.X+1, 2), max(letter.Min.Y-1-size.Y, -ascent))
	switch {
	case a.below && letter.Max.Y > CapHeight: // no room under a tail, so it goes on top, as in Latvian
		at.Y = letter.Min.Y - 1 - size.Y
	case a.mark == '\u0328':
		at = image.Pt(letter.Dx()-size.X, CapHeight)
	case a.below:
		at.Y = CapHeight
	}
	indent := image.Pt(max(-at.X, 0), 0)
	var dots []image.Point
	for _, dot := range base {
		dots = append(dots, dot.Add(indent))
	}
	for _, dot := range mark {
		dots = append(dots, dot.Add(at).Add(indent))
	}
	return dots
}

// widened doubles the second column.
func widened(dots []image.Point) (wide []image.Point) {
	for _, dot := range dots {
		if dot.X <= 1 {
			wide = append(wide, dot)
		}
		if dot.X >= 1 {
			wide = append(wide, dot.Add(image.Pt(1, 0)))
		}
	}
	return wide
}
