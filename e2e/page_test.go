//go:build e2e

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// These tests are of the places where a page is played: plain http, frames, phones and hidden tabs.

func TestPlainHTTPPlaysWithSound(t *testing.T) {
	b := openTab(t, strings.Replace(exportWeb(t, "skyline"), "127.0.0.1", plainHost, 1))
	if evaluate[bool](b, "isSecureContext") {
		t.Fatal("the page is a secure context, so this test shows nothing")
	}
	b.tap(b.key("KeyQ"))
	b.until("audible()")
	b.play(b.key("Enter"))
	b.hold(b.key("ArrowRight"), "a key to move the hero", moves("hero", 8, 0))
}

func TestAPagePlaysWithoutWhatABrowserMayWithhold(t *testing.T) {
	b := openTab(t, exportWeb(t, "skyline"), `
		window.AudioContext = class { constructor() { throw new Error("no sound"); } };
		Navigator.prototype.getGamepads = () => { throw new DOMException("no pads", "SecurityError"); };
		delete Element.prototype.requestFullscreen;
		delete Element.prototype.webkitRequestFullscreen;`)
	b.tap(b.key("F11"))
	release := b.key("AltLeft")()
	b.tap(b.key("Enter"))
	release()
	b.frames()
	b.waitForFullScreenOption(false)
	b.play(b.key("Enter"))
}

func TestAPageSaysWhyItHasStopped(t *testing.T) {
	address := exportWeb(t, "skyline")
	for name, c := range map[string]struct{ script, want string }{
		"no WebGL 2":     {`HTMLCanvasElement.prototype.getContext = () => null`, "needs WebGL 2"},
		"no WebAssembly": {`delete window.WebAssembly`, "needs WebAssembly"},
		"a panic":        {`document.hasFocus = () => { if (window.tickcade.trace) throw new Error("sabotage"); return true; }`, "panic: JavaScript error: sabotage"},
		"an exception":   {`Object.defineProperty(document, "fullscreenElement", { get() { throw new Error("sabotage"); } })`, "sabotage"},
	} {
		t.Run(name, func(t *testing.T) {
			b := newTab(t, c.script)
			b.do(chromedp.Navigate(address))
			b.until(`document.getElementById("progress").hidden && !document.getElementById("cover").hidden`)
			said := evaluate[string](b, `document.getElementById("message").textContent`)
			if !strings.Contains(said, c.want) || strings.Contains(said, "WebGL") != strings.Contains(c.want, "WebGL") {
				t.Errorf("the page says %q", said)
			}
			b.keepPicture("stopped")
		})
	}
}

const savedGame = `JSON.parse(Object.entries(localStorage).find(([name]) => name.endsWith("/save.json"))?.[1] ?? "{}")`

func (b *tab) waitForFullScreenOption(on bool) {
	b.t.Helper()
	b.until(fmt.Sprint(savedGame, `.options?.["full-screen"] === `, on))
}

func TestFullScreenIsOnOnlyIfItWasGranted(t *testing.T) {
	b := openTab(t, exportWeb(t, "skyline"))
	for _, on := range []bool{true, false} {
		b.tap(b.key("F11"))
		b.until(fmt.Sprint("!!document.fullscreenElement == ", on))
		b.waitForFullScreenOption(on)
	}
	for _, refusal := range []string{`Promise.reject(new TypeError("no"))`, `undefined`} {
		b.run(`window.asked = false; Element.prototype.requestFullscreen = () => (asked = true, ` + refusal + `)`)
		b.tap(b.key("F11"))
		b.until("asked")
		b.waitForFullScreenOption(false)
	}

	// A browser refuses until the finger lifts.
	b.run("asked = false")
	b.resize(b.size.X, b.size.Y, chromedp.EmulateTouch)
	lift := b.finger(0.5, 0.01)()
	if b.tap(b.key("F11")); evaluate[bool](b, "asked") {
		t.Error("the page asked while a finger was down")
	}
	lift()
	b.until("asked")
}

func TestTheBrowserKeepsItsOwnKeys(t *testing.T) {
	b := openTab(t, exportWeb(t, "skyline"))
	b.play(b.key("Enter"))
	b.until("tickcade.trace().tick > 60")
	before := b.scene().Tick
	for event, want := range map[string]bool{
		`KeyboardEvent("keydown", { code: "KeyR", ctrlKey: true`: false, `KeyboardEvent("keydown", { code: "KeyR", metaKey: true`: false,
		`KeyboardEvent("keydown", { code: "F5"`: false, `KeyboardEvent("keydown", { code: "Tab"`: false,
		`WheelEvent("wheel", { deltaY: 100, ctrlKey: true`: false,
		`KeyboardEvent("keydown", { code: "ArrowDown"`:     true,
	} {
		if evaluate[bool](b, `!document.querySelector("canvas").dispatchEvent(new `+event+`, bubbles: true, cancelable: true }))`) != want {
			t.Errorf("swallowing %s }): want %v", event, want)
		}
	}
	b.waitFor("the level to go on", func() bool {
		now := b.scene().Tick
		if now < before {
			t.Fatal("the level has restarted")
		}
		return now > before+60
	})
	b.run("document.activeElement.blur()")
	b.hold(b.key("ArrowRight"), "a key to move the hero though nothing has the focus", moves("hero", 8, 0))
}

func (b *tab) ticks(count int) {
	b.t.Helper()
	b.until(fmt.Sprint("tickcade.trace().tick >= ", b.scene().Tick+count))
}

func TestAFrameHasTheKeyboardAndLetsGoOfTheMouse(t *testing.T) {
	// The frame is of another origin, as on a portal, so it has to tell the page around it how it is getting on.
	b, portal := newTab(t, `if (top == window) {
		onmessage = ({ data }) => {
			document.title = data.title;
			window.tickcade = { trace: () => data.trace };
		};
	} else {
		setInterval(() => document.getElementById("cover")?.hidden && top.postMessage({ title: document.title, trace: tickcade.trace() }, "*"), 20);
	}`), t.TempDir()
	page := fmt.Sprintf(`<body style="margin: 0"><iframe src="%s" width="384" height="216"></iframe>`, exportWeb(t, "gridlock"))
	b.must(os.WriteFile(filepath.Join(portal, "index.html"), []byte(page), 0o666))
	b.do(chromedp.Navigate(host(t, portal)))
	b.until("window.tickcade")
	b.play(b.key("Enter"))

	b.mouse(chromedp.ButtonLeft, 0.7, 0.5)()
	b.waitFor("a shot", func() bool { return b.scene().has("shot") })
	b.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, 500, 144, chromedp.ButtonLeft),
		chromedp.MouseEvent(input.DispatchMouseEventTypeMouseReleased, 500, 144, chromedp.ButtonLeft))
	b.ticks(90)
	if now := b.scene(); now.has("shot") || !now.has("ship") {
		t.Errorf("the ship is gone, or still firing: %+v", now)
	}
}

func (s scene) has(kind string) bool {
	_, _, ok := s.find(kind)
	return ok
}

// touchAt makes a touch that is over in no time, or is left to be ended. It takes parts of the page's width and height.
const touchAt = `window.touch = (across, down, ...kinds) => {
	const target = document.querySelector("canvas");
	const one = [new Touch({ identifier: 7, target, clientX: across * innerWidth, clientY: down * innerHeight })];
	for (const kind of kinds) {
		const touches = kind == "touchstart" ? one : [];
		target.dispatchEvent(new TouchEvent(kind, { touches, targetTouches: touches, changedTouches: one, bubbles: true }));
	}
}`

func TestATouchIsNeitherLostNorStuck(t *testing.T) {
	b := openTab(t, exportWeb(t, "vesper"), touchAt)
	b.resize(b.size.X, b.size.Y, chromedp.EmulateTouch)
	b.play(b.key("Enter"))
	b.hold(func() func() {
		b.run(`touch(0.6, 0.3, "touchstart", "touchend")`)
		return func() {}
	}, "a tap between two frames to fire", spendsARound)

	b = openTab(t, exportWeb(t, "gridlock"), touchAt)
	b.resize(b.size.X, b.size.Y, chromedp.EmulateTouch)
	b.play(b.key("Enter"))
	b.hold(func() func() {
		b.run(`touch(0.7, 0.4, "touchstart")`)
		return func() { b.run(`touch(0.7, 0.4, "touchcancel")`) }
	}, "a finger to fire", func(_, now scene) bool { return now.has("shot") })
	if b.ticks(90); b.scene().has("shot") || !b.scene().has("ship") {
		t.Errorf("the ship is gone, or still firing: %+v", b.scene())
	}
}

func TestATrackpadGoesThroughAMenuByDistance(t *testing.T) {
	b := openTab(t, exportWeb(t, "skyline"))
	b.run(`window.stroke = async () => {
		for (let i = 0; i < 30; i++) {
			document.querySelector("canvas").dispatchEvent(new WheelEvent("wheel", { deltaY: 4, bubbles: true }));
			await new Promise(requestAnimationFrame);
		}
		return true;
	}`)
	evaluate[bool](b, "stroke()")
	b.tap(b.key("Enter"))
	b.waitForTitle("Options")
	evaluate[bool](b, "stroke()")
	b.tap(b.key("ArrowLeft"))
	b.until(savedGame + ".options?.music == 60")
}

// unknownPad has no mapping, and its cross is a hat on the last axis. Chromium takes a press for the player's leave to
// make sound, which a made-up pad cannot give, so the test gives that with an event that the page never hears.
const unknownPad = `
	window.pad = { index: 0, id: "unknown", mapping: "", axes: [0, 0, 0, 9 / 7], buttons: Array.from(Array(10), () => ({ pressed: false, value: 0 })) };
	window.moves = []; // one for every third frame, which is too short a time to repeat
	let polls = 0;
	Navigator.prototype.getGamepads = () => (polls++ % 3 || moves.shift()?.(), [pad]);
	for (const kind of ["keydown", "keyup"]) addEventListener(kind, (event) => event.stopImmediatePropagation(), true);`

func TestAPadAloneGetsSoundAndItsCross(t *testing.T) {
	b := openTab(t, exportWeb(t, "skyline"), unknownPad)
	if b.tap(b.key("KeyQ")); evaluate[bool](b, "audible()") {
		t.Fatal("there is sound before the pad is used, so this test shows nothing")
	}
	b.run("moves.push(() => (pad.axes[3] = 1 / 7), () => (pad.axes[3] = 9 / 7), () => (pad.buttons[0].pressed = true))")
	b.waitForTitle("Options")
	b.until("audible()")
}

// hiding lets a test say that the page is hidden, and stops its frames meanwhile as a browser does.
const hiding = `{
	let hidden = false, due = [];
	const request = requestAnimationFrame;
	window.requestAnimationFrame = (draw) => request((time) => (hidden ? due.push(draw) : draw(time)));
	Object.defineProperty(Document.prototype, "hidden", { get: () => hidden });
	window.hide = (now) => {
		hidden = now;
		document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
		due.splice(0).forEach((draw) => requestAnimationFrame(draw));
	};
}`

func TestAHiddenPageIsSilentAndComesBackPaused(t *testing.T) {
	b := openTab(t, exportWeb(t, "skyline"), hiding)
	b.tap(b.key("KeyQ"))
	b.until("audible()")
	b.run("hide(true)")
	b.until(`sounds[0].state == "suspended"`)
	b.run("hide(false)")
	b.until("audible()")
	b.play(b.key("Enter"))
	b.run("hide(true); hide(false)")
	b.waitForTitle("Paused")
}

func TestAScoreOutlivesItsPage(t *testing.T) {
	b := openTab(t, exportWeb(t, "vesper"))
	b.resize(512, 307) // the shape of the view
	b.play(b.key("Enter"))
	b.waitFor("a score", func() bool {
		if x, y, ok := b.scene().find("bat"); ok {
			b.tap(b.mouse(chromedp.ButtonLeft, (x+16)/320, (y+10)/192))
		}
		if b.scene().Status.Loaded == 0 {
			b.tap(b.key("KeyX"))
		}
		return evaluate[bool](b, "tickcade.trace()?.score > 0")
	})
	score := evaluate[int](b, "tickcade.trace().score")
	b.load(chromedp.Reload())
	if kept := evaluate[int](b, savedGame+`["high-score"] ?? 0`); kept < score {
		t.Errorf("the score was %d, and the high score is %d", score, kept)
	}
}
