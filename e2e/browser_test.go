//go:build e2e

package e2e

import (
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"image"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// host serves a folder as an awkward static host would: below a path, compressed, with no Content-Length, and with no
// type for WebAssembly. It returns the address of the page.
func host(t *testing.T, dir string) string {
	const prefix = "/some/one's game/"
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name, inside := strings.CutPrefix(r.URL.Path, prefix)
		data, err := os.ReadFile(filepath.Join(dir, name))
		if !inside || err != nil {
			http.NotFound(w, r)
			return
		}
		types := map[string]string{".html": "text/html", ".js": "text/javascript", ".wasm": "application/octet-stream", ".zip": "application/zip"}
		w.Header().Set("Content-Type", types[filepath.Ext(name)])
		w.Header().Set("Content-Encoding", "gzip")
		w.(http.Flusher).Flush()
		compressed, _ := gzip.NewWriterLevel(w, gzip.HuffmanOnly) // a level that exists
		_, _ = compressed.Write(data)                             // the browser may have gone
		compressed.Close()
	}))
	t.Cleanup(server.Close)
	return server.URL + prefix + "index.html"
}

// tab is a page in a Chromium of its own.
type tab struct {
	t    *testing.T
	ctx  context.Context
	size image.Point // in CSS pixels

	mutex  sync.Mutex
	faults []string
}

// spy lets a test hear the page's sound, and see each value that its loading bar has had.
const spy = `
	window.sounds = [];
	window.AudioContext = class extends AudioContext { constructor(...a) { super(...a); sounds.push(this); } };
	{
		const connect = AudioNode.prototype.connect;
		let ear;
		AudioNode.prototype.connect = function (to) {
			connect.call(this, ear ??= this.context.createAnalyser());
			return connect.call(this, to);
		};
		window.audible = () => {
			const wave = new Float32Array(2048);
			ear?.getFloatTimeDomainData(wave);
			return ear?.context.state == "running" && wave.some((level) => level != 0);
		};
	}
	window.bar = [];
	new MutationObserver((changes) => changes.forEach((c) => bar.push(c.target.position)))
		.observe(document, { subtree: true, attributeFilter: ["value"] });`

// plainHost is a name for this machine that, unlike localhost, makes no secure context.
const plainHost = "game.test"

// openTab opens a page, and waits for its game to start. The scripts run before the page's own. The test fails if the
// console shows an error, or if the page asks for anything outside its own folder.
func openTab(t *testing.T, address string, scripts ...string) *tab {
	t.Helper()
	b := newTab(t, scripts...)
	go b.watchConsole(chromedp.Console(b.ctx))
	go b.watchRequests(chromedp.Events(b.ctx, network.RequestWillBeSent), address[:strings.LastIndex(address, "/")+1])
	t.Cleanup(b.reportFaults)
	b.load(chromedp.Navigate(address))
	return b
}

// newTab returns a blank tab that nothing watches.
func newTab(t *testing.T, scripts ...string) *tab {
	t.Helper()
	chromium, err := exec.LookPath("chromium")
	if err != nil {
		t.Fatal(err)
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(chromium), chromedp.DisableGPU,
		chromedp.Flag("enable-unsafe-swiftshader", true), chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("host-resolver-rules", "MAP "+plainHost+" 127.0.0.1"), chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("autoplay-policy", "document-user-activation-required"))
	ctx, stop := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stop)
	ctx, stop = chromedp.NewContext(ctx)
	t.Cleanup(stop)
	b := &tab{t: t, ctx: ctx}
	b.resize(512, 288) // small, since the picture is scaled without a graphics card
	for _, script := range append([]string{spy}, scripts...) {
		_, err = chromedp.Call(ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
		b.must(err)
	}
	return b
}

func (b *tab) fault(text string) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.faults = append(b.faults, text)
}

func (b *tab) reportFaults() {
	b.t.Helper()
	b.mutex.Lock()
	faults := b.faults
	b.faults = nil
	b.mutex.Unlock()
	if faults != nil {
		b.t.Fatal(strings.Join(faults, "\n"))
	}
}

func (b *tab) watchConsole(messages func(func(chromedp.ConsoleMessage, error) bool)) {
	for message, err := range messages {
		if err != nil {
			return
		}
		// Go writes its own last words to the plain log.
		if message.Type == chromedp.ConsoleError || message.IsException() || strings.HasPrefix(message.Text, "panic") {
			b.fault("the console shows " + message.String())
		}
	}
}

func (b *tab) watchRequests(requests func(func(network.EventRequestWillBeSent, error) bool), folder string) {
	for event, err := range requests {
		if err != nil {
			return
		}
		address := strings.ReplaceAll(event.Request.URL, "%20", " ")
		if !strings.HasPrefix(address, folder) && !strings.HasPrefix(address, "data:") && !strings.HasPrefix(address, "blob:") {
			b.fault("the page asked for " + address)
		}
	}
}

func (b *tab) must(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}

func (b *tab) do(actions ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	b.must(chromedp.Do(b.ctx, actions...))
}

func (b *tab) resize(width, height int, options ...chromedp.EmulateViewportOption) {
	b.size = image.Pt(width, height)
	b.do(chromedp.EmulateViewport(int64(width), int64(height), options...))
}

func (b *tab) load(navigation chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	b.do(navigation)
	b.until(`document.getElementById("cover").hidden`)
}

func evaluate[T any](b *tab, expression string) T {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	value, err := chromedp.Run(ctx, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
	if err != nil {
		b.t.Fatalf("%s: %v", expression, err)
	}
	return value
}

func (b *tab) waitFor(what string, done func() bool) {
	b.t.Helper()
	waitFor(b.t, what, func() bool {
		b.reportFaults()
		return done()
	})
}

// until waits for an expression to be true in the page.
func (b *tab) until(expression string) {
	b.t.Helper()
	b.waitFor(expression, func() bool { return evaluate[bool](b, "!!("+expression+")") })
}

func (b *tab) run(statements string) {
	b.t.Helper()
	evaluate[bool](b, "{"+statements+"}; true")
}

func (b *tab) title() string { return evaluate[string](b, "document.title") }

func (b *tab) waitForTitle(ending string) {
	b.t.Helper()
	b.waitFor("the title "+ending, func() bool { return strings.HasSuffix(b.title(), ending) })
}

// scene is what the page tells of the level that is being played.
type scene struct {
	Tick      int
	Room      string
	Variables map[string]int
	Status    struct{ Loaded int }
	Actors    []struct {
		Kind string
		X, Y float64
	}
}

func (b *tab) scene() scene { return evaluate[scene](b, "tickcade.trace() ?? {}") }

// find returns where the first actor of a kind is.
func (s scene) find(kind string) (x, y float64, ok bool) {
	for _, a := range s.Actors {
		if a.Kind == kind {
			return a.X, a.Y, true
		}
	}
	return 0, 0, false
}

// frames waits until the page has drawn a few times, and so has ticked.
func (b *tab) frames() {
	b.t.Helper()
	evaluate[bool](b, `(async () => {
		for (const start = performance.now(); performance.now() - start < 60; ) await new Promise(requestAnimationFrame);
		for (let i = 0; i < 2; i++) await new Promise(requestAnimationFrame);
		return true;
	})()`)
}

// A grip presses something, and returns what lets it go.
type grip func() (release func())

// key takes the code of a key, such as "ArrowRight".
func (b *tab) key(code string) grip {
	send := func(kind input.DispatchKeyEventType) {
		_, err := chromedp.Call(b.ctx, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: kind, Code: code, Key: strings.Replace(code, "Space", " ", 1)})
		b.must(err)
	}
	return func() func() {
		send(input.DispatchKeyEventTypeKeyDown)
		return func() { send(input.DispatchKeyEventTypeKeyUp) }
	}
}

// mouse and finger take a place as parts of the page's width and height.
func (b *tab) mouse(button chromedp.MouseOption, across, down float64) grip {
	x, y := across*float64(b.size.X), down*float64(b.size.Y)
	return func() func() {
		b.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, x, y), chromedp.MouseEvent(input.DispatchMouseEventTypeMousePressed, x, y, button))
		return func() { b.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseReleased, x, y, button)) }
	}
}

func (b *tab) finger(across, down float64) grip {
	send := func(kind input.DispatchTouchEventType, points ...*input.TouchPoint) {
		_, err := chromedp.Call(b.ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: append([]*input.TouchPoint{}, points...)})
		b.must(err)
	}
	return func() func() {
		send(input.DispatchTouchEventTypeTouchStart, &input.TouchPoint{X: across * float64(b.size.X), Y: down * float64(b.size.Y)})
		return func() { send(input.DispatchTouchEventTypeTouchEnd) }
	}
}

// tap lets go at once, since a key that is held through a few slow frames repeats.
func (b *tab) tap(press grip) {
	b.t.Helper()
	press()()
	b.frames()
}

// hold keeps something pressed until the level changes as it should.
func (b *tab) hold(press grip, what string, changed func(before, now scene) bool) {
	b.t.Helper()
	before := b.scene()
	release := press()
	b.waitFor(what, func() bool { return changed(before, b.scene()) })
	release()
	b.frames()
}

// play taps something on each screen until a level is being played.
func (b *tab) play(onward grip) {
	b.t.Helper()
	b.waitFor("a level", func() bool {
		if b.scene().Tick > 0 {
			return true
		}
		if !strings.HasSuffix(b.title(), "Get ready") {
			b.tap(onward)
		}
		return false
	})
}

// keepPicture saves a screenshot in the folder that TICKCADE_SHOTS names, if it is set.
func (b *tab) keepPicture(name string) {
	if dir := os.Getenv("TICKCADE_SHOTS"); dir != "" {
		time.Sleep(time.Second) // for any fade
		picture, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
		file := fmt.Sprintf("%s-%s.png", filepath.Base(b.t.Name()), name)
		b.must(errors.Join(err, os.WriteFile(filepath.Join(dir, file), picture, 0o666)))
	}
}
