//go:build e2e

package e2e

import (
	"archive/zip"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// exportStudio exports the studio with the release and no Go, and returns its folder.
func exportStudio(t *testing.T) string {
	t.Helper()
	out := filepath.Join(t.TempDir(), "studio")
	withoutGo(t, release(t)).run("tickcade", "export", "studio", "-o", out)
	return out
}

// maker works the studio in a page of 1280 x 720, with the mouse and the keys. It knows controls by Studio.Find's names.
type maker struct {
	*tab
	address   string
	downloads string // the folder
}

// openStudio starts on the first screen. The scripts run before the page's own.
func openStudio(t *testing.T, scripts ...string) *maker {
	t.Helper()
	m := &maker{address: host(t, exportStudio(t)), downloads: t.TempDir()}
	m.tab = openTab(t, m.address, scripts...)
	_, err := chromedp.Call(m.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: m.downloads,
	})
	m.must(err)
	m.resize(1280, 720)
	m.settle()
	return m
}

// another opens the studio in a second tab of the same browser.
func (m *maker) another() *maker {
	ctx, stop := chromedp.NewContext(m.ctx)
	m.t.Cleanup(stop)
	other := &maker{tab: &tab{t: m.t, ctx: ctx}, address: m.address, downloads: m.downloads}
	other.resize(1280, 720)
	other.toFront()
	other.load(chromedp.Navigate(m.address))
	other.settle()
	return other
}

func (m *maker) toFront() {
	_, err := chromedp.Call(m.ctx, page.BringToFront, struct{}{})
	m.must(err)
}

// crash loads the page again without the question about unsaved work.
func (m *maker) crash() {
	m.run("studioPage.unsaved = false")
	m.load(chromedp.Reload())
	m.settle()
}

// settle waits for the studio to have taken in what was done, and drawn the result.
func (m *maker) settle() {
	m.t.Helper()
	m.until(fmt.Sprint("tickcade.ticks() > ", evaluate[int](m.tab, "tickcade.ticks()")+2))
}

// placeOf waits for an expression to give a rectangle in the page, and returns a point some parts of the way through it.
func (m *maker) placeOf(expression string, across, down float64) image.Point {
	m.t.Helper()
	m.until(expression)
	r := evaluate[[4]float64](m.tab, expression)
	return image.Pt(int(r[0]+across*(r[2]-r[0])), int(r[1]+down*(r[3]-r[1])))
}

func finding(name string) string { return "tickcade.find(" + strconv.Quote(name) + ")" }

func (m *maker) within(name string, across, down float64) image.Point {
	m.t.Helper()
	return m.placeOf(finding(name), across, down)
}

func (m *maker) control(name string) image.Point {
	m.t.Helper()
	return m.within(name, 0.5, 0.5)
}

// scrollTo clicks its way down the bar of a list until a control can be seen.
func (m *maker) scrollTo(name, list string) {
	m.t.Helper()
	for down := 0.05; down < 1 && evaluate[bool](m.tab, "!"+finding(name)); down += 0.15 {
		m.drag(m.within(list+" bar", 0.5, down))
	}
}

func (m *maker) cell(col, row int) image.Point {
	m.t.Helper()
	return m.placeOf(fmt.Sprintf("tickcade.findCell(%d, %d)", col, row), 0.5, 0.5)
}

func (m *maker) drag(way ...image.Point) {
	m.t.Helper()
	send := func(kind input.DispatchMouseEventType, at image.Point, options ...chromedp.MouseOption) {
		m.do(chromedp.MouseEvent(kind, float64(at.X), float64(at.Y), options...))
		m.settle()
	}
	send(input.DispatchMouseEventTypeMousePressed, way[0], chromedp.ButtonLeft)
	for _, at := range way[1:] {
		send(input.DispatchMouseEventTypeMouseMoved, at, chromedp.ButtonLeft)
	}
	send(input.DispatchMouseEventTypeMouseReleased, way[len(way)-1], chromedp.ButtonLeft)
}

func (m *maker) click(names ...string) {
	m.t.Helper()
	for _, name := range names {
		m.drag(m.control(name))
	}
}

func (m *maker) sendKey(kind input.DispatchKeyEventType, key input.DispatchKeyEventParams) {
	key.Type = kind
	_, err := chromedp.Call(m.ctx, input.DispatchKeyEvent, key)
	m.must(err)
}

// write types characters as a keyboard would.
func (m *maker) write(text string) {
	for _, letter := range text {
		key := input.DispatchKeyEventParams{Key: string(letter), Text: string(letter)}
		m.sendKey(input.DispatchKeyEventTypeKeyDown, key)
		m.sendKey(input.DispatchKeyEventTypeKeyUp, key)
	}
	m.settle()
}

// enter types a line.
func (m *maker) enter(text string) {
	m.write(text)
	m.press("Enter")
}

// press takes the code of a key, such as "Enter".
func (m *maker) press(code string) {
	m.key(code)()()
	m.settle()
}

// chord presses Ctrl and a small letter.
func (m *maker) chord(letter string) {
	const control = 2
	capital := strings.ToUpper(letter)
	modifier := input.DispatchKeyEventParams{Key: "Control", Code: "ControlLeft", Modifiers: control}
	key := input.DispatchKeyEventParams{Key: letter, Code: "Key" + capital, WindowsVirtualKeyCode: int64(capital[0]), Modifiers: control}
	m.sendKey(input.DispatchKeyEventTypeKeyDown, modifier)
	m.sendKey(input.DispatchKeyEventTypeKeyDown, key)
	m.sendKey(input.DispatchKeyEventTypeKeyUp, key)
	m.settle()
	modifier.Modifiers = 0
	m.sendKey(input.DispatchKeyEventTypeKeyUp, modifier)
	m.settle()
}

// compose types through an input method, which shows the spelling and then gives the text.
func (m *maker) compose(spelling, text string) {
	_, err := chromedp.Call(m.ctx, input.ImeSetComposition, input.ImeSetCompositionParams{Text: spelling})
	m.must(err)
	m.settle()
	m.keepPicture("composing")
	m.insert(text)
}

// insert types text in one go, which is much quicker than by keys.
func (m *maker) insert(text string) {
	_, err := chromedp.Call(m.ctx, input.InsertText, input.InsertTextParams{Text: text})
	m.must(err)
	m.settle()
}

// drop drags files from the disk to the page.
func (m *maker) drop(paths ...string) {
	for _, kind := range []input.DispatchDragEventType{input.DispatchDragEventTypeDragEnter, input.DispatchDragEventTypeDragOver, input.DispatchDragEventTypeDrop} {
		data := &input.DragData{Items: []*input.DragDataItem{}, Files: paths, DragOperationsMask: 1}
		_, err := chromedp.Call(m.ctx, input.DispatchDragEvent, input.DispatchDragEventParams{Type: kind, X: 400, Y: 300, Data: data})
		m.must(err)
	}
	m.settle()
}

func (m *maker) newGame(genre, name string) {
	m.t.Helper()
	m.click("new " + genre)
	m.enter(name)
	m.control("Game")
}

func (m *maker) titled(words string) {
	m.t.Helper()
	m.until("document.title.includes(" + strconv.Quote(words) + ")")
}

// stored returns the text of each file in the browser's storage, by such names as "games/mine/game.toml".
func (m *maker) stored() map[string]string {
	return evaluate[map[string]string](m.tab, `new Promise((resolve) => {
		indexedDB.open("tickcade-studio").onsuccess = (opened) => {
			opened.target.result.transaction("files").objectStore("files").getAll().onsuccess = (all) =>
				resolve(Object.fromEntries(all.target.result.map((file) => [file.name, new TextDecoder().decode(file.data)])));
		};
	})`)
}

// downloaded waits for a file, and returns its path.
func (m *maker) downloaded(name string) string {
	m.t.Helper()
	path := filepath.Join(m.downloads, name)
	m.waitFor(name, func() bool {
		_, err := os.Stat(path)
		return err == nil
	})
	return path
}

// unzipped returns a folder with what a zip holds.
func unzipped(t *testing.T, path string) string {
	t.Helper()
	archive, err := zip.OpenReader(path)
	mustEdit(t, err)
	defer archive.Close()
	dir := t.TempDir()
	mustEdit(t, os.CopyFS(dir, archive))
	return dir
}
