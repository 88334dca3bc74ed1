package shell

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/play"
)

// story types out a text, a page at a time.
type story struct {
	shell   *Shell
	name    string
	text    string // from the page that is showing
	summary string // under the last page
	pages   [][]string
	rows    int // of the longest page
	step    int // from line to line
	typed   int // bytes of the page
	then    func()
}

func storyWidth(u ui) int { return min(u.size.X-24, 300) }

func (s *Shell) tell(name, text, summary string, then func()) {
	s.show(&story{shell: s, name: name, text: strings.TrimSpace(text), summary: summary, then: then}, name)
}

func (st *story) layOut() {
	s := st.shell
	lines := s.language.Font.Wrap(nil, st.text, storyWidth(s.ui)-20)
	st.step = s.ui.lineHeight(st.text)
	st.rows = min(len(lines), (s.ui.size.Y-76)/st.step)
	st.pages = slices.Collect(slices.Chunk(lines, st.rows))
}

func (st *story) turnPage() {
	for _, line := range st.pages[0] {
		_, st.text, _ = strings.Cut(st.text, line)
	}
	st.text, st.pages, st.typed = strings.TrimSpace(st.text), st.pages[1:], 0
}

func (s *Shell) showBriefing() {
	s.session.NoteBriefed()
	if speech := s.game.Screens.Speech; speech != "" {
		s.music("")
		s.mixer.Stop()
		s.mixer.Play(content.Normal(speech))
	}
	s.tell("Briefing", s.language.Translate(s.game.Screens.Briefing), "", func() { s.mixer.Stop(); s.begin() })
}

func (s *Shell) showEnding(last *play.Result) {
	s.session.Refresh()
	record := s.session.Record()
	text, summary := s.language.Translate(s.game.Screens.Ending), s.language.Translate(record.Label)+" "+record.Text(last.Measure)
	if text == "" {
		text = s.language.Format("You have finished {1}. Thank you for playing!", s.gameTitle())
	}
	if !s.style.Campaign || !s.session.ShowsRecord() {
		summary = s.totals()
	} else if s.session.HoldsHighScore() {
		summary = s.language.Translate("New high score!") + " " + record.Text(last.Measure)
	}
	s.music("ending")
	s.tell("The End", text, summary, s.showTitle)
}

// totals sums up the player's records in all levels.
func (s *Shell) totals() string {
	measure, marks := s.session.Totals()
	var totals []string
	if s.session.ShowsRecord() {
		totals = append(totals, s.language.Format("Total of best runs {1}", s.session.Record().Text(measure)))
	}
	if marks > 0 && s.style.Shows("marks") {
		totals = append(totals, s.language.Format("Marks {1}", strconv.Itoa(marks)))
	}
	return strings.Join(totals, "  •  ")
}

func (st *story) length() (bytes int) {
	for _, line := range st.pages[0] {
		bytes += len(line)
	}
	return bytes
}

func (st *story) tick() {
	s := st.shell
	switch typing := st.typed < st.length(); {
	case s.nav.back, s.nav.onward() && !typing && len(st.pages) == 1:
		s.fadeTo(st.then)
	case !s.nav.onward():
		st.typed = min(st.typed+1, st.length())
	case typing:
		st.typed = st.length()
	default:
		st.turnPage()
	}
}

func (st *story) draw() {
	s := st.shell
	if last := s.current; last != nil && s.art.backdrop == nil {
		s.drawScenery(last.scene, last.try.World())
	} else {
		s.drawBackdrop()
	}
	u, height := s.ui, st.rows*st.step+22
	s.dim(50)
	box := u.centred((u.size.Y-height)/2+6, storyWidth(u), height)
	u.heading(u.say(st.name), box.Min.Y-headingRoom+2, 2)
	u.panel(box)
	left := st.typed
	for i, line := range st.pages[0] {
		shown := line
		for at := range line { // only ever between whole letters
			if at >= left {
				shown = line[:at]
				break
			}
		}
		u.text(shown, box.Min.X+10, box.Min.Y+9+i*st.step, colourText, gfx.Left)
		left -= len(line)
	}
	if left >= 0 {
		u.at(depthChosen).icon("cursor", s.age, box.Max.X-11, box.Max.Y-9)
		u.text(u.say(s.nav.label("Enter", "A", "Tap")), box.Max.X-19, box.Max.Y-12, colourDim, gfx.Right)
		if len(st.pages) == 1 {
			u.caption(st.summary, u.size.X/2, box.Max.Y+8, colourGold)
		}
	}
}
