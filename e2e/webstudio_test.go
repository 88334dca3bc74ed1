//go:build e2e

package e2e

import (
	"bytes"
	"compress/gzip"
	"crypto/rand"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp"

	"github.com/tickcade/tickcade/games"
	"github.com/tickcade/tickcade/internal/scaffold"
)

func TestTheWebStudioIsSmall(t *testing.T) {
	studio, err := os.ReadFile(filepath.Join(release(t), "players", "studio.wasm"))
	mustEdit(t, err)
	var compressed bytes.Buffer
	w := gzip.NewWriter(&compressed)
	if _, err := w.Write(studio); err != nil || w.Close() != nil {
		t.Fatal(err)
	}
	if t.Logf("%d bytes, %d gzipped", len(studio), compressed.Len()); compressed.Len() > 9_000_000 {
		t.Error("that is over 9 MB")
	}
}

func (m *maker) waitForDraft() {
	m.waitFor("a draft", func() bool {
		return slices.ContainsFunc(slices.Collect(maps.Keys(m.stored())), func(name string) bool { return strings.HasPrefix(name, "drafts/") })
	})
}

func TestAGameIsTypedKeptAndDownloadedInABrowser(t *testing.T) {
	const title = `</title><img src=x onerror=hacked=1>日本`
	m := openStudio(t)
	for _, genre := range games.Genres() {
		if _, exists := scaffold.About(genre.Genre); exists {
			m.control("new " + genre.Genre)
		}
	}
	m.keepPicture("home")
	m.newGame("platformer", "mine")
	m.titled("beatable")
	m.keepPicture("level")
	for _, name := range []string{"World", "Tiles", "Sprite", "Sound", "Text"} {
		m.click("tab " + name)
		m.keepPicture(name)
	}
	m.chord("f")
	m.write("Mine")
	m.press("Enter")
	m.write(strings.TrimSuffix(title, "日本"))
	m.compose("にほん", "日本")
	m.chord("a")
	m.chord("x")
	m.chord("v")
	m.waitForDraft()

	m.crash()
	m.click("game mine", "choice Recover")
	m.keepPicture("recovered")
	m.chord("s")
	m.titled("game.toml - ")
	if text := m.stored()["games/mine/game.toml"]; !strings.Contains(text, "\ntitle = \""+title+"\"\n") || strings.Count(text, "[hero]") != 1 {
		t.Fatalf("game.toml is\n%s", text)
	}

	m.click("Export for the web")
	m.control("choice OK")
	m.keepPicture("exported")
	b := openTab(t, host(t, unzipped(t, m.downloaded("mine-web.zip"))))
	if b.title() != title || evaluate[bool](b, `"hacked" in window`) || evaluate[bool](m.tab, `"hacked" in window`) {
		t.Errorf("the title is %q, or has become a part of a page", b.title())
	}
	b.keepPicture("game")
	b.play(b.key("Enter"))
	b.hold(b.key("ArrowRight"), "a step", moves("hero", 8, 0))
}

func TestASecondTabAndFullStorageLoseNothing(t *testing.T) {
	first := openStudio(t)
	const quota = 1 << 20
	_, err := chromedp.Call(first.ctx, storage.OverrideQuotaForOrigin, storage.OverrideQuotaForOriginParams{
		Origin: evaluate[string](first.tab, "location.origin"), QuotaSize: new(float64(quota)),
	})
	first.must(err)
	first.newGame("gallery", "mine")
	second := first.another()
	second.click("game mine")
	second.write("#2")
	first.toFront()
	first.write("#1")
	first.chord("s")
	second.toFront()
	second.click("choice Keep mine", "Save")
	second.keepPicture("conflict")
	if second.click("choice Cancel"); !strings.HasPrefix(second.stored()["games/mine/game.toml"], "#1") {
		t.Fatal("the second tab has overwritten the first's work")
	}

	large, noise := filepath.Join(t.TempDir(), "large.bin"), make([]byte, 2*quota)
	_, _ = rand.Read(noise) // so that it cannot be compressed
	mustEdit(t, os.WriteFile(large, noise, 0o666))
	second.drop(large)
	second.click("choice Add", "Save", "choice Replace")
	second.keepPicture("full")
	second.click("choice Save as a zip")
	text, err := os.ReadFile(filepath.Join(unzipped(t, second.downloaded("mine.zip")), "mine", "game.toml"))
	if mustEdit(t, err); !bytes.HasPrefix(text, []byte("#2")) {
		t.Errorf("the zip's game.toml is\n%s", text)
	}
}

func TestWithBlockedStorageAGameGoesOutAndInAsAZip(t *testing.T) {
	m := openStudio(t, `Object.defineProperty(window, "indexedDB", { get() { throw new DOMException("Access is denied", "SecurityError"); } });`)
	m.keepPicture("home")
	m.newGame("arena", "mine")
	m.keepPicture("blocked")
	m.click("choice Save as a zip", "choice OK")
	m.crash()
	m.drop(m.downloaded("mine.zip"))
	m.click("choice Open", "choice OK")
	m.titled("warm-up.tmx*")
}
