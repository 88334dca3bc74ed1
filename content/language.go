package content

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// English is the code of the language that the menus are written in.
const English = "en"

const languageFormat = 1

// Language is the words of a game in one language. A nil Language leaves all text as it is.
type Language struct {
	Code string // in lower case, with dashes
	Name string // in the language itself
	Font FontSetting
	// File is the game's own file for the language, or nil. Entries is all that it lists, translated or not.
	File    *File
	Entries []Translation

	words map[string]string
}

// Translation is a line of a language's file.
type Translation struct {
	Source, Text string // Text is "" if it is yet to be translated
	Line         int
}

// FontSetting is the keys "font" and "font-size".
type FontSetting struct {
	Path  string // relative to the game's folder; "" for the built-in font
	Size  int    // in pixels, or 0
	Where Problem
}

func readFont(top *Value, otherwise FontSetting) FontSetting {
	const leastSize, mostSize = 6, 20
	font := otherwise
	if v := top.Get("font"); v.Present() {
		font = FontSetting{Path: v.Text(""), Where: v.Where()}
	}
	size := top.Get("font-size")
	if font.Size = size.Int(font.Size, leastSize, mostSize); size.Present() && font.Path == "" {
		size.Warnf("\"font-size\" does nothing for the built-in font; remove it, or name a \"font\"")
	}
	return font
}

var languageCode = regexp.MustCompile(`^[a-z]{2,3}(-[a-z0-9]{2,8}){0,3}$`)

// LanguageCode returns a code such as "pt_BR" in the form that Language has.
func LanguageCode(written string) (string, error) {
	code := strings.ToLower(strings.ReplaceAll(strings.TrimSpace(written), "_", "-"))
	if !languageCode.MatchString(code) {
		return "", fmt.Errorf("%.40q is not the code of a language; use one such as \"de\", \"ja\" or \"pt-BR\"", written)
	}
	return code, nil
}

func (g *Game) readLanguage(top *Value) {
	var err error
	written := top.Get("language")
	if g.WrittenIn, err = LanguageCode(written.Text(English)); err != nil {
		written.Errorf("%v", err)
		g.WrittenIn = English
	}
	g.font = readFont(top, FontSetting{})
}

func (g *Game) languageFiles() []entry {
	if g.Bare {
		return nil
	}
	return g.Folder.list(Languages.Folder, Languages.Endings...)
}

// Languages lists the codes of the game's languages: that which it is written in, and then those that it has files for.
// The problems are files whose names are no code, or the code of another.
func (g *Game) Languages() (codes []string, problems Problems) {
	for _, file := range g.languageFiles() {
		code, err := LanguageCode(file.name)
		if err == nil && slices.Contains(codes, code) {
			err = fmt.Errorf("another file is for %q too", code)
		}
		if err != nil {
			problems.Add(Problem{Warning: true, File: path.Join(g.Folder.Label, file.relative), Message: fmt.Sprintf("the file is not used: %v; rename it", err)})
		} else {
			codes = append(codes, code)
		}
	}
	return slices.Insert(slices.DeleteFunc(codes, func(code string) bool { return code == g.WrittenIn }), 0, g.WrittenIn), problems
}

// Language reads the game's words in a language, over the built-in menus of that language if there are any. The code
// is in the form of LanguageCode. The language is never nil, and has what could be read.
func (g *Game) Language(code string) (*Language, Problems) {
	l := &Language{Code: code, Name: languageName(code), Font: g.font, words: map[string]string{}}
	if column := slices.Index(MenuLanguages(), baseLanguage(code)); column >= 0 {
		for _, phrase := range g.builtInPhrases() {
			l.words[phrase.source] = phrase.translations[column]
		}
	}
	for _, found := range g.languageFiles() {
		if has, _ := LanguageCode(found.name); has == code {
			var problems Problems
			file, err := g.Folder.Read(found.relative)
			if problems.Add(err); err == nil {
				problems = l.Read(file)
			}
			return l, problems
		}
	}
	return l, nil
}

// Read adds what a language's file says. It is for loading, before the Language is shared.
func (l *Language) Read(file *File) (problems Problems) {
	top, err := file.TOML(languageFormat)
	if problems.Add(err); err != nil {
		return problems
	}
	if l.words == nil {
		l.words = map[string]string{}
	}
	l.File, l.Name, l.Font = file, cmp.Or(top.Get("name").Text(""), l.Name), readFont(top, l.Font)
	for _, v := range top.Get("text").Fields() {
		t := Translation{v.Key, v.Text(""), v.Line}
		l.Entries = append(l.Entries, t)
		switch wanted := placeholdersIn(t.Source); {
		case strings.TrimSpace(t.Text) == "":
		case slices.Equal(wanted, placeholdersIn(t.Text)):
			// An editor may save the two files in different forms of Unicode.
			for _, source := range [...]string{t.Source, norm.NFC.String(t.Source), norm.NFD.String(t.Source)} {
				l.words[source] = t.Text
			}
		default:
			v.Errorf("the translation has %s in braces, and its source %s; copy each as it is, since the game fills them in",
				cmp.Or(strings.Join(placeholdersIn(t.Text), " "), "nothing"), cmp.Or(strings.Join(wanted, " "), "nothing"))
		}
	}
	return top.Done()
}

var (
	placeholder = regexp.MustCompile(`\{[^{}\s]+\}`)
	figure      = regexp.MustCompile(`\d+([.:]\d+)*`)
)

func placeholdersIn(text string) []string {
	return slices.Compact(slices.Sorted(slices.Values(placeholder.FindAllString(norm.NFC.String(text), -1))))
}

// Has reports whether the language has a translation of a text.
func (l *Language) Has(text string) bool { return l != nil && l.words[text] != "" }

// Translate returns a text in the language, or as it is if it has no translation. It does not allocate.
func (l *Language) Translate(text string) string {
	if l.Has(text) {
		return l.words[text]
	}
	return text
}

// Format translates a text, and puts values in place of its "{1}", "{2}" and so on.
func (l *Language) Format(text string, values ...string) string {
	var pairs []string
	for i, value := range values {
		pairs = append(pairs, "{"+strconv.Itoa(i+1)+"}", value)
	}
	return strings.NewReplacer(pairs...).Replace(l.Translate(text))
}

// Phrase is Translate for a text that may have been made with numbers: failing the whole of "Night 3: Uncles", it
// translates "Night {1}" and "Uncles". It allocates.
func (l *Language) Phrase(text string) string {
	if l.Has(text) {
		return l.Translate(text)
	}
	if pattern, figures := PatternOf(text); l.Has(pattern) {
		return l.Format(pattern, figures...)
	}
	if first, rest, ok := strings.Cut(text, ": "); ok {
		return l.Phrase(first) + ": " + l.Translate(rest)
	}
	return text
}

// PatternOf returns a text with "{1}", "{2}" and so on in place of its numbers, and those numbers.
func PatternOf(text string) (pattern string, figures []string) {
	return figure.ReplaceAllStringFunc(text, func(found string) string {
		figures = append(figures, found)
		return "{" + strconv.Itoa(len(figures)) + "}"
	}), figures
}

func baseLanguage(code string) string {
	base, _, _ := strings.Cut(code, "-")
	return base
}

// BestLanguage returns the code that best serves the first that can be served of some wanted languages, or "".
// Those may be as a system or a browser gives them, such as "de_AT.UTF-8".
func BestLanguage(codes []string, wanted ...string) string {
	traditional := func(code string) bool {
		return slices.ContainsFunc(strings.Split(code, "-")[1:], func(part string) bool { return slices.Contains([]string{"hant", "tw", "hk", "mo"}, part) }) &&
			!strings.Contains(code, "-hans")
	}
	for _, written := range wanted {
		want, _ := LanguageCode(written[:strings.IndexAny(written+".", ".@")])
		for _, serves := range [...]func(code string) bool{
			func(code string) bool { return code == want },
			func(code string) bool {
				return strings.HasPrefix(want, code+"-") && traditional(code) == traditional(want)
			},
			func(code string) bool {
				return baseLanguage(code) == baseLanguage(want) && traditional(code) == traditional(want)
			},
			func(code string) bool { return baseLanguage(code) == baseLanguage(want) },
		} {
			if at := slices.IndexFunc(codes, serves); at >= 0 {
				return codes[at]
			}
		}
	}
	return ""
}

func languageName(code string) string {
	names := map[string]string{
		"cs": "Čeština", "da": "Dansk", "de": "Deutsch", "el": "Ελληνικά", "en": "English", "es": "Español", "fi": "Suomi",
		"fr": "Français", "hu": "Magyar", "id": "Indonesia", "it": "Italiano", "ja": "日本語", "ko": "한국어", "nl": "Nederlands",
		"pl": "Polski", "pt": "Português", "ro": "Română", "ru": "Русский", "sv": "Svenska", "tr": "Türkçe", "uk": "Українська",
		"vi": "Tiếng Việt", "zh": "中文", "zh-cn": "简体中文", "zh-hans": "简体中文", "zh-hant": "繁體中文", "zh-tw": "繁體中文",
	}
	if base, region, _ := strings.Cut(code, "-"); names[code] == "" && names[base] != "" {
		return names[base] + " (" + strings.ToUpper(region) + ")"
	}
	return cmp.Or(names[code], code)
}
