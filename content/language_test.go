package content_test

import (
	"strings"
	"testing"

	"github.com/tickcade/tickcade/content"
)

func TestBestLanguage(t *testing.T) {
	codes := []string{"en", "pt-br", "pt", "zh-hans", "zh-hant", "de"}
	for wanted, want := range map[string]string{
		"de_AT.UTF-8": "de", "de_DE@euro": "de", "pt-BR": "pt-br", "pt_PT": "pt", "zh-TW": "zh-hant", "zh_CN": "zh-hans", "zh": "zh-hans",
		"fr:de:en": "de", "C": "", "": "", "fr": "",
	} {
		if got := content.BestLanguage(codes, strings.Split(wanted, ":")...); got != want {
			t.Errorf("%q gets %q, not %q", wanted, got, want)
		}
	}
}

const french = "[text]\n\"Night {1}\" = \"Nuit {1}\"\n\"Caf\u00e9\" = \"Bistro\"\n\"{a} of {b}\" = \"{b}, dont {a}\"\nLater = \"\"\n"

func TestPhrasesAreTranslatedByTheirParts(t *testing.T) {
	var l content.Language
	if problems := l.Read(&content.File{Data: []byte(french)}); problems != nil {
		t.Fatal(problems)
	}
	for text, want := range map[string]string{"Night 12: Cafe\u0301": "Nuit 12: Bistro", "Later": "Later", "{a} of {b}": "{b}, dont {a}", "Day 2": "Day 2"} {
		if got := l.Phrase(text); got != want {
			t.Errorf("%q is %q, not %q", text, got, want)
		}
	}
}

func FuzzLanguage(f *testing.F) {
	f.Add(french)
	f.Fuzz(func(t *testing.T, text string) {
		var l content.Language
		_ = l.Read(&content.File{Data: []byte(text)}) // it may have any fault
		for _, entry := range l.Entries {
			if entry.Source != "" && l.Translate(entry.Source) == "" {
				t.Errorf("%q has vanished", entry.Source)
			}
		}
	})
}
