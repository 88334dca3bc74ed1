package files_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/internal/files"
)

func TestXMLText(t *testing.T) {
	declare := func(encoding, text string) string {
		return `<?xml version="1.0" encoding="` + encoding + "\"?>\n<a>" + text + "</a>"
	}
	for name, saved := range map[string]string{
		"UTF-8":                 declare("UTF-8", "é€"),
		"a code page":           declare("windows-1252", "\xe9\x80"),
		"mark over declaration": "\ufeff" + declare("ISO-8859-1", "é€"),
		"UTF-16 in name only":   declare("utf-16", "é€"),
	} {
		if got, err := files.XMLText([]byte(saved)); err != nil || string(got) != declare("UTF-8", "é€") {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
	const other = `{"note": "<?xml encoding='latin1'?> é"}`
	if got, err := files.XMLText([]byte(other)); err != nil || string(got) != other {
		t.Errorf("text that is not XML became %q, %v", got, err)
	}
	if _, err := files.XMLText([]byte(declare("runic", ""))); !strings.Contains(fmt.Sprint(err), `"runic"; save the file as UTF-8`) {
		t.Errorf("got %v", err)
	}
}
