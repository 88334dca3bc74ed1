package gfx

import (
	"cmp"
	"strings"
	"unicode"
)

// What may not start a line of Chinese or Japanese, and what may not end one: the rules of kinsoku.
const (
	neverFirst = "、。，．・：；？！‼⁇⁈⁉゛゜ヽヾゝゞ々〻ー〜～゠）］｝」』】〕〉》〗〙〟｠’”»…‥‐–—％℃" +
		"ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ｡｣､･ｧｨｩｪｫｬｭｮｯｰﾞﾟ,.:;?!)]}%\u3000"
	neverLast = "（［｛「『【〔〈《〖〘〝｟｢‘“«￥＄￡＃([{$¥£"
)

// Wrap appends to lines the lines of text, none wider than width before enlargement. It breaks at spaces, and between
// the letters of Chinese and Japanese where their rules allow. It keeps the text's own line breaks, and splits a word
// that is longer than a line. Given room in lines, it does not allocate.
func (f *Font) Wrap(lines []string, text string, width int) []string {
	return wrap(lines, text, width, f.orStandard().fit)
}

// WrapFixed is Wrap by measures that no font, language or later version changes. It is for rules that must count
// lines, and not for drawing.
func WrapFixed(lines []string, text string, width int) []string {
	return wrap(lines, text, width, latin().fit)
}

func wrap(lines []string, text string, width int, fit func(paragraph string, width int) int) []string {
	for paragraph := range strings.SplitSeq(text, "\n") {
		for {
			end := fit(paragraph, width)
			lines = append(lines, strings.TrimRight(paragraph[:end], " \r"))
			if paragraph = strings.TrimLeft(paragraph[end:], " \r"); paragraph == "" {
				break
			}
		}
	}
	return lines
}

// fit returns how many bytes of a paragraph go on its first line: always at least one letter.
func (f *Font) fit(paragraph string, width int) int {
	used, lastBreak, before := 0, 0, ' '
	for i := 0; i < len(paragraph); {
		r, size := f.next(paragraph[i:])
		g, _ := f.glyph(r)
		if g.advance > 0 && mayBreak(before, r) {
			lastBreak = i
		}
		if used += g.advance; used-1 > width && i > 0 && g.advance > 0 {
			return cmp.Or(lastBreak, i)
		}
		i, before = i+size, r
	}
	return len(paragraph)
}

func mayBreak(before, after rune) bool {
	switch {
	case before == ' ':
		return false // the break is before the spaces
	case after == ' ' || before == '\u200b':
		return true
	}
	return (isUnspaced(before) || isUnspaced(after)) && !strings.ContainsRune(neverFirst, after) && !strings.ContainsRune(neverLast, before)
}

// isUnspaced reports whether a character is of a script that has no spaces between its words. Korean has them.
func isUnspaced(r rune) bool {
	return r >= '\u2e80' && (r <= '\u312f' || r >= '\uff00' && r <= '\uff9f' || unicode.Is(unicode.Han, r))
}
