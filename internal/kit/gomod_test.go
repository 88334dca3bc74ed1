package kit

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"
)

func TestAGameRequiresTheDownloadOrElseACopy(t *testing.T) {
	source := fstest.MapFS{"sim/a.go": {}}
	for _, name := range []string{"go.mod", "go.sum"} {
		data, err := os.ReadFile("../../" + name)
		if err != nil {
			t.Fatal(err)
		}
		source[name] = &fstest.MapFile{Data: data}
	}
	for download, want := range map[Download]string{{}: "replace " + Module + " => ./kit", {"v1.2.3", "h1:sum"}: "require " + Module + " v1.2.3"} {
		files, err := NewModule("example.com/game", source, download)
		if err != nil || !strings.Contains(string(files["go.mod"]), want) {
			t.Errorf("go.mod lacks %q, or %v:\n%s", want, err, files["go.mod"])
		}
		_, copied := files["kit/sim/a.go"]
		if summed := strings.Contains(string(files["go.sum"]), Module+" v1.2.3 h1:sum\n"); copied == summed || copied != (download == Download{}) {
			t.Errorf("%v: copied is %v, and summed is %v", download, copied, summed)
		}
		for name, data := range files {
			if strings.Contains(string(data), "chromedp") {
				t.Errorf("%s lists chromedp", name)
			}
		}
	}
}

// Whoever imports any package of the kit must have this Go.
func TestTheKitAsksForNoPatchOfGo(t *testing.T) {
	if version, err := GoVersion(os.DirFS("../..")); err != nil || !strings.HasSuffix(version, ".0") {
		t.Errorf("it asks for %s: %v", version, err)
	}
}
