//go:build e2e && browsers

package e2e

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image/png"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
)

// otherBrowsers start a browser on a page. Each is given the test's server as its proxy, so it reaches nothing else.
var otherBrowsers = map[string]func(t *testing.T, page string, proxy *url.URL) []string{
	"firefox": func(t *testing.T, page string, proxy *url.URL) []string {
		profile, preferences := t.TempDir(), ""
		for name, value := range map[string]string{
			"network.proxy.type": "1", "network.proxy.failover_direct": "false", "network.proxy.allow_bypass": "false",
			"network.proxy.http": `"127.0.0.1"`, "network.proxy.http_port": proxy.Port(),
			"network.proxy.ssl": `"127.0.0.1"`, "network.proxy.ssl_port": proxy.Port(),
			"network.trr.mode": "5", "network.dns.disabled": "true", "dom.security.https_first": "false",
			"network.connectivity-service.enabled": "false", "network.captive-portal-service.enabled": "false",
			"browser.aboutwelcome.enabled": "false", "browser.preonboarding.enabled": "false", "termsofuse.bypassNotification": "true",
			"datareporting.policy.dataSubmissionEnabled": "false", "webgl.force-enabled": "true",
		} {
			preferences += fmt.Sprintf("user_pref(%q, %s);\n", name, value)
		}
		mustEdit(t, os.WriteFile(filepath.Join(profile, "user.js"), []byte(preferences), 0o666))
		return []string{"firefox-esr", "--no-remote", "--profile", profile, "--width", "640", "--height", "480", page}
	},
	"webkit": func(t *testing.T, page string, proxy *url.URL) []string {
		found, _ := filepath.Glob("/usr/lib/*/webkit2gtk-*/MiniBrowser")
		if found == nil {
			t.Fatal("there is no MiniBrowser; install webkit2gtk-driver")
		}
		return []string{found[0], "--proxy", proxy.String(), "--geometry", "640x480", page}
	},
}

// reporter has a page tell its server how it is getting on, so that no browser needs a driver.
const reporter = `<script>
	const faults = [];
	addEventListener("error", (event) => faults.push(event.message));
	console.error = (...words) => faults.push(words.join(" "));
	(async () => {
		for (;;) {
			await new Promise((done) => setTimeout(done, 50));
			const started = !!document.getElementById("cover")?.hidden;
			const report = {
				faults, started, title: document.title, secure: isSecureContext, scene: started ? tickcade.trace() : null,
			};
			await fetch("report", { method: "POST", body: JSON.stringify(report) });
		}
	})();
</script>`

type pageReport struct {
	Faults          []string
	Started, Secure bool
	Title           string
	Scene           scene
}

// visit is a page in a browser with a window, which takes real keys and clicks.
type visit struct {
	*program
	mutex  sync.Mutex
	latest pageReport
}

func openIn(t *testing.T, browser, game string, secure bool) *visit {
	dir, v := exportFolder(t, game), new(visit)
	page, err := os.ReadFile(filepath.Join(dir, "index.html"))
	mustEdit(t, err)
	mustEdit(t, os.WriteFile(filepath.Join(dir, "index.html"), bytes.Replace(page, []byte("</head>"), []byte(reporter+"</head>"), 1), 0o666))
	routes := http.NewServeMux()
	routes.Handle("GET /", http.FileServer(http.Dir(dir)))
	routes.HandleFunc("POST /report", func(_ http.ResponseWriter, r *http.Request) {
		var report pageReport
		if json.NewDecoder(r.Body).Decode(&report) == nil {
			v.mutex.Lock()
			defer v.mutex.Unlock()
			v.latest = report
		}
	})
	server := httptest.NewServer(routes)
	t.Cleanup(server.Close)
	proxy, err := url.Parse(server.URL)
	mustEdit(t, err)
	address := "http://" + plainHost + "/"
	if secure {
		address = server.URL
	}

	d, words := newDesktop(t), otherBrowsers[browser](t, address, proxy)
	cmd := d.command(words[0], words[1:]...)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	mustEdit(t, cmd.Start())
	t.Cleanup(func() {
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) // and its helpers
		_ = cmd.Wait()
	})
	v.program = &program{desktop: d, cmd: cmd}
	v.until("the game to start", func(r pageReport) bool { return r.Started })
	if v.report().Secure != secure {
		t.Fatalf("the page's being a secure context is not %v", secure)
	}
	v.window = strings.Fields(d.xdotool("search", "--sync", "--onlyvisible", "--name", v.report().Title))[0]
	d.xdotool("windowfocus", "--sync", v.window)
	return v
}

func (v *visit) report() pageReport {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	if len(v.latest.Faults) > 0 {
		v.t.Fatal(v.latest.Faults)
	}
	return v.latest
}

func (v *visit) until(what string, done func(pageReport) bool) {
	v.t.Helper()
	v.waitFor(what, func() bool { return done(v.report()) })
}

func (v *visit) play() {
	v.t.Helper()
	v.until("a level", func(r pageReport) bool {
		if r.Scene.Tick == 0 && !strings.HasSuffix(r.Title, "Get ready") {
			v.xdotool("key", "Return", "sleep", 1)
		}
		return r.Scene.Tick > 0
	})
}

// hold takes the commands of xdotool that press an input and let it go.
func (v *visit) hold(press, release string, input any, what string, changed func(before, now scene) bool) {
	v.t.Helper()
	before := v.report().Scene
	v.xdotool(press, input)
	v.until(what, func(r pageReport) bool { return changed(before, r.Scene) })
	v.xdotool(release, input)
}

func (v *visit) keepPicture() {
	if dir := os.Getenv("TICKCADE_SHOTS"); dir != "" && v.window != "" {
		var picture bytes.Buffer
		mustEdit(v.t, png.Encode(&picture, v.screenshot()))
		mustEdit(v.t, os.WriteFile(filepath.Join(dir, strings.ReplaceAll(v.t.Name(), "/", "-")+".png"), picture.Bytes(), 0o666))
	}
}

func TestOtherBrowsersPlayEachGame(t *testing.T) {
	games := []struct {
		name   string
		secure bool
		play   func(v *visit)
	}{
		{"skyline", false, func(v *visit) { v.hold("keydown", "keyup", "Right", "a key to move the hero", moves("hero", 8, 0)) }},
		{"vesper", true, func(v *visit) {
			v.pointAt(300, 250)
			v.hold("mousedown", "mouseup", 1, "a click to fire", spendsARound)
		}},
		{"gridlock", false, func(v *visit) {
			v.pointAt(600, 300)
			v.hold("mousedown", "mouseup", 1, "the mouse to aim and fire", shoots(1))
		}},
	}
	for browser := range otherBrowsers {
		for _, game := range games {
			t.Run(browser+"/"+game.name, func(t *testing.T) {
				v := openIn(t, browser, game.name, game.secure)
				v.play()
				game.play(v)
				v.keepPicture()
				v.press("Escape")
				v.until("the pause", func(r pageReport) bool { return strings.HasSuffix(r.Title, "Paused") })
				v.press("F5")
				v.until("the page to load again", func(r pageReport) bool { return r.Started && r.Scene.Tick == 0 })
			})
		}
	}
}
