package texts

import (
	"bytes"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/files"
	"github.com/tickcade/tickcade/sim"
)

const newFile = `# Write each translation between the quotes on the right. One that is left empty shows as it is on the left.
# Keep what is in {braces} as it is: the game fills it in.
name = %s
`

var textHeading = regexp.MustCompile(`(?m)^\s*\[\s*["']?(?i:text)["']?\s*\]`)

// Updated returns a language's file with a line added at the end for each text that it does not list. All that the
// file has stays as it is.
func Updated(game *sim.Game, all []content.Text, language *content.Language) ([]byte, error) {
	file := content.File{Name: path.Join(content.Languages.Folder, language.Code+".toml"), Data: fmt.Appendf(nil, newFile, quoted(language.Name))}
	if language.File != nil {
		file = *language.File
	}
	listed := map[string]bool{}
	for _, entry := range language.Entries {
		listed[norm.NFC.String(entry.Source)] = true
	}
	var added strings.Builder
	heading, count, unused := "", 0, Unused(game, all, language)
	for _, t := range wanted(game, all, language) {
		// A file that is there already does not need the menus that come translated.
		if listed[norm.NFC.String(t.Text)] || language.File != nil && language.Has(t.Text) {
			continue
		}
		if next := headingOf(game, t, language); next != heading {
			heading = next
			fmt.Fprintf(&added, "\n# %s\n", heading)
		}
		if old, ok := likest(t.Text, unused); ok {
			fmt.Fprintf(&added, "# This may have been %s = %s\n", quoted(old.Source), quoted(old.Text))
		}
		known := ""
		if language.Has(t.Text) {
			known = language.Translate(t.Text)
		}
		fmt.Fprintf(&added, "%s = %s\n", quoted(t.Text), quoted(known))
		count++
	}
	if count == 0 {
		return file.Data, nil
	}
	text, more := files.Text(file.Data), added.String()
	if !textHeading.Match(text) {
		more = "\n[text]\n" + more
	}
	if !bytes.HasSuffix(text, []byte("\n")) {
		more = "\n" + more
	}
	if bytes.Contains(text, []byte("\r\n")) {
		more = strings.ReplaceAll(more, "\n", "\r\n")
	}
	file.Data = slices.Concat(text, []byte(more))
	var after content.Language
	if problems := after.Read(&file).Errors(); len(problems) > 0 || len(after.Entries) != len(language.Entries)+count {
		return nil, file.Problem(0, "nothing was changed, since lines cannot be added to it; put its translations last, under a heading [text], "+
			"and keep it within 4 MiB and 20000 lines")
	}
	return file.Data, nil
}

func headingOf(game *sim.Game, t content.Text, language *content.Language) string {
	switch {
	case t.Where.File != "":
		return strings.Join(strings.Fields(strings.TrimPrefix(t.Where.File, path.Clean(game.Folder.Label)+"/")), " ")
	case language.Has(t.Text):
		return "The menus. A language model translated them: correct any, or delete its line to follow Tickcade's."
	}
	return "The menus"
}

// likest returns the translated entry whose source has most in common with a text, if that is at least half.
func likest(text string, entries []content.Translation) (best content.Translation, ok bool) {
	most := 0
	for _, entry := range entries {
		a, b := entry.Source, text
		same := 0
		for ; a != "" && b != "" && a[0] == b[0]; same++ {
			a, b = a[1:], b[1:]
		}
		for ; a != "" && b != "" && a[len(a)-1] == b[len(b)-1]; same++ {
			a, b = a[:len(a)-1], b[:len(b)-1]
		}
		if entry.Text != "" && same > most && same >= max(len(a), len(b)) {
			best, most = entry, same
		}
	}
	return best, most > 0
}

// quoted returns a TOML string on one line.
func quoted(text string) string {
	var out strings.Builder
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			out.WriteString(`\` + string(r))
		case r == '\n':
			out.WriteString(`\n`)
		case unicode.IsControl(r):
			fmt.Fprintf(&out, `\u%04X`, r)
		default:
			out.WriteRune(r)
		}
	}
	return `"` + out.String() + `"`
}
